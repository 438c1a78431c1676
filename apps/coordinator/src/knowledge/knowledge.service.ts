import { Inject, Injectable } from '@nestjs/common';
import {
  type AddKnowledge,
  BadInput,
  type GivenRepo,
  type KnowledgeChange,
  type KnowledgeList,
  MAX_LEARNING_LENGTH,
  type RemoveKnowledge,
} from '@slipway/contracts';
import type { z } from 'zod';
import { admitRepo, notListed } from '../repositories/validation';
import { NotFound, Refused } from '../common/errors';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { RepositoriesService } from '../repositories/repositories.service';
import { KnowledgeRepository } from './knowledge.repository';
import { takenBy } from './allow-list';
import { recordOf, tidy } from './records';

/** What people do with a repository's knowledge. What is kept can be read and removed even after its repository has left the list. */
@Injectable()
export class KnowledgeService {
  constructor(
    @Inject(KnowledgeRepository) private readonly store: KnowledgeRepository,
    @Inject(RepositoriesService) private readonly repositories: RepositoriesService,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  async list(given: GivenRepo): Promise<KnowledgeList> {
    const repo = await this.keyOf(given);
    return { repo, entries: await this.store.entries(repo) };
  }

  async add({ repo: given, kind, text }: z.infer<typeof AddKnowledge>): Promise<KnowledgeChange> {
    const { length } = tidy(text);
    if (length === 0) throw new BadInput('The learning is empty; say what later work should know.');
    if (length > MAX_LEARNING_LENGTH)
      throw new BadInput(
        `The learning has ${length} characters, and the limit is ${MAX_LEARNING_LENGTH}; shorten or split it.`,
      );
    const record = recordOf(await this.keyOf(given), { kind, text }, null);
    const takes = await takenBy(this.options);
    if (!takes(record.repo)) throw notListed(record.repo);
    const changed = await this.store.add(record);
    const [entry] = await this.store.entries(record.repo, record.id);
    if (!entry) throw new Refused(`The learning ${record.id} was removed just now; add it again if it is to stay.`);
    return { repo: record.repo, entry, changed };
  }

  async remove({ repo: given, id }: z.infer<typeof RemoveKnowledge>): Promise<KnowledgeChange> {
    const repo = await this.keyOf(given);
    const [entry, other] = await this.store.entries(repo, id);
    if (!entry) throw new NotFound(`There is no learning ${id} for ${repo}; slipway knowledge list shows the ids.`);
    if (other) throw new BadInput(`${id} is the start of both ${entry.id} and ${other.id}; give more of the id.`);
    return { repo, entry, changed: await this.store.remove(repo, entry.id) };
  }

  private async keyOf(given: GivenRepo): Promise<string> {
    if (typeof given === 'object' && 'key' in given) return given.key;
    const admitted = admitRepo(given, this.options.local);
    return this.repositories.knowledgeKey(admitted);
  }
}
