// What stored runs refer to: repositories by URL, and agent programs by name. Both are set up anew each time.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type AgentScript, programsEnv, startAgent, tempDir, TestRepo } from '@slipway/testkit';
import { execa } from 'execa';

export const GIT_URL = 'https://git.example.com/shop';
export const AGENT = { use: 'command', command: ['scripted-agent'] };

export const CONFIG = {
  agents: { default: AGENT },
  repos: [{ match: `${GIT_URL}/**`, pass_env: ['SCRIPTED_AGENT_URL'] }],
  // The streams drop what is older than the retention, and a fixture has to last.
  limits: { lease_s: 20, retention_days: 36_500 },
};

export const repoName = (url: string): string => url.slice(GIT_URL.length + 1).replace(/\.git$|\/$/, '');

export interface Environment {
  /** Holds a bare repository NAME.git for each `${GIT_URL}/NAME`. */
  reposDir: string;
  repo(name: string): TestRepo;
  workerEnv: Record<string, string>;
  stop(): void;
}

/** A `command` agent cannot report a usage limit, so `claude` is a shell script that stands in for Claude Code. */
export async function startEnvironment(script: AgentScript, claude: string): Promise<Environment> {
  const agent = await startAgent(script);
  const [node, program, url] = agent.command as [string, string, string];
  // The sandbox shows the `lib` that is beside a program's `bin`.
  const prefix = tempDir('agents');
  const [bin, lib] = [join(prefix, 'bin'), join(prefix, 'lib')];
  for (const dir of [bin, lib]) mkdirSync(dir);
  copyFileSync(program, join(lib, 'agent.cjs'));
  const programs = {
    'scripted-agent': `exec '${node}' '${lib}/agent.cjs' ${url}`,
    claude: `cat >/dev/null\n${claude}`,
  };
  for (const [name, text] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }

  const [reposDir, home] = [tempDir('repos'), tempDir('user')];
  writeFileSync(join(home, '.gitconfig'), `[url "file://${reposDir}/"]\ninsteadOf = ${GIT_URL}/\n`);
  return {
    reposDir,
    repo: (name) => new TestRepo(join(reposDir, `${name}.git`)),
    workerEnv: {
      HOME: home,
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      GIT_ALLOW_PROTOCOL: 'file',
      SCRIPTED_AGENT_URL: url,
    },
    stop: agent.stop,
  };
}

/** A person's clone, whose remote is the URL that the runs know. */
export function checkoutOf(environment: Environment, name: string): TestRepo {
  const checkout = environment.repo(name).clone();
  checkout.git('remote', 'set-url', 'origin', `${GIT_URL}/${name}.git`);
  return checkout;
}

/** Gives what it printed on stdout. */
type Command = (cwd: string, ...args: string[]) => Promise<string>;

/** The command of the built checkout at `root`. It rejects unless the command exits with 0. */
export function commandOf(root: string, clientEnv: Record<string, string>): Command {
  const env = { ...programsEnv(), ...clientEnv, HOME: tempDir('user'), GIT_ALLOW_PROTOCOL: 'file' };
  const main = join(root, 'apps/cli/dist/main.js');
  return async (cwd, ...args) => {
    const { stdout } = await execa(process.execPath, [main, ...args], { cwd, env, extendEnv: false });
    return stdout;
  };
}

/** Asks the HTTP API once. Nothing is parsed, since the server may be of any version. */
export function apiOf(url: string, token: string): <Answer>(path: string, body?: object) => Promise<Answer> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return async (path, body) => {
    const response = await fetch(`${url}/api/v1/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json() as Promise<never>;
  };
}
