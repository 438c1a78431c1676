// Where the user's shell names a gateway, the vendor's key is that gateway's, and must not travel without its address.
import { basename } from 'node:path';
import { type AgentSpec, JobFailed } from '@slipway/contracts';
import {
  ANTHROPIC,
  ANTHROPIC_HEADERS,
  ANTHROPIC_TOKEN,
  chooseRoute,
  GEMINI,
  OPENAI,
  type Vendor,
} from '../shared/gateway';
import { findKey } from '../shared/keys';

const KEYS = new Map<Vendor, readonly string[]>([
  [ANTHROPIC, ['ANTHROPIC_API_KEY', ANTHROPIC_TOKEN, ANTHROPIC_HEADERS]],
  [OPENAI, ['OPENAI_API_KEY', 'CODEX_API_KEY']],
  [GEMINI, ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY']],
]);

/**
 * These follow the gateway of every vendor that they call. They are known by their file's name, because a program could
 * use its key before it says which it is.
 */
const FOLLOW_GATEWAYS = ['gemini', 'opencode'];

export type Gateways = ReadonlyMap<Vendor, string>;

/**
 * The gateways whose key or address the program is given, by `pass_env` or as one of `jobVariables`. Throws JobFailed
 * if it might send such a key to the vendor.
 */
export function findGateways(spec: AgentSpec, env: NodeJS.ProcessEnv, jobVariables: readonly string[] = []): Gateways {
  const { command = [], pass_env = [] } = spec;
  const program = basename(command[0] ?? '');
  const passed = [...pass_env, ...jobVariables];
  const gateways = new Map<Vendor, string>();
  for (const [vendor, keys] of KEYS) {
    const key = findKey(
      keys.filter((name) => passed.includes(name)),
      env,
    );
    if (key === null && !pass_env.includes(vendor.urlVariable)) continue;
    const route = chooseRoute(spec, vendor, env);
    if (route.type !== 'gateway') continue;
    if (key !== null && !FOLLOW_GATEWAYS.includes(program) && !pass_env.includes(vendor.urlVariable))
      throw mightIgnore(program, vendor, key.name);
    gateways.set(vendor, route.url);
  }
  return gateways;
}

export function gatewayVariables(gateways: Gateways): Record<string, string> {
  return Object.fromEntries([...gateways].map(([{ urlVariable }, url]) => [urlVariable, url]));
}

function mightIgnore(program: string, { urlVariable, origin }: Vendor, key: string): JobFailed {
  return new JobFailed(
    'needs_person',
    `${urlVariable} names a gateway, but the agent program ${program} is not known to read it, and might send ${key} ` +
      `and your code to ${origin}. If it reads ${urlVariable}, or you have given it the address in another way, ` +
      `add ${urlVariable} to the agent's "pass_env". Otherwise unset ${urlVariable}, or do not pass ${key}.`,
  );
}
