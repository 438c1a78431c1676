import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { diskBlobs, makeRepo, tempDir, TestRepo, needGitLfs } from '@slipway/testkit';
import { pruneMirrors } from '../src/index';
import { mirrorOf, userEnv, workspaceOf } from './helpers';

await needGitLfs();

test("work travels as a bundle, in the user's name; a missing, wrong or cut bundle is lost work", async () => {
  const repo = makeRepo({ a: '1' });
  repo.git('config', 'user.name', 'Configured Name');
  const { agent, mirror, base, commit } = await workspaceOf(repo);
  const blobs = diskBlobs();
  agent.write({ a: '2' });
  const sent = await mirror.send(base, await commit(), blobs);

  const other = await mirrorOf(repo.dir);
  await other.receive(base, [sent], blobs);
  expect(await other.read(sent.sha, 'a')).toBe('2');
  expect((await other.history.show(sent.sha)).author.name).toBe('Configured Name');

  const third = await mirrorOf(repo.dir);
  const path = join(blobs.dir, sent.bundle);
  truncateSync(path, statSync(path).size - 30);
  for (const bad of [{ ...sent, bundle: 'gone' }, { ...sent, sha: '1'.repeat(40) }, sent]) {
    await expect(third.receive(base, [bad], blobs)).rejects.toMatchObject({
      failure: 'lost_work',
      details: { lost: bad.sha },
    });
  }
  await expect(third.receive('1'.repeat(40), [], blobs)).rejects.toMatchObject({ failure: 'needs_person' });
});

test('jobs that need the same commit at once download its bundle once', async () => {
  const repo = makeRepo({ a: '1' });
  const { agent, mirror, base, commit } = await workspaceOf(repo);
  const blobs = diskBlobs();
  agent.write({ a: '2' });
  const sent = await mirror.send(base, await commit(), blobs);

  const getFile = jest.spyOn(blobs, 'getFile');
  const rootDir = tempDir('mirrors');
  const jobs = Array.from({ length: 3 }, async () => {
    const other = await mirrorOf(repo.dir, { rootDir });
    await other.receive(base, [sent], blobs);
    return other.read(sent.sha, 'a');
  });
  expect(await Promise.all(jobs)).toEqual(['2', '2', '2']);
  expect(getFile).toHaveBeenCalledTimes(1);
});

test('twenty jobs start on one new mirror at once', async () => {
  const repo = makeRepo({ a: '1' });
  const rootDir = tempDir('mirrors');
  const jobs = Array.from({ length: 20 }, async (_, index) => {
    const { agent, mirror, base, commit } = await workspaceOf(repo, { rootDir });
    agent.write({ a: `job ${index}` });
    return mirror.read((await mirror.send(base, await commit(), diskBlobs())).sha, 'a');
  });
  expect(await Promise.all(jobs)).toEqual(jobs.map((_, index) => `job ${index}`));
  expect(repo.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main');
});

test('a mirror that a killed worker left half-made or locked heals', async () => {
  const repo = makeRepo({ a: '1' });
  const rootDir = tempDir('mirrors');
  const { dir } = (await mirrorOf(repo.dir, { rootDir })).store;
  new TestRepo(dir).write({ 'slipway-used': null, objects: null, 'config.lock': '' });
  expect(await (await workspaceOf(repo, { rootDir })).changed()).toEqual([]);

  const sha = repo.commit({ a: '2' });
  new TestRepo(dir).write({ 'shallow.lock': '', [`refs/fetched/${sha}.lock`]: '' });
  mkdirSync(`${dir}.lock`);
  utimesSync(`${dir}.lock`, 1000, 1000);
  expect(await (await workspaceOf(repo, { rootDir })).mirror.read(sha, 'a')).toBe('2');
});

test('pruning removes unused mirrors, and keeps the work in the others', async () => {
  const rootDir = tempDir('mirrors');
  const old = await mirrorOf(makeRepo({}).dir, { rootDir });
  utimesSync(join(old.store.dir, 'slipway-used'), 1000, 1000);
  const { agent, mirror, commit, changed } = await workspaceOf(makeRepo({ a: '1' }), { rootDir });
  agent.write({ a: '2' });
  const sha = await commit();
  await pruneMirrors(rootDir, 3_600_000);
  expect(readdirSync(rootDir).map((name) => join(rootDir, name))).toEqual([mirror.store.dir]);
  expect([await mirror.read(sha, 'a'), await changed()]).toEqual(['2', ['a']]);
});

test('a mirror that cannot be pruned is reported and kept, and the others are still pruned', async () => {
  const rootDir = tempDir('mirrors');
  const old = await mirrorOf(makeRepo({}).dir, { rootDir });
  utimesSync(join(old.store.dir, 'slipway-used'), 1000, 1000);
  mkdirSync(join(rootDir, '0.git'));
  symlinkSync('slipway-used', join(rootDir, '0.git/slipway-used'));
  await expect(pruneMirrors(rootDir, 3_600_000)).rejects.toThrow(/ELOOP.*0\.git/);
  expect(readdirSync(rootDir)).toEqual(['0.git']);
});

describe('Git LFS', () => {
  function withLfs() {
    const repo = makeRepo({ 'plain [1].bin': 'committed before LFS' });
    repo.git('lfs', 'install', '--local');
    repo.write({ '.gitattributes': '*.bin filter=lfs -text\n', 'big.bin': 'payload' });
    repo.git('add', '.gitattributes', 'big.bin');
    repo.git('commit', '-m', 'Add a large file');
    return repo;
  }

  test('files are there, stay out of the diff, and travel with a bundle', async () => {
    const repo = withLfs();
    const { agent, mirror, base, changed, commit } = await workspaceOf(repo);
    expect(readFileSync(join(agent.dir, 'big.bin'), 'utf8')).toBe('payload');
    agent.write({ 'plain [1].bin': 'committed before LFS', 'big.bin': 'payload', 'new.bin': 'more' });
    expect(await changed()).toEqual(['new.bin']);

    const blobs = diskBlobs();
    const sent = await mirror.send(base, await commit(), blobs);
    const other = await mirrorOf(repo.dir);
    // As a worker leaves it that is killed between the commit and its files.
    await other.receive(base, [], blobs);
    await other.store.git.run(['bundle', 'unbundle', join(blobs.dir, sent.bundle)]);
    await other.receive(base, [sent], blobs);
    const { dir } = await other.open(sent.sha, join(tempDir('job'), 'work'));
    expect(await other.read(sent.sha, 'new.bin')).toContain('oid sha256:');
    expect(readFileSync(join(dir, 'new.bin'), 'utf8')).toBe('more');
  });

  test('a missing program or a missing file needs a person', async () => {
    const repo = withLfs();
    const bin = tempDir('bin');
    symlinkSync(execFileSync('sh', ['-c', 'command -v git']).toString().trim(), join(bin, 'git'));
    const needsPerson = (text) => ({ failure: 'needs_person', message: expect.stringContaining(text) });
    await expect(workspaceOf(repo, { env: userEnv({ PATH: bin }) })).rejects.toMatchObject(
      needsPerson('git-lfs is not installed'),
    );
    rmSync(join(repo.dir, '.git/lfs'), { recursive: true });
    await expect(workspaceOf(repo)).rejects.toMatchObject(needsPerson('Git LFS files could not be fetched'));
  });
});
