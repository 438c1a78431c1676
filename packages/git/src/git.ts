import { messageOf } from '@slipway/contracts';
import type { SimpleGit } from 'simple-git';
import { gitFailure } from './errors';
import { type GitProcessOptions, type GitResult, runGitProcess, runTypedCommands } from './git-process';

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
  timeoutMs?: number;
  maxOutputBytes?: number;
}

const DEFAULT_TIMEOUT_MS = 20 * 60_000;
const DEFAULT_MAX_OUTPUT_BYTES = 500_000_000;

/** Runs git in one folder with one configuration. Its methods reject with JobFailed, or with the signal's reason. */
export class Git {
  constructor(readonly context: GitContext) {}

  /** Variables and settings are added to those already there. */
  with(more: Partial<GitContext>): Git {
    const { env, settings } = this.context;
    return new Git({
      ...this.context,
      ...more,
      env: { ...env, ...more.env },
      settings: [...settings, ...(more.settings ?? [])],
    });
  }

  /** The command's stdout, byte for byte. */
  async run(args: readonly string[], input?: string | Buffer): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.runUnchecked(args, input);
    if (exitCode !== 0) throw gitFailure(args, this.context.subject, stderr);
    return stdout;
  }

  /** The command's stdout, trimmed. */
  async text(args: readonly string[], input?: string | Buffer): Promise<string> {
    return (await this.run(args, input)).toString().trim();
  }

  /** For a command that answers "no" by exiting with 1, which gives null. */
  async textOrNull(args: readonly string[]): Promise<string | null> {
    const { exitCode, stdout, stderr } = await this.runUnchecked(args);
    if (exitCode > 1) throw gitFailure(args, this.context.subject, stderr);
    return exitCode === 0 ? stdout.toString().trimEnd() : null;
  }

  /** Leaves the exit code to the caller. */
  runUnchecked(args: readonly string[], input: string | Buffer = ''): Promise<GitResult> {
    return this.supervise(args, input, (options) => runGitProcess(args, options));
  }

  /**
   * Runs simple-git's typed commands, which error messages call `name`. They decode and trim what git prints, so they
   * are not for output that holds paths or the content of files.
   */
  typed<Result>(name: string, commands: (client: SimpleGit) => Promise<Result>): Promise<Result> {
    return this.supervise([name], '', (options) => runTypedCommands(commands, options));
  }

  /** Applies cancellation and the limits, and turns any failure into a JobFailed. */
  private async supervise<Result>(
    args: readonly string[],
    input: string | Buffer,
    start: (options: GitProcessOptions) => Promise<Result>,
  ): Promise<Result> {
    const { cwd, signal, subject } = this.context;
    const { timeoutMs = DEFAULT_TIMEOUT_MS, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = this.context;
    signal?.throwIfAborted();
    const stop = new AbortController();
    const cancel = (): void => stop.abort();
    const timer = setTimeout(() => stop.abort(new Error(`It ran for more than ${timeoutMs / 1000} s.`)), timeoutMs);
    signal?.addEventListener('abort', cancel);
    try {
      const result = await start({ cwd, env: this.variables(), input: Buffer.from(input), maxOutputBytes, stop });
      stop.signal.throwIfAborted();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      throw gitFailure(args, subject, messageOf(stop.signal.aborted ? stop.signal.reason : error));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
    }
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

/** The fields of `-z` output. Paths that go back to git are read as latin1, which keeps every byte. */
export function splitNul(output: Buffer, encoding: 'utf8' | 'latin1' = 'utf8'): string[] {
  return output.toString(encoding).split('\0').slice(0, -1);
}
