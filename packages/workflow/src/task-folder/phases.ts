// A task folder's state is no machine of its own: it follows the run's steps.
// A run that was asked for one phase stops at the end of that phase.
import { isDeepStrictEqual } from 'node:util';
import { FOLDER_STATES, PHASE_OF, shortSha, type FolderState, type Verifies } from '@slipway/contracts';
import { fact, type Fact } from '../engine/fact';
import { required } from '../engine/state';
import { paused, record, type Move, type StepMove } from '../engine/step';
import { hasReached, type ContractState } from './state';

/** What the phases need to know of a run under a contract. */
export interface FolderProgress {
  run_id: string;
  contract: ContractState;
  is_surveyed: boolean;
  is_reviewed: boolean;
  openTaskIds(): string[];
  verifies(): Verifies;
}

const REASON_TO_ENTER: Record<FolderState, string> = {
  DRAFT: '',
  PLANNING: 'Planning has begun.',
  REVIEWING: 'The plan and its contract are written.',
  REVIEWED: 'Review approved the plan.',
  EXECUTING: 'Coding has begun.',
  EXECUTED: 'Every task is done.',
  VERIFYING: 'Verification has begun.',
  VERIFIED: 'The change is verified, approved and delivered.',
};

export function isBetweenPhases({ state, allowed }: ContractState): boolean {
  return allowed !== 'all' && PHASE_OF[state] !== allowed;
}

const isStop = (move: Move): boolean => move.type !== 'work' && move.type !== 'record';

function stateFor({ step, move }: StepMove, now: FolderState): FolderState {
  if (step === 'plan') return 'PLANNING';
  if (step === 'approve') return hasReached(now, 'REVIEWED') ? now : 'REVIEWED';
  if (isStop(move)) return now;
  if (step === 'review-plan') return 'REVIEWING';
  if (step === 'code' || (step === 'accept' && move.type === 'work' && move.state === 'qa_fix')) return 'EXECUTING';
  return step === 'accept' || step === 'deliver' ? 'VERIFYING' : now;
}

/** The move that a step asks for, once the folder is in the state for it. Until then, the move towards that state. */
export function moveInPhase(progress: FolderProgress, next: StepMove): Move {
  const { contract } = progress;
  const { step, move } = next;
  const wanted = stateFor(next, contract.state);
  if (wanted === contract.state && isStop(move)) {
    const verdict = contract.state === 'VERIFYING' && progress.is_reviewed ? newVerdict(progress) : [];
    return verdict.length > 0 ? record(...verdict) : move;
  }
  if (isBetweenPhases(contract) && step !== 'start' && step !== 'contract') {
    const reason = `The ${contract.allowed} phase is done, and the task is ${contract.state}.`;
    const folder = required(contract.folder, 'task folder');
    return paused(reason, { type: 'run_next_phase', run_id: progress.run_id, folder });
  }
  if (wanted === contract.state) return move;
  if (hasReached(wanted, contract.state)) return record(...enterNextState(progress));
  const whyBack = 'reason' in move && step !== 'code' ? move.reason : describeOpenTasks(progress);
  return record(...enterState(progress, wanted, whyBack));
}

export function enterNextState(progress: FolderProgress): Fact[] {
  const to = FOLDER_STATES[FOLDER_STATES.indexOf(progress.contract.state) + 1];
  return to ? enterState(progress, to, REASON_TO_ENTER[to]) : [];
}

function enterState(progress: FolderProgress, to: FolderState, reason: string): Fact[] {
  const { contract } = progress;
  const endsVerification = contract.state === 'VERIFYING' && contract.drawn && progress.is_surveyed;
  return [...(endsVerification ? newVerdict(progress) : []), folderMoved(contract, to, reason)];
}

function folderMoved({ state: from }: ContractState, to: FolderState, reason: string): Fact {
  return fact('folder.moved', { from, to, phase: PHASE_OF[from] ?? 'verify', reason });
}

function newVerdict(progress: FolderProgress): Fact[] {
  const verifies = progress.verifies();
  return isDeepStrictEqual(verifies, progress.contract.verifies) ? [] : [fact('contract.judged', verifies)];
}

function describeOpenTasks(progress: FolderProgress): string {
  return `These tasks of tasks.md are not done: ${progress.openTaskIds().join(', ')}.`;
}

/** The folder's ticked tasks have to be done again, since it names no work commit, or `commit` cannot be had. */
export function discardWork(contract: ContractState, commit: string | null): Fact[] {
  const emptied = fact('folder.emptied', { commit: commit ?? '' });
  if (!hasReached(contract.state, 'EXECUTING')) return [emptied];
  const why =
    commit === null
      ? 'state.md names no work commit'
      : `The work commit ${shortSha(commit)} that state.md names cannot be had`;
  return [emptied, folderMoved(contract, 'REVIEWED', `${why}, so the tasks have to be done again.`)];
}
