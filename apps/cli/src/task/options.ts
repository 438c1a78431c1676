import { fromCloudEvent, type Submission } from '@slipway/contracts';
import type { Client } from '../client/client';
import { eventsOf } from '../client/feed';
import type { RunFlags } from '../options';
import { tell } from '../output';

const FIXED_AT_START = ['base', 'branch', 'setup', 'verify'] as const;

/** A folder keeps its run from one command to the next, and that run keeps the options that it began with. */
export async function warnOfIgnoredOptions(
  client: Client,
  { id, submission }: Submission,
  flags: RunFlags,
): Promise<void> {
  const given = FIXED_AT_START.filter((name) => flags[name] !== undefined);
  if (submission === 'created' || given.length === 0) return;
  for await (const stored of eventsOf(client, id).stored()) {
    const event = fromCloudEvent(stored);
    if (event?.name !== 'run.created') continue;
    for (const name of given.filter((one) => flags[one] !== event.data.options[one]))
      tell(`--${name} is not used, as run ${id} has begun; add --fresh for a new run that uses it.`, 'warning');
    return;
  }
}
