import { chownSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findNatsServer, isAlive, pidOf } from '@slipway/programs';
import { makeRepo, programsEnv, startTestNats, startTestPostgres, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { AckPolicy, connect } from 'nats';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const NOBODY = 65534;
const homes = [];

/** A user with a home of their own, who runs the built command. */
function user({ env: own = {}, dist = DIST, ...account } = {}) {
  const dir = tempDir('stack');
  if (account.uid) chownSync(dir, account.uid, account.gid);
  const home = join(dir, 'state');
  const slipway = (args, env = {}) =>
    execa(process.execPath, [join(dist, 'main.js'), ...args], {
      cwd: dir,
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
      // The user's own DATABASE_URL leads nowhere, and no test would pass if it were read.
      env: {
        ...programsEnv(),
        HOME: dir,
        SLIPWAY_HOME: 'state',
        DATABASE_URL: 'postgresql://127.0.0.1:1/theirs',
        ...own,
        ...env,
      },
      ...account,
    });
  homes.push(slipway);
  return {
    dir,
    home,
    slipway,
    isUp: () => existsSync(join(home, 'server.json')),
    record: () => JSON.parse(readFileSync(join(home, 'server.json'), 'utf8')),
    servers: () => ['nats', 'postgres'].map((name) => readFileSync(join(home, name, 'process'), 'utf8')),
    async list() {
      const { exitCode, stdout, stderr } = await slipway(['list', '--json']);
      if (exitCode !== 0) throw new Error(stderr);
      return JSON.parse(stdout);
    },
  };
}

async function until(condition) {
  while (!(await condition())) await sleep(25);
}

afterAll(() => Promise.all(homes.map((slipway) => slipway(['down']))));

describe('one home', () => {
  const me = user();

  test('commands that start together get one stack, with no agent and a broken configuration', async () => {
    mkdirSync(me.home);
    writeFileSync(join(me.home, 'config.yml'), 'agnets: [');
    writeFileSync(join(me.home, 'server.json'), '{"url": "http://127.0');
    expect(await Promise.all([me.list(), me.list(), me.list()])).toEqual([[], [], []]);
    expect(readFileSync(join(me.home, 'stack.log'), 'utf8').match(/The embedded stack is ready/g)).toHaveLength(1);
    expect(statSync(me.home).mode & 0o777).toBe(0o700);
    expect(statSync(join(me.home, 'server.json')).mode & 0o777).toBe(0o600);
    expect(new URL(me.record().url).hostname).toBe('127.0.0.1');
    rmSync(join(me.home, 'config.yml'));
  });

  test("server.json's NATS user reads events with a durable consumer, and cannot publish one", async () => {
    const { url, user, password } = me.record().nats;
    const nats = await connect({ servers: url, user, pass: password });
    try {
      const { consumers } = await nats.jetstreamManager();
      await consumers.add('SLIPWAY_EVENTS', { durable_name: 'mine', ack_policy: AckPolicy.Explicit });
      expect((await consumers.info('SLIPWAY_EVENTS', 'mine')).name).toBe('mine');
      await expect(nats.request('slipway.events.run.completed.forged', '{}')).rejects.toThrow(/permissions/i);
    } finally {
      await nats.close();
    }
  });

  test('after kill -9 the next command starts another with the same token, though the old id is in use', async () => {
    const [before, servers] = [me.record(), me.servers()];
    process.kill(before.pid, 'SIGKILL');
    await until(() => !isAlive(before.process));
    const reused = { ...before, pid: process.pid, process: before.process.replace(/^\d+/, `${process.pid}`) };
    writeFileSync(join(me.home, 'server.json'), JSON.stringify(reused));

    await me.list();
    expect(me.record().token).toBe(before.token);
    expect([before.pid, process.pid]).not.toContain(me.record().pid);
    expect(servers.filter(isAlive)).toEqual([]);
  });

  test.each([
    ['nats-server', 0],
    ['PostgreSQL', 1],
  ])('when %s dies the stack ends, and the next command heals it', async (title, index) => {
    const before = me.record();
    process.kill(pidOf(me.servers()[index]), 'SIGKILL');
    await until(() => !me.isUp());
    await me.list();
    expect(isAlive(before.process)).toBe(false);
    expect(readFileSync(join(me.home, 'stack.log'), 'utf8')).toContain(`${title} ended`);
  });

  test('a changed key restarts an idle stack, and leaves a busy one alone', async () => {
    const { dir: repo } = makeRepo({ 'a.txt': 'a\n' });
    const agent = { use: 'command', command: ['sleep', '600'], pass_env: ['MY_KEY'] };
    writeFileSync(join(me.dir, 'mine.yml'), JSON.stringify({ agents: { default: agent }, sandbox: 'off' }));
    const run = (instruction, env) =>
      me.slipway(
        ['run', instruction, '--repo', repo, '--verify', 'true', '--detach', '--json', '--config', 'mine.yml'],
        env,
      );

    const idle = me.record().pid;
    const first = await run('Add a greeting', { MY_KEY: 'first-secret' });
    expect(first).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/Restarting .* MY_KEY/) });
    const busy = me.record().pid;
    expect(busy).not.toBe(idle);
    expect(JSON.stringify(me.record())).not.toContain('first-secret');

    const same = await run('Add a greeting', { MY_KEY: 'first-secret', UNRELATED: 'new' });
    expect(same).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining('embedded stack') });
    const changed = await run('Add a greeting', { MY_KEY: 'second-secret' });
    expect(changed).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/is busy.* MY_KEY/) });
    expect(me.record().pid).toBe(busy);
    expect((await me.slipway(['cancel', JSON.parse(first.stdout).id])).stderr).not.toContain('embedded stack');
  });

  test('down leaves no process, and says whether there was a stack', async () => {
    const processes = [me.record().process, ...me.servers()];
    expect(JSON.parse((await me.slipway(['down', '--json'])).stdout)).toEqual({ stopped: true });
    expect(processes.filter(isAlive)).toEqual([]);
    expect(me.isUp()).toBe(false);
    expect(JSON.parse((await me.slipway(['down', '--json'])).stdout)).toEqual({ stopped: false });
  });

  test('up serves in the foreground, only once, until it is interrupted', async () => {
    const up = me.slipway(['up']);
    await until(me.isUp);
    expect(me.record().pid).toBe(up.pid);
    expect(await me.list()).toHaveLength(1);
    expect((await me.slipway(['up'])).stderr).toContain(`already running at ${me.record().url}`);
    up.kill('SIGINT');
    expect((await up).exitCode).toBe(0);
    expect(me.servers().filter(isAlive)).toEqual([]);
    expect(me.isUp()).toBe(false);
  });
});

