import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkAgentSetup, pingAgent } from '@slipway/agents';
import { type AgentSpec, type Config, type Role, ROLES } from '@slipway/contracts';
import { agentFor } from '@slipway/workflow';
import { openSandbox } from '@slipway/sandbox';
import { agentName } from '../follow/format';
import { stackHome } from '../stack/index';
import { diagnose, type Diagnosis, progress } from './programs';

/** What can be told without calling the agent. */
async function inspect(spec: AgentSpec, env: NodeJS.ProcessEnv): Promise<void> {
  if (spec.prompt && !existsSync(spec.prompt))
    throw new Error(`Its prompt file ${spec.prompt} does not exist; correct the path.`);
  await checkAgentSetup(spec, env, progress);
}

/** Says what was shown to work, or rejects with what is wrong. */
async function ping(spec: AgentSpec, config: Config, env: NodeJS.ProcessEnv): Promise<string> {
  progress(`Calling ${agentName(spec)}`);
  const folder = await mkdtemp(join(tmpdir(), 'slipway-ping-'));
  try {
    const [dir, scratchDir, cacheDir] = [join(folder, 'workspace'), join(folder, 'scratch'), join(folder, 'cache')];
    await Promise.all([dir, scratchDir, cacheDir].map((path) => mkdir(path)));
    const sandbox = await openSandbox({
      confinement: { sandbox: config.sandbox, pass_env: [], mounts: [] },
      workspace: { dir, readable: [] },
      ...{ scratchDir, cacheDir, env },
      hidden: [stackHome(env)],
      // `checkSandbox` already reports a missing sandbox.
      warn: () => {},
    });
    const pinging = pingAgent({ spec, sandbox, scratchDir, env, onWarning: progress });
    const { ok, detail } = await pinging.finally(() => sandbox.close());
    if (!ok) throw new Error(detail);
    return `${agentName(spec)} ${detail}`;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** One diagnosis for each group of roles with the same result. An agent is called once, however many roles use it. */
export async function checkAgents(
  config: Config,
  env: NodeJS.ProcessEnv,
  { live }: { live: boolean },
): Promise<Diagnosis[]> {
  const pings = new Map<string, Promise<string>>();
  const check = async (role: Role): Promise<string> => {
    const spec = agentFor(config, role);
    await inspect(spec, env);
    if (!live) return `${agentName(spec)} (not called; --ping does that)`;
    const { use, model, base_url, command, pass_env, extensions, tools } = spec;
    // An agent with no tools proves nothing of one that has some, nor the other way round.
    const key = JSON.stringify([use, model, base_url, command, pass_env, extensions, tools?.length === 0]);
    const pinged = pings.get(key) ?? ping(spec, config, env);
    pings.set(key, pinged);
    return pinged;
  };

  const groups = new Map<string, { found: Diagnosis; roles: Role[] }>();
  for (const role of ROLES) {
    const found = await diagnose('agent', () => check(role));
    groups.set(found.detail, { found, roles: [...(groups.get(found.detail)?.roles ?? []), role] });
  }
  return [...groups.values()].map(({ found, roles }) => ({
    ...found,
    detail: `${groups.size === 1 ? 'every role' : roles.join(', ')}: ${found.detail}`,
  }));
}
