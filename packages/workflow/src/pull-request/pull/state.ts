// The state of a pull request after its delivery.
import {
  Instant,
  Position,
  PULL_FACTS,
  PullActivity,
  PullHeader,
  Repo,
  RunOptions,
  type PullFact,
  type PullFactName,
} from '@slipway/contracts';
import * as z from 'zod';
import { Item, newItem } from '../item';

const StoredFact = z
  .object({ name: z.enum(Object.keys(PULL_FACTS) as PullFactName[]), data: z.unknown() })
  .transform(({ name, data }) => ({ name, data: PULL_FACTS[name].parse(data) }) as PullFact);

/** What the runs that start from the forge take over from the run that a person started. */
export const Inherited = z.object({
  repo: Repo,
  options: RunOptions.pick({
    setup: true,
    verify: true,
    agent: true,
    model: true,
    tolerate_failing: true,
    autonomous: true,
  }),
  config_file: z.string().nullable(),
});
export type Inherited = z.infer<typeof Inherited>;

export const WatchedPull = Item.extend({
  kind: z.literal('pull'),
  /** The run that first delivered it, which is the subject of its events. */
  run_id: z.string().nullable(),
  /** Whether Slipway opened it. */
  ours: z.boolean(),
  /** Whether a run was given `--follow`. */
  follow: z.boolean(),
  inherited: Inherited.nullable(),
  /** The runs whose pull requests have to be merged first. */
  after: z.array(z.string()),
  /** The one of them whose branch this was proposed on, until the base has taken that branch's place. */
  below: z.string().nullable(),
  /** The queue that it is a feature of. */
  queue: z.string().nullable(),
  /** Whether its branch is to be deleted once it is merged. */
  deletes_branch: z.boolean(),

  header: PullHeader.nullable(),
  activity: PullActivity.omit({ commands: true }).nullable(),
  head_seen_at: z.string(),
  /** The checks that its earlier heads had, which this one is expected to get too. */
  expected_checks: z.array(z.string()),
  /** What was compared last. `tip` is the base's, as the watch knew it. */
  compared: z
    .object({
      head: z.string(),
      base: z.string(),
      tip: z.string().nullable(),
      reviewed_on: z.string().nullable(),
      position: Position.nullable(),
    })
    .nullable(),

  /**
   * The heads that a run has tested and approved, each `on` a commit of a base branch.
   * On another base it is another change. No status on the forge counts, since any writer can set one.
   */
  tested: z.array(z.object({ head: z.string(), base: z.string().nullable(), on: z.string() })),
  /** What writers have asked for while a run was at work. `head` is the one that they saw. */
  requests: z.array(
    z.object({ type: z.enum(['revision', 'check']), by: z.string(), text: z.string(), head: z.string() }),
  ),
  /** The caps count the runs that it has started from this index on. */
  counted_from: z.int(),
  /** Why Slipway does nothing by itself any more. */
  stopped: z.object({ reason: z.string(), by: z.enum(['cap', 'comment', 'command']) }).nullable(),

  /** Whether it is the one pull request of its base that is being brought up to date and merged. */
  has_turn: z.boolean(),
  /** Why the forge would not merge it, or change its base. */
  refusal: z.object({ reason: z.string(), retry_at: z.string() }).nullable(),
  /** The base moved in the instant before the merge, so the merged tree is not the tested one. */
  merged_untested_tree: z.boolean(),

  history: z.array(z.object({ time: Instant, fact: StoredFact })),
  /** How much of the history its run has published. */
  published: z.int(),
});
export type WatchedPull = z.infer<typeof WatchedPull>;

/** A pull request that is open, and has been read in full. */
export type SeenPull = WatchedPull & { header: PullHeader; activity: NonNullable<WatchedPull['activity']> };

export function newPull(number: number, time: string): WatchedPull {
  return {
    ...newItem(number, time),
    kind: 'pull',
    run_id: null,
    ours: false,
    follow: false,
    inherited: null,
    after: [],
    below: null,
    queue: null,
    deletes_branch: false,
    header: null,
    activity: null,
    head_seen_at: time,
    expected_checks: [],
    compared: null,
    tested: [],
    requests: [],
    counted_from: 0,
    stopped: null,
    has_turn: false,
    refusal: null,
    merged_untested_tree: false,
    history: [],
    published: 0,
  };
}

/** A pull request that no run has delivered to has no events, as they would have no subject. */
export function withFact(pull: WatchedPull, fact: PullFact, time: string): WatchedPull {
  return pull.run_id === null ? pull : { ...pull, history: [...pull.history, { time, fact }] };
}

/** Records the fact unless `key` is done already. */
export function withFactOnce(pull: WatchedPull, key: string, fact: PullFact, time: string): WatchedPull {
  return pull.done.includes(key) ? pull : withFact({ ...pull, done: [...pull.done, key] }, fact, time);
}

/** The commit of the base that the head was tested and approved on. Null if it was not. */
export function reviewedOn({ tested }: WatchedPull, { head, base }: Pick<PullHeader, 'head' | 'base'>): string | null {
  return tested.find((one) => one.head === head && one.base === base)?.on ?? null;
}

export function isTested(pull: WatchedPull, header: Pick<PullHeader, 'head' | 'base'>): boolean {
  return reviewedOn(pull, header) !== null;
}

export function answerKey(commentId: string): string {
  return `answer:${commentId}`;
}

export function testKey({ head, base }: PullHeader): string {
  return `test:${head}:${base}`;
}

export function urlOf({ url }: WatchedPull): string {
  return url ?? '';
}

export function isOpen({ header }: WatchedPull): boolean {
  return header?.state === 'open';
}
