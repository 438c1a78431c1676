// Long texts that one job leaves for a later one: a failed command's log, and a saved agent session.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BlobRef, JobInput } from '@slipway/contracts';
import type { Masker } from '@slipway/masking';
import { SLIPWAY_FOLDER } from './handoff';
import type { JobEnvironment } from './job-environment';

export async function storeText({ context }: JobEnvironment, text: string, masker: Masker): Promise<BlobRef> {
  const file = join(context.dir, randomUUID());
  await writeFile(file, masker.text(text));
  return context.blobs.putFile(file);
}

/** Undefined if the store no longer has it. */
export async function fetchText({ context }: JobEnvironment, ref: BlobRef): Promise<string | undefined> {
  const file = join(context.dir, randomUUID());
  return (await context.blobs.getFile(ref, file)) ? readFile(file, 'utf8') : undefined;
}

/** Puts the logs of the failed commands where the agent can read them, and gives the path of each by its command. */
export async function fetchLogs({
  job,
  context,
  handoff,
}: JobEnvironment<JobInput<'fix'> | JobInput<'adjudicate'>>): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  const folder = join(handoff.dir, SLIPWAY_FOLDER);
  for (const [index, { command, log }] of (job.results ?? []).entries()) {
    if (log === undefined) continue;
    await mkdir(folder, { recursive: true });
    const path = join(folder, `command-${index + 1}.log`);
    if (await context.blobs.getFile(log, path)) paths.set(command, path);
  }
  return paths;
}
