import { type Client, connect, runPath } from '../client/client';
import { isParent, nameOf } from '../follow/children';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';

export function patchOf(client: Client, id: string): Promise<Buffer> {
  return client.bytes(`${runPath(id)}/diff`);
}

export async function diff(prefix: string, options: GlobalOptions): Promise<void> {
  const client = await connect(options);
  const run = await client.run(prefix);
  const children: { id: string; name: string; patch: Buffer }[] = [];
  for (const child of run.children)
    children.push({ id: child.id, name: nameOf(child), patch: await patchOf(client, child.id) });
  const parts = children.flatMap(({ id, name, patch }) =>
    patch.length > 0 ? [Buffer.from(`# ${name} (run ${id})\n`), patch] : [],
  );
  const patch = isParent(run) ? Buffer.concat(parts) : await patchOf(client, run.id);

  if (options.json) {
    const each = children.map((child) => ({ ...child, patch: child.patch.toString() }));
    printJson({ patch: patch.toString(), ...(isParent(run) && { children: each }) });
  } else if (patch.length === 0) tell('The run has changed nothing so far.');
  else if (process.stdout.isTTY) print(patch.toString().trimEnd());
  // A patch that is piped has to apply, so it stays byte for byte.
  else process.stdout.write(patch);
}
