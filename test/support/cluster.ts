// The five services as five processes, each with a folder of its own, as a team would deploy them.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from '@slipway/programs';
import { programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { lastingPort, type Member, natsMember, postgresMember, program } from './members';
import { ROOT } from './slipway';

export const WORKERS = ['planner', 'coder', 'reviewer', 'delivery'];

/** Serves every repository in the tests' folder. */
async function gitMember() {
  const [port, served] = [await lastingPort(), process.env.SLIPWAY_TEST_DIR!];
  // `git daemon` would leave this program running when it is killed.
  const daemon = join((await execa('git', ['--exec-path'])).stdout, 'git-daemon');
  const options = ['--verbose', '--listen=127.0.0.1', `--port=${port}`, '--export-all', '--enable=receive-pack'];
  const env = { PATH: process.env.PATH! };
  const member = program('git', served, { command: [daemon, ...options, served], env, ready: /Ready to rumble/ });
  return Object.assign(member, { url: `git://127.0.0.1:${port}` });
}

/** From a copy, a service that starts again is the same program, whatever has been built since. */
function copyBundles(root: string): (app: string) => string {
  const dir = tempDir('bundles');
  const copyOf = (app: string) => join(dir, `${app}.mjs`);
  for (const app of ['coordinator', ...WORKERS]) copyFileSync(join(root, 'apps', app, 'dist/main.js'), copyOf(app));
  return copyOf;
}

export interface ClusterOptions {
  /** The built checkout whose services run. */
  root?: string;
  /** The operator's configuration when the coordinator starts. */
  config?: object;
  /** Called once NATS and PostgreSQL are up, before any service has used them. */
  restore?: (nats: Member, databaseUrl: string) => Promise<void>;
}

export async function startCluster({ root = ROOT, config: initial = {}, restore }: ClusterOptions = {}) {
  const bundleOf = copyBundles(root);
  const [nats, postgres, git] = await Promise.all([natsMember(), postgresMember(), gitMember()]);
  const members: Member[] = [nats, postgres, git];
  await Promise.all(members.map((member) => member.start()));
  const configFile = join(tempDir('operator'), 'config.yml');
  const configure = (config: object) => writeFileSync(configFile, JSON.stringify(config));
  configure(initial);
  await restore?.(nats, postgres.url);

  /** Resolves once the service has logged that it is up. */
  function start(app: string, variables: Record<string, string> = {}) {
    const dir = tempDir(app);
    const own = { HOME: tempDir('user'), SLIPWAY_NATS_URL: nats.urlFor(app), SLIPWAY_WORK_DIR: dir };
    const service = program(`${app}-${members.filter(({ name }) => name.startsWith(app)).length + 1}`, dir, {
      command: [process.execPath, bundleOf(app)],
      env: { ...programsEnv(), ...own, ...variables },
      ready: /"msg":"(Started|Listening)\."/,
    });
    members.push(service);
    return service.start();
  }

  const token = 'a-token-for-this-test-only';
  async function startCoordinator() {
    const port = await lastingPort();
    const own = {
      SLIPWAY_DATABASE_URL: postgres.url,
      SLIPWAY_TOKEN: token,
      SLIPWAY_CONFIG: configFile,
      SLIPWAY_PORT: `${port}`,
    };
    return Object.assign(await start('coordinator', own), { url: `http://127.0.0.1:${port}` });
  }
  const coordinator = await startCoordinator();

  async function stop() {
    await Promise.all(members.filter((member) => member !== postgres).map((member) => member.killTree()));
    // A killed PostgreSQL would leave its shared memory behind.
    await postgres.kill('SIGINT');
  }
  /** Takes a backup, and gives what restores it in the way that docs/operations.md describes. */
  async function backUp() {
    const { bin, env } = await findPostgres(programsEnv());
    const tool = (name: string, ...args: string[]) =>
      execa(join(bin, name), [`--dbname=${postgres.url}`, ...args], { env });
    const dump = join(tempDir('backup'), 'slipway.dump');
    await tool('pg_dump', '--format=custom', `--file=${dump}`);
    return async () => {
      const services = members.filter(
        (member) => member.up && ![nats, postgres, git].some((server) => server === member),
      );
      await Promise.all([...services, nats].map((member) => member.killTree()));
      await tool('pg_restore', '--clean', '--if-exists', '--single-transaction', dump);
      nats.eraseDisk();
      await nats.start();
      await coordinator.start();
      await Promise.all(services.filter((member) => !member.up).map((member) => member.start()));
    };
  }
  const clientEnv = { SLIPWAY_URL: coordinator.url, SLIPWAY_TOKEN: token };
  return {
    clientEnv,
    token,
    gitUrl: git.url,
    nats,
    postgres,
    coordinator,
    configure,
    start,
    startCoordinator,
    backUp,
    stop,
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
