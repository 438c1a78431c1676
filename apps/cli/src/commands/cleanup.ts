import { BadInput, JOBS, type RunSummary } from '@slipway/contracts';
import { type Client, connect, runPath } from '../client/client';
import { isParent, nameOf } from '../follow/children';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';

type CleanupOptions = GlobalOptions & { force?: boolean };

async function remove(client: Client, id: string, { force }: CleanupOptions): Promise<string[]> {
  return (await client.json(JOBS.cleanup.output, `${runPath(id)}/cleanup`, { body: { force } })).removed;
}

/** Pull requests are merged one by one, so a child that refuses does not hold up the others. */
async function removeOfChildren(
  client: Client,
  run: RunSummary,
  options: CleanupOptions,
): Promise<[string[], string[]]> {
  const delivered = run.children.filter(({ result }) => result && result.delivery !== 'none');
  if (delivered.length === 0) {
    throw new BadInput(`Run ${run.id} is ${run.state} and has delivered nothing, so nothing is to be removed.`);
  }
  const removed: string[] = [];
  const refusals: string[] = [];
  for (const child of delivered) {
    try {
      removed.push(...(await remove(client, child.id, options)).map((what) => `${what} (${nameOf(child)})`));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      refusals.push(`${nameOf(child)}: ${error.message}`);
    }
  }
  return [removed, refusals];
}

export async function cleanup(prefix: string, options: CleanupOptions): Promise<void> {
  const client = await connect(options, { needsKeys: true });
  const run = await client.run(prefix);
  const { id } = run;
  const [removed, refusals] = isParent(run)
    ? await removeOfChildren(client, run, options)
    : [await remove(client, id, options), []];
  if (options.json) printJson({ id, removed });
  else if (removed.length > 0) print(removed.map((what) => `Removed ${what}.`).join('\n'));
  else if (refusals.length === 0) print(`Run ${id} has left nothing to remove.`);
  if (refusals.length > 0) throw new BadInput(refusals.join('\n'));
}
