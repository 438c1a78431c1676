import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

// Stands in for pnpm and turbo, which `npm test` has really run by now. It reads its input, as a careless tool would.
const NPX = `#!/bin/sh
cat >/dev/null
echo chatter
case "$*" in
  *install*) echo install >>calls ;;
  *turbo*)
    echo build >>calls
    if grep -q broken apps/cli/src/main.js; then echo 'main.js: syntax error'; exit 1; fi
    mkdir -p apps/cli/dist/.cached && cp apps/cli/src/main.js apps/cli/dist/.cached/ ;;
esac`;
const MAIN =
  "console.log(JSON.stringify([process.cwd(), process.argv.slice(2), require('fs').readFileSync(0, " +
  "'utf8')])); process.exit(3)";

let clone, elsewhere;

function write(path, text) {
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text, { mode: 0o755 });
}
const calls = () => readFileSync(join(clone, 'calls'), 'utf8').trim().split('\n');
const launch = (...args) =>
  execa('./link', args, {
    cwd: elsewhere,
    input: 'piped',
    reject: false,
    env: { PATH: `${clone}/bin:${process.env.PATH}` },
  });

beforeEach(() => {
  clone = tempDir('a clone');
  elsewhere = tempDir('elsewhere');
  for (const file of ['slipway', 'scripts/setup']) cpSync(join(REPOSITORY, file), join(clone, file));
  for (const file of ['package.json', 'apps/cli/package.json', 'packages/one/package.json']) write(file, '{}');
  for (const file of ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'packages/one/src/index.ts']) write(file, '');
  write('apps/cli/src/main.js', MAIN);
  write('bin/npx', NPX);
  symlinkSync(join(clone, 'slipway'), join(elsewhere, 'absolute'));
  symlinkSync('absolute', join(elsewhere, 'link'));
});

test('a first launch sets up, and leaves the folder, arguments, input, output and status to the command', async () => {
  const { stdout, stderr, exitCode } = await launch('run', 'two words', '*');
  expect(JSON.parse(stdout)).toEqual([elsewhere, ['run', 'two words', '*'], 'piped']);
  expect(stderr).toBe("Installing Slipway's dependencies...\nBuilding Slipway...");
  expect(exitCode).toBe(3);
});

test('launches at the same moment set up once', async () => {
  const results = await Promise.all([launch(), launch(), launch()]);
  expect(results.map(({ exitCode }) => exitCode)).toEqual([3, 3, 3]);
  expect(calls()).toEqual(['install', 'build']);
});

test.each([
  ['a new time on a source', () => utimesSync(join(clone, 'packages/one/src/index.ts'), 4e9, 4e9), []],
  ['a new test', () => write('packages/one/test/one.test.ts', ''), []],
  ['an edited source', () => write('packages/one/src/index.ts', 'export {}'), ['build']],
  ['a removed source', () => rmSync(join(clone, 'packages/one/src/index.ts')), ['build']],
  ['a removed bundle', () => rmSync(join(clone, 'apps/cli/dist/main.js')), ['build']],
  ['a new lock file', () => write('pnpm-lock.yaml', 'newer'), ['install', 'build']],
  ['removed dependencies', () => rmSync(join(clone, 'node_modules'), { recursive: true }), ['install', 'build']],
])('after %s, it does only what is needed', async (_, change, expected) => {
  await launch();
  change();
  expect((await launch()).exitCode).toBe(3);
  expect((await launch()).stderr).toBe('');
  expect(calls().slice(2)).toEqual(expected);
});

test('a failed build is shown each time, and the old bundle is not run', async () => {
  await launch();
  write('apps/cli/src/main.js', 'broken');
  for (const result of [await launch(), await launch()]) {
    expect(result).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining('main.js: syntax error') });
  }
});

test.each(['v8.17.0', 'v18.20.4', 'v20.9.0', 'v20.18.3'])('Node %s is refused', async (version) => {
  write('bin/node', `#!/bin/sh\necho ${version}`);
  const stderr = `Slipway needs Node 20.19 or later, and found ${version}: install a newer one and put it on PATH.`;
  expect(await launch()).toMatchObject({ exitCode: 1, stderr });
});
