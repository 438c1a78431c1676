import type { Place } from './address';
import type { Send } from './http';
import type { Issue, PullRequestSpec, PullRequest } from './types';

export interface Pull extends PullRequest {
  title: string;
  body: string;
  fromFork: boolean;
}

export interface Status {
  passed: boolean;
  description: string;
}

export const STATUS_NAME = 'slipway';

/** One forge's API for one repository. No method retries; each rejects as `Send` does. */
export interface Client {
  /** Rejects if the repository cannot be seen. */
  repository(): Promise<unknown>;
  /** At least the open ones from this branch. */
  openPulls(branch: string): Promise<Pull[]>;
  /** At least the latest merged and closed ones from this branch. */
  endedPulls(branch: string): Promise<Pull[]>;
  pull(number: number): Promise<Pull>;
  create(proposal: Omit<PullRequestSpec, 'body'> & { body: string }): Promise<Pull>;
  edit(number: number, changes: { body: string }): Promise<Pull>;
  close(number: number): Promise<unknown>;
  branchHead(branch: string): Promise<string>;
  /** Slipway's latest on this commit. */
  status(sha: string): Promise<Status | undefined>;
  pass(sha: string, description: string): Promise<unknown>;
  issue(number: number): Promise<Issue>;
}

export interface Dialect {
  connect(place: Place, send: Send): Client;
  /** Whether the limit on a title counts bytes. */
  titleInBytes?: boolean;
  /** Where a title's start makes a draft: what Slipway writes, and all that the forge takes for one. */
  draft?: { prefix: string; pattern: RegExp };
  /** Disarms whatever the forge would run as a command. */
  inert?: (body: string) => string;
}
