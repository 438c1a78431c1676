import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { forgeVariables, gitLogin, openForge, parseIssueUrl, parsePullUrl } from '../src';
import { locate } from '../src/address';

const forges = [
  { type: 'gitea', url: 'https://git.example.com/', token_env: 'WRITE', read_token_env: 'READ' },
  { type: 'gitlab', url: 'https://example.com:8443/lab' },
  { type: 'github', url: 'https://hub.example.com', webhook_secret_env: 'HOOK' },
] as const;

test.each([
  ['https://user:secret@GIT.example.com:443/shop/cart.git/', 'gitea shop/cart'],
  ['ssh://git@Git.Example.com:2222/shop/cart.git', 'gitea shop/cart'],
  ['git.example.com:shop/cart', 'gitea shop/cart'],
  ['https://git.example.com/shop/cart/issues/3#top', 'gitea shop/cart'],
  ['https://example.com:8443/lab/a/b/c/-/issues/3', 'gitlab a/b/c'],
  ['https://git.example.com/shop/cart/pulls/3/files', 'gitea shop/cart'],
  ['git@example.com:lab/b/c.git', 'gitlab lab/b/c'],
  ['git@github.com:a/b.js.git', 'github a/b.js'],
  ['ssh://git@ssh.github.com:443/a/b', 'github a/b'],
  ['https://gitlab.com/a/b/c', 'gitlab a/b/c'],
  ['https://example.com:8443/labs/a/b', null],
  ['https://example.com/lab/a/b', null],
  ['https://github.com.example.com/a/b', null],
  ['https://github.com@example.org/a/b', null],
  ['https://github.com/a/b/tree/main', null],
  ['https://github.com/a/%2e%2e%2fb', null],
  ['/srv/github.com:a/b', null],
  ['file://github.com/a/b', null],
])('%s is %s', (url, expected) => {
  const place = locate({ url, forges, env: {} });
  expect(place && `${place.entry.type} ${place.path}`).toBe(expected);
});

test('an ssh address that two forges could hold is refused', () => {
  const two = [...forges, { type: 'gitea', url: 'https://git.example.com/old' } as const];
  expect(() => openForge({ url: 'git@git.example.com:a/b', forges: two, env: {} })).toThrow('use the web address');
  expect(locate({ url: 'https://git.example.com/old/a/b', forges: two, env: {} })?.path).toBe('a/b');
});

test.each([
  [' https://WWW.GitHub.com/a/b/issues/7/?x=1#issuecomment-2\r\n', 'https://github.com/a/b', '/issues/7'],
  ['http://me:secret@example.com:3000/git/a/issues/issues/7', 'http://example.com:3000/git/a/issues', '/issues/7'],
  ['https://gitlab.com/a/b/c/-/issues/7', 'https://gitlab.com/a/b/c', '/-/issues/7'],
  ['https://gitlab.com/a/b/-/work_items/7', 'https://gitlab.com/a/b', '/-/issues/7'],
])('%j is an issue', (text, repository, rest) => {
  expect(parseIssueUrl(text)).toEqual({ url: repository + rest, repository, number: 7 });
});

test.each(['a/b/pull/7', 'a/b/issues', 'a/b/issues/0', 'a/issues/7', 'a/b/issues/7 and add tests'])(
  '%s is no issue',
  (rest) => {
    expect(parseIssueUrl(`https://github.com/${rest}`)).toBeNull();
  },
);

test.each([
  [' https://WWW.GitHub.com/a/b/Pull/07/files?w=1#r5\r\n', 'https://github.com/a/b', '/pull/7'],
  ['https://github.com/a/pull/pull/7.diff', 'https://github.com/a/pull', '/pull/7'],
  ['http://example.com:3000/git/a/b/pulls/7#issuecomment-2', 'http://example.com:3000/git/a/b', '/pulls/7'],
  ['https://gitlab.com/a/b/c/-/merge_requests/7/diffs', 'https://gitlab.com/a/b/c', '/-/merge_requests/7'],
])('%j is a pull request', (text, repository, rest) => {
  expect(parsePullUrl(text)).toEqual({ url: repository + rest, repository, number: 7 });
});

