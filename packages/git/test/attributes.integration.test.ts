import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { diskBlobs, makeRepo, tempDir } from '@slipway/testkit';
import { workspaceOf } from './helpers';

const bytes = (place, path) => readFileSync(join(place.dir, path));
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const ATTRIBUTES = '*.sh text eol=crlf\n*.c ident\n*.rc text working-tree-encoding=UTF-16LE\n*.txt text\n';

/** The attributes come after the files, so nothing in the repository is normalized. */
function withLateAttributes(files) {
  const repo = makeRepo(files);
  repo.write({ '.gitattributes': ATTRIBUTES });
  repo.git('add', '.gitattributes');
  repo.git('commit', '-m', 'Attributes');
  return repo;
}

const FILES = {
  'run.sh': 'a\nb\n',
  'mixed.sh': 'a\r\nb\n',
  'id.c': '$Id$\n',
  'old.c': '$Id: 1234 $\n',
  'app.rc': 'name\n',
  'dos.txt': 'a\r\nb\r\n',
};

test('a workspace holds the bytes that a clone does, and none of them counts as a change', async () => {
  const repo = withLateAttributes(FILES);
  const clone = { dir: tempDir('clone') };
  repo.git('clone', '--quiet', repo.dir, clone.dir);
  const { agent, changed } = await workspaceOf(repo);

  expect(bytes(agent, 'run.sh').toString()).toBe('a\r\nb\r\n');
  for (const path of Object.keys(FILES)) {
    expect(bytes(agent, path)).toEqual(bytes(clone, path));
    utimesSync(join(agent.dir, path), 1000, 1000);
  }
  expect(await changed()).toEqual([]);
});

test('edits and new files are stored as git would store them', async () => {
  const { agent, mirror, commit } = await workspaceOf(withLateAttributes(FILES));
  agent.write({
    'run.sh': 'a\r\nc\r\n',
    'new.sh': 'x\r\n',
    'id.c': `${bytes(agent, 'id.c')}more\n`,
    'app.rc': utf16('é\n'),
  });
  const sha = await commit();
  const stored = await Promise.all(['run.sh', 'new.sh', 'id.c', 'app.rc'].map((path) => mirror.read(sha, path)));
  expect(stored).toEqual(['a\nc\n', 'x\n', '$Id$\nmore\n', 'é\n']);
});

test("an agent's new attributes change no file that it left alone", async () => {
  const { agent, changed } = await workspaceOf(makeRepo({ 'dos.txt': 'a\r\n' }));
  agent.write({ '.gitattributes': '* text\n', 'dos.txt': 'a\r\n' });
  expect(await changed()).toEqual(['.gitattributes']);
});

test("a file that is not in its encoding is the agent's failure", async () => {
  const { agent, workspace } = await workspaceOf(withLateAttributes(FILES));
  agent.write({ 'app.rc': 'odd' });
  await expect(workspace.snapshot()).rejects.toMatchObject({
    failure: 'agent',
    message: expect.stringContaining('app.rc'),
  });
});

test('files that are not normalized can be merged and restored', async () => {
  const lines = (first: string, last: string) => `${first}\r\n2\r\n3\r\n4\r\n${last}\r\n`;
  const repo = withLateAttributes({ ...FILES, 'both.txt': lines('1', '5'), 'gone.txt': 'a\r\n' });
  repo.write({ '.git/info/attributes': '* -text -ident -working-tree-encoding\n' });
  const since = repo.head();
  const incoming = repo.commit({ 'both.txt': lines('one', '5'), 'gone.txt': null });
  repo.git('switch', '-c', 'ours', since);
  repo.commit({ 'both.txt': lines('1', 'five'), 'gone.txt': 'b\r\n' });
  const { agent, workspace, mirror, base, changed } = await workspaceOf(repo);
  await mirror.receive(since, [{ sha: incoming, bundle: null }], diskBlobs());

  expect(await workspace.merge(incoming, since)).toEqual(['gone.txt']);
  expect(await changed()).toEqual(['both.txt']);
  expect(await mirror.read(await workspace.snapshot(), 'both.txt')).toBe(lines('one', 'five'));
  agent.write({ 'dos.txt': 'other', 'run.sh': null });
  await workspace.restore(base);
  expect([await changed(), bytes(agent, 'run.sh').toString()]).toEqual([[], 'a\r\nb\r\n']);
});

test('files under a filter are named, whichever side has the attribute', async () => {
  const attributes = '[attr]secret filter=git-crypt\nprivate/** secret\nprivate/open -filter\n';
  const { agent, mirror, base, commit } = await workspaceOf(
    makeRepo({ '.gitattributes': attributes, 'private/old': '1' }),
  );
  agent.write({
    '.gitattributes': '*.new filter=other\n*.bin filter=lfs\n',
    ...Object.fromEntries(['private/é new', 'private/open', 'a.new', 'a.bin', 'plain'].map((path) => [path, path])),
    'private/old': null,
  });
  expect(await mirror.filteredFiles(base, await commit())).toEqual([
    { path: 'a.new', filter: 'other' },
    { path: 'private/é new', filter: 'git-crypt' },
  ]);
});
