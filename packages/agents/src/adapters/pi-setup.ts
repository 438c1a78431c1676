import { existsSync, realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { JobFailed, type AgentSpec } from '@slipway/contracts';
import { detectProvider, ENDPOINT_KEY, findKey, splitModel } from '../keys';
import type { SessionOptions } from './types';

const PI_ENTRY = 'node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js';

const SETTINGS = {
  // Slipway does the waiting. Pi tells of a Retry-After only when refusing to wait that long, so it is set to refuse any.
  retry: { enabled: false, provider: { maxRetries: 1, maxRetryDelayMs: 1 } },
  cacheWarming: 'off',
};

/** The Pi that was installed with Slipway, whether this code runs from source or from a bundle. */
export function findPi(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); ; dir = dirname(dir)) {
    if (existsSync(join(dir, PI_ENTRY))) return realpathSync(join(dir, PI_ENTRY));
    if (dir === dirname(dir))
      throw new JobFailed('needs_person', 'The Pi that comes with Slipway is missing; install Slipway again.');
  }
}

/** Writes Pi's files into the session's folder. Returns the model by Pi's name for it, and the variable that holds its key. */
export async function configurePi({
  spec,
  env,
  dir,
  system,
}: SessionOptions): Promise<{ model: string; env: Record<string, string> }> {
  await writeFile(join(dir, 'settings.json'), JSON.stringify(SETTINGS));
  await writeFile(join(dir, 'role.md'), system);
  if (spec.base_url === undefined) {
    const model = withProvider(spec, env);
    const key = findKey({ ...spec, model }, env);
    return { model, env: key ? { [key.name]: key.value } : {} };
  }

  if (spec.model === undefined)
    throw new JobFailed('needs_person', 'Pi has a "base_url" but no "model"; add one as provider/model.');
  const { id } = splitModel(spec.model);
  const endpoint = {
    baseUrl: spec.base_url,
    api: 'openai-completions',
    apiKey: `$${ENDPOINT_KEY}`,
    models: [{ id, reasoning: (spec.thinking ?? 'off') !== 'off' }],
  };
  await writeFile(join(dir, 'models.json'), JSON.stringify({ providers: { endpoint } }));
  // Pi insists on a key, though a local server needs none.
  return { model: `endpoint/${id}`, env: { [ENDPOINT_KEY]: findKey(spec, env)?.value ?? 'none' } };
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
