// How many characters agents are sent for one change, and how many of them a provider's cache could serve.
import { startSlipway } from '../../test/support/slipway';
import { leastSharedByLenses, runThreeTasks, textOf, uncachedLength } from '../../test/support/three-tasks';
import type { Figure } from './figures';

const characters = (count: number) => `${count.toLocaleString('en')} characters`;

export async function prompts(): Promise<Figure[]> {
  const slipway = await startSlipway();
  const requests = await runThreeTasks(slipway).finally(slipway.stop);
  const shared = leastSharedByLenses(requests);
  return [
    { name: `Prompts of ${requests.length} calls`, ours: characters(requests.map(textOf).join('').length) },
    { name: 'Of those, what no cache could serve', ours: characters(uncachedLength(requests)) },
    {
      name: 'The start that all lenses share',
      ours: `${Math.floor(shared * 100)}% of a prompt`,
      target: 'at least 85%',
      met: shared >= 0.85,
    },
  ];
}
