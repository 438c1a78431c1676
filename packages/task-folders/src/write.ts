// What a folder has to become to show its run. A person's text is replaced only by news, and then a copy is kept.
import { BadInput, type ContractView, type FolderMove, type FolderRecord, type RunDetail } from '@slipway/contracts';
import { formatDesign, withChoice } from './design';
import { criteriaFingerprint, editedFiles, fingerprintOf, fingerprintsOf, stateMeaning } from './edits';
import { type Folder, FOLDER_FILES, type FolderFile, json, markdown } from './files';
import { formatReviews, formatVerifies } from './reports';
import { formatState, readState, rowOf, type StateFile } from './state';
import { formatTasks, readTaskList, withTicks } from './tasks';

export type ShownRun = Pick<RunDetail, 'id' | 'state' | 'plan' | 'tasks' | 'branch'> & { contract: ContractView };

export interface FolderUpdate {
  /** In the order in which to write them. Null removes the file. */
  writes: { file: FolderFile; text: string | null }[];
  /** Files that hold a person's text, of which a copy has to be kept first. */
  displaced: FolderFile[];
  /** Edits that the run has not had yet. */
  untaken: FolderFile[];
  moves: FolderMove[];
  state: StateFile;
}

type Texts = Partial<Record<FolderFile, string | null>>;

/** state.md as it stands once the run has taken the folder up, edits and all. */
export function takenUp(folder: Folder): StateFile {
  const state = readState(folder);
  const by_hand = [...new Set([...state.record.by_hand, ...editedFiles(folder, state.record.fingerprints)])];
  return { ...state, record: { ...state.record, by_hand, fingerprints: fingerprintsOf(folder) } };
}

/** The files that the run has news for. */
function newsOf({ state, plan, contract: view }: ShownRun, moves: FolderMove[], isNewPlan: boolean): Texts {
  const news: Texts = {};
  if (isNewPlan && plan && view.papers) {
    news['evaluation.md'] = markdown('# Evaluation', view.papers.evaluation.trim() || 'N/A');
    news['design.md'] = formatDesign(view.papers.design, plan);
  }
  if (isNewPlan && plan && view.contract) {
    news['tasks.md'] = formatTasks(plan);
    news['contract.json'] = json(view.contract);
  }
  if (view.plan_review && moves.some(({ from }) => from === 'REVIEWING'))
    news['reviews.md'] = formatReviews(view.plan_review);
  // A verify phase that has run out of rounds has a verdict, but makes no move.
  const stuck = state === 'needs_human_review' && view.state === 'VERIFYING' && view.verifies?.overall === 'fail';
  const last = view.moves.at(-1);
  const verdict = stuck && last ? { ...last, reason: '' } : moves.findLast(({ from }) => from === 'VERIFYING');
  if (view.state === 'VERIFIED') return { ...news, 'verifies.md': null, 'verifies.json': null };
  if (verdict && view.verifies) {
    news['verifies.md'] = formatVerifies(view.verifies, view.checks, verdict.reason);
    news['verifies.json'] = json({ date: verdict.time, phase: 'verify', ...view.verifies });
  }
  return news;
}

/** In a file whose edits the run has not had, only a task that has just been done, and is still the same one, is ticked. */
function ticked(text: string, run: ShownRun, untaken: { ticked: string[] } | null): string {
  const ticks = new Map(run.tasks.map(({ id, status }) => [id, status === 'done']));
  if (!untaken) return withTicks(text, ticks);
  try {
    const same = readTaskList(text, 'tasks.md', []).tasks.filter(({ id, title }) =>
      run.tasks.some((task) => task.id === id && task.title === title),
    );
    const justDone = same.filter(({ id }) => ticks.get(id) && !untaken.ticked.includes(id));
    return withTicks(text, new Map(justDone.map(({ id }) => [id, true])));
  } catch (error) {
    if (error instanceof BadInput) return text;
    throw error;
  }
}

