// The processes of a cluster. Each can be killed and started again at the same address.
import { randomInt } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findNatsServer, startPostgres } from '@slipway/programs';
import { programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import getPort, { portNumbers } from 'get-port';
import { signalTree } from './processes';
import { ROOT, until } from './slipway';

export interface Running {
  pid: number;
  exited: Promise<unknown>;
}

/** One server or service of the cluster. It keeps its folder and address when its process is replaced. */
export class Member {
  private running: Running | null = null;
  /** How often its process has ended without being killed by the test. */
  crashes = 0;

  constructor(
    readonly name: string,
    /** All that it keeps on disk. */
    readonly dir: string,
    private readonly launch: () => Promise<Running>,
  ) {}

  get up(): boolean {
    return this.running !== null;
  }

  get pid(): number {
    if (!this.running) throw new Error(`${this.name} is not running.`);
    return this.running.pid;
  }

  async start(): Promise<this> {
    const running = (this.running = await this.launch());
    void running.exited.then(() => {
      if (this.running !== running) return;
      this.running = null;
      this.crashes++;
    });
    return this;
  }

  /** Signals the process alone, and waits for it to end. */
  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    return this.end((pid) => process.kill(pid, signal));
  }

  /** Kills all that the process has started too, as the end of a container does. */
  killTree(): Promise<void> {
    return this.end((pid) => signalTree(pid, 'SIGKILL'));
  }

  /** Another process sends the SIGCONT, so that an interrupted test leaves nothing frozen. */
  async freeze(ms: number): Promise<void> {
    const pids = signalTree(this.pid, 'SIGSTOP').map(String);
    const thaw = ['-c', `sleep ${ms / 1000}; kill -CONT "$@"`, 'sh', ...pids];
    await execa('sh', thaw, { detached: true, reject: false, stdio: 'ignore' });
  }

  eraseDisk(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }

  private async end(send: (pid: number) => void): Promise<void> {
    const { running } = this;
    if (!running) return;
    this.running = null;
    send(running.pid);
    await running.exited;
  }
}

/** A port below the system's ephemeral range, so that no connection takes it while its server is down. */
export function stablePort(): Promise<number> {
  const first = randomInt(10_000, 30_000);
  return getPort({ host: '127.0.0.1', port: portNumbers(first, first + 1000) });
}

interface Program {
  command: [string, ...string[]];
  env: Record<string, string>;
  /** What it logs once it is up. */
  ready: RegExp;
}

/** A member that runs `command`. Its `log` returns the output of all its processes so far. */
export function processMember(name: string, dir: string, { command: [file, ...args], env, ready }: Program) {
  const logFile = join(tempDir(`${name}-log`), 'log');
  const launch = async (): Promise<Running> => {
    const options = {
      cwd: tempDir('cwd'),
      env,
      extendEnv: false,
      reject: false,
      buffer: false,
      killSignal: 'SIGKILL',
    } as const;
    const child = execa(file, args, options);
    let log = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        log += chunk;
        appendFileSync(logFile, chunk);
      });
    }
    let ended = false;
    const exited = new Promise((resolve) => child.once('exit', resolve)).then(() => (ended = true));
    await until(() => {
      if (ended) throw new Error(`${name} ended:\n${log}`);
      return ready.test(log);
    }).catch((error: unknown) => {
      child.kill();
      throw error;
    });
    return { pid: child.pid!, exited };
  };
  return Object.assign(new Member(name, dir, launch), { log: () => readFileSync(logFile, 'utf8') });
}

/** With the configuration that the project ships, in which each service has only its own rights. */
export async function natsMember() {
  const port = await stablePort();
  const dir = tempDir('nats');
  const shipped = readFileSync(join(ROOT, 'infra/nats.conf'), 'utf8');
  const config = join(tempDir('nats-config'), 'nats.conf');
  appendFileSync(config, shipped);
  const passwords = [...shipped.matchAll(/NATS_PASSWORD_(\w+)/g)].map(([name, user]) => [
    name,
    `secret_of_the_${user!.toLowerCase()}`,
  ]);
  const member = processMember('nats', dir, {
    command: [await findNatsServer(programsEnv()), '--config', config, '--port', String(port), '--store_dir', dir],
    env: Object.fromEntries(passwords),
    ready: /Server is ready/,
  });
  return Object.assign(member, { urlFor: (user: string) => `nats://${user}:secret_of_the_${user}@127.0.0.1:${port}` });
}

/** It has its `url` once it has started. */
export async function postgresMember() {
  const options = { dir: tempDir('postgres'), env: programsEnv(), port: await stablePort() };
  const launch = async (): Promise<Running> => {
    const server = await startPostgres(options);
    member.url = server.url;
    return server;
  };
  const member = Object.assign(new Member('postgres', options.dir, launch), { url: '' });
  return member;
}
