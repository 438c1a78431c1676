import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';

export interface PgBouncer {
  url: string;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts the PgBouncer on PATH or in /usr/sbin, in transaction mode. It ignores no start-up parameter. */
export async function startPgBouncer(databaseUrl: string): Promise<PgBouncer> {
  const server = new URL(databaseUrl);
  const port = await freePort();
  const config = join(tempDir('pgbouncer'), 'pgbouncer.ini');
  const login = `user=${server.username} password=${server.password}`;
  const lines = [
    '[databases]',
    `slipway = host=${server.hostname} port=${server.port} dbname=${server.pathname.slice(1)} ${login}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    // Clients move between a few server connections, which are wiped after each transaction.
    'default_pool_size = 3',
    'server_round_robin = 1',
    'server_reset_query_always = 1',
  ];
  writeFileSync(config, `${lines.join('\n')}\n`);

  // PgBouncer refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, config], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text).includes('process up') && resolve(undefined));
    child.on('error', (cause) =>
      reject(new Error('Cannot start PgBouncer; install the package pgbouncer.', { cause })),
    );
    child.on('exit', () => reject(new Error(`PgBouncer ended:\n${output}`)));
  });
  const closed = once(child, 'close');
  return {
    url: `postgresql://slipway@127.0.0.1:${port}/slipway`,
    async stop() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
