// All that can happen to a watch.
import { JOBS, type ItemRef, type Outcome } from '@slipway/contracts';
import { later, retryAfter, type Context } from '../context';
import { stale } from '../item';
import { cancelRuns, orderCarriedOut } from '../item-runs';
import { attach, type Attachment } from '../pull/attach';
import { withRerun } from '../pull/results';
import { stopFollowing } from '../pull/see';
import { afterCompare, afterPoll } from './answers';
import { afterLooks } from './looks';
import { soonestPollAt } from './pace';
import { isItem, withItem, withPull, type Watch, type WatchedItem, type WatchJob } from './state';

const RETRY_AFTER_WEBHOOK_S = 10;

export type WatchInput =
  | { type: 'attached'; run: Attachment }
  | { type: 'answered'; outcome: Outcome }
  /** No worker answered in time, or the job was taken back. It may have been done in part. */
  | { type: 'job-lost' }
  /** The item's first order. */
  | { type: 'carried-out'; item: ItemRef; refusal: string | null }
  | { type: 'published'; number: number; facts: number }
  /** A webhook has come. It only brings looks forward. */
  | { type: 'hurry'; items: ItemRef[]; commits: string[] }
  | { type: 'unfollow'; number: number; by: string };

export function applyWatchInput(watch: Watch, input: WatchInput, context: Context): Watch {
  const { time } = context;
  switch (input.type) {
    case 'attached':
      return withPull(watch, input.run.number, time, (pull) => attach(pull, input.run, context));
    case 'answered':
      return watch.job ? answered({ ...watch, job: null }, watch.job, input.outcome, context) : watch;
    case 'job-lost':
      return withoutJob(watch, time);
    case 'carried-out':
      return withItem(watch, input.item, time, (item) => orderCarriedOut(item, input.refusal));
    case 'published':
      return withPull(watch, input.number, time, (pull) => ({ ...pull, published: input.facts }));
    case 'hurry': {
      const isNamed = (item: WatchedItem): boolean =>
        input.items.some(isItem(item)) || (item.kind === 'pull' && input.commits.includes(item.header?.head ?? ''));
      const [poll_at = time] = [soonestPollAt(context), watch.poll_at ?? []].flat().sort();
      return {
        ...watch,
        poll_at,
        trouble: soonerRetry(watch, time),
        items: watch.items.map((item) => (isNamed(item) ? stale(item) : item)),
      };
    }
    case 'unfollow':
      return withPull(watch, input.number, time, (pull) =>
        stopFollowing(cancelRuns(pull, input.by), { name: input.by, by: 'command' }, time),
      );
  }
}

/** Whoever has mended a token need not wait for long. A rate limit holds. */
function soonerRetry({ trouble }: Watch, time: string): Watch['trouble'] {
  const retry_at = later(time, RETRY_AFTER_WEBHOOK_S);
  return trouble && !trouble.is_limit && retry_at < trouble.retry_at ? { ...trouble, retry_at } : trouble;
}

function answered(watch: Watch, job: WatchJob, outcome: Outcome, context: Context): Watch {
  if (outcome.type === 'done') {
    const well = { ...watch, trouble: null };
    if (job.kind === 'poll') return afterPoll(well, job, JOBS.poll.output.parse(outcome.output), context);
    if (job.kind === 'look') return afterLooks(well, job, JOBS.look.output.parse(outcome.output), context);
    return afterCompare(well, job, JOBS.compare.output.parse(outcome.output), context);
  }
  const since = watch.trouble?.since ?? context.time;
  const trouble =
    outcome.type === 'parked'
      ? {
          since,
          text: `The forge's rate limit holds until ${outcome.resume_at}.`,
          retry_at: outcome.resume_at,
          is_limit: true,
        }
      : { since, text: outcome.message, retry_at: retryAfter(since, context), is_limit: false };
  return { ...withoutJob({ ...watch, job }, context.time), trouble };
}

function withoutJob(watch: Watch, time: string): Watch {
  const { job } = watch;
  // Comparing comes before looking, so a comparison that keeps failing is put off until the next look.
  if (job?.kind === 'compare') return afterCompare({ ...watch, job: null }, job, { compared: [] }, { time });
  const rest = { ...watch, job: null, poll_at: job?.kind === 'poll' ? time : watch.poll_at };
  return (job?.kind === 'look' ? job.looks : []).reduce<Watch>((soFar, look) => {
    const rerun = look.actions.flatMap((action) => (action.type === 'rerun' ? action.checks : []));
    return withItem(soFar, look, time, (item) => stale(item.kind === 'pull' ? withRerun(item, rerun) : item));
  }, rest);
}
