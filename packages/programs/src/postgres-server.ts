import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from './cache';
import { findPostgres } from './find-postgres';
import { readOrCreateSecret } from './secret';
import { type RunningServer, startServer, stopServerIn } from './server';
import { findInstalled, run, succeeds } from './tools';

const NOBODY = 65534;
const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'lc_messages=C', 'jit=off'];

export interface PostgresOptions {
  dir: string;
  env: NodeJS.ProcessEnv;
  progress?: Progress;
  /** Left out, any free one. */
  port?: number;
}

export interface PostgresServer extends RunningServer {
  /** With the superuser's password. */
  url: string;
}

/** The command prefix that runs PostgreSQL as someone other than root, and the user who must then own the data. */
interface Account {
  prefix: string[];
  uid?: number;
}

export async function startPostgres({ dir, env, progress, port: wanted }: PostgresOptions): Promise<PostgresServer> {
  const data = join(dir, 'data');
  const major = existsSync(data) ? Number(readFileSync(join(data, 'PG_VERSION'), 'utf8')) : undefined;
  const postgres = await findPostgres(env, major, progress);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  await stopServerIn(dir);

  const { prefix, uid } = await chooseAccount(env);
  const giveToAccount = async (folder: string): Promise<void> => {
    if (uid !== undefined && statSync(folder).uid !== uid) await run(['chown', '-R', `${uid}:${uid}`, folder], env);
  };
  const passwordFile = join(dir, 'password');
  const password = readOrCreateSecret(passwordFile);

  if (major === undefined) {
    // The data folder gets its name only when it is whole, so a start that is killed here leaves nothing in the way.
    for (const name of readdirSync(dir))
      if (name.startsWith('new-')) rmSync(join(dir, name), { recursive: true, maxRetries: 5 });
    const fresh = mkdtempSync(join(dir, 'new-'));
    await giveToAccount(fresh);
    const options = [
      '--username=slipway',
      `--pwfile=${passwordFile}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
    ];
    await run([...prefix, join(postgres.bin, 'initdb'), ...options, fresh], { ...postgres.env, TZ: 'UTC' });
    renameSync(fresh, data);
  }
  await giveToAccount(data);
  // The last server is gone, but if another process now has its pid, PostgreSQL would refuse to start. Its check of
  // shared memory still keeps two servers off the same data.
  rmSync(join(data, 'postmaster.pid'), { force: true });

  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  const { port, ...server } = await startServer({
    title: 'PostgreSQL',
    dir,
    port: wanted,
    env: { ...postgres.env, LC_ALL: 'C' },
    command: (port) => [...prefix, join(postgres.bin, 'postgres'), '-D', data, '-p', `${port}`, ...settings],
    ready: 'ready to accept connections',
  });
  return { ...server, url: `postgresql://slipway:${password}@127.0.0.1:${port}/postgres` };
}

/** PostgreSQL refuses root, and a plain change of user could not reach programs or data under root's home. */
async function chooseAccount(env: NodeJS.ProcessEnv): Promise<Account> {
  if (process.getuid?.() !== 0) return { prefix: [] };
  const keepFileAccess = ['--securebits=+no_setuid_fixup', '--inh-caps=+dac_override', '--ambient-caps=+dac_override'];
  const methods = [
    { tool: 'unshare', args: ['--user', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`], uid: 0 },
    // Containers usually forbid user namespaces.
    {
      tool: 'setpriv',
      args: [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', ...keepFileAccess],
      uid: NOBODY,
    },
  ];
  for (const { tool, args, uid } of methods) {
    const [program] = findInstalled(tool, env);
    if (program && (await succeeds([program, ...args, '/bin/sh', '-c', ':'], {})))
      return { prefix: [program, ...args], uid };
  }
  throw new Error(
    'PostgreSQL refuses to run as root, and neither unshare nor setpriv works here: ' +
      'run Slipway as an ordinary user, or set SLIPWAY_DATABASE_URL.',
  );
}
