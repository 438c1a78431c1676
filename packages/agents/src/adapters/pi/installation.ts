import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { JobFailed } from '@slipway/contracts';
import * as z from 'zod';

const Catalog = z.record(z.string(), z.record(z.string(), z.unknown()));
const ListedModel = z.object({ cost: z.looseObject({}), contextWindow: z.number() });

function findInstalled(file: string, from: string): string | null {
  const dir = dirname(from);
  const path = join(dir, 'node_modules/@earendil-works', file);
  if (existsSync(path)) return realpathSync(path);
  return dir === from ? null : findInstalled(file, dir);
}

/** The Pi that was installed with Slipway, whether this code runs from source or from a bundle. */
export function findPi(): string {
  const pi = findInstalled('pi-coding-agent/dist/bundle/cli.js', fileURLToPath(import.meta.url));
  if (pi === null)
    throw new JobFailed('needs_person', 'The Pi that comes with Slipway is missing; install Slipway again.');
  return pi;
}

/** The price and context size of a model in Pi's catalog. Behind a proxy, Pi would otherwise count it as free. */
export function listedModel(provider: string, id: string): z.infer<typeof ListedModel> | null {
  const file = findInstalled(`pi-ai/dist/providers/data/${provider}.json`, findPi());
  if (file === null) return null;
  const byApi = Object.values(Catalog.parse(JSON.parse(readFileSync(file, 'utf8'))));
  return ListedModel.safeParse(byApi.map((models) => models[`chat:${id}`]).find(Boolean)).data ?? null;
}
