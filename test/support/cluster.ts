// The five services as five processes, each with a folder of its own, as a team would deploy them.
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from '@slipway/programs';
import { prefetchedEnv, programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { stablePort, type Member, natsMember, postgresMember, processMember } from './members';
import { ROOT } from './slipway';

export const WORKERS = ['planner', 'coder', 'reviewer', 'delivery'];

/** Serves every repository in the tests' folder. */
async function gitMember() {
  const [port, served] = [await stablePort(), process.env.SLIPWAY_TEST_DIR!];
  // `git daemon` would leave this program running when it is killed.
  const daemon = join((await execa('git', ['--exec-path'])).stdout, 'git-daemon');
  const options = ['--verbose', '--listen=127.0.0.1', `--port=${port}`, '--export-all', '--enable=receive-pack'];
  const env = { PATH: process.env.PATH! };
  const member = processMember('git', served, { command: [daemon, ...options, served], env, ready: /Ready to rumble/ });
  return Object.assign(member, { url: `git://127.0.0.1:${port}` });
}

/** Services run from copies, so that a build during a test does not change a service that is started again. */
function copyBundles(root: string): (app: string) => string {
  const dir = tempDir('bundles');
  const copyOf = (app: string) => join(dir, `${app}.mjs`);
  for (const app of ['coordinator', ...WORKERS]) copyFileSync(join(root, 'apps', app, 'dist/main.js'), copyOf(app));
  // As in the image, the parsers are installed beside the bundles.
  symlinkSync(join(root, 'node_modules'), join(dir, 'node_modules'));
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
  const baseEnv = await prefetchedEnv();
  const [nats, postgres, git] = await Promise.all([natsMember(), postgresMember(), gitMember()]);
  const members: Member[] = [nats, postgres, git];
  const configFile = join(tempDir('operator'), 'config.yml');
  const configure = (config: object) => writeFileSync(configFile, JSON.stringify(config));
  configure(initial);

  /** Resolves once the service has logged that it is up. */
  function start(app: string, variables: Record<string, string> = {}) {
    const dir = tempDir(app);
    const own = { HOME: tempDir('user'), SLIPWAY_NATS_URL: nats.urlFor(app), SLIPWAY_WORK_DIR: dir };
    const service = processMember(`${app}-${members.filter(({ name }) => name.startsWith(app)).length + 1}`, dir, {
      command: [process.execPath, bundleOf(app)],
      env: { ...baseEnv, ...own, ...variables },
      ready: /"msg":"(Started|Listening)\."/,
    });
    members.push(service);
    return service.start();
  }

  const token = 'a-token-for-this-test-only';
  async function startCoordinator() {
    const port = await stablePort();
    const own = {
      SLIPWAY_DATABASE_URL: postgres.url,
      SLIPWAY_TOKEN: token,
      SLIPWAY_CONFIG: configFile,
      SLIPWAY_PORT: `${port}`,
    };
    return Object.assign(await start('coordinator', own), { url: `http://127.0.0.1:${port}` });
  }

  async function stop() {
    await Promise.all(members.filter((member) => member !== postgres).map((member) => member.killTree()));
    // A killed PostgreSQL would leave its shared memory behind.
    await postgres.kill('SIGINT');
  }

  async function startServers() {
    // No server may still be starting when the failure of another one stops the cluster.
    const starts = members.map((member) => member.start());
    await Promise.allSettled(starts);
    await Promise.all(starts);
    await restore?.(nats, postgres.url);
    return startCoordinator();
  }
  const coordinator = await startServers().catch(async (error: unknown) => {
    await stop();
    throw error;
  });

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
