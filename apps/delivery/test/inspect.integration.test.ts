import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { BRANCH, failure, startRun } from './run';

const inspected = async (repo, options) => (await startRun(repo.dir, options)).inspection;

describe('the base', () => {
  test.each(['master', 'trunk'])("is the remote's own default branch, %s, freshly fetched", async (branch) => {
    const remote = makeRepo({ a: '1' }, { branch });
    const checkout = remote.clone();
    checkout.git('switch', '-c', 'main');
    const base = remote.commit({ a: '2' });
    const refs = checkout.git('for-each-ref');
    expect(await inspected(checkout)).toMatchObject({
      base,
      base_branch: branch,
      default_branch: branch,
      branch_taken: null,
    });
    expect(checkout.git('for-each-ref')).toBe(refs);
  });

  test('is the current branch with no remote, with an empty one, and in lite mode even offline', async () => {
    const repo = makeRepo({ a: '1' });
    repo.git('switch', '-c', 'topic');
    const expected = { base: repo.commit({ a: '2' }), base_branch: 'topic', default_branch: 'main' };
    expect(await inspected(repo)).toMatchObject(expected);
    const remote = new TestRepo(tempDir('remote'));
    remote.git('init', '--bare');
    repo.git('remote', 'add', 'origin', remote.dir);
    expect(await inspected(repo)).toMatchObject(expected);
    remote.write({ '.': null });
    expect(await inspected(repo, { mode: 'lite' })).toMatchObject(expected);
    await expect(inspected(repo)).rejects.toMatchObject(failure('bad_input', remote.dir));
  });

  test('on a detached HEAD is that commit, which lite mode refuses', async () => {
    const repo = makeRepo({ a: '1' });
    repo.git('switch', '--detach');
    expect(await inspected(repo)).toMatchObject({ base: repo.head(), base_branch: null });
    await expect(inspected(repo, { mode: 'lite' })).rejects.toMatchObject(failure('bad_input', 'detached HEAD'));
  });

  test('can be named', async () => {
    const remote = makeRepo({ a: '1' });
    const first = remote.head();
    const checkout = remote.clone();
    remote.git('tag', '-a', 'v1', '-m', 'v1');
    const newer = remote.commit({ a: '2' });
    checkout.git('switch', '-c', 'mine');
    const mine = checkout.commit({ b: '1' });
    for (const [base_ref, base, base_branch] of [
      ['main', newer, 'main'],
      ['origin/main', newer, 'main'],
      ['mine', mine, 'mine'],
      ['v1', first, null],
      [mine.slice(0, 8), mine, null],
      ['HEAD~1', first, null],
    ]) {
      expect(await inspected(checkout, { base_ref })).toMatchObject({ base, base_branch });
    }
    expect((await startRun(`file://${remote.dir}`, { base_ref: first.slice(0, 8) })).inspection.base).toBe(first);
    for (const base_ref of ['nowhere', '--all', '1'.repeat(40)]) {
      await expect(inspected(checkout, { base_ref })).rejects.toMatchObject(failure('bad_input', 'Check --base'));
    }
  });
});

test('configuration, commands and rules come from the base, never from edits', async () => {
  const rules = [
    '.cursor/rules/a.mdc',
    '.github/copilot-instructions.md',
    'AGENTS.md',
    'CONTRIBUTING.md',
    'api/CLAUDE.md',
  ];
  const repo = makeRepo({
    ...Object.fromEntries([...rules, 'README.md', 'vendor/x/AGENTS.md'].map((path) => [path, 'text'])),
    '.slipway.yml': '\ufeffverify: make check\r\n',
    'package.json': '{"scripts":{"test":"node --test"}}',
  });
  repo.write({ '.slipway.yml': 'verfy: x\n' });
  expect(await inspected(repo)).toMatchObject({
    config: { verify: 'make check' },
    detected: { verify: 'npm test' },
    rule_files: rules,
  });
  repo.commit({});
  await expect(inspected(repo)).rejects.toThrow('verfy');
});

test('a branch is taken if it has other commits, or if a ref is in its way', async () => {
  const repo = makeRepo({ a: '1' });
  for (const name of [BRANCH, `${BRANCH}-2`, `${BRANCH}-3/deep`, 'fix']) repo.git('branch', name);
  const base = repo.commit({ a: '2' });
  expect((await inspected(repo)).branch_taken).toBeNull();
  expect((await inspected(repo, { branch: 'fix/it' })).branch_taken).toMatchObject({
    by: 'clash',
    free_name: 'fix-it-2',
  });

  repo.git('switch', BRANCH);
  for (const [message, by] of [
    ['Theirs', 'theirs'],
    ['Ours\n\nSlipway-Run: 1', 'ours'],
  ]) {
    const head = repo.commit({}, message);
    expect((await inspected(repo, { base_ref: base })).branch_taken).toEqual({ head, by, free_name: `${BRANCH}-4` });
  }
});

test("a plan's files are stale if they changed since its commit, or if that is unknown", async () => {
  const repo = makeRepo({ a: '1', b: '1', 'src/c': '1' });
  const sha = repo.head().slice(0, 7);
  repo.commit({ a: '2', 'src/c': '2' });
  const files = ['a', 'b', 'src/'];
  expect((await inspected(repo, { plan_base: { sha, files } })).stale_files).toEqual(['a', 'src/']);
  expect((await inspected(repo, { plan_base: { sha: 'abcdef0', files } })).stale_files).toEqual(files);
});

test('a branch that is taken up starts where it left the base, and a mistyped name takes up none', async () => {
  const repo = makeRepo({ a: '1' });
  const base = repo.head();
  repo.commit({ a: '2' });
  repo.git('switch', '-c', 'topic', base);
  const sha = repo.commit({ b: '1' });
  const taking = (input: string, named: string | null = null) => inspected(repo, { take_up: { input, named } });

  for (const inspection of [await taking('topic'), await taking('look for bugs'), await taking('main', 'topic')])
    expect(inspection).toMatchObject({ base, base_branch: 'main', taken_up: { branch: 'topic', commit: { sha } } });
  await expect(taking('topci')).rejects.toMatchObject(failure('bad_input', 'no branch called topci'));
  await expect(taking('main')).rejects.toMatchObject(failure('bad_input', 'no commit that main lacks'));
});

test("a feature builds on another's branch, or on the queue's base once that branch is merged and gone", async () => {
  const repo = makeRepo({ a: '1' });
  repo.git('switch', '-c', 'feat/first');
  const first = repo.commit({ b: '1' });
  repo.git('switch', 'main');
  const stacked = { base_ref: 'feat/first', once_merged: { base_ref: 'main', commit: first } };
  expect(await inspected(repo, stacked)).toMatchObject({ base: first, base_branch: 'feat/first' });

  repo.commit({ c: '1' });
  repo.git('branch', '-D', 'feat/first');
  await expect(inspected(repo, stacked)).rejects.toMatchObject(failure('needs_person', 'deleted without being merged'));

  const squashed = repo.commit({ b: '1' });
  expect(await inspected(repo, stacked)).toMatchObject({ base: squashed, base_branch: 'main' });
});
