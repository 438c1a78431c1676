// Makes a run's open jobs equal to those that its current step wants.
import { jobKey, type Allowance } from '@slipway/contracts';
import { allowanceOf, budgetStop, shareBudget } from './budget';
import type { Draft } from './draft';
import { fact } from './fact';
import { setbackOf, setbackStop } from './setbacks';
import type { QueueContext, WantedJob, Working } from './step';
import { stop } from './stop';

const UNLIMITED: Allowance = { usd: null, tokens: null };

export function reconcileJobs(draft: Draft, step: string, working: Working): void {
  const wantedKeys = new Set(working.jobs.map(({ purpose }) => jobKey(purpose)));
  draft.cancelJobs(draft.run.jobs.filter(({ purpose }) => !wantedKeys.has(jobKey(purpose))));

  const { run, kind } = draft;
  const openKeys = new Set(run.jobs.map(({ purpose }) => jobKey(purpose)));
  const missing = working.jobs.filter(({ purpose }) => !openKeys.has(jobKey(purpose)));
  const blocked = setbackStop(run, kind.workSoFar(run), missing);
  if (blocked) return stop(draft, step, blocked);

  const held = missing.length > 0 && kind.holdBack?.(run, missing);
  if (!held) return startJobs(draft, step, { ...working, jobs: missing });
  // A run that is held back still finishes the jobs that it has begun.
  if (openKeys.size === 0) draft.transition(held.state, step, held.reason);
}

/** Starts those of `jobs` that are due and that the budget has room for, and sets the timer for the later ones. */
function startJobs(draft: Draft, step: string, { state, reason, jobs }: Working): void {
  const { run, kind, moment } = draft;
  const startsAt = (job: WantedJob): string => setbackOf(run, job.purpose)?.not_before ?? moment.time;
  const due = jobs.filter((job) => startsAt(job) <= moment.time);
  const later = jobs.filter((job) => startsAt(job) > moment.time);
  const wakeAt = later.map(startsAt).sort()[0] ?? null;

  const budget = kind.budget(run);
  const left = allowanceOf(run, budget);
  const hasBudget = left.usd !== null || left.tokens !== null;
  const paid = hasBudget ? due.filter((job) => 'agent' in job.build(contextOf(draft, job, left)).input) : [];
  const outOfBudget = paid.length > 0 && budgetStop(run, budget);
  if (outOfBudget) return stop(draft, step, outOfBudget);
  const { starting, allowance } = shareBudget(run, budget, paid.length);
  const unfunded = new Set(paid.slice(starting));

  const isIdle = run.jobs.length === 0 && due.length === 0;
  const isParked = isIdle && later.some((job) => setbackOf(run, job.purpose)?.parked);
  if (isParked) draft.transition('parked', step, `A usage limit holds the run until ${wakeAt}.`);
  else draft.transition(state, step, reason);

  for (const job of due) if (!unfunded.has(job)) queueJob(draft, job, paid.includes(job) ? allowance : null);
  draft.wakeAt = wakeAt;
}

function contextOf(draft: Draft, { purpose, label, at }: WantedJob, allowance: Allowance): QueueContext {
  const setback = setbackOf(draft.run, purpose);
  return {
    id: `${draft.run.id}-${draft.nextSequence}`,
    label,
    at: setback?.parked?.carry.work ? setback.parked.at : at,
    setback,
    time: draft.moment.time,
    allowance,
  };
}

/** A job's id is its run's id and the number of the event that queued it. */
export const runOfJob = (jobId: string): string => jobId.replace(/-\d+$/, '');

/** `share` is null for a job that no budget applies to. */
function queueJob(draft: Draft, wanted: WantedJob, share: Allowance | null): void {
  const { purpose } = wanted;
  const context = contextOf(draft, wanted, share ?? UNLIMITED);
  const { id: job_id, label, at } = context;
  const reservation = share && { reserved: { usd: share.usd ?? 0, tokens: share.tokens ?? 0 } };
  const job = wanted.build(context);
  const { input } = job;
  const agent = 'agent' in input && { agent: { use: input.agent.use, model: input.agent.model ?? null } };
  draft.record(
    fact('job.queued', { job_id, kind: job.kind, purpose, key: jobKey(purpose), label, at, ...reservation, ...agent }),
  );
  draft.jobs.push(job);
}
