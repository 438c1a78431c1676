import { chownSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programsEnv, tempDir, useCleanup } from '@slipway/testkit';
import { execa } from 'execa';
import { connect } from 'nats';
import pg from 'pg';
import { findNatsServer, findPostgres, startNatsServer, startPostgres, stopServerIn } from '../src/index';
import { identify } from '../src/processes';
import { drive, hasSystemPostgres, isRoot, pathWith, testIf, until } from './support';

const env = programsEnv();
const NOBODY = 65534;
const defer = useCleanup(afterEach);

async function started(starting) {
  const server = await starting;
  defer(server.stop);
  return server;
}

/** A client that is left open would go on reconnecting to its stopped server. */
async function natsClient(options) {
  const connection = await connect(options);
  defer(() => connection.close());
  return connection;
}

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

describe('PostgreSQL', () => {
  // Like root's home, this folder is closed to everyone else.
  const dir = join(tempDir('private home'), 'postgres');

  test('listens on loopback, wants its password, and keeps its data through kill -9', async () => {
    const first = await started(startPostgres({ dir, env }));
    expect((await query(first.url, 'show listen_addresses')).rows).toEqual([{ listen_addresses: '127.0.0.1' }]);
    await expect(query(first.url.replace(/:\w+@/, ':wrong@'), 'select 1')).rejects.toThrow(
      'password authentication failed',
    );
    expect((await execa('ps', ['-ww', '-o', 'args=', '-p', `${first.pid}`])).stdout).not.toContain(
      new URL(first.url).password,
    );
    await query(first.url, 'create table kept as select 7 as n');

    process.kill(first.pid, 'SIGKILL');
    await first.exited;
    // After a reboot its id may be anyone's.
    const pidFile = join(dir, 'data/postmaster.pid');
    writeFileSync(pidFile, readFileSync(pidFile, 'utf8').replace(/^\d+/, `${process.ppid}`));
    const second = await started(startPostgres({ dir, env }));
    expect((await query(second.url, 'select n from kept')).rows).toEqual([{ n: 7 }]);
  });

  testIf(isRoot)('runs as root where user namespaces are forbidden', async () => {
    const PATH = `${pathWith([], { unshare: 'exit 1' })}:${env.PATH}`;
    const server = await started(startPostgres({ dir, env: { ...env, PATH } }));
    expect((await query(server.url, 'select 1 as n')).rows).toEqual([{ n: 1 }]);
    expect(statSync(join(dir, 'data')).uid).toBe(NOBODY);
  });

  testIf(isRoot && hasSystemPostgres)('runs as an ordinary user, and ends when its parent is killed', async () => {
    const home = tempDir('nobody');
    chownSync(home, NOBODY, NOBODY);
    const options = { env: { HOME: home, PATH: (await findPostgres(env)).bin }, uid: NOBODY, gid: NOBODY };
    const { child, answer } = await drive(['postgres', join(home, 'postgres')], options);
    expect((await query(answer.url, 'select 1 as n')).rows).toEqual([{ n: 1 }]);
    child.kill('SIGKILL');
    await until(() => identify(answer.pid) === null);
  });

  test('asks for the major version that made the data', async () => {
    const other = tempDir('postgres');
    mkdirSync(join(other, 'data'));
    writeFileSync(join(other, 'data/PG_VERSION'), '43\n');
    const offline = { PATH: pathWith([]), SLIPWAY_CACHE: tempDir('cache') };
    await expect(startPostgres({ dir: other, env: offline })).rejects.toThrow('PostgreSQL 43 is not installed');
  });
});

describe('nats-server', () => {
  test('lets each user in with its own password, to its own subjects', async () => {
    const dir = tempDir('nats $HOME "é"');
    const users = [{ name: 'reader', permissions: { publish: [], subscribe: ['news.>'] } }];
    const server = await started(startNatsServer({ dir, users, env }));
    expect(statSync(join(dir, 'nats.conf')).mode & 0o777).toBe(0o600);
    await expect(connect({ servers: server.url })).rejects.toThrow(/authorization/i);

    const { user, password } = server.login('reader');
    const connection = await natsClient({ servers: server.url, user, pass: password });
    await expect(connection.request('news.today', '', { noMux: true, reply: 'news.reply' })).rejects.toThrow(
      /permissions/i,
    );
  });

  test('keeps a stream through kill -9', async () => {
    const dir = tempDir('nats');
    const first = await started(startNatsServer({ dir, users: [], env }));
    const before = await natsClient({ servers: first.url });
    await (await before.jetstreamManager()).streams.add({ name: 'KEPT', subjects: ['kept'] });
    await before.jetstream().publish('kept', 'seven');
    await before.close();
    process.kill(first.pid, 'SIGKILL');

    const after = await natsClient({ servers: (await started(startNatsServer({ dir, users: [], env }))).url });
    const message = await (await after.jetstreamManager()).streams.getMessage('KEPT', { seq: 1 });
    expect(message.string()).toBe('seven');
  });

  test.each([
    ['accepts', 0, true],
    ['refuses', 1, false],
  ])('is told to sync every write, or not, when it %s the setting', async (_, status, expected) => {
    const dir = tempDir('nats');
    const PATH = pathWith([], {
      'nats-server': `[ "$1" = -t ] && exit ${status}; echo Server is ready; exec /bin/sleep 600`,
    });
    await started(startNatsServer({ dir, users: [], env: { PATH } }));
    expect(readFileSync(join(dir, 'nats.conf'), 'utf8').includes('"sync_interval": "always"')).toBe(expected);
  });

  test('says why it did not start', async () => {
    const PATH = pathWith([], { 'nats-server': 'echo "[FTL] no space left"; echo bye; exit 1' });
    await expect(startNatsServer({ dir: tempDir('nats'), users: [], env: { PATH } })).rejects.toThrow(
      /^nats-server did not start \(\[FTL\] no space left\): see .*server\.log\.$/,
    );
  });

  test('ends when its parent is killed', async () => {
    await findNatsServer(env);
    const { child, answer } = await drive(['nats', tempDir('nats')], { env });
    expect(identify(answer.pid)).not.toBeNull();
    child.kill('SIGKILL');
    await until(() => identify(answer.pid) === null);
  });

  test('left over in its folder is stopped by the next start', async () => {
    const dir = tempDir('nats');
    const { answer } = await drive(['nats', dir], { env });
    await started(startNatsServer({ dir, users: [], env }));
    expect(identify(answer.pid)).toBeNull();
  });

  test('is not mistaken for a process that only has its id', async () => {
    const dir = tempDir('nats');
    const stranger = execa('sleep', ['600'], { reject: false });
    writeFileSync(join(dir, 'process'), `${stranger.pid}-an_earlier_start`);
    await stopServerIn(dir);
    stranger.kill('SIGHUP');
    expect((await stranger).signal).toBe('SIGHUP');
  });
});
