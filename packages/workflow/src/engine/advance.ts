import { isFinished } from '@slipway/contracts';
import { askForAgent } from './agent-questions';
import type { Draft } from './draft';
import { pauseStop } from './pause';
import { reconcileJobs } from './reconcile-jobs';
import { finish, stop } from './stop';

/** Takes the run as far as it can go without another input. */
export function advance(draft: Draft): void {
  const { kind } = draft;
  draft.wakeAt = null;
  // A pause comes too late for a commit that is delivered already.
  if (kind.isDelivered(draft.run) && !isFinished(draft.run.state)) return finish(draft);

  while (draft.run.stop === null && !isFinished(draft.run.state)) {
    const { pausing } = draft.run;
    if (pausing !== null && kind.isPublishing(draft.run)) return;
    const next = kind.nextMove(draft.run);
    if (!next) return finish(draft);
    // Runs that share a budget are paused together, so the budget's owner is the one to resume.
    if (pausing !== null) return stop(draft, 'pause', pauseStop(draft, pausing, kind.budget(draft.run).owner_id));

    const { step, move: wanted } = next;
    const move = (wanted.type === 'work' && askForAgent(draft.run, wanted.jobs)) || wanted;
    if (move.type === 'work') return reconcileJobs(draft, step, move);
    if (move.type === 'record') draft.record(...move.facts);
    else stop(draft, step, move);
  }
}
