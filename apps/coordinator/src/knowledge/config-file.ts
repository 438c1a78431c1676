import { BadInput, type Bearer } from '@slipway/contracts';
import { requireScopeForConfigFile } from '../access/scopes';
import type { CoordinatorOptions } from '../options/options';

/** The configuration file that a request names, or null for the server's own. Throws if it may not name one. */
export function permittedConfigFile(
  file: string | undefined,
  caller: Bearer,
  server: CoordinatorOptions,
): string | null {
  requireScopeForConfigFile(caller, file);
  if (file !== undefined && !server.local)
    throw new BadInput(
      "A configuration file is on your disk, which this server cannot reach; leave it out to use the server's own.",
    );
  return file ?? null;
}
