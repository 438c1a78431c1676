import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, needGitLfs, type TestRepo } from '@slipway/testkit';
import { workspaceOf } from './helpers';

await needGitLfs();

const IMAGE = Buffer.from([0x89, 0x50, 0, 0xff]);

async function diffsOf(before, write, more?: (agent: TestRepo) => void) {
  const { agent, mirror, base, commit } = await workspaceOf(makeRepo(before));
  agent.write(write);
  more?.(agent);
  const sha = await commit();
  const diffs = await mirror.readableDiffs(base, sha);
  expect((await mirror.describe(base, sha)).files.map((file) => file.patch_bytes)).toEqual(
    diffs.map((file) => file.patch_bytes),
  );
  return {
    diffs: Object.fromEntries(diffs.map((diff) => [diff.path, diff])),
    changes: await mirror.changes(base, sha),
  };
}

test('a NUL byte, on either side, hides no text from review or from the gates', async () => {
  const { diffs, changes } = await diffsOf(
    { 'bin/deploy': '#!/bin/sh\nsafe\n', cleaned: 'old\0\n' },
    { 'bin/deploy': '#!/bin/sh\nunsafe\n#\0\n', cleaned: 'new\n' },
  );
  expect(diffs['bin/deploy'].patch).toContain(' #!/bin/sh\n-safe\n+unsafe\n+#␀\n');
  expect(diffs['bin/deploy'].opaque).toEqual({ path: 'bin/deploy', kind: 'binary', readable: true });
  expect(diffs.cleaned).toMatchObject({ patch: expect.stringContaining('-old␀\n+new\n'), opaque: null });
  expect(changes[0].patch).toContain('+unsafe\n');
});

test('new content that nobody could read is marked, and a move, a mode or a deletion is not', async () => {
  const { diffs } = await diffsOf(
    {
      moved: Buffer.concat([IMAGE, IMAGE]),
      gone: Buffer.from([0]),
      tool: Buffer.from([0, 1]),
      link: Buffer.from([0, 2]),
    },
    {
      moved: null,
      there: Buffer.concat([IMAGE, IMAGE]),
      gone: null,
      link: null,
      image: IMAGE,
      large: `\0${'x'.repeat(300_000)}`,
    },
    (agent) => {
      chmodSync(join(agent.dir, 'tool'), 0o755);
      symlinkSync('../outside', join(agent.dir, 'link'));
    },
  );
  expect(Object.values(diffs).flatMap(({ opaque }) => opaque ?? [])).toEqual([
    { path: 'image', kind: 'binary', readable: false },
    { path: 'large', kind: 'binary', readable: false },
  ]);
  expect(diffs.tool.patch).toContain('new mode 100755');
  expect(diffs.link.patch).toMatch(/new file mode 120000[^]*\+\.\.\/outside/);
});

test.each(['-diff', 'binary', 'diff=other'])('the attribute %s hides nothing', async (attribute) => {
  const { diffs } = await diffsOf({ a: 'old\n' }, { '.gitattributes': `* ${attribute}\n`, a: 'new\n' });
  expect(diffs.a).toMatchObject({ patch: expect.stringContaining('-old\n+new\n'), opaque: null });
});

test('text that moves into LFS is shown, and other LFS files are marked', async () => {
  const rule = '*.bin filter=lfs -text\n';
  const { diffs } = await diffsOf(
    { '.gitattributes': rule, 'src/a.js': 'one\ntwo\n', 'src/same.js': 'same\n' },
    {
      '.gitattributes': `${rule}src/** filter=lfs\n`,
      'src/a.js': 'one\nthree\n',
      'src/b.js': 'new\n',
      'image.bin': IMAGE,
    },
  );
  expect(diffs['src/a.js'].patch).toContain(' one\n-two\n+three\n');
  expect(diffs['src/b.js'].patch).toContain('+new\n');
  expect(Object.values(diffs).flatMap(({ opaque }) => opaque ?? [])).toEqual([
    { path: 'image.bin', kind: 'lfs', readable: false },
    { path: 'src/a.js', kind: 'lfs', readable: true },
    { path: 'src/b.js', kind: 'lfs', readable: true },
  ]);
});

test("a submodule's new commit is marked", async () => {
  const repo = makeRepo({ a: '1' });
  const base = repo.head();
  repo.git('submodule', 'add', makeRepo({ b: '1' }).dir, 'lib');
  const sha = repo.commit({});
  const diffs = await (await workspaceOf(repo)).mirror.readableDiffs(base, sha);
  expect(diffs.map(({ opaque }) => opaque)).toEqual([null, { path: 'lib', kind: 'submodule', readable: false }]);
});

test('each of many binary files gets its own content', async () => {
  const names = Array.from({ length: 105 }, (_, index) => `file-${String(index).padStart(3, '0')}`);
  const isText = (index: number) => index % 50 === 1;
  const contentOf = (name: string, index: number) =>
    isText(index) ? `${name}\0\n` : Buffer.concat([IMAGE, Buffer.alloc(index, '\n')]);
  const { diffs } = await diffsOf({}, Object.fromEntries(names.map((name, index) => [name, contentOf(name, index)])));
  expect(names.map((name) => diffs[name].opaque.readable)).toEqual(names.map((_, index) => isText(index)));
  expect(diffs['file-101'].patch).toMatch(/@@\n\+file-101␀\n$/);
});
