import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { JobFailed, type Repo, shortSha } from '@slipway/contracts';
import { gitLogin } from '@slipway/forges';
import { credentialsFor } from './credentials';
import { networkGit, readSettings, usersGit } from './environment';
import { gitFailure } from './errors';
import type { Git, Setting } from './git';
import { remoteOf } from './locate';
import { parseRefs, type Refs } from './refs';
import { remove, type Store } from './store';
import { isOnDisk, isUrl } from './urls';

/** A ref here says that a commit arrived whole, and tells the next fetch what it need not send. */
const FETCHED = 'refs/fetched';
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--update-shallow'];

export type Access = 'read' | 'write';

export interface Push {
  /** Null removes the branch. */
  sha: string | null;
  branch: string;
  /** The head that the branch must still have; null if it must not exist. */
  expected: string | null;
  signal: AbortSignal;
}

/** The repository behind a mirror. Each `place` is its location or, for a checkout, its remote. */
export class Repository {
  readonly repo: Repo;
  /** Nearest first. */
  readonly places: readonly string[];

  /** A submodule is reached with the configuration of the checkout that holds it, `owner`. */
  constructor(
    private readonly store: Store,
    readonly owner: Repo = store.options.repo,
  ) {
    this.repo = store.options.repo;
    this.places = this.repo.remote === null ? [this.repo.location] : [this.repo.location, this.repo.remote];
  }

  /** The user's git configuration, as their checkout sees it now. */
  usersSettings(): Promise<Setting[]> {
    const { checkout, location } = this.owner;
    return readSettings(this.usersGitIn(checkout && existsSync(location) ? location : this.store.dir));
  }

  /** Where `--push` sends a branch: the remote of a checkout, or of a bare clone on this disk. */
  async pushRemote(): Promise<string | null> {
    const { location, checkout, remote } = this.repo;
    if (checkout || isUrl(location) || !existsSync(location)) return remote;
    return remoteOf(this.usersGitIn(location), location);
  }

  /** Git in the mirror, able to reach `place`. */
  async reach(place: string, access: Access = 'read'): Promise<Git> {
    const { dir, options } = this.store;
    const where = { cwd: dir, env: options.env, signal: options.signal, subject: place };
    // A pack arrives whole or not at all, which loose objects do not.
    const inMirror = { env: { GIT_DIR: dir }, settings: [['fetch.unpackLimit', '1'] as const] };
    // On disk, the far end is a git that this one starts, and it needs the user's safe.directory.
    if (isOnDisk(place)) return usersGit(where).with(inMirror);
    const login = /^https?:/i.test(place)
      ? await gitLogin({ url: place, forges: options.forges, env: options.env }, access)
      : null;
    const { settings, env } = credentialsFor(place, await this.usersSettings(), login);
    return networkGit(where, settings).with({ env }).with(inMirror);
  }

  async refs(place: string): Promise<Refs> {
    const git = await this.reach(place);
    return parseRefs(
      (await git.run(['ls-remote', '--symref', '--', place, 'HEAD', 'refs/heads/*', 'refs/tags/*'])).toString(),
    );
  }

  /** The head of each of a forge's pull requests, by number. A forge keeps these refs after a merge or a close. */
  async pullRequestHeads(place: string): Promise<Map<number, string>> {
    const git = await this.reach(place);
    const listing = await git.run(['ls-remote', '--', place, 'refs/pull/*/head', 'refs/merge-requests/*/head']);
    const lines = listing.toString().matchAll(/^(\w+)\trefs\/[\w-]+\/(\d+)\/head$/gm);
    return new Map([...lines].map(([, sha = '', number]) => [Number(number), sha]));
  }

  /** Whether the mirror has the commit and its history. */
  async has(sha: string): Promise<boolean> {
    if (existsSync(join(this.store.dir, FETCHED, sha))) return true;
    const walk = await this.store.git.runUnchecked([
      'rev-list',
      '--quiet',
      `${sha}^{commit}`,
      '--not',
      `--glob=${FETCHED}`,
    ]);
    return walk.exitCode === 0;
  }

