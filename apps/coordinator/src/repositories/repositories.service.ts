import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { BadInput, messageOf, type Repo } from '@slipway/contracts';
import { readStoredRun, type Run, type Submitted } from '@slipway/workflow';
import type { Logger } from 'pino';
import { coalesced } from '../common/concurrency';
import { formerKeys, repoKey } from './keys';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';
import { RepositoriesRepository, type OldRunKey } from './repositories.repository';
import { isOnDisk } from './address';
import { identityOf, inputKey } from './identity';
import { locateIfThere, refreshed } from './locate';

type Forges = Run['settings']['forges'];
type Identify = (stored: Repo, forges: Forges) => Promise<Repo>;

export function reposOf({ repo, routing }: Pick<Submitted, 'repo' | 'routing'>): Repo[] {
  return routing?.repos.map((entry) => entry.repo) ?? [repo];
}

/** Keeps runs and knowledge together under each repository's identity. */
@Injectable()
export class RepositoriesService implements OnApplicationBootstrap, OnApplicationShutdown {
  /** Identifies the runs that coordinators of version 1 stored. One may still be running, so every look-up calls it. */
  readonly catchUp = coalesced(() => this.identifyStoredRuns());
  private stopping = false;

  constructor(
    @Inject(RepositoriesRepository) private readonly store: RepositoriesRepository,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** The first catch-up can take long, so it is not left for a request. */
  onApplicationBootstrap(): void {
    this.catchUp().catch((error: unknown) =>
      this.log.warn({ error: messageOf(error) }, 'Could not identify earlier runs yet.'),
    );
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopping = true;
    await this.catchUp();
  }

  async list(): Promise<Repo[]> {
    await this.catchUp();
    return this.store.withRuns();
  }

  /** Records which repository a spelling is. `given` is that spelling before its path was looked at. */
  async register(repo: Repo, forges: Forges, given = repo): Promise<void> {
    await this.store.saveSpellings([repo.location, given.location], identityOf(repo, forges));
    await this.gatherKnowledge(repo, given);
  }

  /** The key that all of a repository's knowledge is under. */
  async knowledgeKey(given: Repo): Promise<string> {
    await this.catchUp();
    const repo = await refreshed(given, this.server);
    // A remote on this disk is registered as a repository, so that its knowledge is never moved away from it.
    await (isOnDisk(repo.remote ?? '') ? this.register(repo, [], given) : this.gatherKnowledge(repo, given));
    return repoKey(repo);
  }

  /** Brings in what was learned under the repository's other names. */
  private async gatherKnowledge(repo: Repo, given: Repo): Promise<void> {
    const key = repoKey(repo);
    for (const former of new Set([repo, given].flatMap(formerKeys))) {
      // A checkout that others were cloned from is their repository, and keeps what they have learned.
      if (former !== key && !(await this.store.isIdentity(former))) await this.store.moveKnowledge(former, key);
    }
  }

  /** The identity by which to filter the list of runs. No repository is contacted, so any text is accepted. */
  async identityFor(location: string): Promise<string> {
    await this.catchUp();
    try {
      const [repo, { forges }] = await Promise.all([locateIfThere(location, this.server), this.server.loadConfig()]);
      return identityOf(repo, forges);
    } catch (error) {
      if (error instanceof BadInput) return identityOf({ name: '', location, checkout: false, remote: null }, []);
      throw error;
    }
  }

  private async identifyStoredRuns(): Promise<void> {
    const identified = new Map<string, Repo>();
    const identify: Identify = async (stored, forges) => {
      const known = identified.get(JSON.stringify(stored));
      if (known) return known;
      const repo = await refreshed(stored, this.server);
      await this.register(repo, forges, stored);
      identified.set(JSON.stringify(stored), repo);
      return repo;
    };
    while (!this.stopping) {
      const rows = await this.store.oldRunKeys();
      if (rows.length === 0) return;
      for (const row of rows) await this.store.setInputKey(row.key, await this.inputKeyOf(row, identify));
    }
  }

  /** A run that cannot be read is still found by its own spelling. */
  private async inputKeyOf({ key, run: { id, body } }: OldRunKey, identify: Identify): Promise<string> {
    let run: Run;
    try {
      run = readStoredRun(id, JSON.parse(body));
    } catch (error) {
      this.log.warn({ run: id, error: messageOf(error) }, 'Could not read an earlier run to identify its repository.');
      return key;
    }
    const { settings } = run;
    const routing = run.kind === 'repositories' ? run.routing : null;
    const contract = run.kind === 'change' ? run.contract : null;
    const repos = [];
    for (const entry of routing?.repos ?? [])
      repos.push({ ...entry, repo: await identify(entry.repo, settings.forges) });
    return inputKey({
      ...run,
      repo: await identify(run.repo, settings.forges),
      routing: routing && { ...routing, repos },
      folder: contract?.folder ? { path: contract.folder } : undefined,
    });
  }
}
