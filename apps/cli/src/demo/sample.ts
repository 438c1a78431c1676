import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

export const INSTRUCTION = 'Add splitBill(cents, people), which shares a bill as evenly as whole cents allow';

const FILES = {
  'README.md': '# Tab\n\nArithmetic for restaurant bills, in whole cents.\n',
  'package.json': `${JSON.stringify({ name: 'tab', private: true, type: 'module', scripts: { test: 'node --test' } }, null, 2)}\n`,
  '.slipway.yml': 'verify: node --test\n',
  'src/tip.js': `export function withTip(cents, percent) {
  return cents + Math.round((cents * percent) / 100);
}
`,
  'test/tip.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withTip } from '../src/tip.js';

test('adds the tip, to the nearest cent', () => {
  assert.equal(withTip(1999, 15), 2299);
});
`,
};

/** Makes the sample repository in the new folder `dir`, whatever the user's git configuration says. */
export async function makeSample(dir: string): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), text);
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = execa({ cwd: dir, env, extendEnv: false });
  await git('git', ['init', '--quiet', '--initial-branch=main']);
  await git('git', ['add', '--all']);
  await git('git', ['-c', 'user.name=Slipway', '-c', 'user.email=demo@example.com', 'commit', '--quiet', '-m', 'Add tips']);
}
