import { locateRepo, openMirror } from '@slipway/git';
import { makeRepo, tempDir, type TestRepo } from '@slipway/testkit';
import { withTestsOf } from '@slipway/test-trees';
import { historyCandidates, resolveReference } from '../src';

async function mirrorOf(repo: TestRepo, ...commits: string[]) {
  const env = { PATH: process.env.PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1' };
  const place = { repo: await locateRepo(repo.dir, '/', env), rootDir: tempDir('mirrors') };
  const mirror = await openMirror({ ...place, forges: [], env, signal: new AbortController().signal });
  for (const commit of commits) await mirror.repository.ensureCommit(commit);
  return mirror;
}

const manifest = (test: string, more = {}) => JSON.stringify({ scripts: { test }, ...more }, null, 2);
const FILES = { 'package.json': manifest('node --test'), 'a.js': 'old', 'test/a.js': 'old', 'test/kept.js': 'kept' };

async function filesAfter(work: Record<string, string | null>) {
  const repo = makeRepo(FILES);
  const base = repo.head();
  const commit = repo.commit({ 'a.js': 'real', 'test/a.js': 'real', 'test/new.js': 'real' });
  repo.git('switch', '--quiet', '--create', 'solve', base);
  const mirror = await mirrorOf(repo, repo.commit(work));
  const reference = await resolveReference(mirror, base, { type: 'commit', commit });
  const tree = await withTestsOf(mirror, repo.head(), reference, 'npm test');
  const paths = await mirror.list(tree);
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await mirror.read(tree, path)])));
}

const JUDGED = { ...FILES, 'a.js': 'mine', 'test/a.js': 'real', 'test/new.js': 'real' };

test("an agent's code meets the real tests, whatever it did to the tests and to their command", async () => {
  const work = { 'a.js': 'mine', 'test/a.js': 'mine', 'test/own.js': 'mine', 'test/kept.js': null };
  expect(await filesAfter({ ...work, 'package.json': manifest('true') })).toEqual(JUDGED);
});

test.each(['node --test', 'true'])('a dependency that the agent added stays, with the test script %s', async (test) => {
  const own = { dependencies: { left: '1' } };
  expect(await filesAfter({ 'a.js': 'mine', 'package.json': manifest(test, own) })).toEqual({
    ...JUDGED,
    'package.json': manifest('node --test', own),
  });
});

test('an instance says which files are tests, and a patch that does not apply is named', async () => {
  const repo = makeRepo({ 'test/client.js': 'old\n', 'cases.txt': 'old\n' });
  const base = repo.head();
  repo.write({ 'test/client.js': 'new\n', 'cases.txt': 'new\n' });
  const [patch, test_patch] = ['test/client.js', 'cases.txt'].map((path) => `${repo.git('diff', path)}\n`);
  const mirror = await mirrorOf(repo, base);
  const reference = await resolveReference(mirror, base, { type: 'patches', patch, test_patch });
  expect(await mirror.changedPaths(base, await withTestsOf(mirror, base, reference, null))).toEqual(['cases.txt']);

  await expect(resolveReference(mirror, base, { type: 'patches', patch, test_patch: patch })).rejects.toThrow(
    /^Its test_patch does not apply to its base_commit: .*client\.js/,
  );
});

test('only a commit that changes both code and tests can be a task', async () => {
  const inline = (code: string, test: string) => ({
    'lib.rs': `fn ${code}() {}\n\n#[cfg(test)]\nmod tests {\n    ${test}\n}\n`,
  });
  const repo = makeRepo({ ...FILES, ...inline('a', 'one') });
  repo.commit({ 'a.js': '2' }, 'Code');
  repo.commit({ 'test/a.js': '2' }, 'Tests');
  repo.commit({ 'a.js': '3', 'test/a.js': '3' }, 'Both\n\nAnd why.');
  repo.commit(inline('b', 'one'), 'Rust code');
  const base = repo.commit(inline('b', 'two'), 'Rust tests');
  const commit = repo.commit(inline('c', 'three'), 'Rust, both');
  repo.git('switch', '--quiet', '--create', 'merged', base);
  repo.git('merge', '--quiet', '--no-ff', '--message=Merge', commit);

  const found = [];
  const range = { repo: repo.dir, head: repo.head(), commits: 20 };
  for await (const one of historyCandidates(await mirrorOf(repo, repo.head()), range)) found.push(one);
  expect(found.map(({ task, skipped }) => task?.instruction ?? skipped.reason)).toEqual([
    'It is a merge.',
    'Rust, both',
    'It changes only tests.',
    'It changes no test.',
    'Both\n\nAnd why.',
    'It changes only tests.',
    'It changes no test.',
    'It has no parent in this clone.',
  ]);
  expect(found[1].task).toMatchObject({ id: commit, base, reference: { type: 'commit', commit } });
});
