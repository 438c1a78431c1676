import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import getPort from 'get-port';
import * as z from 'zod';

const Port = z.coerce.number().int().min(1024).max(65_535);

/**
 * The API's port of the last start if that is free, so that an open dashboard finds the stack again. Else 0, for any.
 */
export async function lastPort(file: string): Promise<number> {
  const port = existsSync(file) ? Port.safeParse(readFileSync(file, 'utf8')).data : undefined;
  return port !== undefined && (await getPort({ port, host: '127.0.0.1' })) === port ? port : 0;
}

export function savePort(file: string, url: string): void {
  writeFileSync(file, new URL(url).port);
}
