import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { endProcess, identify, POLL_MS } from './processes';
import { writePrivate } from './secret';
import { errorLineOf } from './tools';

const START_TIMEOUT_MS = 120_000;
const STOP_GRACE_MS = 20_000;

// This shell script starts the server only after the parent has recorded its process and sent a line, so no server runs
// that cannot be found later. A watcher in the server's process group then stops it when the pipe from the parent
// closes, which happens however the parent ends.
const EXIT_WITH_PARENT = 'exec 3<&0; read -r _ || exit; ( (read -r _ <&3; kill -INT 0) & ); exec "$@" 3<&- </dev/null';

// Another program took the port first, or the children of a killed PostgreSQL have not exited yet.
const TRANSIENT_ERROR = /address already in use|shared memory block .* is still in use/i;

export interface RunningServer {
  pid: number;
  /** Resolves when the server has ended, for whatever reason. */
  exited: Promise<void>;
  stop(): Promise<void>;
}

interface ServerSpec {
  title: string;
  dir: string;
  env: NodeJS.ProcessEnv;
  port?: number;
  command(port: number): string[];
  /** What it logs once it takes connections. */
  ready: string;
}

/** Ends the server that was last started in `dir`, if that very process is still there. */
export async function stopServerIn(dir: string): Promise<void> {
  const record = join(dir, 'process');
  if (existsSync(record)) await endProcess(readFileSync(record, 'utf8'), 'SIGINT', STOP_GRACE_MS);
}

/** Starts a server on its `port`, or else a free one. Only one process at a time may use `dir`. */
export async function startServer(spec: ServerSpec): Promise<RunningServer & { port: number }> {
  const logFile = join(spec.dir, 'server.log');
  const log = (): string => readFileSync(logFile, 'utf8');
  const deadline = Date.now() + START_TIMEOUT_MS;
  for (;;) {
    const port = spec.port ?? (await getPort({ host: '127.0.0.1' }));
    const server = await launch(spec, port, logFile);
    let ended = false;
    void server.exited.then(() => (ended = true));
    while (!ended && Date.now() < deadline) {
      if (log().includes(spec.ready)) return { ...server, port };
      await sleep(POLL_MS);
    }
    const why = ended ? errorLineOf(log()) : 'it was not ready in time';
    await server.stop();
    if (Date.now() >= deadline || !TRANSIENT_ERROR.test(log())) {
      throw new Error(`${spec.title} did not start (${why}): see ${logFile}.`);
    }
    await sleep(10 * POLL_MS);
  }
}

async function launch(spec: ServerSpec, port: number, logFile: string): Promise<RunningServer> {
  const command = spec.command(port);
  const log = openSync(logFile, 'w', 0o600);
  // In a group of its own, it outlasts a Ctrl-C until the services that use it have stopped.
  const child = spawn('/bin/sh', ['-c', EXIT_WITH_PARENT, 'sh', ...command], {
    cwd: spec.dir,
    env: spec.env,
    detached: true,
    stdio: ['pipe', log, log],
  });
  closeSync(log);
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()));
  await once(child, 'spawn');
  const pid = child.pid ?? 0;
  const identity = identify(pid) ?? '';
  writePrivate(join(spec.dir, 'process'), identity);
  child.stdin?.write('\n');
  return { pid, exited, stop: () => endProcess(identity, 'SIGINT', STOP_GRACE_MS).then(() => exited) };
}
