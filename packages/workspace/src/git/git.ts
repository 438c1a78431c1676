import { execa } from 'execa';
import { simpleGit } from 'simple-git';
import { gitFailure } from './errors';

export type Setting = readonly [key: string, value: string];

export interface GitContext {
  cwd: string;
  /** All the variables that git gets. */
  env: NodeJS.ProcessEnv;
  /** These outrank every configuration file. They travel in the environment, where other users cannot read them. */
  settings: readonly Setting[];
  /** The repository, as error messages name it. */
  subject: string;
  signal?: AbortSignal;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

const TIME_LIMIT_MS = 20 * 60_000;

/** Runs git in one place with one configuration. Rejects with JobFailed, or with the signal's reason. */
export class Git {
  constructor(readonly context: GitContext) {}

  /** Variables and settings are added to those already there. */
  with(more: Partial<GitContext>): Git {
    const { env, settings } = this.context;
    return new Git({ ...this.context, ...more, env: { ...env, ...more.env }, settings: [...settings, ...(more.settings ?? [])] });
  }

  /** Trimmed stdout of a local command that always prints: simple-git waits 50 ms after one that does not. */
  async text(args: readonly string[]): Promise<string> {
    const { cwd, settings, signal, subject } = this.context;
    const env = this.variables();
    try {
      const client = simpleGit({
        baseDir: cwd,
        abort: signal,
        trimmed: true,
        timeout: { block: TIME_LIMIT_MS, stdOut: false, stdErr: false },
        allowEnvironment: Object.keys(env),
        allowConfig: settings.map(([key]) => key),
        errors: (error, { exitCode, stdErr }) => error ?? (exitCode === 0 ? undefined : Buffer.concat(stdErr)),
      });
      return await client.env(env).raw([...args]);
    } catch (error) {
      signal?.throwIfAborted();
      throw gitFailure(args, subject, String(error));
    }
  }

  /** For a command that may print nothing, reads stdin, or prints bytes. */
  async run(args: readonly string[], input?: string | Buffer): Promise<Buffer> {
    const result = await this.attempt(args, input);
    if (result.exitCode !== 0) throw gitFailure(args, this.context.subject, result.stderr);
    return result.stdout;
  }

  /** For a command that says "no" by exiting with 1, which gives null. */
  async ask(args: readonly string[]): Promise<string | null> {
    const result = await this.attempt(args);
    if (result.exitCode > 1) throw gitFailure(args, this.context.subject, result.stderr);
    return result.exitCode === 0 ? result.stdout.toString().trimEnd() : null;
  }

  /** Leaves the exit code to the caller. */
  async attempt(args: readonly string[], input: string | Buffer = ''): Promise<GitResult> {
    const { cwd, signal, subject } = this.context;
    signal?.throwIfAborted();
    const child = execa('git', args, {
      cwd,
      input,
      env: this.variables(),
      extendEnv: false,
      // In a session of its own, ssh has no terminal to prompt on, and git's helpers can be ended along with it.
      detached: true,
      encoding: 'buffer',
      stripFinalNewline: false,
      maxBuffer: 500_000_000,
      reject: false,
    });
    const stop = (): void => endGroup(child.pid);
    const timer = setTimeout(stop, TIME_LIMIT_MS);
    signal?.addEventListener('abort', stop);
    const result = await child;
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    signal?.throwIfAborted();
    if (result.exitCode === undefined || result.isMaxBuffer) throw gitFailure(args, subject, result.shortMessage ?? '');
    return { exitCode: result.exitCode, stdout: Buffer.from(result.stdout), stderr: Buffer.from(result.stderr).toString() };
  }

  private variables(): NodeJS.ProcessEnv {
    const { env, settings } = this.context;
    // The user's own environment may hold settings already.
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    const variables = { ...env };
    for (const [key, value] of settings) {
      variables[`GIT_CONFIG_KEY_${count}`] = key;
      variables[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...variables, GIT_CONFIG_COUNT: String(count) };
  }
}

function endGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGTERM');
  } catch {
    // It has just ended by itself.
  }
}

/** The records of `-z` output. Paths that go back to git are read as latin1, which keeps every byte. */
export function records(output: Buffer, encoding: 'utf8' | 'latin1' = 'utf8'): string[] {
  return output.toString(encoding).split('\0').slice(0, -1);
}
