// Works through the candidates in their order, several at once.
import { BadInput } from '@slipway/contracts';
import type { Candidate } from '@slipway/evaluation';
import type { Journal } from './journal';
import { knownOutcome, measure, type MeasureContext, type Outcome, skippedOf } from './measure';
import type { Source } from './sources';

/** A key that is refused, or a server that is down, holds up every task alike. */
const MAX_UNFINISHED = 3;

export interface Schedule {
  parallel: number;
  /** How many tasks to make. They are the first that there are, whichever check ends first. */
  limit: number;
  onOutcome: (outcome: Outcome) => void;
}

/** The outcomes in the candidates' order. It ends early if the budget is spent, or if tasks keep being held up. */
export async function measureAll(
  candidates: Source['candidates'],
  { parallel, limit, onOutcome }: Schedule,
  context: MeasureContext,
): Promise<Outcome[]> {
  const outcomes = new Map<number, Outcome>();
  const refusals: BadInput[] = [];
  let [taken, tasks, asked, unfinished] = [0, 0, 0, 0];
  let isStopped = false;

  const outcomeOf = async (candidate: Candidate): Promise<Outcome> => {
    if (candidate.type === 'skipped') return candidate;
    const { task } = candidate;
    asked++;
    try {
      return await measure(task, context);
    } catch (error) {
      // Instances may be of many repositories, of which the server takes only some.
      const isRefusal = error instanceof BadInput && task.reference.type === 'patches';
      if (!isRefusal || context.journal.of(task).expected) throw error;
      refusals.push(error);
      return { type: 'skipped', skipped: skippedOf(task, error.message) };
    }
  };
  const work = async (): Promise<void> => {
    while (!isStopped && tasks < limit) {
      const position = taken++;
      tasks++;
      const next = await candidates.next();
      if (next.done) return;
      const outcome = await outcomeOf(next.value);
      outcomes.set(position, outcome);
      onOutcome(outcome);
      if (outcome.type === 'skipped') tasks--;
      if (outcome.type === 'unfinished') unfinished++;
      isStopped ||= outcome.type === 'over-budget' || unfinished >= MAX_UNFINISHED;
    }
  };

  // After an error the tasks that are under way are finished, since they are paid for.
  const lanes = Array.from({ length: parallel }, () =>
    work().catch((error: unknown) => {
      isStopped = true;
      throw error;
    }),
  );
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  if (refusals[0] && refusals.length === asked) throw refusals[0];
  const inOrder = [...outcomes].sort(([first], [second]) => first - second).map(([, outcome]) => outcome);
  if (!isStopped) return inOrder;
  const measured = inOrder.filter(({ type }) => type === 'measured').length;
  const kept = context.journal.measuredCount;
  return [...inOrder, ...(await measuredBefore(candidates, Math.min(kept, limit) - measured, context.journal))];
}

/** Up to `wanted` of the remaining tasks, if an earlier command has measured them. A stop does not hide those. */
async function measuredBefore(candidates: Source['candidates'], wanted: number, journal: Journal): Promise<Outcome[]> {
  const found: Outcome[] = [];
  while (found.length < wanted) {
    const next = await candidates.next();
    if (next.done) break;
    const known = next.value.type === 'task' ? knownOutcome(next.value.task, journal) : null;
    if (known?.type === 'measured') found.push(known);
  }
  return found;
}
