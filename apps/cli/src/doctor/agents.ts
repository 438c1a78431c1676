import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { agentVariables, pingAgent } from '@slipway/agents';
import { type AgentSpec, type Config, type Role, ROLES } from '@slipway/contracts';
import { findNode } from '@slipway/programs';
import { openSandbox, type Workspace } from '@slipway/workspace';
import { execa } from 'execa';
import { agentName } from '../follow/words';
import { stackHome } from '../stack/index';
import { diagnose, type Diagnosis, progress } from './programs';

async function requireProgram(name: string): Promise<void> {
  const { failed } = await execa('/bin/sh', ['-c', 'test -x "$(command -v "$0")"', name], { reject: false });
  if (failed) throw new Error(`The program ${name} was not found; install it, or name another agent in the configuration.`);
}

/** What can be told without calling the agent. */
async function inspect(spec: AgentSpec, env: NodeJS.ProcessEnv): Promise<void> {
  if (spec.prompt && !existsSync(spec.prompt))
    throw new Error(`Its prompt file ${spec.prompt} does not exist; correct the path.`);
  if (spec.use !== 'pi') {
    const program = spec.use === 'command' ? spec.command?.[0] : spec.use;
    if (program === undefined) throw new Error('It has no "command"; add one, such as [node, ./agent.mjs].');
    return requireProgram(program);
  }
  await findNode(env, progress);
  const keys = agentVariables(spec);
  if (spec.base_url === undefined && keys.length > 0 && !keys.some((key) => env[key]?.trim())) {
    throw new Error(`${agentName(spec)} has no key; set ${keys.slice(0, 2).join(' or ')}.`);
  }
}

async function ping(spec: AgentSpec, config: Config, env: NodeJS.ProcessEnv): Promise<void> {
  progress(`Calling ${agentName(spec)}`);
  const folder = await mkdtemp(join(tmpdir(), 'slipway-ping-'));
  try {
    const [dir, scratchDir, cacheDir] = [join(folder, 'workspace'), join(folder, 'scratch'), join(folder, 'cache')];
    await Promise.all([dir, scratchDir, cacheDir].map((path) => mkdir(path)));
    const sandbox = await openSandbox({
      confinement: { sandbox: config.sandbox, pass_env: [], mounts: [] },
      workspace: { dir, readable: [] as readonly string[] } as Workspace,
      ...{ scratchDir, cacheDir, env },
      hidden: [stackHome(env)],
      // The sandbox has a line of its own.
      warn: () => {},
    });
    const { ok, detail } = await pingAgent({ spec, sandbox, scratchDir, env });
    if (!ok) throw new Error(detail);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A diagnosis for each group of roles that share their settings. Groups that differ only in prompt or tools share a ping. */
export async function checkAgents(config: Config, env: NodeJS.ProcessEnv, { live }: { live: boolean }): Promise<Diagnosis[]> {
  const groups = new Map<string, { roles: Role[]; spec: AgentSpec | null }>();
  for (const role of ROLES) {
    const spec = specOf(config, role);
    const key = JSON.stringify(spec);
    groups.set(key, { spec, roles: [...(groups.get(key)?.roles ?? []), role] });
  }

  const pings = new Map<string, Promise<void>>();
  const check = async (spec: AgentSpec | null): Promise<string> => {
    if (!spec) throw new Error('No agent is set up; name one under agents.default in the configuration.');
    await inspect(spec, env);
    if (!live) return `${agentName(spec)}; --ping tries it`;
    const key = JSON.stringify([spec.use, spec.model, spec.base_url, spec.command, spec.pass_env, spec.extensions]);
    if (!pings.has(key)) pings.set(key, ping(spec, config, env));
    await pings.get(key);
    return `${agentName(spec)} answered`;
  };
  return Promise.all(
    [...groups.values()].map(async ({ roles, spec }) => {
      const found = await diagnose('agent', () => check(spec));
      return { ...found, detail: `${groups.size === 1 ? 'every role' : roles.join(', ')}: ${found.detail}` };
    }),
  );
}

function specOf({ agents }: Config, role: Role): AgentSpec | null {
  const { use, ...entry } = { ...agents.default, ...agents[role] };
  return use ? { use, ...entry } : null;
}
