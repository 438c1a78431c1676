import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ForgeEntry } from '@slipway/contracts';
import { diskBlobs, makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { forgeSecrets } from '../src/index';
import { mirrorOf, userEnv } from './helpers';

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `127.0.0.1:${server.address().port}/shop.git`;
}

/** Git's own HTTP backend behind a password, on the old protocol, which gives out only advertised heads. */
function serve(repo, login) {
  return listen(async (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(login)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const [path, query = ''] = request.url.replace('/shop.git', '').split('?');
    const env = { PATH: process.env.PATH, GIT_PROJECT_ROOT: repo.dir, GIT_HTTP_EXPORT_ALL: '1', REMOTE_USER: 'user' };
    const cgi = {
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    };
    const output = execFileSync('git', ['http-backend'], { env: { ...env, ...cgi }, input: await buffer(request) });
    const end = output.indexOf('\r\n\r\n');
    response
      .writeHead(200, { 'content-type': /Content-Type: (.*)/.exec(output.toString())[1] })
      .end(output.subarray(end + 4));
  });
}

test("a password in the checkout's remote is read at each use, and is kept nowhere", async () => {
  const source = makeRepo({ a: '1' });
  const checkout = source.clone();
  const behind = source.commit({ a: '2' });
  source.commit({ a: '3' });
  const remote = source.bare();
  const address = await serve(remote, 'user:s3cret/$x');
  checkout.git('remote', 'set-url', 'origin', `http://user:s3cret-old@${address}`);
  const mirror = await mirrorOf(checkout.dir);
  expect(mirror.repository.repo.remote).toBe(`http://${address}`);

  const refused = await mirror.receive(behind, [], diskBlobs()).catch((error) => error);
  expect(refused).toMatchObject({ failure: 'needs_person', message: expect.not.stringContaining('s3cret') });
  checkout.git('remote', 'set-url', 'origin', `http://user:s3cret%2F%24x@${address}`);
  await mirror.receive(behind, [], diskBlobs());
  await mirror.repository.push(`http://${address}`, {
    sha: behind,
    branch: 'new',
    expected: null,
    signal: new AbortController().signal,
  });
  expect(remote.git('rev-parse', 'new')).toBe(behind);

  const files = readdirSync(mirror.store.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes('s3cret'))).toEqual([]);
});

test("the user's credential helper and insteadOf apply, and without them nothing prompts", async () => {
  const remote = makeRepo({ a: '1' }).bare();
  const url = `http://${await serve(remote, 'user:word')}`;
  await expect((await mirrorOf(url)).repository.refs(url)).rejects.toMatchObject({ failure: 'needs_person' });

  const env = userEnv();
  const helper = '!f() { echo username=user; echo password=word; }; f';
  const short = url.replace('shop.git', 'alias');
  new TestRepo(env.HOME).write({
    '.gitconfig': `[credential]\nhelper = "${helper}"\n[url "${url}"]\ninsteadOf = ${short}\n`,
  });
  expect((await (await mirrorOf(short, { env })).repository.refs(short)).head).toBe(remote.head());
});

test.each([
  [403, 'needs_person'],
  [404, 'bad_input'],
  [429, 'transient'],
  [503, 'transient'],
])('status %i counts as %s', async (status, failure) => {
  const url = `http://${await listen((_, response) => response.writeHead(status).end())}`;
  await expect((await mirrorOf(url)).repository.refs(url)).rejects.toMatchObject({
    failure,
    message: expect.stringContaining(url),
  });
});

test('a cancelled job stops waiting for a silent server', async () => {
  const job = new AbortController();
  const url = `http://${await listen(() => job.abort(new Error('cancelled')))}`;
  await expect((await mirrorOf(url, { signal: job.signal })).repository.refs(url)).rejects.toThrow('cancelled');
});

test("a token's file may be absent, but no other failure to read it passes for an absent token", async () => {
  const dir = tempDir('tokens');
  writeFileSync(join(dir, 'present'), 's3cret\n');
  symlinkSync('loop', join(dir, 'loop'));
  const secretsIn = (name: string) =>
    forgeSecrets([ForgeEntry.parse({ type: 'gitea', url: 'http://127.0.0.1', token_file: join(dir, name) })], {});
  expect([await secretsIn('present'), await secretsIn('absent')]).toEqual([['s3cret'], []]);
  await expect(secretsIn('loop')).rejects.toThrow('ELOOP');
});
