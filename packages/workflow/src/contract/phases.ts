// A task folder's state follows the engine's steps, and is no machine of its own. A run asked for one phase stops at its end.
import { isDeepStrictEqual } from 'node:util';
import { FOLDER_STATES, PHASE_OF, type FolderState } from '@slipway/contracts';
import { fact, record, type Fact, type Move } from '../move';
import type { Run, UnderContract } from '../run';
import { doneTaskIds, known, tasksOf } from '../view';
import { isFrom } from './states';
import { verifiesOf } from './verifies';

const ARRIVALS: Record<FolderState, string> = {
  DRAFT: '',
  PLANNING: 'Planning has begun.',
  REVIEWING: 'The plan and its contract are written.',
  REVIEWED: 'Review approved the plan.',
  EXECUTING: 'Coding has begun.',
  EXECUTED: 'Every task is done.',
  VERIFYING: 'Verification has begun.',
  VERIFIED: 'The change is verified, approved and delivered.',
};

export function isBetweenPhases({ state, allowed }: UnderContract): boolean {
  return allowed !== 'all' && PHASE_OF[state] !== allowed;
}

function stateFor(step: string, move: Move, now: FolderState): FolderState {
  if (step === 'plan') return 'PLANNING';
  if (step === 'approve') return isFrom(now, 'REVIEWED') ? now : 'REVIEWED';
  if (move.type !== 'work' && move.type !== 'record') return now;
  if (step === 'review-plan') return 'REVIEWING';
  if (step === 'code' || (step === 'accept' && move.type === 'work' && move.state === 'qa_fix')) return 'EXECUTING';
  return step === 'accept' || step === 'deliver' ? 'VERIFYING' : now;
}

/** The move that the steps ask for, once the folder's state has caught up with it. */
export function inPhase(run: Run, step: string, move: Move): Move {
  const contract = known(run.contract, 'contract');
  const { state } = contract;
  const wanted = stateFor(step, move, state);
  const stops = move.type !== 'work' && move.type !== 'record';
  if (wanted === state && stops) {
    const verdict = state === 'VERIFYING' && run.evidence.review ? judged(run) : [];
    return verdict.length > 0 ? record(...verdict) : move;
  }
  if (isBetweenPhases(contract) && step !== 'start' && step !== 'contract') {
    const reason = `The ${contract.allowed} phase is done, and the task is ${state}.`;
    return { type: 'block', state: 'paused', reason, next: `slipway task ${contract.folder}` };
  }
  if (wanted === state) return move;
  if (isFrom(wanted, state)) return record(...onwards(run));
  return record(...leave(run, wanted, 'reason' in move && step !== 'code' ? move.reason : undone(run)));
}

export function onwards(run: Run): Fact[] {
  const to = FOLDER_STATES[FOLDER_STATES.indexOf(known(run.contract, 'contract').state) + 1];
  return to ? leave(run, to, ARRIVALS[to]) : [];
}

function leave(run: Run, to: FolderState, reason: string): Fact[] {
  const { state: from } = known(run.contract, 'contract');
  const verdict = from === 'VERIFYING' && run.contract?.drawn && run.evidence.change ? judged(run) : [];
  return [...verdict, fact('folder.moved', { from, to, phase: PHASE_OF[from] ?? 'verify', reason })];
}

function judged(run: Run): Fact[] {
  const verifies = verifiesOf(run);
  return isDeepStrictEqual(verifies, run.contract?.verifies) ? [] : [fact('contract.judged', verifies)];
}

function undone(run: Run): string {
  const done = doneTaskIds(run);
  const open = tasksOf(run).filter(({ id }) => !done.has(id));
  return `These tasks of tasks.md are not done: ${open.map(({ id }) => id).join(', ')}.`;
}
