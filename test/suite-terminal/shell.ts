// A person's shell, in which printed commands are pasted. It has a `slipway` on its PATH, and no variable of Slipway's.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { ROOT, type Slipway } from '../support/slipway';

export function shellOf(slipway: Slipway, cwd: string) {
  const bin = tempDir('bin');
  const script = `#!/bin/sh\nexec '${process.execPath}' '${join(ROOT, 'apps/cli/dist/main.js')}' "$@"\n`;
  writeFileSync(join(bin, 'slipway'), script, { mode: 0o755 });
  const env = { ...slipway.env, PATH: `${bin}:${slipway.env.PATH}`, SLIPWAY_HOME: undefined };
  const options = { cwd, extendEnv: false, reject: false };
  return {
    paste: (command: string, variables = {}) =>
      execa('sh', ['-c', command], { ...options, env: { ...env, ...variables } }),
    /** On a pseudo-terminal. What is written to its stdin is typed. */
    type(command: string, variables = {}) {
      const ended = execa('script', ['-qec', `stty cols 200 rows 50; exec ${command}`, '/dev/null'], {
        ...options,
        env: { ...env, SLIPWAY_HOME: slipway.home, TERM: 'xterm', SHELL: '/bin/sh', ...variables },
      });
      let screen = '';
      ended.stdout.on('data', (chunk) => (screen += chunk));
      return { ended, screen: () => screen };
    },
  };
}

/** The command that follows `label`, in the last line that has one. */
export function printedCommand(text: string, label = 'Next'): string {
  const line = text.split('\n').findLast((one) => one.trimStart().startsWith(`${label}: `));
  if (!line) throw new Error(`There is no "${label}:" in:\n${text}`);
  return line.trim().slice(label.length + 2);
}
