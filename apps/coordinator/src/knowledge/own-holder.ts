import { BadInput, type KnowledgeHolder } from '@slipway/contracts';
import type { KnowledgeStore } from '../store/knowledge-store';
import { idOf, tidy } from './records';

/** This server's end of an exchange. A record under a wrong id would be a duplicate, or bring back what was removed. */
export function ownHolder(store: KnowledgeStore, { automatic = false } = {}): KnowledgeHolder {
  return {
    page: (after) => store.page({ after, automatic }),
    async merge(records) {
      const wrong = records.find(
        ({ id, learning }) => learning && (learning.text !== tidy(learning.text) || id !== idOf(learning.text)),
      );
      if (wrong)
        throw new BadInput(`The learning ${wrong.id} does not match its id; send records as a Slipway server gave them.`);
      return store.merge(records);
    },
  };
}
