import { oneLine } from '@slipway/contracts';
import { gitFailure } from './errors';
import type { NewCommit, Tree } from './types';
import type { Committer } from './candidate/committer';
import { splitNul } from './git';
import { identityOf } from './identity';
import type { Repository } from './repository';
import type { MirrorStore } from './store';
import { mergeTrees, type MergeSides } from './trees';

export type Combined = { type: 'combined'; sha: string } | { type: 'conflict'; files: string[] };

export interface CommitInfo {
  sha: string;
  tree: Tree;
  parents: string[];
  author: { name: string; email: string; date: string };
  committer: { name: string; email: string };
  committed: string;
  message: string;
  trailers: Record<string, string>;
}

const FIELDS = ['%H', '%T', '%P', '%an', '%ae', '%ad', '%cd', '%B', '%(trailers:only,unfold)', '%cn', '%ce'];

/** Reads and makes the commits of a mirror. */
export class History {
  constructor(
    private readonly store: MirrorStore,
    private readonly repository: Repository,
    private readonly committer: Committer = {},
  ) {}

  /** The same history, whose new commits `committer` makes, and signs if it has a key. */
  by(committer: Committer): History {
    return new History(this.store, this.repository, committer);
  }

  /** With a `date`, in git's raw form, the same commit always gets the same id. */
  commit({ tree, parents, message, trailers }: NewCommit, date?: string): Promise<string> {
    const lines = Object.entries(trailers).map(([key, value]) => `${key}: ${oneLine(value)}`);
    const text = `${message.replaceAll('\0', '').trim()}\n\n${lines.join('\n')}`;
    return this.write({ tree, parents, message: `${text.trim()}\n`, date });
  }

  /** Writes a commit again, with its author and its dates. */
  rewrite(commit: Omit<CommitInfo, 'sha'>): Promise<string> {
    return this.write({ ...commit, date: commit.committed });
  }

  async show(sha: string): Promise<CommitInfo> {
    const [commit] = await this.log(['--max-count=1', sha]);
    if (!commit) throw new Error(`Git listed no commit for ${sha}.`);
    return commit;
  }

  /** The commits that `sha` has and each of `bases` lacks, oldest first. */
  between(bases: string | readonly string[], sha: string): Promise<CommitInfo[]> {
    return this.log(['--reverse', '--topo-order', sha, ...[bases].flat().map((base) => `^${base}`)]);
  }

  /** The last commits up to `sha`, the latest first, and none before its children. */
  latest(sha: string, count: number): Promise<CommitInfo[]> {
    return this.log(['--date-order', `--max-count=${count}`, sha]);
  }

  /** Whether `ancestor` is `sha` or in its history. The mirror need not have `ancestor`. */
  async contains(sha: string, ancestor: string): Promise<boolean> {
    if (sha === ancestor) return true;
    if (!(await this.repository.has(ancestor))) return false;
    return (await this.store.git.textOrNull(['merge-base', '--is-ancestor', ancestor, sha])) !== null;
  }

  /** Whether one file of one of the commits holds all of `texts`. Each text is part of one line. */
  async holdsTexts(commits: readonly string[], texts: readonly string[]): Promise<boolean> {
    // The texts go in on stdin, since they may be credentials, and any process can read another's arguments.
    const args = ['grep', '--quiet', '--fixed-strings', '--all-match', '-f', '-', ...commits, '--'];
    const { exitCode, stderr } = await this.store.git.runUnchecked(args, texts.join('\n'));
    if (exitCode > 1) throw gitFailure(args, this.store.options.repo.location, stderr);
    return exitCode === 0;
  }

