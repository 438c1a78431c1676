import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { JobFailed, type AgentSpec } from '@slipway/contracts';
import { ENDPOINT_KEY, findKey } from '../shared/keys';
import { detectProvider, keyVariables, splitModel } from './providers';
import { listedModel } from './installation';
import type { AgentSessionOptions } from '../types';

const SETTINGS = {
  // Slipway does the waiting between retries. Pi reports a Retry-After only when it refuses to wait that long, so it is
  // set to refuse any wait.
  retry: { enabled: false, provider: { maxRetries: 1, maxRetryDelayMs: 1 } },
  cacheWarming: 'off',
};

/** Writes Pi's files into `dir`. Returns Pi's name for the model, and the variable that holds its key. */
export async function configurePi({
  spec,
  env,
  dir,
  system,
}: AgentSessionOptions): Promise<{ model: string; env: Record<string, string> }> {
  await writeFile(join(dir, 'settings.json'), JSON.stringify(SETTINGS));
  await writeFile(join(dir, 'role.md'), system);
  if (spec.base_url === undefined) {
    const model = withProvider(spec, env);
    const key = findKey(keyVariables({ ...spec, model }), env);
    return { model, env: key ? { [key.name]: key.value } : {} };
  }

  if (spec.model === undefined)
    throw new JobFailed('needs_person', 'Pi has a "base_url" but no "model"; add one as provider/model.');
  const { provider, id } = splitModel(spec.model);
  const endpoint = {
    baseUrl: spec.base_url,
    api: 'openai-completions',
    apiKey: `$${ENDPOINT_KEY}`,
    models: [
      { ...(provider !== null && listedModel(provider, id)), id, reasoning: (spec.thinking ?? 'off') !== 'off' },
    ],
  };
  await writeFile(join(dir, 'models.json'), JSON.stringify({ providers: { endpoint } }));
  // Pi insists on a key, though a local server needs none.
  return { model: `endpoint/${id}`, env: { [ENDPOINT_KEY]: findKey(keyVariables(spec), env)?.value ?? 'none' } };
}

/** A model given with no provider belongs to the one that there is a key for. */
function withProvider({ model }: AgentSpec, env: NodeJS.ProcessEnv): string {
  if (model !== undefined && splitModel(model).provider !== null) return model;
  const provider = detectProvider(env);
  if (provider) return `${provider.name}/${model ?? provider.defaultModel}`;
  throw new JobFailed(
    'needs_person',
    'Pi has no provider; set a key such as ANTHROPIC_API_KEY, or write "model" as provider/model.',
  );
}

/**
 * Pi renames a repository's .pi/commands to .pi/prompts unless that exists, even in an untrusted repository. An empty
 * .pi/prompts prevents this, and git does not see it as a change.
 */
export async function preventMigration({ sandbox, signal }: AgentSessionOptions): Promise<void> {
  if (!existsSync(join(sandbox.workspaceDir, '.pi/commands'))) return;
  await sandbox.run({ command: ['mkdir', '-p', '.pi/prompts'], timeoutMs: 60_000, signal });
}
