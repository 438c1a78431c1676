import { Inject, Injectable } from '@nestjs/common';
import { BadInput, messageOf, type Repo } from '@slipway/contracts';
import type { Run, Submitted } from '@slipway/workflow';
import type { Logger } from 'pino';
import { coalesced } from '../common/concurrency';
import { formerKeys, repoKey } from '../knowledge/records';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';
import { RepositoriesRepository, type UnseenKey } from './repositories.repository';
import { KnowledgeRepository } from '../knowledge/knowledge.repository';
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
export class RepositoriesService {
  /** Identifies what coordinators of version 1 have stored. They may still be running, so this comes before every look-up. */
  readonly catchUp = coalesced(() => this.identifyStoredRuns());
  private stopping = false;

  constructor(
    @Inject(RepositoriesRepository) private readonly store: RepositoriesRepository,
    @Inject(KnowledgeRepository) private readonly knowledge: KnowledgeRepository,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** The first time can take long, and so is not left for a request. */
  start(): void {
    this.catchUp().catch((error: unknown) =>
      this.log.warn({ error: messageOf(error) }, 'Could not identify earlier runs yet.'),
    );
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.catchUp();
  }

  /** Records which repository a spelling is. `given` is that spelling before its path was looked at. */
  async note(repo: Repo, forges: Forges, given = repo): Promise<void> {
    await this.store.noteSpellings([repo.location, given.location], identityOf(repo, forges));
    await this.gatherKnowledge(repo, given);
  }

  /** The key that all of a repository's knowledge is under. */
  async knowledgeKey(given: Repo): Promise<string> {
    await this.catchUp();
    const repo = await refreshed(given, this.server);
    // That a folder is another's remote has to be known before its knowledge could be moved. No forge holds a folder.
    await (isOnDisk(repo.remote ?? '') ? this.note(repo, [], given) : this.gatherKnowledge(repo, given));
    return repoKey(repo);
  }

  /** Brings in what was learned under the repository's other names. */
  private async gatherKnowledge(repo: Repo, given: Repo): Promise<void> {
    const key = repoKey(repo);
    for (const former of new Set([repo, given].flatMap(formerKeys))) {
      // A checkout that others were cloned from is their repository, and keeps what they have learned.
      if (former !== key && !(await this.store.isIdentity(former))) await this.knowledge.move(former, key);
    }
  }

  /** What to look for in the list of runs. Nothing is reached, so any text will do. */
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
      await this.note(repo, forges, stored);
      identified.set(JSON.stringify(stored), repo);
      return repo;
    };
    while (!this.stopping) {
      const unseen = await this.store.unseenKeys();
      if (unseen.length === 0) return;
      for (const row of unseen) await this.store.setInputKey(row.key, await this.inputKeyOf(row, identify));
    }
  }

  /** A run that cannot be read is still found by its own spelling. */
  private async inputKeyOf({ key, run }: UnseenKey, identify: Identify): Promise<string> {
    if (run === null) return key;
    const { settings, routing, contract } = run;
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