test("the user's own servers replace the embedded ones, and an idle stack stops itself", async () => {
  const [nats, postgres] = await Promise.all([startTestNats(), startTestPostgres()]);
  try {
    const SLIPWAY_NATS_URL = nats.url.replace('//', '//admin:secret@');
    const me = user({ env: { SLIPWAY_NATS_URL, SLIPWAY_DATABASE_URL: postgres.url, SLIPWAY_IDLE_S: '3' } });
    const listed = me.list();
    await until(me.isUp);
    const record = me.record();
    await listed;
    expect(record.nats).toEqual({ url: nats.url, user: '', password: '' });
    expect(['nats', 'postgres'].filter((name) => existsSync(join(me.home, name)))).toEqual([]);
    await until(() => !isAlive(record.process));
    expect(me.isUp()).toBe(false);
  } finally {
    await Promise.all([nats.stop(), postgres.stop()]);
  }
});

test('a failure to start is one sentence, and leaves no server', async () => {
  const me = user();
  mkdirSync(join(me.home, 'postgres/data'), { recursive: true });
  writeFileSync(join(me.home, 'postgres/data/PG_VERSION'), '43\n');
  const nats = await findNatsServer(programsEnv());
  const { exitCode, stderr } = await me.slipway(['list'], { PATH: join(nats, '..'), SLIPWAY_CACHE: tempDir('cache') });
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^.*The embedded stack could not start: PostgreSQL 43 is not installed.*$/);
  expect(isAlive(readFileSync(join(me.home, 'nats/process'), 'utf8'))).toBe(false);
});

// Any other user has just run the tests above as an ordinary one.
(process.getuid() === 0 ? test : test.skip)('an ordinary user can run the stack', async () => {
  const shared = tempDir('shared');
  chownSync(shared, NOBODY, NOBODY);
  cpSync(DIST, join(shared, 'dist'), { recursive: true });
  writeFileSync(join(shared, 'package.json'), '{"type": "module"}');
  cpSync(await findNatsServer(programsEnv()), join(shared, 'bin/nats-server'));
  const env = { PATH: `${shared}/bin:/usr/bin:/bin`, SLIPWAY_CACHE: join(shared, 'cache') };
  const me = user({ env, dist: join(shared, 'dist'), uid: NOBODY, gid: NOBODY });
  expect(await me.list()).toEqual([]);
  expect(statSync(join(me.home, 'postgres/data')).uid).toBe(NOBODY);
});
