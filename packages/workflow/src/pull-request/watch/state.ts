// A watch is all that Slipway keeps an eye on in one repository. It has at most one job open, so nothing that it asks
// of the forge can overtake anything else.
import { FORMAT_VERSION, JOBS, Repo, type ItemRef, type JobInput } from '@slipway/contracts';
import * as z from 'zod';
import { later } from '../context';
import { newIssue, WatchedIssue } from '../issue';
import { newPull, WatchedPull } from '../pull/state';

export const WatchedItem = z.discriminatedUnion('kind', [WatchedPull, WatchedIssue]);
export type WatchedItem = z.infer<typeof WatchedItem>;

export type Look = JobInput<'look'>['looks'][number];

/** What a job asks, without what every job has. */
export const WatchJob = z.discriminatedUnion('kind', [
  JOBS.poll.input
    .pick({ since: true, issues: true, intake_label: true, branches: true })
    .extend({ kind: z.literal('poll') }),
  JOBS.look.input.pick({ looks: true, intake_label: true }).extend({ kind: z.literal('look') }),
  JOBS.compare.input.pick({ pulls: true }).extend({ kind: z.literal('compare') }),
]);
export type WatchJob = z.infer<typeof WatchJob>;

export type Asked<Kind extends WatchJob['kind']> = Extract<WatchJob, { kind: Kind }>;

export const WatchState = z.object({
  version: z.literal(FORMAT_VERSION),
  /** The repository's web address. */
  url: z.string(),
  repo: Repo,
  /** Comments from before this time are not obeyed. */
  since: z.string(),
  /** The same for the items that are read only for the intake. Null while there is none. */
  intake_since: z.string().nullable(),
  /** The time of the latest change that the forge has listed. */
  cursor: z.string(),
  /** When a poll last showed something new. Null once a later poll has had time to show all from before that. */
  news_at: z.string().nullable(),
  /** The label whose issues have all been listed. */
  listed_label: z.string().nullable(),
  /** Of the base branches. */
  tips: z.array(z.object({ branch: z.string(), sha: z.string() })),
  /** Null while a poll is under way. */
  poll_at: z.string().nullable(),
  /** When the next of its quiet pull requests is looked at. */
  quiet_look_at: z.string(),
  job: WatchJob.nullable(),
  /** Why the latest jobs have failed. */
  trouble: z.object({ text: z.string(), since: z.string(), retry_at: z.string(), is_limit: z.boolean() }).nullable(),
});
export type WatchState = z.infer<typeof WatchState>;

/** `items` are the active ones, and any other that an input is about. */
export interface Watch extends WatchState {
  items: WatchedItem[];
}

/** The forge's clock is not Slipway's. */
const CLOCK_SKEW_S = 300;

export function justBefore(time: string): string {
  return later(time, -CLOCK_SKEW_S);
}

export function newWatch(url: string, repo: Repo, time: string): WatchState {
  const since = justBefore(time);
  return {
    version: FORMAT_VERSION,
    url,
    repo,
    since,
    intake_since: null,
    cursor: since,
    news_at: time,
    listed_label: null,
    tips: [],
    poll_at: null,
    quiet_look_at: time,
    job: null,
    trouble: null,
  };
}

export function isItem(ref: ItemRef): (item: ItemRef) => boolean {
  return ({ kind, number }) => kind === ref.kind && number === ref.number;
}

/** Changes one item, which is made if the watch has none of that number. */
export function withItem(watch: Watch, ref: ItemRef, time: string, change: (item: WatchedItem) => WatchedItem): Watch {
  const index = watch.items.findIndex(isItem(ref));
  const item = watch.items[index] ?? (ref.kind === 'pull' ? newPull : newIssue)(ref.number, time);
  return { ...watch, items: index === -1 ? [...watch.items, change(item)] : watch.items.with(index, change(item)) };
}

export function withPull(
  watch: Watch,
  number: number,
  time: string,
  change: (pull: WatchedPull) => WatchedPull,
): Watch {
  return withItem(watch, { kind: 'pull', number }, time, (item) => (item.kind === 'pull' ? change(item) : item));
}

export function tipOf({ tips }: Watch, branch: string | undefined): string | null {
  return tips.find((tip) => tip.branch === branch)?.sha ?? null;
}
