// How git gets into a private repository, and where a token must never be found.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needGitLfs, tempDir, useCleanup } from '@slipway/testkit';
import { execa } from 'execa';
import { useForge } from '../support/forge';
import { startProxy } from '../support/proxy';
import { GOOD_WORK, HONEST } from '../support/sample';
import { until } from '../support/slipway';

await needGitLfs();

const keys = tempDir('ssh');
const SSH_AUTH_SOCK = join(keys, 'agent');
const forge = useForge({ SSH_AUTH_SOCK });
const defer = useCleanup(afterEach);

test("no token is kept or shown: not the one in a checkout's remote, nor those that an agent prints", async () => {
  const project = await forge.project();
  const inRemote = await forge.issueToken('read');
  project.repo.git('remote', 'set-url', 'origin', project.url.replace('//', `//someone:${inRemote}@`));
  const said = `Tokens: ${forge.readToken} and ${project.writeToken}.`;
  project.scripts.coder = () => ({
    write: GOOD_WORK,
    envelope: { summary: said, commit_message: `feat: subtract\n\n${said}` },
  });
  project.repo.git('config', 'credential.helper', 'store');
  const run = await project.run();
  // With no forge entry, the remote's own token fetches, and is refused at the push.
  project.configure({});
  project.scripts.coder = HONEST.coder;
  const refused = await project.run('--push', '--branch', 'refused');
  expect([run.status, refused.blocker]).toEqual(['SUCCESS', expect.stringContaining('git push failed')]);
  expect(project.requests(/git-receive-pack/).at(-1).secret).toBe(inRemote);

  const { url, token } = JSON.parse(readFileSync(join(forge.slipway.home, 'server.json'), 'utf8'));
  const api = async (path) =>
    (await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } })).text();
  const recordsOf = async (ended) => [
    ended,
    await project.events(ended.id),
    (await project.command('logs', ended.id, '--full')).stdout,
    await api(`/runs/${ended.id}`),
  ];
  const shown = JSON.stringify([
    await project.pulls(),
    await Promise.all([run, refused].map(recordsOf)),
    project.calls,
    project.repo.git('log', run.branch),
    project.requests(/./).map(({ line }) => line),
  ]);
  expect(shown).toContain('Tokens: *** and ***.');
  const tokens = [inRemote, forge.readToken, project.writeToken];
  expect(tokens.filter((secret) => shown.includes(secret))).toEqual([]);
  const search = ['-rlF', ...tokens.flatMap((secret) => ['-e', secret]), forge.slipway.home, forge.slipway.env.HOME];
  expect((await execa('grep', search, { reject: false })).stdout).toBe('');
});

test('a token file cannot be read in the sandbox, even in a folder that is mounted', async () => {
  const project = await forge.project();
  const file = project.entry.token_file;
  project.configure({
    forges: [project.entry],
    sandbox: 'required',
    repos: [{ match: '**', mounts: [join(file, '..')] }],
  });
  const run = await project.run('--setup', `test -e ${file} && test -z "$(cat ${file})"`);
  expect(run.status).toBe('SUCCESS');
});

test('a changed token restarts the idle stack', async () => {
  const project = await forge.project();
  await project.run();
  const { env } = forge.slipway;
  env.CLONING = await forge.issueToken('read');
  const run = await project.run('--fresh');
  expect([run.status, run.stderr]).toEqual(['SUCCESS', expect.stringContaining('apply the change to CLONING')]);
  expect(project.requests(/git-upload-pack/).at(-1).secret).toBe(env.CLONING);
});

test('a private submodule gets the token, and one on another server does not', async () => {
  const library = await forge.project();
  const elsewhere = await startProxy(forge.gitea.url);
  defer(elsewhere.stop);
  const other = await forge.project();
  await other.api('PATCH', '', { private: false });
  const project = await forge.project();
  const urls = { own: `../${library.name}.git`, other: other.url.replace(forge.url, elsewhere.url) };
  const link = async (heads) => {
    project.repo.write({
      '.gitmodules': Object.entries(urls)
        .map(([name, url]) => `[submodule "${name}"]\npath = ${name}\nurl = ${url}\n`)
        .join(''),
    });
    project.repo.git('add', '.gitmodules');
    for (const [name, sha] of Object.entries(heads))
      project.repo.git('update-index', '--add', '--cacheinfo', `160000,${sha},${name}`);
    project.repo.git('commit', '--message', 'Pin the libraries');
    project.repo.git('push', project.pushUrl, 'main');
  };
  await link({ own: library.repo.head(), other: other.repo.head() });
  expect(await project.run('--setup', 'test -f own/src/add.js && test -f other/src/add.js')).toMatchObject({
    status: 'SUCCESS',
  });

  const locked = await forge.project({ files: { 'locked.txt': '' } });
  urls.other = locked.url.replace(forge.url, elsewhere.url);
  await link({ other: locked.repo.head() });
  expect(await project.run('--fresh')).toMatchObject({
    status: 'BLOCKED',
    blocker: expect.stringContaining('The submodule other'),
  });
  expect(new Set(elsewhere.requests.map(({ secret }) => secret))).toEqual(new Set(['']));
});

test('an LFS file is pushed with the write token', async () => {
  const project = await forge.project({ files: { '.gitattributes': '*.bin filter=lfs -text\n' } });
  project.scripts.coder = () => ({ write: { ...GOOD_WORK, 'table.bin': '[2, 3, 5]' } });
  const run = await project.run();
  expect(run.status).toBe('SUCCESS');
  expect(project.repo.git('show', `${run.branch}:table.bin`)).toContain('oid sha256:');
  expect(await project.api('GET', `/media/table.bin?ref=${run.delivered_ref}`)).toEqual([2, 3, 5]);
  expect(project.requests(/lfs\/objects\/batch/).at(-1).secret).toBe(project.writeToken);
});

test("an SSH remote is reached through the user's agent, and its pull request through the API", async () => {
  const agent = execa('ssh-agent', ['-D', '-a', SSH_AUTH_SOCK], { reject: false });
  defer(() => agent.kill());
  await execa('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(keys, 'id')]);
  await until(() => existsSync(SSH_AUTH_SOCK));
  await execa('ssh-add', [join(keys, 'id')], { env: { SSH_AUTH_SOCK } });
  const project = await forge.project();
  await project.api('POST', '/keys', {
    title: 'Test',
    key: readFileSync(join(keys, 'id.pub'), 'utf8'),
    read_only: false,
  });
  const options = `-o IdentityFile=none -o UserKnownHostsFile=${keys}/hosts -o StrictHostKeyChecking=accept-new`;
  project.repo.git('config', 'core.sshCommand', `ssh -F /dev/null ${options}`);
  project.repo.git('remote', 'set-url', 'origin', (await project.api('GET', '')).ssh_url);

  const run = await project.run();
  expect(await project.pulls()).toMatchObject([{ html_url: run.delivery, head: { sha: run.delivered_ref } }]);
  expect(project.requests(/git-(upload|receive)-pack/)).toEqual([]);
});
