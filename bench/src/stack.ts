// The built command, with an embedded stack of its own.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programsEnv, tempDir } from '@slipway/testkit';
import { ROOT } from '../../test/support/slipway';

export function makeStack(extraEnv: NodeJS.ProcessEnv = {}) {
  const [user, home] = [tempDir('user'), tempDir('home')];
  writeFileSync(join(user, '.gitconfig'), '[user]\nname = Bench\nemail = bench@localhost\n');
  const config = join(tempDir('config'), 'config.yml');
  // Reading extra certificates can triple the time that Node takes to start, which would flatter every ratio.
  const env = {
    ...programsEnv(),
    NODE_EXTRA_CA_CERTS: undefined,
    ...extraEnv,
    HOME: user,
    SLIPWAY_HOME: home,
    SLIPWAY_CONFIG: config,
  };
  /** Throws unless the program succeeds. */
  const output = (program: string, args: string[], cwd = user) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 1e9, stdio: 'pipe' });
  const configure = (settings: object) => writeFileSync(config, JSON.stringify(settings));
  configure({});
  const main = join(ROOT, 'apps/cli/dist/main.js');
  const slipway = (args: string[], cwd?: string) => output(process.execPath, [main, ...args], cwd);
  return { env, home, main, output, configure, slipway, [Symbol.dispose]: () => void slipway(['down']) };
}

export type Stack = ReturnType<typeof makeStack>;

export function millisecondsOf(act: () => unknown): number {
  const started = performance.now();
  act();
  return performance.now() - started;
}
