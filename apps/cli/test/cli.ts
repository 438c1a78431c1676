import { join } from 'node:path';
import { programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const ROOT = join(import.meta.dirname, '../../..');

/** The built command, as a user with an empty home and no key has it. */
export function newUser(variables = {}, program = [process.execPath, join(ROOT, 'apps/cli/dist/main.js')]) {
  const env = { ...programsEnv(), HOME: tempDir('home'), SLIPWAY_HOME: tempDir('state'), ...variables };
  const [file, ...start] = program;
  const slipway = (args, options = {}) =>
    execa(file, [...start, ...args], { env, extendEnv: false, reject: false, cwd: env.HOME, input: '', ...options });
  return { env, slipway };
}

export const LAUNCHER = [join(ROOT, 'slipway')];
