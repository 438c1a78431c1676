import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PiAccess } from './access';
import { contextSize } from './context-size';
import type { AgentSessionOptions } from '../types';

const SETTINGS = {
  // Slipway does the waiting between retries. Pi reports a Retry-After only when it refuses to wait that long, so it is
  // set to refuse any wait.
  retry: { enabled: false, provider: { maxRetries: 1, maxRetryDelayMs: 1 } },
  cacheWarming: 'off',
};

export const CACHE_EXTENSION = 'shared-cache.mjs';

/**
 * An extension that lets jobs share the provider's cache. Pi would end its system prompt with the job's own folder, and
 * give OpenAI the session's id as the cache key.
 */
function cacheExtension(system: string): string {
  const cacheKey = createHash('sha256').update(system).digest('hex').slice(0, 32);
  return `export default (pi) => {
  pi.on('before_agent_start', ({ systemPromptOptions }) => {
    systemPromptOptions.cwd = 'The root of the repository. Give paths relative to it.';
  });
  pi.on('before_provider_request', ({ payload }) =>
    payload.prompt_cache_key ? { ...payload, prompt_cache_key: '${cacheKey}' } : undefined);
};
`;
}

/** Writes Pi's files into `dir`. */
export async function configurePi({ dir, system, spec }: AgentSessionOptions, { providers }: PiAccess): Promise<void> {
  await writeFile(join(dir, 'settings.json'), JSON.stringify({ ...SETTINGS, ...contextSize(spec).settings }));
  await writeFile(join(dir, 'models.json'), JSON.stringify({ providers }));
  await writeFile(join(dir, 'role.md'), system);
  await writeFile(join(dir, CACHE_EXTENSION), cacheExtension(system));
}

/**
 * Pi renames a repository's .pi/commands to .pi/prompts unless that exists, even in an untrusted repository. An empty
 * .pi/prompts prevents this, and git does not see it as a change.
 */
export async function preventMigration({ sandbox, signal }: AgentSessionOptions): Promise<void> {
  if (!existsSync(join(sandbox.workspaceDir, '.pi/commands'))) return;
  await sandbox.run({ command: ['mkdir', '-p', '.pi/prompts'], timeoutMs: 60_000, signal });
}
