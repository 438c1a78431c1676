import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { createMasker } from '@slipway/masking';
import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { publish } from '../src/publish';
import { BRANCH, startRun } from './run';

const envelopeOf = (payload: string) => ({ payloadType: 'type', payload, signatures: [] });
const noteOn = (repo: TestRepo, sha: string) => repo.git('notes', '--ref=slipway', 'show', sha);
const notesTip = (repo: TestRepo) => repo.git('for-each-ref', '--format=%(objectname)', 'refs/notes');

/** A run with its commit, ready to publish with a note whose payload is `name`. */
async function ready(repo: TestRepo, name: string, options = {}) {
  const run = await startRun(repo.dir, options);
  const at = await run.code({ [name]: name });
  const deliver = (push: boolean, more = {}) =>
    run.do(
      publish,
      { at, note: { envelope: envelopeOf(name), push }, dossier: { risks: [] } },
      { masker: createMasker({}), ...more },
    );
  return { sha: at.sha, line: JSON.stringify(envelopeOf(name)), deliver };
}

function addHook(server: TestRepo, script: string): void {
  server.write({ 'hooks/update': `#!/bin/sh\n${script}\n` });
  chmodSync(join(server.dir, 'hooks/update'), 0o755);
}

test('a checkout always gets the note, and a server only by the setting, before the branch and once', async () => {
  const server = makeRepo({ a: '1' }).bare();
  const checkout = server.clone();
  const quiet = await ready(checkout, 'quiet', { push: true, branch: 'quiet' });
  await quiet.deliver(false);
  expect([noteOn(checkout, quiet.sha), notesTip(server)]).toEqual([quiet.line, '']);

  addHook(server, '[ "$1" = refs/notes/slipway ] || git notes --ref=slipway show "$3"');
  const loud = await ready(checkout, 'loud', { push: true });
  expect(await loud.deliver(true)).toMatchObject({ delivery: { pushed: true }, missing_note: undefined });
  const tips = [notesTip(server), notesTip(checkout)];
  await loud.deliver(true);

  expect([notesTip(server), notesTip(checkout)]).toEqual(tips);
  expect([noteOn(server, loud.sha), noteOn(checkout, loud.sha)]).toEqual([loud.line, loud.line]);
  expect([noteOn(checkout, quiet.sha), server.git('notes', '--ref=slipway').split('\n').length]).toEqual([
    quiet.line,
    1,
  ]);
});

test("a branch that is not pushed has no note pushed, and a checkout's notes follow the server's", async () => {
  const server = makeRepo({ a: '1' }).bare();
  await (await ready(server.clone(), 'local')).deliver(true);
  expect(notesTip(server)).toBe('');

  server.git('notes', '--ref=slipway', 'add', '--message=Theirs', 'main');
  const checkout = server.clone();
  await (await ready(checkout, 'pushed', { push: true })).deliver(true);
  expect([notesTip(checkout), noteOn(checkout, 'main')]).toEqual([notesTip(server), 'Theirs']);
});

test('a shallow and partial clone gets one note after another, and stays as shallow as it was', async () => {
  const origin = makeRepo({ a: '1' });
  origin.commit({ a: '2' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const checkout = new TestRepo(tempDir('repo'));
  checkout.git('clone', '--quiet', '--depth=1', '--filter=blob:none', `file://${origin.dir}`, '.');
  for (const name of ['b', 'c']) {
    const run = await ready(checkout, name, { branch: name });
    await run.deliver(false);
    expect(noteOn(checkout, run.sha)).toBe(run.line);
  }
  expect(checkout.git('rev-list', '--count', 'main')).toBe('1');
});

test('runs that write at once all get their notes in', async () => {
  const server = makeRepo({ a: '1' }).bare();
  const runs = await Promise.all(['b', 'c', 'd', 'e'].map((name) => ready(server, name, { branch: name })));
  await Promise.all(runs.map((run) => run.deliver(true)));
  expect(runs.map(({ sha }) => noteOn(server, sha))).toEqual(runs.map(({ line }) => line));
});

test('a note that somebody puts on the same commit, just before the write, is kept', async () => {
  const server = makeRepo({ a: '1' }).bare();
  const run = await ready(server, 'b');
  await run.deliver(false);
  const fence = () => {
    if (notesTip(server) === '') server.git('notes', '--ref=slipway', 'add', '--message=Theirs', run.sha);
    return Promise.resolve(new AbortController().signal);
  };
  await run.deliver(true, { fence });
  expect(noteOn(server, run.sha)).toBe(`Theirs\n\n${run.line}`);
});

test.each(['No notes here', '503 Service Unavailable'])('a refusal (%s) is disclosed, and no more', async (words) => {
  const server = makeRepo({ a: '1' }).bare();
  addHook(server, `[ "$1" != refs/notes/slipway ] || { echo ${words}; exit 1; }`);
  const run = await ready(server, 'b');
  const { missing_note } = await run.deliver(true);

  expect(server.git('rev-parse', BRANCH)).toBe(run.sha);
  expect(missing_note).toMatch(new RegExp(`not in the git notes on the server.*attestation show run-1.*${words}`));
  expect(missing_note).not.toContain('resume');
});
