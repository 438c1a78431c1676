import { chmodSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { changedPaths } from '@slipway/contracts';
import { locateRepo, openMirror } from '@slipway/git';
import { diskBlobs, makeRepo, tempDir, type TestRepo } from '@slipway/testkit';
import { loadPart } from '../src/diffs';

const linesOf = (word: string) => Array.from({ length: 30 }, (_, index) => `${word} ${index}\n`).join('');

async function changeOf(before: Record<string, string>, edit: (repo: TestRepo) => void) {
  const repo = makeRepo(before);
  const base = repo.head();
  edit(repo);
  const sha = repo.commit({});
  const env = { PATH: process.env.PATH, HOME: tempDir('home') };
  const options = { forges: [], rootDir: tempDir('mirrors'), env, signal: new AbortController().signal };
  const mirror = await openMirror({ repo: await locateRepo(repo.dir, '/', env), ...options });
  await mirror.receive(base, [{ sha, bundle: null }], diskBlobs());
  return {
    mirror,
    whole: () => mirror.readableDiffs(base, sha),
    load: (files: string[]) => loadPart(mirror, base, sha, { number: 1, of: 2, files, slice: null }),
  };
}

test('a part has its files just as the whole diff has them', async () => {
  const before = { 'old/name': linesOf('moved'), gone: 'bye\n', 'run.sh': 'x\n', link: 'text\n', folder: 'a file\n' };
  const { whole, load } = await changeOf(before, (repo) => {
    repo.write({ 'old/name': null, gone: null, link: null, folder: null });
    repo.write({ 'new/moved': `${linesOf('moved')}more\n`, 'new/copy': `${linesOf('moved')}more\nand more\n` });
    repo.write({ 'folder/inner': 'inside\n', twin1: 'same\n', twin2: 'same\n', ':*': 'star\n', empty: '' });
    repo.write({ image: Buffer.from([0x89, 0, 0xff]), script: 'text with one NUL\0\n' });
    writeFileSync(Buffer.from(`${repo.dir}/caf\xe9`, 'latin1'), 'not UTF-8\n');
    chmodSync(join(repo.dir, 'run.sh'), 0o755);
    symlinkSync('run.sh', join(repo.dir, 'link'));
    repo.git('submodule', 'add', makeRepo({ b: '1' }).dir, 'lib');
  });
  const diffs = await whole();
  expect(diffs.flatMap(({ old_path }) => old_path ?? [])).toEqual(['old/name']);
  expect(diffs.flatMap(({ opaque }) => opaque?.path ?? [])).toEqual(['image', 'lib', 'script']);

  for (const part of [...diffs.map((diff) => [diff]), diffs, []]) {
    const files = part.map(({ path }) => path);
    expect(await load([...files, 'not changed'])).toEqual({
      diff: part.map(({ patch }) => patch).join(''),
      shown: { files, opaque: part.flatMap(({ opaque }) => opaque ?? []) },
      allPaths: changedPaths(diffs),
    });
  }
});

test("git prints nothing of another part's files but their names", async () => {
  const { mirror, load } = await changeOf({ own: 'old\n', other: 'old\n' }, (repo) => {
    repo.write({ own: 'wanted\n', other: 'unwanted\n', binary: 'unwanted\0\n' });
  });
  const run = jest.spyOn(mirror.store.git, 'runUnchecked');
  await load(['own']);
  const results = await Promise.all(run.mock.results.map(({ value }) => value));
  const printed = results.map(({ stdout }) => stdout.toString()).join('');
  expect(printed).toContain('+wanted');
  expect(printed).not.toContain('unwanted');
});

test("a rename is kept in a change that is at git's limit on renames", async () => {
  const { mirror, whole, load } = await changeOf({ 'old/a': linesOf('moved') }, (repo) => {
    repo.write({ 'old/a': null, 'new/b': `${linesOf('moved')}more\n` });
  });
  await mirror.store.git.run(['config', 'diff.renameLimit', '1']);
  const [renamed] = await whole();
  expect(renamed.status).toBe('renamed');
  expect((await load(['new/b'])).diff).toBe(renamed.patch);
});
