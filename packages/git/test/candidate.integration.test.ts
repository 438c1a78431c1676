import { makeRepo, tempDir, type RepoFiles } from '@slipway/testkit';
import { buildCandidate, isCandidate, locateRepo, openMirror } from '../src/index';
import { quotedWords } from '../src/candidate/messages';
import { assignFiles } from '../src/candidate/owners';

const TRAILER = 'Slipway-Run: run-1';

/** A repository in which a test plays a run's commits, and those of people. */
async function history(files: Record<string, string> = { README: 'Read me.\n' }) {
  const repo = makeRepo(files);
  const base = repo.head();
  const env = { PATH: process.env.PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1' };
  const located = await locateRepo(repo.dir, '/', env);
  const fixes: string[] = [];
  const work = (written: RepoFiles, message = 'feat: work') => repo.commit(written, `${message}\n\n${TRAILER}`);
  const mirrorWith = async (head: string) => {
    const { signal } = new AbortController();
    const mirror = await openMirror({ repo: located, forges: [], rootDir: tempDir('mirrors'), env, signal });
    await mirror.repository.ensureCommit(head);
    return mirror;
  };
  return {
    repo,
    base,
    work,
    fixes,
    mirrorWith,
    fix: (written: RepoFiles, message = 'fix: mend') => fixes.push(work(written, message)),
    person(written: RepoFiles, message = 'By hand') {
      repo.commit(written, message);
      repo.git('commit', '--quiet', '--amend', '--allow-empty', '--no-edit', '--author', 'Ann <ann@example.com>');
      return repo.head();
    },
    /** Built by a worker that has seen nothing yet, and brought into the repository. */
    async candidate(kept: string[] = []) {
      const mirror = await mirrorWith(repo.head());
      const sha = await buildCandidate(mirror, { base, head: repo.head(), kept }, fixes);
      repo.git('fetch', '--quiet', mirror.store.dir, sha);
      return sha;
    },
    log: (sha: string, format = '%s') =>
      repo.git('log', '--reverse', `--format=${format}`, '--name-only', `${base}..${sha}`).split(/\n+/),
  };
}

test('a fix goes into the task that it mends, and so does a file that it adds', async () => {
  const { work, fix, candidate, log } = await history();
  work({ 'db.js': 'secret' }, 'feat: connect');
  work({ 'ui.js': '1' }, 'feat: draw');
  fix({ 'db.js': 'env', 'db.test.js': '1' });
  expect(log(await candidate())).toEqual(['feat: connect', 'db.js', 'db.test.js', 'feat: draw', 'ui.js']);
});

test('a file that one task adds and another deletes is in no commit, and an emptied task has none', async () => {
  const { work, candidate, log } = await history();
  work({ 'dump.sql': 'rows' }, 'feat: first');
  work({ 'a.js': '1', 'notes.txt': 'draft' }, 'feat: second');
  work({ 'dump.sql': null, 'notes.txt': null, 'b.js': '1' }, 'feat: third');
  expect(log(await candidate())).toEqual(['feat: second', 'a.js', 'feat: third', 'b.js']);
});

test('tasks that changed only one file share a commit, which names them all', async () => {
  const { work, candidate, repo } = await history();
  work({ a: '1' }, 'feat: first');
  work({ a: '2' }, 'feat: second');
  expect(repo.git('log', '-1', '--format=%B', await candidate())).toBe(
    `feat: second\n\nIncludes "feat: first".\n\n${TRAILER}`,
  );
});

test('no message quotes a value or names a file that was dropped', async () => {
  const { work, fix, candidate, repo, base } = await history();
  const body = 'The pool is shared.\n\nIt logs in with swordfish.\n\nSee scratch.txt for more.';
  work({ 'db.js': "// The pool is shared\nlogin('swordfish')", 'scratch.txt': 'x' }, `feat: connect\n\n${body}`);
  work({ 'api.js': 'key = hunter22' }, 'feat(api): use hunter22');
  fix({ 'db.js': 'login(env)', 'api.js': 'key = env', 'scratch.txt': null }, 'fix: remove swordfish and hunter22');
  expect(repo.git('log', '--reverse', '--format=%B', `${base}..${await candidate()}`)).toBe(
    `feat: connect\n\nThe pool is shared.\n\n${TRAILER}\n\nfeat: change api.js\n\n${TRAILER}`,
  );
});

test("a person's commit keeps its author and words, and gets nothing that an agent wrote", async () => {
  const { work, fix, person, candidate, log } = await history();
  work({ a: 'secret', b: '1' });
  person({ a: 'env', c: '1' }, 'Use the environment');
  fix({ c: '2' });
  expect(log(await candidate(), '%an: %s')).toEqual(['Test: feat: work', 'b', 'c', 'Ann: Use the environment', 'a']);
});

test('a person whose files were all changed again is a co-author', async () => {
  const { work, fix, person, candidate, log } = await history();
  work({ a: '1' });
  person({ a: '2' });
  fix({ a: '3' });
  expect(log(await candidate(), '%(trailers)')).toEqual([TRAILER, 'Co-authored-by: Ann <ann@example.com>', 'a']);
});

test('fixes of pushed work become one commit on top of it', async () => {
  const { work, fix, candidate, log, repo } = await history();
  const pushed = work({ a: '1' });
  fix({ a: '2' }, 'fix: first');
  fix({ a: '3' }, 'fix: second');
  const sha = await candidate([pushed]);
  expect([log(sha), repo.git('rev-parse', `${sha}^`)]).toEqual([['feat: work', 'a', 'fix: first', 'a'], pushed]);
});

test('a merge keeps what it took in, and the work goes on top of it', async () => {
  const { work, fix, person, candidate, repo, base } = await history();
  const theirs = person({ b: '1' });
  repo.git('reset', '--hard', base);
  work({ a: 'secret' });
  repo.git('merge', '--no-ff', '-m', `Merge\n\n${TRAILER}`, theirs);
  fix({ a: 'env' });
  const sha = await candidate([theirs]);
  expect(repo.git('log', '--first-parent', '--format=%s', `${base}..${sha}`)).toBe('feat: work\nMerge');
  expect(repo.git('rev-parse', `${sha}^^1`, `${sha}^^2`)).toBe(`${base}\n${theirs}`);
});

test.each([
  ['the last task to change a file gets it', ['a b', 'b c'], ['a', 'b c']],
  ['a task takes a file back rather than go empty', ['a', 'a b'], ['a', 'b']],
  ['even if the next has to do the same', ['a', 'a b', 'b c'], ['a', 'b', 'c']],
  ['but never the only file of another', ['a', 'a'], ['', 'a']],
])('%s', (_, touched, expected) => {
  const commits = touched.map((paths) => ({ by: 'work' as const, touched: new Set(paths.split(' ')) }));
  const shares = assignFiles(commits, [...new Set(touched.join(' ').split(' '))]);
  expect([...shares.values()].map((paths) => paths.join(' '))).toEqual(expected);
});

test.each([
  ['use swordfish', 'password = "swordfish"', ['swordfish']],
  ['use swordfish', 'PASSWORD=swordfish\r\n', ['swordfish']],
  ['use swordfish', 'postgres://shop:swordfish@db', ['swordfish']],
  ['call oldHelper with s3cret', 'oldHelper(s3cret)', ['oldHelper', 's3cret']],
  ['handle carts', '// We handle empty carts', []],
])('%j quotes of %j: %j', (message, text, expected) => expect(quotedWords(message, text)).toEqual(expected));

const SEEDS = Array.from({ length: Number(process.env.SLIPWAY_HISTORIES ?? 5) }, (_, seed) => seed + 1);

test.each(SEEDS)(
  'history %i: the candidate has the same files, no other version of them, and all that is pushed',
  async (seed) => {
    let state = Math.imul(seed, 0x9e3779b1);
    const roll = (sides: number) => ((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) >>> 16) % sides;
    const { repo, base, work, fix, person, fixes, candidate, mirrorWith } = await history({ a: '0', 'd/e': '0' });
    /** Files are written, put back, deleted, and turned into folders and back. */
    const edits = (): RepoFiles => {
      const text = () => (roll(4) === 0 ? null : String(roll(4)));
      const [path, other] = [['a'], ['b'], ['é\n*'], ['d/e', 'd'], ['d', 'd']][roll(5)];
      if (other) repo.write({ [other]: null });
      return { [path]: text(), [`f${roll(3)}`]: text() };
    };
    const kept: string[] = [];
    const merge = (isPushed: boolean) => {
      const ours = repo.head();
      repo.git('reset', '--quiet', '--hard', kept.at(-1) ?? base);
      const path = ['a', 'b', 'f0'][roll(3)];
      const theirs = person({ [path]: `theirs ${roll(9)}` });
      if (isPushed) kept.push(theirs);
      repo.git('reset', '--quiet', '--hard', ours);
      // Any tree will do for a merge, as a fixer or a person may resolve it in any way.
      if (roll(2) === 0) repo.git('checkout', theirs, '--', path);
      const tree = repo.git('rev-parse', `${work(roll(2) === 0 ? edits() : {})}^{tree}`);
      repo.git(
        'reset',
        '--quiet',
        '--hard',
        repo.git('commit-tree', '-p', ours, '-p', theirs, '-m', `Merge\n\n${TRAILER}`, tree),
      );
    };
    const moves = [work, work, fix, fix, person].map((commit) => () => commit(edits()));
    moves.push(...[() => merge(true), () => merge(false), () => kept.push(repo.head())]);
    work(edits());
    for (let left = 2 + roll(5); left > 0; left--) moves[roll(moves.length)]();

    const sha = await candidate(kept);
    const filesOf = (commit: string) => repo.git('ls-tree', '-r', commit).split('\n').filter(Boolean);
    const approved = filesOf('HEAD');
    expect(filesOf(sha)).toEqual(approved);
    const known = [base, ...kept];
    expect(repo.git('rev-list', ...known, '--not', sha)).toBe('');
    const made = repo.git('rev-list', '--parents', sha, '--not', ...known);
    for (const [commit, ...parents] of made.split('\n').flatMap((line) => (line ? [line.split(' ')] : []))) {
      const allowed = [...approved, ...parents.flatMap(filesOf)];
      expect(filesOf(commit).filter((file) => !allowed.includes(file))).toEqual([]);
    }

    expect(await candidate(kept)).toBe(sha);
    const [mirror, range] = [await mirrorWith(sha), { base, head: sha, kept }];
    expect([await isCandidate(mirror, range), await buildCandidate(mirror, range, fixes)]).toEqual([true, sha]);
  },
);
