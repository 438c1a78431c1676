import { count, isFinished, type Allowance } from '@slipway/contracts';
import { allowanceOf, budgetStop, shareBudget } from './budget';
import type { Draft } from './draft';
import { fact, type Attempt, type Wanted, type Working } from './move';
import { isBeingPublished, pauseBy } from './pausing';
import { nextMove } from './rules';
import type { Run } from './run';
import { setbackStop } from './setbacks';
import { finish, stop } from './stopping';
import { tasksOf } from './view';

/** Takes the run as far as it can go without another input. */
export function advance(draft: Draft): void {
  draft.wakeAt = null;
  // A pause comes too late for a commit that is out already.
  if (draft.run.delivery && !isFinished(draft.run.state)) return finish(draft);
  while (draft.run.stop === null && !isFinished(draft.run.state)) {
    const { pausing } = draft.run;
    if (pausing !== null && isBeingPublished(draft.run)) return;
    const next = nextMove(draft.run);
    if (!next) return finish(draft);
    if (pausing !== null) return stop(draft, 'pause', pauseBy(draft.run, pausing, draft.run.parent?.id));
    const { step, move } = next;
    if (move.type === 'work') return staff(draft, step, move);
    if (move.type === 'record') draft.record(...move.facts);
    else stop(draft, step, move);
  }
}

/** Makes the open jobs equal to the wanted ones. */
function staff(draft: Draft, step: string, { state, reason, jobs }: Working): void {
  const wantedKeys = new Set(jobs.map((job) => job.key));
  draft.cancel(draft.run.jobs.filter((job) => !wantedKeys.has(job.key)));

  const { run, moment } = draft;
  const openKeys = new Set(run.jobs.map((job) => job.key));
  const missing = jobs.filter((job) => !openKeys.has(job.key));
  const blocked = missing.map((job) => setbackStop(run, job)).find((found) => found !== null) ?? lossStop(run);
  if (blocked) return stop(draft, step, blocked);

  if (missing.length > 0 && !mayStart(run, missing)) {
    if (openKeys.size > 0) return;
    if (missing.some(isPublishing))
      return draft.enter('ready', step, 'It is rebased, verified and approved, and waits for the others.');
    return draft.enter('pending', step, 'It waits for its turn.');
  }

  const startsAt = (job: Wanted): string => run.setbacks[job.key]?.not_before ?? moment.time;
  const due = missing.filter((job) => startsAt(job) <= moment.time);
  const later = missing.filter((job) => startsAt(job) > moment.time);
  const wakeAt = later.map(startsAt).sort()[0] ?? null;

  const spent = budgetStop(run);
  const left = allowanceOf(run);
  const hasBudget = left.usd !== null || left.tokens !== null;
  const paid = hasBudget ? due.filter((job) => 'agent' in job.build(attemptAt(draft, job, left)).input) : [];
  if (spent && paid.length > 0) return stop(draft, step, spent);
  const { starting, allowance } = shareBudget(run, paid.length);
  const unfunded = new Set(paid.slice(starting));

  const idle = openKeys.size === 0 && due.length === 0;
  if (idle && later.some((job) => run.setbacks[job.key]?.parked))
    draft.enter('parked', step, `A usage limit holds the run until ${wakeAt}.`);
  else draft.enter(state, step, reason);
  for (const job of due) if (!unfunded.has(job)) queue(draft, job, paid.includes(job) ? allowance : null);
  draft.wakeAt = wakeAt;
}

const isPublishing = ({ key }: Wanted): boolean => key.startsWith('publish:');

/** A child finishes what it has begun, but needs its parent's leave for anything more than a look at its repository. */
function mayStart({ parent, inspection }: Run, jobs: readonly Wanted[]): boolean {
  return parent === null || inspection === null || (jobs.some(isPublishing) ? parent.terms.publish : parent.terms.slot);
}

/** One loss can take a checkpoint of every task with it. Far more than that, and the work would be paid for without end. */
function lossStop(run: Run): ReturnType<typeof setbackStop> {
  if (run.rounds.lost <= 2 * tasksOf(run).length + 20) return null;
  const reason = `The object store has lost ${count(run.rounds.lost, 'commit')} of this run. Check the storage of NATS.`;
  return { type: 'block', state: 'paused', reason, next: `slipway resume ${run.id}` };
}

function attemptAt({ run, moment, nextSequence }: Draft, { key, label, at }: Wanted, allowance: Allowance): Attempt {
  const setback = run.setbacks[key];
  return {
    id: `${run.id}-${nextSequence}`,
    label,
    at: setback?.parked?.carry.work ? setback.parked.at : at,
    setback,
    time: moment.time,
    allowance,
  };
}

/** `share` is null for a job that no budget applies to. */
function queue(draft: Draft, wanted: Wanted, share: Allowance | null): void {
  const attempt = attemptAt(draft, wanted, share ?? { usd: null, tokens: null });
  const { id: job_id, label, at } = attempt;
  const reservation = share && { reserved: { usd: share.usd ?? 0, tokens: share.tokens ?? 0 } };
  const job = wanted.build(attempt);
  draft.record(fact('job.queued', { job_id, kind: job.kind, key: wanted.key, label, at, ...reservation }));
  draft.jobs.push(job);
}
