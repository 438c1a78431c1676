import type { z } from 'zod';
import { BadInput } from './errors';

/**
 * Reads a service's settings from its environment. An empty variable counts as not set, and no value is ever quoted.
 */
export function parseVariables<Variables>(
  schema: z.ZodType<Variables>,
  env: Record<string, string | undefined>,
): Variables {
  const given = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return given[name] === undefined ? `${name} is not set` : `${name} is not valid (${message})`;
  });
  throw new BadInput(`${problems.join(', and ')}; correct the service's environment.`);
}
