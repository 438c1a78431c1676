import { JOBS } from '@slipway/contracts';
import { connect, runPath } from '../client/client';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';

export async function cleanup(prefix: string, options: GlobalOptions & { force?: boolean }): Promise<void> {
  const client = await connect(options, { needsKeys: true });
  const { id } = await client.run(prefix);
  const { removed } = await client.json(JOBS.cleanup.output, `${runPath(id)}/cleanup`, { body: { force: options.force } });
  if (options.json) printJson({ id, removed });
  else print(removed.map((what) => `Removed ${what}.`).join('\n') || `Run ${id} has left nothing to remove.`);
}
