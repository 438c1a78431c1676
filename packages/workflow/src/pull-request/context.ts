import type { IntakeEntry, PullState, WatchConfig } from '@slipway/contracts';
import type { Policy } from './policy';
import type { WatchedPull } from './pull/state';
import type { RunView } from './run-view';

/** The pull request of another run, which may be in another repository. */
export interface OtherPull {
  url: string;
  state: PullState;
  branch: string;
  base: string;
  head: string;
  /** The run on whose branch it was proposed. */
  below: string | null;
}

/** What a decision needs to know beside the watch itself. */
export interface Context {
  time: string;
  config: WatchConfig;
  intake: IntakeEntry | null;
  public_url: string | undefined;
  /** How many pull requests are open in all the watches, which share the forge's limit on requests. */
  open_pulls: number;
  /** Every run that an item has open. */
  runs: ReadonlyMap<string, RunView>;
  /** Those that an item waits for, and all below them, by the id of the run that delivered each. */
  pulls: ReadonlyMap<string, OtherPull>;
  /** The branches that features of a queue are being built on, or may be at any moment. */
  branches_in_use: ReadonlySet<string>;
  policyOf(pull: WatchedPull): Policy;
}

export function later(time: string, seconds: number): string {
  return new Date(Date.parse(time) + seconds * 1000).toISOString();
}

export function secondsSince(earlier: string, { time }: Pick<Context, 'time'>): number {
  return (Date.parse(time) - Date.parse(earlier)) / 1000;
}

const MAX_RETRY_S = 900;

/** When to try again what has not worked since `since`. The longer that is, the longer the wait. */
export function retryAfter(since: string, context: Context): string {
  return later(context.time, Math.max(Math.min(secondsSince(since, context), MAX_RETRY_S), context.config.poll_s));
}