function recordOf({ id, tasks, branch, contract: view }: ShownRun, last: FolderRecord): FolderRecord {
  const move = view.moves.at(-1);
  const { last_phase, updated_at, work_commit, work_base, verified_change } = last;
  // A run that has only just taken the folder up is still looking for the work that it names.
  const searching = /^(EXECUT|VERIF)/.test(view.state);
  return {
    ...last,
    state: view.state,
    last_phase: move?.phase ?? last_phase,
    updated_at: move?.time ?? updated_at,
    run: id,
    moves: view.moves.length,
    plans: view.plans_made,
    work_commit: view.work?.commit.sha ?? (searching ? work_commit : undefined),
    work_base: view.work?.base ?? (searching ? work_base : undefined),
    verified_change: view.state === 'VERIFIED' ? (view.work?.patch_id ?? verified_change) : undefined,
    verified_criteria: view.state === 'VERIFIED' && view.contract ? criteriaFingerprint(view.contract) : undefined,
    branch: branch ?? last.branch,
    pending_checks:
      view.checks.length > 0
        ? view.checks.filter(({ command }) => command === null).map(({ name }) => name)
        : last.pending_checks,
    ticked: tasks.filter(({ status }) => status === 'done').map((task) => task.id),
  };
}

/** `folder` is as it is on disk now, and `last` is its state.md as this command read it or last wrote it. */
export function updateFolder(folder: Folder, last: StateFile, run: ShownRun): FolderUpdate {
  const view = run.contract;
  const { moves: shown = 0, plans = 0 } = last.record.run === run.id ? last.record : {};
  const moves = view.moves.slice(shown);
  const edits = editedFiles(folder, last.record.fingerprints);
  const news = newsOf(run, moves, view.plans_made > plans);
  const contract = view.contract && json(view.contract);
  // The run raises the tier by itself, and so it may know better than the file.
  if (contract && !edits.includes('contract.json')) news['contract.json'] = contract;

  const record = recordOf(run, last.record);
  const known = { ...record.fingerprints };
  const byHand = new Set([...record.by_hand, ...edits]);
  const update = { writes: [] as FolderUpdate['writes'], displaced: [] as FolderFile[], untaken: [] as FolderFile[] };
  for (const file of FOLDER_FILES.filter((name) => name !== 'state.md')) {
    const now = folder.texts[file];
    const wanted = news[file];
    const differs = wanted !== undefined && fingerprintOf(file, wanted ?? undefined) !== fingerprintOf(file, now);
    const untaken = edits.includes(file) && wanted === undefined;
    let text = differs ? (wanted ?? undefined) : now;
    if (text && file === 'tasks.md') text = ticked(text, run, untaken ? last.record : null);
    if (text && file === 'design.md' && view.plan_review?.approved && moves.some(({ to }) => to === 'REVIEWED')) {
      text = withChoice(text, view.plan_review.summary);
    }
    if (differs && byHand.delete(file) && now !== undefined) update.displaced.push(file);
    if (text !== now) update.writes.push({ file, text: text ?? null });
    const fingerprint = fingerprintOf(file, text);
    if (untaken) update.untaken.push(file);
    else if (fingerprint) known[file] = fingerprint;
    else delete known[file];
  }

  const by_hand = FOLDER_FILES.filter((file) => byHand.has(file) && file !== 'state.md' && file !== 'context.md');
  const fingerprints = { ...known, 'state.md': stateMeaning(record) };
  const stateEdited = edits.includes('state.md') && folder.texts['state.md'] !== undefined;
  // A state that a person has set stands for as long as the run has not moved on.
  const stands = stateEdited && moves.length === 0;
  const onDisk = stateEdited || folder.texts['state.md'] === undefined ? last : readState(folder);
  const state = {
    record: { ...record, by_hand, fingerprints },
    history: [...onDisk.history, ...moves.map(rowOf)],
    notes: onDisk.notes,
  };
  const text = formatState(state);
  if (stands) update.untaken.push('state.md');
  else if (stateEdited) update.displaced.push('state.md');
  if (!stands && text !== folder.texts['state.md']) update.writes.push({ file: 'state.md', text });
  return { ...update, moves, state };
}
