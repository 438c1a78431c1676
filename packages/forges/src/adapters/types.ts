import type { ForgeEntry } from '@slipway/contracts';
import type { Send } from '../http';
import type { Credential } from '../secrets';
import type { BranchRules, CommitStatus, Issue, PullRequest, PullRequestSpec, RepoDetails } from '../types';
import type { FollowClient, Person } from './follow-types';

export type { Person };

/** A repository on a forge. */
export interface ForgeRepo {
  /** Its `url` has no login and no trailing slash. */
  entry: ForgeEntry;
  /** `owner/name`, with any subgroups in between. */
  path: string;
}

export type TokenPurpose = 'read' | 'write';
export type App = NonNullable<ForgeEntry['app']>;

export interface PullDetails extends PullRequest {
  title: string;
  body: string;
  /** The id of the fork that its branch is in; null if that is in the repository itself. */
  fork: number | null;
}

/** Stands for the id of a fork that no longer exists. */
export const DELETED_FORK = -1;

export interface Comment {
  /** Null for an account that was deleted. */
  author: Person | null;
  body: string;
  /** The comment itself shows its author to own the repository, or to be invited to it. */
  isMember?: boolean;
}

export const STATUS_NAME = 'slipway';

/** One forge's API for one repository. No method retries; each rejects as `Send` does. */
export interface ForgeClient {
  /** Rejects if the repository cannot be seen. */
  repository(): Promise<RepoDetails>;
  missingScope(hasPushed: boolean): Promise<string | null>;
  /** Left out where the scope for pull requests covers comments. */
  missingCommentScope?(): Promise<string | null>;
  branchRules(branch: string, exists: boolean): Promise<BranchRules>;
  /** The open pull requests from this branch. It may list others too. */
  openPulls(branch: string, fork?: RepoDetails): Promise<PullDetails[]>;
  /** The latest merged and closed pull requests from this branch. It may list others too. */
  endedPulls(branch: string, fork?: RepoDetails): Promise<PullDetails[]>;
  pull(number: number): Promise<PullDetails>;
  create(spec: Omit<PullRequestSpec, 'body'> & { body: string }, fork?: RepoDetails): Promise<PullDetails>;
  edit(number: number, changes: { body: string }): Promise<PullDetails>;
  close(number: number): Promise<unknown>;
  branchHead(branch: string): Promise<string>;
  /** Slipway's latest status on this commit. */
  status(sha: string): Promise<CommitStatus | undefined>;
  setStatus(sha: string, status: CommitStatus): Promise<unknown>;
  issue(number: number): Promise<Issue & Pick<Comment, 'author'>>;
  /** What people wrote for all to read, oldest first. */
  comments(issue: number): Promise<Comment[]>;
  canWrite(person: Person): Promise<boolean>;
}

/** A forge's own hosted service, which needs no entry in the configuration. */
export interface PublicHost {
  entry: ForgeEntry;
  /** The variables that may hold its token, in the order tried. */
  tokenVariables: readonly string[];
  /** Asks the forge's own command-line program for a token, if none of the variables is set. */
  tokenFromCli?(env: NodeJS.ProcessEnv): Promise<Credential | null>;
}

/** All that is particular to one type of forge. */
export interface ForgeAdapter {
  /** It imports its client only when called, because most users of this package only want a login for git. */
  connect(repo: ForgeRepo, send: Send): Promise<ForgeClient>;
  connectFollow(repo: ForgeRepo, send: Send): Promise<FollowClient>;
  /** The user name that goes with a token when git logs in over HTTP. */
  gitUser: string;
  /** Whether the segments of a URL's path can name a repository. */
  isRepoPath(segments: readonly string[]): boolean;
  /** The paths at which it looks for a pull request's template, in the order tried. */
  templatePaths: readonly RegExp[];
  publicHost?: PublicHost;
  /** Issues a token for an entry that has an `app`. */
  appToken?(repo: ForgeRepo, app: App, purpose: TokenPurpose, env: NodeJS.ProcessEnv): Promise<Credential>;
  /** Whether git is let in to push for anybody who can read, and is refused only once it has sent its commits. */
  admitsReaders?: boolean;
  /** Whether the forge holds back a token whose requests overlap. */
  oneAtATime?: boolean;
  /** Whether a stranger can make a bot's account, and comment with it on a repository that has not let it in. */
  admitsStrangersBots?: boolean;
  /** Whether the limit on a title counts bytes, not characters. */
  titleInBytes?: boolean;
  /** For a forge that marks a draft by its title: the prefix that Slipway writes, and every prefix that counts. */
  draft?: { prefix: string; pattern: RegExp };
  /** Escapes whatever in a pull request's body the forge would run as a command. */
  escapeCommands?: (body: string) => string;
}
