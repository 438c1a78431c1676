// Revisions and checks, for stories and for the simulation.
import { INSPECTION } from './fixtures';

export const PULL_URL = 'https://forge.test/shop/cart/pulls/7';
export const PULL_HEAD = 'c'.repeat(40);
export const BASE_TIP = 'd'.repeat(40);

export const commentOf = (id: string) => ({ id, author: 'ann', body: `Change ${id}.`, place: null, earlier: [] });

export const REVISION = {
  text: '',
  created: {
    pull_request: PULL_URL,
    workflow: { name: 'revise', starts_from: 'branch', steps: ['code', 'accept', 'deliver'] },
  },
};

export const CHECK = {
  text: '',
  created: {
    pull_request: PULL_URL,
    workflow: { name: 'check', starts_from: 'branch', check: true, steps: ['accept'] },
  },
};

export function inspectionOfPull(pull = {}) {
  const description = { title: 'Add refunds', body: 'Shops need them.' };
  return {
    ...INSPECTION,
    forge: 'ready',
    taken_up: { branch: 'topic', commit: { sha: PULL_HEAD, bundle: 'bundle-of-pull' } },
    pull: { number: 7, description, is_pinned: false, behind: null, comments: [], checks: [], ...pull },
  };
}
