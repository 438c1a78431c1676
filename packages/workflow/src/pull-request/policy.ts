// What Slipway may do about one pull request, from the operator's file and `--follow`.
import type { Config, FollowEntry, PullLife, Repo } from '@slipway/contracts';
import { repoEntries } from '../submission/settings';

const DEFAULT_ROUNDS = 5;
const DEFAULT_BUDGET_USD = 50;

export type Following = NonNullable<PullLife['following']>;

export interface Policy {
  /** What it does by itself. Null if nothing. */
  following: Following | null;
  /** Caps on the runs that start from the forge, whoever asks for them. */
  rounds: number;
  budget_usd: number;
}

/** The `follow` of every entry that matches one of a repository's addresses. A later entry outranks an earlier one. */
export function followEntryOf(config: Config, repos: readonly Repo[]): FollowEntry {
  const matching = new Set(repos.flatMap((repo) => repoEntries(config, repo)));
  const entries = config.repos.flatMap((entry) => (matching.has(entry) && entry.follow ? [entry.follow] : []));
  return { ...entries.reduce((all, one) => ({ ...all, ...one }), {}), bots: entries.flatMap(({ bots = [] }) => bots) };
}

/** A pull request that a person opened is followed only if a run was given `--follow`. */
export function policyOf(entry: FollowEntry, pull: { ours: boolean; follow: boolean }): Policy {
  const { checks = false, comments = false, conflicts = false, merge = 'off' } = entry;
  const method = merge === 'off' ? null : merge;
  const caps = { rounds: entry.rounds ?? DEFAULT_ROUNDS, budget_usd: entry.budget_usd ?? DEFAULT_BUDGET_USD };
  if (pull.follow) return { following: { checks: true, comments: true, conflicts: true, merge: method }, ...caps };
  const isFollowed = pull.ours && (checks || comments || conflicts || method !== null);
  return { following: isFollowed ? { checks, comments, conflicts, merge: method } : null, ...caps };
}
