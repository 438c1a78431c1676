import { readFile } from 'node:fs/promises';
import type { ForgeEntry } from '@slipway/contracts';
import { forgeVariables } from '@slipway/forges';
import { nullIfMissing } from './files';

/** The files that hold the forges' credentials. */
export function forgeFiles(forges: readonly ForgeEntry[]): string[] {
  return forges.flatMap((forge) =>
    [forge.token_file ?? [], forge.read_token_file ?? [], forge.app?.private_key_file ?? []].flat(),
  );
}

/** Those of the forges' credentials that this worker has now, for masking them. */
export async function forgeSecrets(forges: readonly ForgeEntry[], env: NodeJS.ProcessEnv): Promise<string[]> {
  // Only delivery is given the write token's file. Any other failure to read one must not leave a token unmasked.
  const read = async (file: string): Promise<string> =>
    (await nullIfMissing(readFile(file, 'utf8'), ['EACCES', 'EPERM', 'EISDIR'])) ?? '';
  const fromFiles = await Promise.all(forgeFiles(forges).map(read));
  return [...forgeVariables(forges).map((name) => env[name] ?? ''), ...fromFiles]
    .map((secret) => secret.trim())
    .filter(Boolean);
}
