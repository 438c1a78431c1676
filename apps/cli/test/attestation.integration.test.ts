// `attestation verify`, as a repository's CI runs it.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateKeyPair, signStatement } from '@slipway/attestation';
import { makeRepo, tempDir, type TestRepo } from '@slipway/testkit';
import { statementFor } from '../../../packages/attestation/test/sample';
import { newUser } from './cli';

const key = generateKeyPair();
const { env, slipway } = newUser();

function fileOf(text: string): string {
  const path = join(tempDir('files'), 'file');
  writeFileSync(path, text);
  return path;
}

const KEY = ['--key', fileOf(`\ufeff${generateKeyPair().publicKey}Ours:\n${key.publicKey}`.replaceAll('\n', '\r\n'))];
const verify = (repo: Pick<TestRepo, 'dir'>, ...args: string[]) =>
  slipway(['attestation', 'verify', ...args], { cwd: repo.dir, all: true });

/** A repository whose branch `topic` has a statement, in a file and in a note. */
function delivered(predicate = {}) {
  const repo = makeRepo({ a: '1' });
  const base = repo.head();
  repo.git('switch', '--quiet', '--create', 'topic');
  const commit = repo.commit({ a: '2' });
  const statement = statementFor(commit, repo.git('rev-parse', 'HEAD^{tree}'), { base, ...predicate });
  const file = fileOf(JSON.stringify(signStatement(statement, key)));
  repo.git('notes', '--ref=slipway', 'add', '--file', file);
  return { repo, commit, file };
}

test('it takes the commit, says what was stated as plain text, and starts no stack', async () => {
  const { repo, commit, file } = delivered({ residual_risks: ['A\n::error::\u001b[2Jrisk'] });
  const { exitCode, stdout } = await verify(repo, file, '--commit', 'topic', '--base', 'main', '--strict', ...KEY);

  expect([exitCode, readdirSync(env.SLIPWAY_HOME)]).toEqual([0, []]);
  expect(stdout).toContain(`covers the commit ${commit.slice(0, 10)}`);
  expect(stdout).toMatch(/Command passed: npm test.*\n.*general \(claude, opus\)\n {2}Risk: A ::error:: \[2Jrisk$/);
  expect((await verify({ dir: env.HOME }, file, '--commit', commit, ...KEY)).exitCode).toBe(0);
});

test('an approval that was carried over a rebase is told as that of the same patch', async () => {
  const { repo, commit, file } = delivered({ review: { approved_commit: 'a'.repeat(40), reviewers: [] } });
  const { stdout } = await verify(repo, file, '--commit', commit, ...KEY);
  expect(stdout).toContain(`to ${commit.slice(0, 10)}, as the same patch in aaaaaaaaaa, by:`);
});

test('after a squash, the command that it suggests fetches a note that covers the tree', async () => {
  const { repo } = delivered();
  repo.git('switch', '--quiet', 'main');
  repo.commit({ a: '2' }, 'Squashed');
  const clone = makeRepo({});
  clone.git('remote', 'add', 'origin', `file://${repo.dir}`);
  clone.git('fetch', '--quiet', '--depth=1', 'origin', 'main');

  const before = await verify(clone, '--commit', 'origin/main', ...KEY);
  expect(before.exitCode).toBe(1);
  clone.git(.../`git (fetch .*?)`/.exec(before.stderr)[1].split(' '));
  const after = await verify(clone, '--commit', 'origin/main', '--json', ...KEY);
  expect([after.exitCode, JSON.parse(after.stdout)]).toMatchObject([0, { covers: 'tree', key_id: key.id }]);
});

describe('it fails, and says why,', () => {
  const waivers = [{ id: 'waiver-1', text: 'No paging', by: 'ada' }];
  const { repo, commit, file } = delivered({ kind: 'check', waivers });
  const later = repo.commit({ a: '3' });
  repo.git('notes', '--ref=slipway', 'copy', commit, later);
  repo.git('branch', 'unrelated', repo.git('commit-tree', '-m', 'Other', 'main^{tree}'));
  repo.git('replace', later, commit);
  const signed = ['--commit', commit, ...KEY];

  test.each([
    ['for a later commit', [file, '--commit', later, ...KEY], 1, /is about \w+, and does not cover \w+ or its tree/],
    ['for a note that was copied to it', ['--commit', later, ...KEY], 1, /No git note covers/],
    ['with another key', ['--commit', commit, '--key', fileOf(generateKeyPair().publicKey)], 1, /No given key.*leaked/],
    ['for a file of other text', [fileOf('{"a":'), ...signed], 1, /holds no signed statement/],
    ['for the wrong kind', [...signed, '--kind', 'delivery'], 1, /is of a check/],
    ['for a waiver', [...signed, '--strict'], 1, /has 1 waiver, which --strict refuses/],
    ['for a review from elsewhere', [...signed, '--base', 'unrelated'], 1, /which unrelated does not have/],
    ['for a missing file', ['nothing.json', ...signed], 2, /nothing.json does not exist/],
    ['for a private key', ['--commit', commit, '--key', fileOf(key.privateKey)], 2, /holds no public key/],
    ['for an unknown commit', ['--commit=--all', ...KEY], 2, /"--all" is no commit of this repository/],
  ])('%s', async (_, args, exitCode, message) => {
    expect(await verify(repo, ...args)).toMatchObject({ exitCode, stdout: '', stderr: expect.stringMatching(message) });
  });
});