  async isShallow(): Promise<boolean> {
    return (await this.store.git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  /** Null for unrelated histories. */
  mergeBase(one: string, other: string): Promise<string | null> {
    return this.store.git.textOrNull(['merge-base', one, other]);
  }

  /**
   * Puts what each commit changed on top of `onto`, with its message and author. One that changes nothing is dropped.
   */
  async replay(commits: readonly CommitInfo[], onto: string): Promise<Combined> {
    let head: Pick<CommitInfo, 'sha' | 'tree'> = await this.show(onto);
    for (const commit of commits) {
      const inPlace = commit.parents[0] === head.sha;
      const merged = inPlace
        ? { type: 'merged' as const, tree: commit.tree }
        : await mergeTrees(this.store, { since: `${commit.sha}^`, ours: head.sha, theirs: commit.sha });
      if (merged.type === 'conflict') return merged;
      if (merged.tree === head.tree) continue;
      head = inPlace
        ? commit
        : { tree: merged.tree, sha: await this.write({ ...commit, tree: merged.tree, parents: [head.sha] }) };
    }
    return { type: 'combined', sha: head.sha };
  }

  /**
   * Always makes a merge commit, even where a fast-forward would do: that commit is how a later job knows not to rebase
   * this history.
   */
  async merge(
    merge: Pick<NewCommit, 'message' | 'trailers'> & { ours: string; theirs: string; since: string },
  ): Promise<Combined> {
    const merged = await mergeTrees(this.store, merge);
    if (merged.type === 'conflict') return merged;
    return {
      type: 'combined',
      sha: await this.commit({ ...merge, tree: merged.tree, parents: [merge.ours, merge.theirs] }),
    };
  }

  /** The files that a merge would leave in conflict. */
  async conflicts(sides: MergeSides): Promise<string[]> {
    const merged = await mergeTrees(this.store, sides);
    return merged.type === 'conflict' ? merged.files : [];
  }

  private async log(revisions: readonly string[]): Promise<CommitInfo[]> {
    const fields = splitNul(
      await this.store.git.run(['log', '-z', '--date=raw', `--format=${FIELDS.join('%x00')}`, ...revisions, '--']),
    );
    return Array.from({ length: fields.length / FIELDS.length }, (_, index) => {
      const own = fields.slice(index * FIELDS.length, (index + 1) * FIELDS.length);
      const [sha = '', tree = '', parents = '', name = '', email = '', date = '', committed = '', ...texts] = own;
      const [message = '', trailers = '', committerName = '', committerEmail = ''] = texts;
      const pairs = [...trailers.matchAll(/^([^:\n]+): (.*)$/gm)].map(
        ([, key = '', value = '']) => [key, value] as const,
      );
      const author = { name, email, date };
      return {
        sha,
        tree,
        parents: parents.split(' ').filter(Boolean),
        author,
        committer: { name: committerName, email: committerEmail },
        committed,
        message,
        trailers: Object.fromEntries(pairs),
      };
    });
  }

  private async write(
    commit: Omit<NewCommit, 'trailers'> & { author?: CommitInfo['author']; date?: string },
  ): Promise<string> {
    const { checkout } = this.repository.repo;
    const [settings, variables] = checkout ? [await this.repository.usersSettings(), this.store.options.env] : [[], {}];
    const { key, name, email } = this.committer;
    const [author, committer] = [
      identityOf('author', settings, variables),
      identityOf('committer', settings, variables),
    ];
    const env = {
      GIT_COMMITTER_NAME: name ?? committer.name,
      GIT_COMMITTER_EMAIL: email ?? committer.email,
      GIT_AUTHOR_NAME: commit.author?.name || (name ?? author.name),
      GIT_AUTHOR_EMAIL: commit.author?.email ?? email ?? author.email,
      ...(commit.date && { GIT_AUTHOR_DATE: `@${commit.date}`, GIT_COMMITTER_DATE: `@${commit.date}` }),
      ...(commit.author && { GIT_AUTHOR_DATE: `@${commit.author.date}` }),
    };
    const parents = commit.parents.flatMap((parent) => ['-p', parent]);
    const args = ['commit-tree', ...(key ? ['--gpg-sign'] : []), ...parents, commit.tree];
    return await (key?.git ?? this.store.git).with({ env }).text(args, commit.message);
  }
}
