// What a user's git configuration, variables and clone may be like.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { gitFailure } from '../src/errors';
import { locateRepo } from '../src/index';
import { mirrorOf, userEnv, workspaceOf } from './helpers';

function userWith(files, variables = {}) {
  const env = userEnv(variables);
  new TestRepo(env.HOME).write(files);
  return env;
}

test.each([
  ['core.excludesFile', { '.gitconfig': '[core]\nexcludesFile = ~/ignored\n', ignored: '\ufeff.tool*\r\n*.log' }],
  ['the default file', { '.config/git/ignore': '.tool*\n*.log\n' }],
])('what %s or .git/info/exclude ignores stays out of a change', async (_, files) => {
  const repo = makeRepo({ 'tracked.log': '1', '.gitignore': '!wanted.log\n' });
  repo.write({ '.git/info/exclude': '*.local\n!.tool-versions\n' });
  const linked = new TestRepo(join(tempDir('linked'), 'work'));
  repo.git('worktree', 'add', linked.dir);
  const { agent, changed } = await workspaceOf(linked, { env: userWith(files) });
  const ignored = ['.tool-history', 'debug.log', 'notes.local'];
  const kept = ['.tool-versions', 'tracked.log', 'wanted.log'];
  agent.write(Object.fromEntries([...ignored, ...kept].map((path) => [path, '2'])));
  expect(await changed()).toEqual(kept);
  expect(agent.git('ls-files', '--others', '--ignored', '--exclude-standard').split('\n')).toEqual(ignored);
});

const USER = '[user]\nname = Ann\nemail = ann@home.test\n';

test.each([
  ['[includeIf "gitdir:/"]\npath = work\n', {}, 'Ann <ann@work.test>, Ann <ann@work.test>'],
  [USER, { GIT_AUTHOR_EMAIL: 'a@shell.test', GIT_COMMITTER_NAME: 'Bo' }, 'Ann <a@shell.test>, Bo <ann@home.test>'],
  [USER, { GIT_AUTHOR_NAME: '', EMAIL: 'last@shell.test' }, 'Ann <ann@home.test>, Ann <ann@home.test>'],
  [`${USER}[author]\nname = Cy\n`, {}, 'Cy <ann@home.test>, Ann <ann@home.test>'],
  ['[user]\nname = Ann\n', { EMAIL: 'last@shell.test' }, 'Ann <last@shell.test>, Ann <last@shell.test>'],
])('with %j and %j, a commit is by %s', async (config, variables, expected) => {
  const env = userWith({ '.gitconfig': config, work: '[user]\nname = Ann\nemail = ann@work.test\n' }, variables);
  const { mirror, commit } = await workspaceOf(makeRepo({ a: '1' }), { env });
  const { author, committer } = await mirror.history.show(await commit());
  expect([author, committer].map(({ name, email }) => `${name} <${email}>`).join(', ')).toBe(expected);
});

test('a history with a malformed old commit is read, though the user has git check what it fetches', async () => {
  const repo = makeRepo({ a: '1' });
  const person = 'Old <old@example.com> 1313584730 +051800';
  const header = `tree ${repo.git('rev-parse', 'HEAD^{tree}')}\nauthor ${person}\ncommitter ${person}`;
  repo.write({ '.git/old': `${header}\n\nOld\n` });
  repo.git('reset', repo.git('hash-object', '-t', 'commit', '-w', '--literally', '.git/old'));
  expect(() => repo.git('fsck')).toThrow(/badTimezone/);
  const head = repo.commit({ a: '2' });
  const { mirror } = await workspaceOf(repo, { env: userWith({ '.gitconfig': '[transfer]\nfsckObjects = true\n' }) });
  expect(await mirror.read(head, 'a')).toBe('2');
});

test('under safe.bareRepository, a bare repository is refused with a way that works', async () => {
  const bare = makeRepo({ a: '1' }).bare();
  const env = userWith({ '.gitconfig': '[safe]\nbareRepository = explicit\n' });
  await expect(locateRepo(bare.dir, '/', env)).rejects.toThrow(/safe\.bareRepository.*file:\/\/ URL/);
  const mirror = await mirrorOf(`file://${bare.dir}`, { env });
  await mirror.repository.ensureCommit(bare.head());
  expect(await mirror.read(bare.head(), 'a')).toBe('1');
});

test("for another owner's repository, both entries of safe.directory are named at once", () => {
  const failure = gitFailure(
    ['rev-parse'],
    '/srv/app',
    "fatal: detected dubious ownership in repository at '/srv/app'",
  );
  expect(failure.message).toContain('both the folder and the .git in it');
});

test('a repository that lacks an object is not taken for an outage', async () => {
  const repo = makeRepo({ a: '1' });
  const blob = repo.git('rev-parse', 'HEAD:a');
  rmSync(join(repo.dir, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  await expect((await mirrorOf(repo.dir)).repository.ensureCommit(repo.head())).rejects.toMatchObject({
    failure: 'needs_person',
    message: expect.stringContaining('lacks objects'),
  });
});

describe('a worktree whose folder was deleted', () => {
  async function deleted(...options) {
    const repo = makeRepo({ a: '1' }).clone();
    const [expected, folder] = [repo.head(), `${repo.dir}-topic`];
    repo.git('worktree', 'add', ...options, '-b', 'topic', folder);
    rmSync(folder, { recursive: true });
    const move = { branch: 'topic', sha: repo.commit({ b: '2' }), expected };
    return { move, folder, checkout: (await mirrorOf(repo.dir)).checkout };
  }

  test('does not hold its branch, and is made again', async () => {
    const { move, folder, checkout } = await deleted();
    expect(await checkout.moveBranch(move)).toBe(true);
    expect(await checkout.ensureWorktree('topic')).toBe(folder);
    expect(existsSync(join(folder, 'b'))).toBe(true);
    await checkout.removeWorktree(folder);
  });

  test('still holds its branch if it is locked', async () => {
    const { move, folder, checkout } = await deleted('--lock');
    await expect(checkout.moveBranch(move)).rejects.toThrow(`is checked out in ${folder}`);
  });
});
