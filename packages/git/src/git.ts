import { messageOf } from '@slipway/contracts';
import { execa } from 'execa';
import { simpleGit } from 'simple-git';
import { gitFailure } from './errors';
import { type Answer, type Call, endGroup, runInShell } from './shells';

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

const TIME_LIMIT_MS = 20 * 60_000;
const MAX_OUTPUT_BYTES = 500_000_000;
/** These may leave a helper running, such as a shared SSH connection, which must not hold the streams of a shell that stays. */
const REACH_OUT = new Set(['fetch', 'push', 'ls-remote', 'lfs']);

/** Runs git in one place with one configuration. Rejects with JobFailed, or with the signal's reason. */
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

  async writeTree(): Promise<string> {
    return (await this.run(['write-tree'])).toString().trim();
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
  async attempt(args: readonly string[], input: string | Buffer = ''): Promise<Answer> {
    const { cwd, signal, subject } = this.context;
    signal?.throwIfAborted();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, TIME_LIMIT_MS);
    signal?.addEventListener('abort', end);
    const call = {
      command: ['git', ...args],
      cwd,
      env: this.variables(),
      signal: ending.signal,
      maxBytes: MAX_OUTPUT_BYTES,
    };
    try {
      const result = await (input.length === 0 && !REACH_OUT.has(args[0] ?? '')
        ? runInShell(call)
        : runAlone(call, input));
      // These two are a shell's exit codes, not git's.
      if (result.exitCode === 127) throw new Error('spawn git ENOENT');
      if (result.exitCode > 129 && result.exitCode < 255)
        throw new Error(`It was ended by signal ${result.exitCode - 128}.`);
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      throw gitFailure(args, subject, messageOf(error));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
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

async function runAlone(
  { command: [program = '', ...args], cwd, env, signal, maxBytes }: Call,
  input: string | Buffer,
): Promise<Answer> {
  const child = execa(program, args, {
    cwd,
    input,
    env,
    extendEnv: false,
    // In a session of its own, ssh has no terminal to prompt on, and git's helpers can be ended along with it.
    detached: true,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: maxBytes,
    reject: false,
  });
  signal?.addEventListener('abort', () => endGroup(child.pid));
  const result = await child;
  if (result.exitCode === undefined || result.isMaxBuffer) throw new Error(result.shortMessage);
  return {
    exitCode: result.exitCode,
    stdout: Buffer.from(result.stdout),
    stderr: Buffer.from(result.stderr).toString(),
  };
}

/** The records of `-z` output. Paths that go back to git are read as latin1, which keeps every byte. */
export function records(output: Buffer, encoding: 'utf8' | 'latin1' = 'utf8'): string[] {
  return output.toString(encoding).split('\0').slice(0, -1);
}
