import {
  BadInput,
  Contract,
  FOLDER_STATES,
  type FolderReading,
  type FolderState,
  type Plan,
  StoredVerifies,
} from '@slipway/contracts';
import { readDesign } from './design';
import { changedFiles, editedFiles } from './edits';
import { type Folder, type FolderFile, markdown, parseJson, pathIn, unixText } from './files';
import { addedBoxes, failuresOf, openBoxes } from './reports';
import { readState, type StateFile } from './state';
import { readTaskList } from './tasks';

export function readContract(folder: Folder): Contract | null {
  const text = folder.texts['contract.json'];
  if (text === undefined) return null;
  const name = pathIn(folder, 'contract.json');
  const contract = parseJson(Contract, text, name);
  const ids = contract.verificationCriteria.map(({ id }) => id.trim().toLowerCase());
  const refuse = (mark: string, problem: string): never => {
    const line = text.slice(0, Math.max(0, text.toLowerCase().lastIndexOf(mark))).split('\n').length;
    throw new BadInput(`${name}, line ${line}: ${problem}.`);
  };
  if (ids.length === 0)
    refuse('"verificationcriteria"', '"verificationCriteria" is empty, so nothing could be verified; add one');
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice !== undefined) refuse(`"${twice}"`, `the criterion id "${twice}" is used twice; give each its own`);
  const blank = contract.verificationCriteria.find(({ description }) => description.trim() === '')?.id.toLowerCase();
  if (blank !== undefined) refuse(`"${blank}"`, `the criterion "${blank}" has no description; say what has to hold`);
  return contract;
}

export function readVerifies(folder: Folder): StoredVerifies | null {
  const text = folder.texts['verifies.json'];
  return text === undefined ? null : parseJson(StoredVerifies, text, pathIn(folder, 'verifies.json'));
}

/** tasks.md, with design.md as its header and the contract's criteria. */
export function readFolderPlan(folder: Folder, contract: Contract | null): Plan | null {
  const text = folder.texts['tasks.md'];
  if (text === undefined) return null;
  const criteria = (contract?.verificationCriteria ?? []).map(({ id, description }) => ({ id, description }));
  const ids = criteria.map(({ id }) => id);
  const plan = readTaskList(text, pathIn(folder, 'tasks.md'), ids);
  const { design, coverage } = readDesign(unixText(folder.texts['design.md'] ?? ''));
  const unnamed = ids.filter((id) => !plan.tasks.some((task) => task.criteria.includes(id)));
  const tasks = plan.tasks.map((task) => ({
    ...task,
    criteria: [...task.criteria, ...unnamed.filter((id) => coverage.get(id.toLowerCase())?.includes(task.id))],
  }));
  return { ...plan, header: markdown(plan.header, design).trim(), tasks, criteria };
}

function reasonsOf(folder: Folder, { record: { state }, history }: StateFile): string[] {
  const verifies = readVerifies(folder);
  const boxes = (file: FolderFile): string[] | null => openBoxes(folder.texts[file], pathIn(folder, file));
  const ofReview = state === 'PLANNING' ? (boxes('reviews.md') ?? []) : [];
  const ofVerify = boxes('verifies.md') ?? (verifies ? failuresOf(verifies) : []);
  if (state !== 'PLANNING' && state !== 'EXECUTING') return [];

  const [before, last] = [history.at(-2), history.at(-1)];
  // A state that was set by hand has no row in the history, so either file may hold the reasons.
  if (last?.state !== state || !before) return [...ofReview, ...ofVerify];
  const recorded = last.reason ? [last.reason] : [];
  if (before.state === 'REVIEWING') return ofReview.length > 0 ? ofReview : recorded;
  if (before.state === 'VERIFYING')
    return state === 'EXECUTING' && ofVerify.length > 0 ? ofVerify : [...recorded, ...ofVerify];
  return before.state === 'REVIEWED' && state === 'PLANNING' ? recorded : [];
}

/** A box that a person adds to verifies.md is work to do, even once the rework is over. */
function reworkOf(folder: Folder, stateFile: StateFile): Pick<FolderReading, 'reasons' | 'asks_more'> {
  const { state, fingerprints } = stateFile.record;
  const reasons = reasonsOf(folder, stateFile);
  if (FOLDER_STATES.indexOf(state) < FOLDER_STATES.indexOf('EXECUTING')) return { reasons };
  const open = openBoxes(folder.texts['verifies.md'], pathIn(folder, 'verifies.md')) ?? [];
  const wasEdited = changedFiles(folder, fingerprints).includes('verifies.md');
  const added = addedBoxes(open, readVerifies(folder)).filter((box) => wasEdited || reasons.includes(box));
  return added.length > 0 ? { reasons: state === 'EXECUTED' ? added : open, asks_more: true } : { reasons };
}

function assertComplete(folder: Folder, state: FolderState): void {
  if (!folder.texts['context.md']?.trim()) {
    const problem = folder.texts['context.md'] === undefined ? 'is missing' : 'is empty';
    throw new BadInput(`${pathIn(folder, 'context.md')} ${problem}; describe the task in it.`);
  }
  if (FOLDER_STATES.indexOf(state) < FOLDER_STATES.indexOf('REVIEWING')) return;
  const missing = (['tasks.md', 'contract.json'] as const).find((file) => folder.texts[file] === undefined);
  if (missing) {
    const remedy = 'restore it, or set "state: PLANNING" in state.md to plan again';
    throw new BadInput(`${pathIn(folder, missing)} is missing, and the state ${state} needs it; ${remedy}.`);
  }
}

/** Throws BadInput, with the file and the place, for a folder that cannot be taken up at its state. */
export function readFolder(folder: Folder): Omit<FolderReading, 'path' | 'all'> {
  const stateFile = readState(folder);
  const { state, run, moves = 0, work_commit, work_base, fingerprints } = stateFile.record;
  assertComplete(folder, state);
  const contract = readContract(folder);
  return {
    state,
    written: run === undefined ? null : { run, moves },
    edited: editedFiles(folder, fingerprints).length > 0,
    plan: readFolderPlan(folder, contract),
    contract,
    ...reworkOf(folder, stateFile),
    work: work_commit ?? null,
    work_base,
  };
}
