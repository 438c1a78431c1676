import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo } from '@slipway/testkit';
import { adopt } from '../src/adopt';
import { diff } from '../src/diff';
import { integrate } from '../src/integrate';
import { prepare } from '../src/prepare';
import { publish } from '../src/publish';
import { survey } from '../src/survey';
import { BRANCH, failure, LINES, startRun } from './run';

test('integrate stacks a task with its message, drops an empty one, and reports a conflict', async () => {
  const run = await startRun(makeRepo({ a: LINES }).dir);
  const at = await run.code({ a: LINES.replace('one', '1') });
  const incoming = await run.code({ a: LINES.replace('eight', '8') }, run.start, 'feat: second\n\n# Why');
  const { commit } = await run.do(integrate, { at, incoming });

  const mirror = await run.mirror(commit);
  const { message, author } = await (await run.mirror(incoming)).history.show(incoming.sha);
  expect(await mirror.history.show(commit.sha)).toMatchObject({ parents: [at.sha], message, author });
  expect(await mirror.read(commit.sha, 'a')).toMatch(/^1\n[^]*8\n$/);
  const { patch } = await run.do(diff, { at: commit });
  expect(readFileSync(join(run.blobs.dir, patch), 'utf8')).toContain('-eight\n+8\n');

  for (const empty of [incoming, run.start]) {
    expect(await run.do(integrate, { at: commit, incoming: empty })).toEqual({ type: 'integrated', commit });
  }
  expect(await run.do(integrate, { incoming })).toEqual({ type: 'integrated', commit: incoming });
  expect(await run.do(integrate, { at, incoming: await run.code({ a: null }) })).toEqual({
    type: 'conflict',
    files: ['a'],
  });
});

test('integrate stops when one task writes a file and another puts it under a git filter', async () => {
  const run = await startRun(makeRepo({ a: LINES }).dir);
  const file = await run.code({ 'secret/prices': 'margin' }, run.start);
  const filter = await run.code({ '.gitattributes': 'secret/** filter=crypt\n' }, run.start);
  const stop = failure('needs_person', 'does not run: secret/prices (crypt).');
  await expect(run.do(integrate, { at: file, incoming: filter })).rejects.toMatchObject(stop);
  await expect(run.do(integrate, { at: filter, incoming: file })).rejects.toMatchObject(stop);
});

test("adopt takes a person's commit only if it descends from the base", async () => {
  const repo = makeRepo({ a: '1' });
  repo.git('branch', 'old');
  repo.commit({ a: '2' });
  const run = await startRun(repo.dir);
  repo.git('switch', '-c', 'mine');
  const sha = repo.commit({ a: '3' });
  expect(await run.do(adopt, { ref: 'mine' })).toMatchObject({
    commit: { sha, bundle: expect.any(String) },
    change: { files: [{ path: 'a' }] },
  });
  await expect(run.do(adopt, { ref: 'old' })).rejects.toMatchObject(failure('needs_person', 'does not descend'));
  await expect(run.do(adopt, { ref: 'none' })).rejects.toMatchObject(failure('needs_person', 'Check --from'));
});

describe('prepare', () => {
  test('stops when the base has put a file of the change under a git filter', async () => {
    const repo = makeRepo({ '.gitattributes': 'old/** filter=crypt\n' });
    const run = await startRun(repo.dir);
    const at = await run.code({ 'old/by-a-person': 'ciphertext', 'new/prices': 'margin' });
    repo.commit({ other: '1' });
    expect(await run.do(prepare, { at })).toMatchObject({ type: 'moved' });
    repo.commit({ '.gitattributes': 'old/** filter=crypt\nnew/** filter=crypt\n' });
    await expect(run.do(prepare, { at })).rejects.toMatchObject(
      failure('needs_person', 'does not run: new/prices (crypt).'),
    );
  });

  test('rebases when the base moved, and the patch id stays', async () => {
    const remote = makeRepo({ a: LINES, 'z.png': Buffer.from([0, 1]) });
    const run = await startRun(remote.clone().dir);
    const first = await run.code({ a: LINES.replace('eight', '8') }, run.start, 'First');
    const at = await run.code({ 'z.png': Buffer.from([0, 2]) }, first, 'Second');
    expect(await run.do(prepare, { at })).toEqual({ type: 'current' });

    const base = remote.commit({ a: `zero\n${LINES}` });
    const moved = await run.do(prepare, { at });
    expect(moved).toMatchObject({ type: 'moved', base });
    const commits = await (await run.mirror(moved.commit, base)).history.between(base, moved.commit.sha);
    expect(commits.map((commit) => commit.message.split('\n')[0])).toEqual(['First', 'Second']);

    const id = async (input) => (await run.do(survey, { identity: { kind: 'instruction' }, ...input })).change.patch_id;
    const approved = await id({ at });
    expect(await id({ base, at: moved.commit })).toBe(approved);
    expect(await id({ at: await run.code({ 'z.png': Buffer.from([0, 3]) }, first) })).not.toBe(approved);
    expect(await id({ at: await run.code({ a: LINES.replace('eight', ' 8') }, at) })).not.toBe(approved);
    expect(await id({})).toBe('');

    const sha = remote.commit({ a: LINES.replace('eight', 'VIII') });
    expect(await run.do(prepare, { at })).toEqual({
      type: 'conflict',
      base: sha,
      theirs: { sha, bundle: null },
      files: ['a'],
    });
  });

  test('does not bring back a commit that the base branch dropped', async () => {
    const repo = makeRepo({ a: '1' });
    repo.commit({ b: '1' });
    const run = await startRun(repo.dir);
    const at = await run.code({ a: '2' });
    repo.git('reset', '--hard', 'HEAD~1');
    const { base, commit } = await run.do(prepare, { at });
    expect([base, await (await run.mirror(commit, base)).list(commit.sha)]).toEqual([repo.head(), ['a']]);
  });

  test("takes in other people's commits, and never rewrites them afterwards", async () => {
    const remote = makeRepo({ a: '1' }).bare();
    const run = await startRun(remote.dir);
    const at = await run.code({ a: '2' });
    await run.do(publish, { at });
    const other = remote.clone();
    other.git('switch', BRANCH);
    const theirs = other.commit({ b: '1' });
    other.git('push');

    const clash = await run.code({ b: '2' }, at);
    expect(await run.do(prepare, { at: clash, take_in: theirs })).toMatchObject({
      type: 'conflict',
      theirs: { sha: theirs },
      files: ['b'],
    });
    const merged = await run.do(prepare, { at, take_in: theirs });
    expect(await run.do(prepare, { at: merged.commit, take_in: theirs })).toEqual({ type: 'current' });

    other.git('switch', 'main');
    const base = other.commit({ c: '1' });
    other.git('push');
    const { commit } = await run.do(prepare, { at: merged.commit });
    expect((await run.do(publish, { base, at: commit })).type).toBe('delivered');
    expect(remote.git('rev-list', BRANCH)).toContain(theirs);
    expect(remote.git('diff', '--name-only', 'main', BRANCH)).toBe('a\nb');
    expect(remote.git('log', '-1', '--format=%(trailers)', BRANCH)).toBe(
      'Slipway-Run: run-1\nSlipway-Identity: {"kind":"instruction"}',
    );
  });
});
