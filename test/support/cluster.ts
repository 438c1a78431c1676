// The five services as five processes, each with a folder of its own, as a team would deploy them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNatsServer } from '@slipway/programs';
import { programsEnv, startTestPostgres, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import getPort from 'get-port';
import { ROOT, until } from './slipway';

export const WORKERS = ['planner', 'coder', 'reviewer', 'delivery'];

/** With the configuration that the project ships, in which each service has only its own rights. */
async function startNats() {
  const port = await getPort({ host: '127.0.0.1' });
  const users = ['coordinator', 'subscriber', ...WORKERS];
  const env = Object.fromEntries(users.map((user) => [`NATS_PASSWORD_${user.toUpperCase()}`, `secret_of_the_${user}`]));
  const args = ['--config', join(ROOT, 'infra/nats.conf'), '--port', String(port), '--store_dir', tempDir('nats')];
  const server = execa(await findNatsServer(programsEnv()), args, { env, extendEnv: false, reject: false, stdio: 'ignore' });
  return {
    urlFor: (user: string) => `nats://${user}:secret_of_the_${user}@127.0.0.1:${port}`,
    stop: () => (server.kill('SIGKILL'), server),
  };
}

export async function startCluster() {
  const [nats, postgres] = await Promise.all([startNats(), startTestPostgres()]);
  const configFile = join(tempDir('operator'), 'config.yml');
  const configure = (config: object) => writeFileSync(configFile, JSON.stringify(config));
  configure({});
  const running = new Set<{ kill(): Promise<unknown> }>();

  const gitPort = await getPort({ host: '127.0.0.1' });
  const serve = [
    '--listen=127.0.0.1',
    `--port=${gitPort}`,
    '--export-all',
    '--enable=receive-pack',
    process.env.SLIPWAY_TEST_DIR!,
  ];
  // `git daemon` would leave this program running when it is killed.
  const daemon = execa(join((await execa('git', ['--exec-path'])).stdout, 'git-daemon'), serve, {
    reject: false,
    stdio: 'ignore',
  });
  running.add({ kill: () => (daemon.kill(), daemon) });

  /** Resolves once the service has logged that it is up. */
  async function start(app: string, variables: Record<string, string> = {}) {
    const dir = tempDir(app);
    const env = {
      ...programsEnv(),
      HOME: tempDir('user'),
      SLIPWAY_NATS_URL: nats.urlFor(app),
      SLIPWAY_WORK_DIR: dir,
      ...variables,
    };
    const child = execa(process.execPath, [join(ROOT, 'apps', app, 'dist/main.js')], {
      cwd: dir,
      env,
      extendEnv: false,
      reject: false,
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
    const kill = () => (child.kill('SIGKILL'), child);
    const service = { dir, pid: child.pid!, log: () => log, kill };
    running.add(service);
    await until(() => {
      if (child.exitCode !== null) throw new Error(`${app} ended:\n${log}`);
      return /"msg":"(Started|Listening)\."/.test(log);
    });
    return service;
  }

  const token = 'a-token-for-this-test-only';
  const own = { SLIPWAY_DATABASE_URL: postgres.url, SLIPWAY_TOKEN: token, SLIPWAY_CONFIG: configFile, SLIPWAY_PORT: '0' };
  const coordinator = await start('coordinator', own);
  const url = /"url":"([^"]+)"/.exec(coordinator.log())![1]!;

  async function stop() {
    await Promise.all([...running].map((service) => service.kill()));
    await Promise.all([nats.stop(), postgres.stop()]);
  }
  return { clientEnv: { SLIPWAY_URL: url, SLIPWAY_TOKEN: token }, gitUrl: `git://127.0.0.1:${gitPort}`, configure, start, stop };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