test.each(['a/b/issues/7', 'a/b/pulls', 'a/b/pull/0', 'a/b/pull/7x', 'a/pull/7', 'a/b/pull/7 and add tests'])(
  '%s is no pull request',
  (rest) => {
    expect(parsePullUrl(`https://github.com/${rest}`)).toBeNull();
  },
);

test.each([
  ['https://github.com/shop/cart', ['.github/pull_request_template.md', 'PULL_REQUEST_TEMPLATE']],
  ['https://git.example.com/shop/cart', ['PULL_REQUEST_TEMPLATE', '.github/pull_request_template.md']],
  ['https://gitlab.com/shop/cart', ['.gitlab/merge_request_templates/Default.md']],
])('the forge of %s takes the templates %j, in that order', (url, expected) => {
  const files = [
    '.github/pull_request_template.md',
    '.gitlab/merge_request_templates/Default.md',
    'PULL_REQUEST_TEMPLATE',
    'src/pull_request_template.md',
  ];
  const { templatePaths } = openForge({ url, forges, env: {} });
  expect(templatePaths.flatMap((pattern) => files.filter((file) => pattern.test(file)))).toEqual(expected);
});

test('names every variable that may hold a token', () => {
  expect(forgeVariables([...forges, ...forges])).toEqual([
    'WRITE',
    'READ',
    'HOOK',
    'GITHUB_TOKEN',
    'GH_TOKEN',
    'GITLAB_TOKEN',
  ]);
});

test.each([
  ['https://git.example.com/a/b', 'read', { READ: 'r', WRITE: 'w' }, 'r'],
  ['https://git.example.com/a/b', 'read', { READ: '', WRITE: 'w\n' }, 'w'],
  ['https://git.example.com/a/b', 'write', { READ: 'r' }, undefined],
  ['http://git.example.com/a/b', 'write', { WRITE: 'w' }, undefined],
  ['git@git.example.com:a/b', 'write', { WRITE: 'w' }, undefined],
  ['https://github.com/a/b', 'write', { GH_TOKEN: 'g', GITLAB_TOKEN: 'l' }, 'g'],
  ['https://gitlab.com/a/b', 'read', { GH_TOKEN: 'g', GITLAB_TOKEN: 'l' }, 'l'],
  ['https://hub.example.com/a/b', 'write', { GITHUB_TOKEN: 'g' }, undefined],
] as const)('%s to %s with %j logs in with %s', async (url, purpose, env, password) => {
  expect((await gitLogin({ url, forges, env }, purpose))?.password).toBe(password);
});

test('asks gh when no variable is set', async () => {
  const PATH = tempDir('bin');
  const login = () => gitLogin({ url: 'https://github.com/a/b', forges, env: { PATH } }, 'write');
  expect(await login()).toBeNull();
  writeFileSync(join(PATH, 'gh'), '#!/bin/sh\n[ "$*" = "auth token --hostname github.com" ] && echo from-gh', {
    mode: 0o755,
  });
  expect(await login()).toEqual({ user: 'x-access-token', password: 'from-gh' });
});

test('reads a token file at each use, however it was saved', async () => {
  const token_file = join(tempDir('token'), 'token');
  const entry = { type: 'gitea', url: 'https://git.example.com', token_file } as const;
  const login = (purpose) => gitLogin({ url: `${entry.url}/a/b`, forges: [entry], env: {} }, purpose);
  expect(await login('read')).toBeNull();
  await expect(login('write')).rejects.toThrow(`${token_file} cannot be read`);
  for (const encoding of ['utf8', 'utf16le'] as const) {
    writeFileSync(token_file, `\ufeff${encoding}\r\n`, encoding);
    expect(await login('read')).toMatchObject({ password: encoding });
  }
  writeFileSync(token_file, 'one\ntwo');
  await expect(login('write')).rejects.toThrow('something other than one token');
});
