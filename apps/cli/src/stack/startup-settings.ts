import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { agentVariables, routeVariables } from '@slipway/agents';
import { AGENT_PROGRAMS, AgentSpec, BadInput, Config } from '@slipway/contracts';
import { forgeVariables, PROXY_VARIABLES } from '@slipway/forges';
import { IDENTITY_VARIABLES } from '@slipway/git';
import { readLocalConfig } from './local-config';

const ALWAYS_READ = ['PATH', 'SSH_AUTH_SOCK', 'GIT_SSH', 'GIT_SSH_COMMAND', 'SLIPWAY_DATABASE_URL', 'SLIPWAY_NATS_URL'];
/** `--agent` can choose these, whatever the configuration names. */
const SELECTABLE_AGENTS: AgentSpec[] = AGENT_PROGRAMS.map((use) => ({ use }));

/**
 * What a stack reads once, when it starts, so that changing it needs a restart. Apart from `concurrency`, the
 * configuration is read again for each run.
 */
interface StartupSettings {
  config: Config;
  /** A hash of each part, by a name that can be shown. */
  hashes: Record<string, string>;
}

/** The bundle that holds the five services. It is built beside the command's own, much smaller one. */
export function stackBundle(): string {
  return fileURLToPath(new URL('stack.js', import.meta.url));
}

export async function readStartupSettings(env: NodeJS.ProcessEnv, file: string | undefined): Promise<StartupSettings> {
  // Runs can be listed and cancelled whatever state the configuration is in. Starting one reports the error.
  const config = await readLocalConfig({ file, env }).catch((error: unknown) => {
    if (error instanceof BadInput) return Config.parse({});
    throw error;
  });
  const build = statSync(stackBundle());
  const parts = [
    ...variablesOf(config, env).map((name) => [name, env[name]] as const),
    ['concurrency', `${config.concurrency}`],
    ['the build', `${build.size} ${build.mtimeMs}`],
  ] as const;
  const hashes = parts.flatMap(([name, value]) =>
    value ? [[name, createHash('sha256').update(value).digest('hex')] as const] : [],
  );
  return { config, hashes: Object.fromEntries(hashes) };
}

export function differences(before: StartupSettings['hashes'], now: StartupSettings['hashes']): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

function variablesOf({ agents, forges, repos, knowledge_sync, webhooks }: Config, env: NodeJS.ProcessEnv): string[] {
  const specs = Object.values(agents).flatMap(
    (entry) => AgentSpec.safeParse({ ...agents.default, ...entry }).data ?? [],
  );
  return [
    ...ALWAYS_READ,
    ...PROXY_VARIABLES,
    ...IDENTITY_VARIABLES,
    ...[...specs, ...SELECTABLE_AGENTS].flatMap((spec) => [...agentVariables(spec), ...routeVariables(spec, env)]),
    ...forgeVariables(forges),
    ...repos.flatMap((repo) => repo.pass_env),
    ...webhooks.map((webhook) => webhook.secret_env),
    ...(knowledge_sync ? [knowledge_sync.token_env] : []),
  ];
}
