import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { cacheDir, findBubblewrap, findNatsServer, findNode, findPostgres } from '../src/index';
import { drive, pathWith, testIf } from './support';

test.each([
  [{ SLIPWAY_CACHE: '/a', XDG_CACHE_HOME: '/b', HOME: '/c' }, '/a'],
  [{ SLIPWAY_CACHE: '', XDG_CACHE_HOME: '/b', HOME: '/c' }, '/b/slipway'],
  [{ HOME: '/c' }, '/c/.cache/slipway'],
])('the cache of %j is %s', (env, dir) => expect(cacheDir(env)).toBe(dir));

describe("nats-server from its makers' release", () => {
  const fetches = testIf(!existsSync('/usr/sbin/nats-server'));
  const name = `nats-server-v2.10.29-${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  let server, env, sum, downloads;

  beforeEach(async () => {
    const dir = tempDir('release');
    mkdirSync(join(dir, name));
    writeFileSync(join(dir, name, 'nats-server'), '#!/bin/sh\necho from the archive\n', { mode: 0o755 });
    await execa('tar', ['-czf', 'archive', name], { cwd: dir });
    const archive = readFileSync(join(dir, 'archive'));
    sum = createHash('sha256').update(archive).digest('hex');
    downloads = 0;
    server = createServer(({ url }, response) => {
      if (url === '/v2.10.29/SHA256SUMS') return response.end(`${'0'.repeat(64)}  other.zip\n${sum}  ${name}.tar.gz\n`);
      if (url !== `/v2.10.29/${name}.tar.gz`) return response.writeHead(404).end();
      downloads++;
      response.end(archive);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    env = {
      PATH: pathWith(['tar', 'gzip'], { 'apt-get': 'echo "E: Unable to locate package" >&2; exit 100' }),
      SLIPWAY_CACHE: tempDir('cache'),
      SLIPWAY_NATS_RELEASES: `http://127.0.0.1:${server.address().port}`,
    };
  });
  afterEach(() => void server.close());

  fetches('is downloaded once when several processes ask, and replaces an interrupted fetch', async () => {
    const folder = join(env.SLIPWAY_CACHE, 'programs/nats-server');
    mkdirSync(join(folder, 'copy-interrupted'), { recursive: true });
    const runs = await Promise.all([1, 2, 3].map(() => drive(['find'], { env })));
    expect(new Set(runs.map(({ answer }) => answer)).size).toBe(1);
    expect((await execa(runs[0].answer)).stdout).toBe('from the archive');
    expect(downloads).toBe(1);
    expect(readdirSync(folder)).not.toContain('copy-interrupted');
    const progress = await Promise.all(runs.map(async ({ child }) => (await child).stderr));
    expect(progress.filter(Boolean)).toEqual([
      expect.stringContaining("Fetching nats-server from its makers' release"),
    ]);
  });

  fetches('is refused if its checksum differs, with each cause and a hint on one line', async () => {
    sum = '1'.repeat(64);
    await expect(findNatsServer(env)).rejects.toThrow(
      /^[^\n]*Unable to locate.*does not match SHA256SUMS.*SLIPWAY_NATS_URL\.$/,
    );
    expect(readdirSync(join(env.SLIPWAY_CACHE, 'programs/nats-server'))).toEqual([]);
  });

  test('is not fetched if one is installed', async () => {
    const PATH = pathWith([], { 'nats-server': '' });
    expect(await findNatsServer({ ...env, PATH })).toBe(join(PATH, 'nats-server'));
    expect(downloads).toBe(0);
  });
});

test('PostgreSQL is chosen by its major version', async () => {
  const version = (number) => pathWith([], { postgres: '', initdb: `echo "initdb (PostgreSQL) ${number}"` });
  const [old, first, second] = ['14.9', '41.2', '42.0'].map(version);
  const env = { PATH: [old, first, second].join(':'), SLIPWAY_CACHE: tempDir('cache') };
  expect(await findPostgres(env)).toMatchObject({ bin: first, major: 41 });
  expect(await findPostgres(env, 42)).toMatchObject({ bin: second, major: 42 });
  await expect(findPostgres(env, 43)).rejects.toThrow(/^PostgreSQL 43 is not installed.*SLIPWAY_DATABASE_URL/);
});

test('the Node that is found or fetched is new enough for Pi', async () => {
  const { stdout } = await execa(await findNode(programsEnv()), ['-p', 'process.versions.node']);
  expect(stdout.localeCompare('22.19.0', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

testIf(process.version.startsWith('v20.'))(
  'an old Node on PATH is passed over, and a shim is seen through',
  async () => {
    const PATH = ['v22.18.0/old/node', 'v22.19.0/real/node']
      .map((answer) => pathWith([], { node: `echo ${answer}` }))
      .join(':');
    expect(await findNode({ PATH, SLIPWAY_CACHE: tempDir('cache') })).toBe('/real/node');
  },
);

test('bubblewrap that cannot be had is null', async () => {
  expect(await findBubblewrap({ PATH: pathWith([]), SLIPWAY_CACHE: tempDir('cache') })).toBeNull();
});

testIf(process.platform === 'linux')('bubblewrap that cannot work here is null, and is tried once', async () => {
  const trials = join(tempDir('trials'), 'count');
  const env = { PATH: pathWith([], { bwrap: `echo tried >>'${trials}'; exit 1` }), SLIPWAY_CACHE: tempDir('cache') };
  expect([await findBubblewrap(env), await findBubblewrap({ ...env })]).toEqual([null, null]);
  expect(readFileSync(trials, 'utf8')).toBe('tried\n');
});
