import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskBlobs, makeRepo, tempDir, TestRepo, needGitLfs } from '@slipway/testkit';
import { confirm } from '../src/confirm';
import { prepare } from '../src/prepare';
import { publish } from '../src/publish';
import { BRANCH, failure, startRun } from './run';

await needGitLfs();

const read = (repo, path) => readFileSync(join(repo.dir, path), 'utf8');
const fenceAfter = (action) => ({ fence: async () => (action(), new AbortController().signal) });

/** Returns whether any of them ran. */
function addHooks(repo) {
  const mark = join(tempDir('marks'), 'ran');
  for (const name of ['reference-transaction', 'pre-push', 'post-merge', 'post-checkout', 'post-index-change']) {
    repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\ntouch ${mark}\n` });
    chmodSync(join(repo.dir, '.git/hooks', name), 0o755);
  }
  return () => existsSync(mark);
}

describe('full mode', () => {
  test('makes the branch in a checkout, touches nothing else, and pushes only if asked', async () => {
    const remote = makeRepo({ a: '1' }).bare();
    const checkout = remote.clone();
    checkout.write({ a: 'edited' });
    const hookRan = addHooks(checkout);
    const index = read(checkout, '.git/index');
    const run = await startRun(checkout.dir);
    const at = await run.code({ a: '2' });

    const published = await run.do(publish, { at });
    expect(published.delivery).toEqual({
      branch: BRANCH,
      commit: at.sha,
      pull_request: null,
      pushed: false,
      worktree: null,
    });
    expect(await run.do(publish, { at }, { fence: () => Promise.reject(new Error('wrote twice')) })).toEqual(published);
    expect([checkout.git('rev-parse', BRANCH), remote.git('branch', '--list', BRANCH)]).toEqual([at.sha, '']);

    const { delivery } = await (await startRun(checkout.dir, { push: true })).do(publish, { at }, { blobs: run.blobs });
    expect([delivery.pushed, remote.git('rev-parse', BRANCH)]).toEqual([true, at.sha]);
    expect([read(checkout, 'a'), read(checkout, '.git/index'), checkout.head(), hookRan()]).toEqual([
      'edited',
      index,
      run.start.sha,
      false,
    ]);

    expect((await run.do(confirm, { delivery })).stands).toBe(true);
    remote.git('branch', '-D', BRANCH);
    expect((await run.do(confirm, { delivery })).stands).toBe(false);
  });

  test('does not move a branch that is checked out', async () => {
    const repo = makeRepo({ a: '1' });
    const folder = tempDir('worktree');
    repo.git('worktree', 'add', '-b', BRANCH, folder);
    const run = await startRun(repo.dir);
    await expect(run.do(publish, { at: await run.code({ a: '2' }) })).rejects.toMatchObject(
      failure('needs_person', folder),
    );
  });

  test.each(['checkout', 'bare'])('forces only over its own heads, and loses a race safely (%s)', async (kind) => {
    const source = makeRepo({ a: '1' });
    const repo = kind === 'bare' ? source.bare() : source;
    const commitOn = (parent) => {
      const sha = repo.git('commit-tree', '-m', 'Theirs', '-p', parent, 'main^{tree}');
      repo.git('update-ref', `refs/heads/${BRANCH}`, sha);
    };
    const run = await startRun(repo.dir);
    const [first, at] = [await run.code({ a: '2' }), await run.code({ a: '3' })];

    await expect(run.do(publish, { at }, { fence: () => Promise.reject(new Error('lease lost')) })).rejects.toThrow(
      'lease lost',
    );
    expect(repo.git('branch', '--list', BRANCH)).toBe('');
    const raced = await run.do(
      publish,
      { at },
      fenceAfter(() => commitOn('main')),
    );
    expect(raced).toEqual({
      type: 'branch_moved',
      head: repo.git('rev-parse', BRANCH),
      related: false,
      free_name: `${BRANCH}-2`,
    });

    repo.git('branch', '-D', BRANCH);
    await run.do(publish, { at: first });
    expect((await run.do(publish, { at })).type).toBe('branch_moved');
    expect((await run.do(publish, { at, own_heads: [first.sha] })).type).toBe('delivered');
    const late = await run.do(
      publish,
      { at: first, own_heads: [at.sha] },
      fenceAfter(() => commitOn(at.sha)),
    );
    expect(late).toMatchObject({ type: 'branch_moved', head: repo.git('rev-parse', BRANCH), related: true });
  });

  test("a server's refusal needs a person", async () => {
    const remote = makeRepo({ a: '1' }).bare();
    remote.write({ 'hooks/pre-receive': '#!/bin/sh\necho no new branches; exit 1\n' });
    chmodSync(join(remote.dir, 'hooks/pre-receive'), 0o755);
    const run = await startRun(remote.dir);
    await expect(run.do(publish, { at: await run.code({ a: '2' }) })).rejects.toMatchObject(
      failure('needs_person', 'no new branches'),
    );
  });

  test('works from a shallow clone', async () => {
    const remote = makeRepo({ a: '1' });
    remote.commit({ a: '2' });
    const checkout = new TestRepo(tempDir('shallow'));
    checkout.git('clone', '--depth=1', `file://${remote.dir}`, '.');
    const run = await startRun(checkout.dir, { push: true });
    const at = await run.code({ a: '3' });
    remote.commit({ b: '1' });
    const { base, commit } = await run.do(prepare, { at });
    await run.do(publish, { base, at: commit });
    expect([checkout.git('rev-parse', BRANCH), remote.git('rev-parse', BRANCH)]).toEqual([commit.sha, commit.sha]);
  });

  test('delivers new LFS files, from a worker that did not make them', async () => {
    const checkout = makeRepo({ a: '1' });
    const remote = checkout.bare();
    checkout.git('remote', 'add', 'origin', `file://${remote.dir}`);
    checkout.commit({ '.gitattributes': '*.bin filter=lfs -text\n' });
    checkout.git('push', 'origin', 'main');
    const run = await startRun(checkout.dir, { push: true });
    await run.do(publish, { at: await run.code({ 'big.bin': 'payload' }) });
    const [, oid] = /sha256:(\w+)/.exec(remote.git('show', `${BRANCH}:big.bin`));
    const path = `lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
    expect([read(remote, path), read(checkout, `.git/${path}`)]).toEqual(['payload', 'payload']);
  });
});

describe('lite mode', () => {
  test.each(['main', BRANCH])('fast-forwards %s with its files, and keeps edits', async (branch) => {
    const repo = makeRepo({ a: '1', b: '1', c: '1' });
    const run = await startRun(repo.dir, { mode: 'lite', branch });
    const at = await run.code({ a: '2' });
    repo.write({ b: 'edited', c: 'staged', d: 'untracked' });
    repo.git('add', 'c');
    repo.git('config', `branch.${branch}.mergeOptions`, '--squash');
    const status = repo.git('status', '--porcelain');
    const hookRan = addHooks(repo);

    expect((await run.do(publish, { at })).type).toBe('delivered');
    expect([repo.git('branch', '--show-current'), repo.head(), read(repo, 'a'), hookRan()]).toEqual([
      branch,
      at.sha,
      '2',
      false,
    ]);
    expect(repo.git('status', '--porcelain')).toBe(status);
    expect(await run.do(prepare, { at })).toEqual({ type: 'current' });
  });

  test('names every edit that is in the way, and changes nothing', async () => {
    const repo = makeRepo({ edited: '1', staged: '1', deleted: '1', other: '1' });
    const run = await startRun(repo.dir, { mode: 'lite' });
    const paths = ['edited', 'staged', 'deleted', 'untracked', 'ignored', 'dist/old', 'dist/new', 'file/inside'];
    const at = await run.code(Object.fromEntries(paths.map((path) => [path, 'ours'])));
    const edits = { edited: 'x', staged: 'x', untracked: 'x', ignored: 'x', 'dist/old': 'x', file: 'x', other: 'x' };
    repo.write({ ...edits, deleted: null, '.git/info/exclude': 'ignored\ndist/\n' });
    repo.git('add', 'staged');

    const named = 'in the way: deleted, dist/old, edited, file, ignored, staged, untracked.';
    await expect(run.do(publish, { at })).rejects.toMatchObject(failure('needs_person', named));
    expect(Object.keys(edits).filter((path) => read(repo, path) !== 'x')).toEqual([]);
    expect(repo.git('branch')).toBe('* main');
  });
});

test('a commit that was pushed before its worker and its bundle were lost is not worked on again', async () => {
  const remote = makeRepo({ a: '1' }).bare();
  const run = await startRun(remote.dir);
  const at = await run.code({ a: '2' });
  const emptied = { blobs: diskBlobs() };
  await expect(run.do(publish, { at }, emptied)).rejects.toMatchObject({ failure: 'lost_work' });

  const published = await run.do(publish, { at });
  expect(await run.do(publish, { at }, emptied)).toEqual(published);
});
