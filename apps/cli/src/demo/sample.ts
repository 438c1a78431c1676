import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { createRepository } from '@slipway/git';
import type { Script } from './replies';
import { script } from './script';

type Files = Record<string, string>;

export interface Demo {
  instruction: string;
  watchFor: string;
  /** The files of each sample repository, by its name. */
  repos: Record<string, Files>;
  script: Script;
}

const FILES = {
  'README.md': '# Tab\n\nArithmetic for restaurant bills, in whole cents.\n',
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

export const SINGLE_REPO_DEMO: Demo = {
  instruction: 'Add splitBill(cents, people), which shares a bill as evenly as whole cents allow',
  watchFor: "The script's coder makes a mistake that its own tests miss, so watch the review.",
  repos: { tab: FILES },
  script,
};

/** Makes a sample repository in the new folder `dir`, whatever the user's git configuration says. */
export async function makeSample(dir: string, files: Files): Promise<void> {
  const manifest = { name: basename(dir), private: true, type: 'module', scripts: { test: 'node --test' } };
  const all = {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.slipway.yml': 'verify: node --test\n',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), text);
  }
  await createRepository(dir, { name: 'Slipway', email: 'demo@example.com' });
}
