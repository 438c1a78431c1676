import { Inject, Injectable } from '@nestjs/common';
import {
  type AddKnowledge,
  BadInput,
  type Bearer,
  type GivenRepo,
  type KnowledgeChange,
  type KnowledgeList,
  type KnownRepo,
  MAX_LEARNING_LENGTH,
  type RemoveKnowledge,
} from '@slipway/contracts';
import type * as z from 'zod';
import { admitRepo, notListed } from '../repositories/validation';
import { NotFound, Refused } from '../common/errors';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { RepositoriesService } from '../repositories/repositories.service';
import { KnowledgeRepository } from './knowledge.repository';
import { allowListOf } from './allow-list';
import { storableLine } from '../common/text';
import { permittedConfigFile } from './config-file';
import { recordOf } from './records';
import { SyncService } from './sync.service';

/** What people do with knowledge. They can read and remove it even after its repository has left the allow-list. */
@Injectable()
export class KnowledgeService {
  constructor(
    @Inject(KnowledgeRepository) private readonly store: KnowledgeRepository,
    @Inject(RepositoriesService) private readonly repositories: RepositoriesService,
    @Inject(SyncService) private readonly sync: SyncService,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  async list(given: GivenRepo): Promise<KnowledgeList> {
    const repo = await this.keyOf(given);
    return { repo, entries: await this.store.entries(repo) };
  }

  knownRepositories(): Promise<KnownRepo[]> {
    return this.store.repositories();
  }

  async add(request: z.infer<typeof AddKnowledge>, caller: Bearer): Promise<KnowledgeChange> {
    const { repo: given, kind, text } = request;
    const configFile = permittedConfigFile(request.config_file, caller, this.options);
    const { length } = storableLine(text);
    if (length === 0) throw new BadInput('The learning is empty; say what later work should know.');
    if (length > MAX_LEARNING_LENGTH)
      throw new BadInput(
        `The learning has ${length} characters, and the limit is ${MAX_LEARNING_LENGTH}; shorten or split it.`,
      );
    const record = recordOf(await this.keyOf(given), { kind, text }, null);
    const isAllowed = await allowListOf(this.options);
    if (!isAllowed(record.repo)) throw notListed(record.repo);
    const changed = await this.store.add(record);
    const [entry] = await this.store.entries(record.repo, record.id);
    if (!entry) throw new Refused(`The learning ${record.id} was removed just now; add it again if it is to stay.`);
    if (changed) this.sync.syncInBackground(['change'], configFile);
    return { repo: record.repo, entry, changed };
  }

  async remove(request: z.infer<typeof RemoveKnowledge>, caller: Bearer): Promise<KnowledgeChange> {
    const { repo: given, id } = request;
    const configFile = permittedConfigFile(request.config_file, caller, this.options);
    const repo = await this.keyOf(given);
    const [entry, other] = await this.store.entries(repo, id);
    if (!entry) throw new NotFound(`There is no learning ${id} for ${repo}; slipway knowledge list shows the ids.`);
    if (other) throw new BadInput(`${id} is the start of both ${entry.id} and ${other.id}; give more of the id.`);
    const changed = await this.store.remove(repo, entry.id);
    if (changed) this.sync.syncInBackground(['change'], configFile);
    return { repo, entry, changed };
  }

  private async keyOf(given: GivenRepo): Promise<string> {
    if (typeof given === 'object' && 'key' in given) return given.key;
    const admitted = admitRepo(given, this.options.local);
    return this.repositories.knowledgeKey(admitted);
  }
}
