import { BadInput, type KnowledgeHolder } from '@slipway/contracts';
import type { CoordinatorOptions } from '../options/options';
import type { KnowledgeRepository } from './knowledge.repository';
import { allowListOf } from './allow-list';
import { storableLine } from '../common/text';
import { idOf } from './records';

/** This server's end of a sync. It checks each id, since a wrong one would duplicate a learning or undo a removal. */
export function localHolder(
  store: KnowledgeRepository,
  server: CoordinatorOptions,
  { automatic = false } = {},
): KnowledgeHolder {
  return {
    page: (after) => store.page({ after, automatic }),
    async merge(records) {
      const wrong = records.find(
        ({ id, learning }) => learning && (learning.text !== storableLine(learning.text) || id !== idOf(learning.text)),
      );
      if (wrong)
        throw new BadInput(
          `The learning ${wrong.id} does not match its id; send records as a Slipway server gave them.`,
        );
      // The sender has other repositories too, which must not keep these from arriving.
      const taken = new Set([...new Set(records.map(({ repo }) => repo))].filter(await allowListOf(server)));
      const merged = await store.merge(records.filter(({ repo }) => taken.has(repo)));
      const unlisted = records.filter(({ repo, learning }) => learning && !taken.has(repo)).length;
      return { ...merged, ...(unlisted > 0 && { unlisted }) };
    },
  };
}