  /** Brings a commit into the mirror, from the nearest place that has it. */
  async obtain(sha: string): Promise<void> {
    if (await this.tryObtain(sha)) return;
    const where = this.places.join(' or ');
    throw new JobFailed(
      'needs_person',
      `Commit ${shortSha(sha)} is not in ${where}. Put it back there, or start a fresh run.`,
    );
  }

  /** The commit that a revision such as `1a2b3c4` or `HEAD~2` names, now in the mirror; null if there is none. */
  async resolve(revision: string): Promise<string | null> {
    const parse = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
    for (const place of this.places) {
      if (isUrl(place)) {
        // A server cannot be asked for an abbreviated id.
        if (!/^[0-9a-f]{4,40}$/i.test(revision)) continue;
        if (revision.length === 40)
          return (await this.tryObtain(revision.toLowerCase())) ? revision.toLowerCase() : null;
        await this.store.exclusively(() => this.fetchEverything(place));
      }
      const found = await (isUrl(place) ? this.store.git : this.usersGitIn(place)).runUnchecked(parse);
      const sha = found.stdout.toString().trim();
      if (found.exitCode === 0 && /^[0-9a-f]+$/.test(sha) && (await this.tryObtain(sha))) return sha;
    }
    return null;
  }

  /** False if the branch was no longer as expected. */
  async push(place: string, { sha, branch, expected, signal }: Push): Promise<boolean> {
    const ref = `refs/heads/${branch}`;
    const options = ['--porcelain', '--no-signed', '--no-follow-tags', '--recurse-submodules=no'];
    const args = [
      'push',
      ...options,
      `--force-with-lease=${ref}:${expected ?? ''}`,
      '--',
      place,
      `${sha ?? ''}:${ref}`,
    ];
    const result = await (
      await this.reach(place, 'write')
    )
      .with({ signal, settings: [['push.pushOption', '']] })
      .runUnchecked(args);
    if (result.exitCode === 0) return true;
    // A server can fail after it did the write, and servers word a lost race in many ways.
    const head = (await this.refs(place)).branches.get(branch) ?? null;
    if (head !== expected) return head === sha;
    throw gitFailure(args, place, result.stderr + result.stdout.toString());
  }

  usersGitIn(dir: string): Git {
    const { env, signal } = this.store.options;
    return usersGit({ cwd: dir, env, signal, subject: dir });
  }

  /** As `obtain`, but false if no place has the commit. */
  async tryObtain(sha: string): Promise<boolean> {
    if (await this.has(sha)) return true;
    return this.store.exclusively(async () => {
      if (await this.has(sha)) return true;
      const { location, remote } = this.repo;
      if (remote === null) return this.fetch(location, sha);
      const isNew = !existsSync(join(this.store.dir, FETCHED));
      // The remote makes up for a checkout that is behind, partial or gone.
      if (await this.fetch(location, sha).catch(() => false)) return true;
      // What the checkout has need not be downloaded.
      if (isNew) await this.fetch(location, 'HEAD').catch(() => false);
      return this.fetch(remote, sha);
    });
  }

  /** Only under the mirror's lock, where any lock file of git's is one that a killed process left. */
  private async fetch(place: string, wanted: string): Promise<boolean> {
    await Promise.all(['shallow.lock', `${FETCHED}/${wanted}.lock`].map((name) => remove(join(this.store.dir, name))));
    const args = [...FETCH, '--', place, `+${wanted}:${FETCHED}/${wanted}`];
    const { exitCode, stderr } = await (await this.reach(place)).runUnchecked(args);
    if (exitCode === 0) return true;
    if (!/not our ref|unadvertised object|couldn't find remote ref/.test(stderr)) throw gitFailure(args, place, stderr);
    if (isOnDisk(place)) return false;
    // Some servers give out only the heads that they advertise.
    await this.fetchEverything(place);
    return this.has(wanted);
  }

  private async fetchEverything(place: string): Promise<void> {
    await Promise.all(['shallow.lock', 'refs/all'].map((name) => remove(join(this.store.dir, name))));
    await (
      await this.reach(place)
    ).run([...FETCH, '--', place, '+refs/heads/*:refs/all/heads/*', '+refs/tags/*:refs/all/tags/*']);
  }
}
