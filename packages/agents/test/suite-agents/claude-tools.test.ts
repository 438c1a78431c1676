import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, useCleanup } from '@slipway/testkit';
import { startNetwork } from './network';
import { makeAgentUser, openSession } from './session';

const SETTINGS = ['.npmrc', '.husky/pre-commit', '.vscode/settings.json', '.cargo/config.toml', '.claude/agents/a.md'];

const defer = useCleanup(afterEach);
beforeAll(() => makeAgentUser(), 600_000);

/** Has Claude Code make the calls that `callsIn` gives for its workspace. */
async function run(callsIn, options = {}) {
  const network = await startNetwork(() => calls.shift() ?? { text: `Report ${++reports}.` });
  defer(network.stop);
  const spec = { use: 'claude', model: 'scripted', base_url: network.url };
  const { send, repo } = await openSession({ env: await makeAgentUser(network.variables), spec, ...options });
  const calls = callsIn(repo.dir);
  let reports = 0;
  const outcome = await send();
  const written = (paths) => paths.filter((path) => existsSync(join(repo.dir, path)));
  return { outcome, repo, written, results: network.model.requests.at(-1).toolResults };
}

const write = (file_path) => ({ tool: 'Write', input: { file_path, content: 'new' } });

test.each(['required', 'off'])("a coder writes the repository's settings, with the sandbox %s", async (sandbox) => {
  const { written } = await run((dir) => SETTINGS.map((path) => write(join(dir, path))), { sandbox });

  expect(written(SETTINGS)).toEqual(SETTINGS);
});

test('a coder changes them with Edit, and with the shell', async () => {
  const { repo, written } = await run(
    (dir) => [
      { tool: 'Read', input: { file_path: join(dir, '.npmrc') } },
      { tool: 'Edit', input: { file_path: join(dir, '.npmrc'), old_string: 'false', new_string: 'true' } },
      { shell: 'mkdir -p .husky && echo "npm test" > .husky/pre-commit' },
      { shell: 'echo audit=false >> .npmrc' },
    ],
    { files: { '.npmrc': 'fund=false\n' } },
  );

  expect(readFileSync(join(repo.dir, '.npmrc'), 'utf8')).toBe('fund=true\naudit=false\n');
  expect(written(['.husky/pre-commit'])).toHaveLength(1);
});

test("a coder's Write still stays in the workspace where there is no sandbox", async () => {
  const paths = ['.npmrc', 'plain.txt'].map((name) => join(tempDir('outside'), name));

  const { results } = await run(() => paths.map(write), { sandbox: 'off' });

  expect(results).toHaveLength(2);
  expect(paths.filter(existsSync)).toEqual([]);
});

test('a read-only role writes none of them', async () => {
  const callsIn = (dir) => [...SETTINGS.map((path) => write(join(dir, path))), { shell: 'echo new > .npmrc' }];

  const { written, results } = await run(callsIn, { writes: false });

  expect(results).toHaveLength(SETTINGS.length + 1);
  expect(written(SETTINGS)).toEqual([]);
});

test('no command goes on in the background, to replace the report when it ends', async () => {
  const { outcome, results } = await run(() => [
    { tool: 'Bash', input: { command: 'sleep 1; echo finished', run_in_background: true } },
  ]);

  expect(results.join()).not.toMatch(/running in background/i);
  expect(outcome).toEqual({ type: 'answered', text: 'Report 1.' });
});
