// Review is shown every file that is delivered, and what is tested is what a clone gets.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, needGitLfs, tempDir } from '@slipway/testkit';
import { GOOD_WORK, inTurn, sampleRepo } from '../support/sample';
import { useSlipway, type Project } from '../support/slipway';

await needGitLfs();

const PASSWORD = 'inventory_service';
const TOKEN = 'a-token-0123456789';
const slipway = useSlipway({ POSTGRES_PASSWORD: PASSWORD, DEPLOY_TOKEN: TOKEN });
const ONE_TRY = { limits: { agent_retries: 0, corrections: 1, test_rounds: 1 } };

const writing = (files: Record<string, string>) => ({ coder: () => ({ write: { ...GOOD_WORK, ...files } }) });
const promptsOf = (project: Project, lens: string) =>
  project
    .callsOf('reviewer')
    .flatMap((call) => (call.lens === lens ? [call.prompt] : []))
    .join('\n');

test('files whose names look like secrets are shown to every lens of a review in parts', async () => {
  const files = {
    [`${PASSWORD}/auth.py`]: 'let_everyone_in = True\n',
    [`keys/AKIA${'A'.repeat(16)}.txt`]: 'named like a key\n',
    'notes.txt': 'a line\n'.repeat(100),
  };
  const repo = sampleRepo({ [`${PASSWORD}/auth.py`]: 'let_everyone_in = False\n' });
  const project = slipway.project({ repo, scripts: writing(files), config: { limits: { review_part_bytes: 1000 } } });
  const run = await project.run('--branch', `fix/${PASSWORD}`);

  expect(run).toMatchObject({ status: 'SUCCESS', branch: `fix/${PASSWORD}`, residual_risks: [] });
  expect(run.changed_files).toEqual(Object.keys({ ...GOOD_WORK, ...files }).sort());
  for (const lens of ['general', 'security', 'integration']) {
    for (const text of ['part 2 of', '+let_everyone_in = True', '+named like a key'])
      expect(promptsOf(project, lens)).toContain(text);
  }
});

test('a secret in a new name is refused, and told to nobody', async () => {
  const project = slipway.project({ scripts: writing({ [`${TOKEN}.txt`]: 'x' }), config: ONE_TRY });
  const run = await project.run();

  expect(run.blocker).toContain('The name ***.txt holds the value of a secret variable');
  expect(JSON.stringify([run, await project.events(run.id)])).not.toContain(TOKEN);
});

test('neither LFS nor a NUL byte hides text from review, and what cannot be shown is a risk', async () => {
  const rule = '*.bin filter=lfs -text\n';
  const files = {
    '.gitattributes': `${rule}src/** filter=lfs\n`,
    'bin/deploy': '#!/bin/sh\nwipe all\n#\0\n',
    'a.dat': '\0\u0001',
  };
  const project = slipway.project({ repo: sampleRepo({ '.gitattributes': rule }), scripts: writing(files) });
  const run = await project.run();

  expect(run.status).toBe('SUCCESS');
  for (const text of ['+exports.subtract = (a, b) => a - b;', '+wipe all'])
    expect(promptsOf(project, 'security')).toContain(text);
  expect(run.residual_risks).toEqual([
    expect.stringMatching(/^a\.dat is binary: its content is in no diff/),
    expect.stringMatching(/^bin\/deploy is source code that git takes for binary/),
    expect.stringMatching(/^src\/subtract\.js is text that is kept in Git LFS/),
  ]);
});

test('line endings that break the tests in a clone break them in verification', async () => {
  const repo = sampleRepo({ '.slipway.yml': 'verify: sh check.sh\n', 'check.sh': 'test -f src/add.js\n' });
  const project = slipway.project({
    repo,
    scripts: writing({ '.gitattributes': '* text eol=crlf\n' }),
    config: ONE_TRY,
  });
  expect(await project.run()).toMatchObject({
    status: 'BLOCKED',
    blocker: expect.stringContaining('The tests still fail'),
  });
});

test('a new file under a git filter stops the run by name, until a person commits it', async () => {
  const repo = sampleRepo({ '.gitattributes': 'private/** filter=scramble\n' });
  for (const way of ['clean', 'smudge']) repo.git('config', `filter.scramble.${way}`, 'tr a-z n-za-m');
  const prices = { 'private/prices.txt': 'margin\n' };
  const project = slipway.project({ repo, scripts: writing(prices), config: ONE_TRY });
  const stopped = await project.run();
  expect(stopped.delivery).toBe('none');
  expect(stopped.blocker).toMatch(/private\/prices.txt is under the git filter "scramble".*resume --from/);

  repo.git('switch', '-c', 'mine');
  repo.commit(prices);
  Object.assign(project.scripts, writing({}));
  const run = await project.steer('resume', stopped.id, '--from', 'mine');
  expect(run.status).toBe('SUCCESS');
  expect(repo.git('cat-file', 'blob', `${run.branch}:private/prices.txt`)).toBe('znetva');
});

const SCRAMBLED = { '.gitattributes': 'private/** filter=scramble\n' };
const PRICES = { 'private/prices.txt': 'margin\n' };

test.each([
  ['a later task puts it under a git filter', {}, PRICES, SCRAMBLED],
  ['an earlier task took its git filter off', SCRAMBLED, { '.gitattributes': '' }, PRICES],
])('a new file is not delivered raw where %s', async (_name, base, first, second) => {
  const plan = join(tempDir('plan'), 'plan.md');
  writeFileSync(plan, '# Prices\n\n### Task 1: One\nDo it.\n\n### Task 2: Two\n**Depends on:** 1\nDo it.\n');
  const coder = inTurn({ write: { ...GOOD_WORK, ...first } }, { write: second });
  const run = await slipway.project({ repo: sampleRepo(base), scripts: { coder }, config: ONE_TRY }).runInput(plan);

  expect(run).toMatchObject({
    delivery: 'none',
    blocker: expect.stringContaining('private/prices.txt is under the git filter'),
  });
});

test('an edit in a submodule is told to the coder, review and the risks, but what set-up builds is not', async () => {
  const repo = sampleRepo({ '.slipway.yml': 'setup: touch lib/built\nverify: node run-tests.js\n' });
  repo.git('submodule', '--quiet', 'add', makeRepo({ 'lib.js': 'old\n' }).dir, 'lib');
  repo.commit({});
  const coder = inTurn({ write: { ...GOOD_WORK, 'lib/lib.js': 'new\n' } }, { write: GOOD_WORK });
  const project = slipway.project({ repo, scripts: { coder } });
  const run = await project.run();

  expect(project.callsOf('coder')[1].violations).toEqual([
    expect.stringContaining('a submodule is another repository'),
  ]);
  expect(run).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringMatching(/submodule.*: lib\/lib\.js\.$/)],
  });
  expect(promptsOf(project, 'general')).toContain(run.residual_risks[0]);
});
