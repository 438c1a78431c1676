// To start a program, Node forks itself, which holds up every other job for as long as a small git command takes to run.
// A job has dozens of those, so they are started by shells that stay: forking one of them costs next to nothing.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';

export interface Call {
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  maxBytes: number;
}

export interface Answer {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

const MAX_IDLE_SHELLS = 8;
const idle: Shell[] = [];

function quoted(text: string): string {
  if (text.includes('\0')) throw new Error('An argument holds a NUL character.');
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Reads up to the line `<mark><exit code>`, which the shell adds to each stream after the program has ended. */
function readAnswer(stream: Readable, mark: string, maxBytes: number): Promise<{ bytes: Buffer; exitCode: number }> {
  const ending = new RegExp(`${mark}(\\d+)\\n$`);
  const chunks: Buffer[] = [];
  let size = 0;
  let tail = '';
  return new Promise((resolve, reject) => {
    const closed = (): void => reject(new Error('It was ended before it had finished.'));
    stream.once('close', closed).on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((size += chunk.length) > maxBytes) return reject(new Error(`It printed more than ${maxBytes} bytes.`));
      tail = (tail + chunk.subarray(-100).toString('latin1')).slice(-100);
      const found = ending.exec(tail);
      if (!found) return;
      stream.removeAllListeners('data').off('close', closed);
      resolve({ bytes: Buffer.concat(chunks, size - found[0].length), exitCode: Number(found[1]) });
    });
  });
}

class Shell {
  private readonly process = spawn('/bin/sh', { cwd: '/', env: {}, detached: true });
  alive = true;

  constructor() {
    const died = (): boolean => (this.alive = false);
    this.process.on('exit', died).on('error', died).unref();
    this.process.stdin.on('error', died);
  }

  async run({ command, cwd, env, signal, maxBytes }: Call): Promise<Answer> {
    const { stdin, stdout, stderr } = this.process;
    const variables = Object.entries(env).flatMap(([name, value]) =>
      value !== undefined && /^[A-Za-z_]\w*$/.test(name) ? [`${name}=${quoted(value)}`] : [],
    );
    const mark = `${randomUUID()}:`;
    const program = `cd ${quoted(cwd)} || exit 127; command export PWD ${variables.join(' ')}; exec ${command.map(quoted).join(' ')}`;
    const stop = (): void => this.end();
    signal?.addEventListener('abort', stop);
    this.keepNodeAlive('ref');
    try {
      stdin.write(`(${program}) </dev/null; status=$?; echo ${mark}$status; echo ${mark}$status >&2\n`);
      const [out, err] = await Promise.all([readAnswer(stdout, mark, maxBytes), readAnswer(stderr, mark, maxBytes)]);
      return { exitCode: out.exitCode, stdout: out.bytes, stderr: err.bytes.toString() };
    } catch (error) {
      this.end();
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      this.keepNodeAlive('unref');
    }
  }

  /** Ends whatever it is running too. */
  end(): void {
    if (this.alive) endGroup(this.process.pid);
    this.alive = false;
  }

  private keepNodeAlive(how: 'ref' | 'unref'): void {
    for (const stream of this.process.stdio) (stream as Socket)[how]();
  }
}

/** Runs a program that reads no input and leaves no child behind. One that cannot be started exits with 127. */
export async function runInShell(call: Call): Promise<Answer> {
  let shell = idle.pop();
  while (shell && !shell.alive) shell = idle.pop();
  shell ??= new Shell();
  const answer = await shell.run(call);
  if (idle.length < MAX_IDLE_SHELLS) idle.push(shell);
  else shell.end();
  return answer;
}

export function endGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGTERM');
  } catch {
    // It has just ended by itself.
  }
}
