// The only file that starts git. simple-git runs every command, except those that need a process group of their own.
import { Readable } from 'node:stream';
import debug from 'debug';
import { execa } from 'execa';
import { type SimpleGit, simpleGit, type SimpleGitOptions } from 'simple-git';

export interface GitProcessOptions {
  cwd: string;
  /** All the variables that git gets. */
  env: NodeJS.ProcessEnv;
  /** Git reads this on stdin, which is then closed. */
  input: Buffer;
  maxOutputBytes: number;
  /** Aborting this ends the process. An output that grows too large aborts it too. */
  stop: AbortController;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/**
 * The one exception to simple-git, which cannot start git detached and never reveals its process id. These commands
 * start ssh, credential helpers, a remote's hooks or the user's filters. Detached, those programs have no terminal to
 * prompt on, and a cancelled job can end all of them with one signal to the process group.
 */
const DETACHED_COMMANDS = new Set(['fetch', 'push', 'ls-remote', 'lfs', 'checkout', 'merge', 'worktree']);

// With DEBUG set, simple-git would log git's variables and output, and those can hold the user's keys.
if (process.env.DEBUG) debug.enable(`${process.env.DEBUG},-simple-git*`);

/** Resolves with any exit code. Rejects if git could not be started, or did not exit by itself. */
export async function runGitProcess(args: readonly string[], options: GitProcessOptions): Promise<GitResult> {
  if (DETACHED_COMMANDS.has(args[0] ?? '')) return runDetached(args, options);
  // `raw` returns decoded text, so the bytes and the exit code are taken from the `errors` handler.
  let result: GitResult | undefined;
  await createClient(options, (finished) => void (result = finished)).raw([...args]);
  if (result === undefined) throw new Error('simple-git reported no result.');
  return result;
}

/** Runs simple-git's typed commands. Rejects with git's stderr as soon as one of them exits with anything but 0. */
export function runTypedCommands<Result>(
  commands: (client: SimpleGit) => Promise<Result>,
  options: GitProcessOptions,
): Promise<Result> {
  return commands(createClient(options, ({ exitCode, stderr }) => (exitCode === 0 ? undefined : Buffer.from(stderr))));
}

/** `onExit` returns the text of an error if the command is to count as failed. */
function createClient(options: GitProcessOptions, onExit: (result: GitResult) => Buffer | undefined): SimpleGit {
  const { cwd, env, input, stop } = options;
  const errors: SimpleGitOptions['errors'] = (_error, { exitCode, stdOut, stdErr }) => {
    const stderr = Buffer.concat(stdErr).toString();
    if (stop.signal.aborted) return Buffer.from('It was stopped.');
    // Whatever simple-git's types say, the code is null after a signal, and negative if git could not be started.
    if (exitCode === null) return Buffer.from('It was ended by a signal.');
    if (exitCode < 0) return Buffer.from(stderr.replace(/^Error: |\n[^]*/g, ''));
    return onExit({ exitCode, stdout: Buffer.concat(stdOut), stderr });
  };
  const client = simpleGit({
    baseDir: cwd,
    abort: stop.signal,
    input: () => input,
    errors,
    // By default simple-git gives up on the output 50 ms after git exits, which cuts it short on a busy machine.
    completion: { onClose: true, onExit: false },
    // environment.ts has already chosen the variables and settings. The guards on arguments stay on.
    allowEnvironment: Object.keys(env),
    allowConfig: Object.entries(env).flatMap(([name, key]) => (name.startsWith('GIT_CONFIG_KEY_') ? (key ?? []) : [])),
  });
  return client.env(env).outputHandler((_command, stdout, stderr) => {
    limitOutput([stdout, stderr], options);
    // simple-git sleeps for 50 ms after a command that printed nothing, and has no option against that.
    // An empty chunk counts as output.
    stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
  });
}

async function runDetached(args: readonly string[], options: GitProcessOptions): Promise<GitResult> {
  const { cwd, env, input, stop } = options;
  const child = execa('git', args, {
    cwd,
    env,
    input,
    extendEnv: false,
    detached: true,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: Infinity,
    reject: false,
  });
  limitOutput([child.stdout, child.stderr], options);
  stop.signal.addEventListener('abort', () => endProcessGroup(child.pid));
  const { exitCode, stdout, stderr, shortMessage } = await child;
  if (exitCode === undefined) throw new Error(shortMessage);
  return { exitCode, stdout: Buffer.from(stdout), stderr: Buffer.from(stderr).toString() };
}

function limitOutput(streams: readonly NodeJS.ReadableStream[], { maxOutputBytes, stop }: GitProcessOptions): void {
  for (const stream of streams) {
    let bytes = 0;
    stream.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxOutputBytes) stop.abort(new Error(`It printed more than ${maxOutputBytes} bytes.`));
    });
    // A program that git started may outlive git and keep the pipe open, and a stopped command must not wait for it.
    stop.signal.addEventListener('abort', () => stream instanceof Readable && stream.destroy());
  }
}

function endProcessGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGTERM');
  } catch {
    // The group has just ended by itself.
  }
}
