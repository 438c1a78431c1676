// Drives the built `slipway` command as a user would, against an embedded stack of its own.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseResultBlock } from '../../apps/cli/src/follow/result-block';
import {
  prefetchedEnv,
  startAgent,
  tempDir,
  type AgentRequest,
  type AgentScript,
  type TestRepo,
} from '@slipway/testkit';
import { execa, type ResultPromise } from 'execa';
import { HONEST, sampleRepo } from './sample';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** An agent's behaviour for each role. A role that is left out does honest work on the sample. */
export type RoleScripts = Partial<Record<AgentRequest['role'], AgentScript>>;

export interface ProjectOptions {
  repo?: TestRepo;
  scripts?: RoleScripts;
  config?: Record<string, unknown>;
}

export async function startSlipway(extraEnv: Record<string, string> = {}) {
  const home = tempDir('slipway-home');
  const env: Record<string, string> = {
    ...(await prefetchedEnv()),
    HOME: tempDir('user'),
    SLIPWAY_HOME: home,
    ...extraEnv,
  };
  const projects = new Map<string, { scripts: RoleScripts; calls: AgentRequest[] }>();
  const agent = await startAgent((request) => {
    const { scripts, calls } = projects.get(request.repo)!;
    calls.push(request);
    return (scripts[request.role] ?? HONEST[request.role]!)(request);
  });

  const running = new Set<ResultPromise>();
  function cli(args: string[], options: { cwd?: string; input?: string } = {}) {
    const main = join(ROOT, 'apps/cli/dist/main.js');
    const child = execa(process.execPath, [main, ...args], { env, extendEnv: false, reject: false, ...options });
    running.add(child);
    child.once('exit', () => running.delete(child));
    return child;
  }

  /** A repository with its agents and configuration, and the commands that a test runs on it. */
  function project({ repo = sampleRepo(), scripts = {}, config = {} }: ProjectOptions = {}) {
    const calls: AgentRequest[] = [];
    projects.set(basename(repo.dir), { scripts, calls });
    const configFile = join(tempDir('config'), 'config.yml');
    const configure = (settings: Record<string, unknown>) =>
      writeFileSync(
        configFile,
        JSON.stringify({ agents: { default: { use: 'command', command: agent.command } }, ...settings }),
      );
    configure(config);

    const command = (...args: string[]) => cli(['--config', configFile, ...args], { cwd: repo.dir });
    const json = async (...args: string[]) => {
      const { stdout, stderr } = await command(...args, '--json');
      if (!stdout) throw new Error(`slipway ${args.join(' ')} printed no JSON:\n${stderr}`);
      return JSON.parse(stdout);
    };
    /** Runs a command that prints a run's summary. The fields of the run's result are copied to the top level. */
    const summaryOf = async (...args: string[]) => {
      const { stdout, stderr, exitCode } = await command(...args, '--json');
      if (!stdout) throw new Error(`slipway ${args.join(' ')} exited with ${exitCode} and no summary:\n${stderr}`);
      const summary = JSON.parse(stdout);
      return { ...summary, ...summary.result, stderr, exitCode };
    };
    return {
      repo,
      scripts,
      calls,
      configFile,
      configure,
      command,
      json,
      callsOf: (role: string) => calls.filter((call) => call.role === role),
      run: (...args: string[]) => summaryOf('run', 'Add a subtract function', ...args),
      runInput: (input: string, ...args: string[]) => summaryOf('run', input, ...args),
      wait: (id: string) => summaryOf('wait', id),
      /** Gives a steering command, and waits for the run to end or stop again. */
      steer: async (verb: string, id: string, ...args: string[]) => {
        await json(verb, id, ...args);
        return summaryOf('wait', id);
      },
      block: async (...args: string[]) => {
        const ended = await command(...args);
        return { ...ended, result: parseResultBlock(ended.stdout) };
      },
      events: async (id: string, type?: string) =>
        (await command('events', id)).stdout
          .split('\n')
          .map((line) => JSON.parse(line))
          .filter((event) => !type || event.type === `slipway.${type}`),
    };
  }

  const stop = async () => {
    // A failed test may have left a command following its run, and that command would start the stack again.
    await Promise.all([...running].map((child) => (child.kill(), child)));
    await cli(['down']);
    agent.stop();
  };
  return { home, env, agent, cli, project, stop };
}

export type Slipway = Awaited<ReturnType<typeof startSlipway>>;
export type Project = ReturnType<Slipway['project']>;

/** One stack for all the tests of a file. */
export function useSlipway(extraEnv: Record<string, string> = {}): Slipway {
  const slipway = {} as Slipway;
  beforeAll(async () => void Object.assign(slipway, await startSlipway(extraEnv)));
  afterAll(() => slipway.stop?.());
  return slipway;
}

/** Lets a test stop an agent at a known point, and let it go on. */
export function latch() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

/** Polls `look`, and returns its first truthy value. */
export async function until<Value>(look: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const end = Date.now() + 120_000; Date.now() < end;) {
    const value = await look();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`This never came true: ${String(look)}`);
}
