import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from './cache';
import { findNatsServer } from './find-nats';
import { newSecret, writePrivate } from './secret';
import { type RunningServer, startServer, stopServerIn } from './server';
import { succeeds } from './tools';

export interface NatsUser {
  name: string;
  /** The only subjects that it may use. Left out, it may use all. */
  permissions?: { publish: readonly string[]; subscribe: readonly string[] };
}

export interface NatsServerOptions {
  dir: string;
  /** With none, the server asks for no login. */
  users: readonly NatsUser[];
  env: NodeJS.ProcessEnv;
  progress?: Progress;
}

export interface NatsServer extends RunningServer {
  url: string;
  /** Passwords are new at each start. */
  login(name: string): { url: string; user: string; password: string };
}

export async function startNatsServer({ dir, users, env, progress }: NatsServerOptions): Promise<NatsServer> {
  const program = await findNatsServer(env, progress);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  await stopServerIn(dir);

  const file = join(dir, 'nats.conf');
  const logins = users.map(({ name, permissions }) => ({
    user: name,
    password: newSecret(),
    permissions: permissions && { publish: only(permissions.publish), subscribe: only(permissions.subscribe) },
  }));
  const configure = (jetstream: object): void => {
    const authorization = logins.length > 0 ? { users: logins, timeout: 30 } : undefined;
    writePrivate(file, JSON.stringify({ jetstream: { store_dir: '.', ...jetstream }, authorization }, null, 2));
  };
  // Without this, JetStream acknowledges a message before it is on disk. Servers before 2.10 refuse the setting.
  configure({ sync_interval: 'always' });
  if (!(await succeeds([program, '-t', '--config', file], {}))) configure({});

  const { port, ...server } = await startServer({
    title: 'nats-server',
    dir,
    env: {},
    command: (port) => [program, '--config', file, '--addr', '127.0.0.1', '--port', `${port}`],
    ready: 'Server is ready',
  });
  const url = `nats://127.0.0.1:${port}`;
  return {
    ...server,
    url,
    login(name) {
      const login = logins.find(({ user }) => user === name);
      if (!login) throw new Error(`nats-server was started with no user named ${name}.`);
      return { url, user: name, password: login.password };
    },
  };
}

/** NATS reads an empty allow-list as no limit at all. */
function only(subjects: readonly string[]): object {
  return subjects.length > 0 ? { allow: subjects } : { deny: ['>'] };
}
