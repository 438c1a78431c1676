// What a contract and its task folder do to the rest of a change. The contract's own state evolves in task-folder/.
import { isUnresolved, type FactData, type Plan, type Task } from '@slipway/contracts';
import type { Reducers } from '../../engine/fact';
import { required } from '../../engine/state';
import { hasReached } from '../../task-folder/state';
import { remarksOn } from '../planning/outline';
import { NO_EVIDENCE, type Evidence } from '../evidence';
import type { ChangeRun, Checkpoint } from '../state';

type FolderRead = FactData<'folder.read'>;
type ContractEvent = 'folder.read' | 'folder.emptied' | 'contract.failed' | 'plan.created';

export const CONTRACT_REDUCERS: Reducers<ChangeRun, ContractEvent> = {
  'folder.read': folderRead,
  'folder.emptied': ({ plan }) => ({
    plan: plan && { ...plan, tasks: plan.tasks.map((task) => ({ ...task, done: false })) },
  }),
  'contract.failed': (run, { reason }) => ({
    planning: { ...run.planning, rejected_for: [reason] },
    plan_rounds: run.plan_rounds + 1,
  }),
  // Only under a contract can a plan be replaced after coding. The work stays, and the new tasks are done on top of it.
  'plan.created': (run) => {
    if (!run.contract) return {};
    return {
      checkpoints: run.checkpoints.map((checkpoint) => ({ ...checkpoint, task_id: null })),
      active: [],
      evidence: NO_EVIDENCE,
      findings: run.findings.filter((finding) => !isUnresolved(finding)),
    };
  },
};

/** The folder decides its state, its plan and which tasks are done. It has no say on evidence or on approval. */
function folderRead(run: ChangeRun, folder: FolderRead): Partial<ChangeRun> {
  const { assignment, state, plan, reasons, asks_more = false, work } = folder;
  const checkpoints = keptCheckpoints(run, folder);
  const hasCommits = checkpoints.length > 0;

  // A run that has the findings itself goes on fixing them. Otherwise the folder's reasons become a task.
  const fixesOwnFindings = state === 'EXECUTING' && !asks_more && hasCommits && run.findings.some(isUnresolved);
  const needsRework = (state === 'EXECUTING' || asks_more) && !fixesOwnFindings && reasons.length > 0;
  const coded = new Set(checkpoints.map(({ task_id }) => task_id));
  const tasks = [
    ...(plan?.tasks.map((task) => ({ ...task, done: task.done && !coded.has(task.id) })) ?? []),
    ...(needsRework ? [reworkTask(plan, reasons)] : []),
  ];
  const needsFoldersCommit = tasks.some(({ done }) => done) || !hasCommits;

  return {
    contract: { ...required(run.contract, 'contract'), taken: needsFoldersCommit ? work : null },
    assignment,
    stop: run.stop?.question ? null : run.stop,
    plan: plan && { ...plan, ...remarksOn(run.plan), tasks },
    planning: planningOf(folder),
    checkpoints,
    active: [],
    adopting: commitToAdopt(run, checkpoints.at(-1), work),
    ...(!fixesOwnFindings && { evidence: hasCommits ? withoutReview(run.evidence) : NO_EVIDENCE }),
    ...(!hasCommits && {
      finished_steps: [],
      merged_features: [],
      publishing: { ...run.publishing, prepared: false, conflict: null },
    }),
  };
}

/** A commit stays when its task is unticked, but no longer counts as that task. */
function keptCheckpoints(run: ChangeRun, { state, plan, work }: FolderRead): Checkpoint[] {
  if (work === null && !hasReached(state, 'EXECUTING')) return [];
  const ticked = new Set(plan?.tasks.filter(({ done }) => done).map(({ id }) => id));
  return run.checkpoints.map((one) => (ticked.has(one.task_id ?? '') ? one : { ...one, task_id: null }));
}

function planningOf({ state, plan, reasons }: FolderRead): ChangeRun['planning'] {
  const unexplained = 'A person sent the plan back in state.md; see whether it still fits context.md.';
  const isSentBack = plan !== null && !hasReached(state, 'REVIEWING');
  return {
    reviewed: hasReached(state, 'REVIEWED'),
    approved: false,
    rejected_for: isSentBack ? (reasons.length > 0 ? reasons : [unexplained]) : null,
    source: 'person',
  };
}

/** `work` is the commit that the folder names, maybe by a short id. */
function commitToAdopt(run: ChangeRun, head: Checkpoint | undefined, work: string | null): string | null {
  // A folder that was written before the head was folded names the same work by its earlier id.
  if (head && work !== null && ![head.commit.sha, head.replaces].some((sha) => sha?.startsWith(work))) return work;
  // An edit of the folder replaces a commit that the folder named, but not one that `resume --from` did.
  return run.adopting === run.contract?.named_work ? null : run.adopting;
}

function withoutReview({ change, is_candidate, verification, old_tests }: Evidence): Evidence {
  return { ...NO_EVIDENCE, change, is_candidate, verification, old_tests };
}

function reworkTask(plan: Plan | null, reasons: readonly string[]): Task {
  const depends_on = plan?.tasks.map(({ id }) => id) ?? [];
  const list = reasons.map((reason) => `- ${reason}`).join('\n');
  return {
    id: `rework-${depends_on.length + 1}`,
    title: 'Rework',
    description: `Verification found these, which are to be put right:\n\n${list}`,
    depends_on,
    files: [],
    criteria: [],
    done: false,
  };
}
