import { mkdir } from 'node:fs/promises';
import { isAbsolute, join, normalize, relative } from 'node:path';
import { JobFailed, type Commit, type JobInput } from '@slipway/contracts';
import { summarizeOutput } from '@slipway/gates';
import type { JobContext } from '@slipway/worker';
import {
  forgeFiles,
  openMirror,
  openSandbox,
  shellCommand,
  type GitMirror,
  type ProcessResult,
  type Sandbox,
  type Workspace,
} from '@slipway/workspace';

/** What any job has that runs something in a checkout. */
export type BenchJob = JobInput<'verify'>;

interface Parts<Job> {
  job: Job;
  context: JobContext;
  mirror: GitMirror;
  /** This bench's own folder, which holds the workspace and all that has to stay outside it. */
  dir: string;
}

export function succeeded(result: ProcessResult): boolean {
  return result.ending === 'exited' && result.exitCode === 0;
}

/** A checkout of one commit, and a sandbox round it. */
export class Workbench<Job extends BenchJob = BenchJob> {
  readonly job: Job;
  readonly context: JobContext;
  readonly mirror: GitMirror;
  readonly dir: string;
  private sideBenches = 0;

  private constructor(
    parts: Parts<Job>,
    readonly workspace: Workspace,
    readonly sandbox: Sandbox,
  ) {
    this.job = parts.job;
    this.context = parts.context;
    this.mirror = parts.mirror;
    this.dir = parts.dir;
  }

  /** Works on the job's own commit. `others` are further commits that the job needs at hand. */
  static async use<Job extends BenchJob, Result>(
    job: Job,
    context: JobContext,
    work: (bench: Workbench<Job>) => Promise<Result>,
    others: readonly Commit[] = [],
  ): Promise<Result> {
    const { env, signal, mirrorsDir, blobs, dir } = context;
    const mirror = await openMirror({ repo: job.repo, forges: job.forges, rootDir: mirrorsDir, env, signal });
    await mirror.receive(job.base, [job.at, ...others], blobs);
    return Workbench.open({ job, context, mirror, dir }, job.at.sha, work);
  }

  private static async open<Job extends BenchJob, Result>(
    parts: Parts<Job>,
    sha: string,
    work: (bench: Workbench<Job>) => Promise<Result>,
  ): Promise<Result> {
    const { job, context, mirror, dir } = parts;
    const scratchDir = join(dir, 'sandbox');
    await mkdir(scratchDir, { recursive: true });
    const workspace = await mirror.open(sha, join(dir, 'workspace'));
    try {
      const { cacheDir, env, reporter } = context;
      const hidden = [...context.hidden, ...forgeFiles(job.forges)];
      const warn = (message: string): void => reporter.trace('warning', message);
      const sandbox = await openSandbox({ confinement: job.confinement, workspace, scratchDir, cacheDir, hidden, env, warn });
      return await work(new Workbench(parts, workspace, sandbox));
    } finally {
      // The result need not wait for this, and what it cannot remove goes with the job's folder or the next pruning.
      workspace.close().catch(() => undefined);
    }
  }

  /** Works in a clean checkout of another commit, and leaves this one as it is. */
  aside<Result>(sha: string, work: (bench: Workbench<Job>) => Promise<Result>): Promise<Result> {
    const { job, context, mirror } = this;
    return Workbench.open({ job, context, mirror, dir: join(this.dir, `aside-${++this.sideBenches}`) }, sha, work);
  }

  /** Like `aside`, for files that no commit holds yet. */
  async asideWith<Result>(tree: string, work: (bench: Workbench<Job>) => Promise<Result>): Promise<Result> {
    return this.aside(await this.mirror.commit({ tree, parents: [this.workspace.at], message: 'Trial', trailers: {} }), work);
  }

  /** A path as an agent wrote it, from the repository's root. */
  fromRoot(path: string): string {
    return isAbsolute(path) ? relative(this.workspace.dir, path) : normalize(path);
  }

  /** Runs one of the repository's commands. `where` tells its trace from that of the same command elsewhere. */
  async run(command: string, where = ''): Promise<ProcessResult> {
    const { signal, reporter } = this.context;
    const timeoutMs = this.job.limits.command_timeout_s * 1000;
    // CI keeps test runners out of their watch modes.
    const result = await this.sandbox.run({ command: shellCommand(command), timeoutMs, signal, env: { CI: 'true' } });
    signal.throwIfAborted();
    reporter.trace('output', `${command}${where && ` (${where})`}: ${summarizeOutput(result)}`, result.output);
    return result;
  }

  /** Runs `setup`, if there is one, and says whether the checkout is ready. */
  async setUp(where: string): Promise<boolean> {
    const { setup } = this.job.commands;
    return setup === null || succeeded(await this.run(setup, where));
  }

  /** Those of `commands` that fail on the run's base. Rejects if the base cannot even be set up, which no agent can mend. */
  failingAtBase(commands: readonly string[]): Promise<Set<string>> {
    return this.aside(this.job.base, async (base) => {
      const { setup } = this.job.commands;
      const prepared = setup === null ? null : await base.run(setup, 'at the base');
      if (prepared && !succeeded(prepared)) throw this.setupFailure(prepared);
      const failing = new Set<string>();
      for (const command of commands) if (!succeeded(await base.run(command, 'at the base'))) failing.add(command);
      return failing;
    });
  }

  setupFailure(result: ProcessResult): JobFailed {
    const remedy = 'Mend what it needs and resume, or run again with another --setup, or with --fresh for a newer .slipway.yml';
    const what = `The set-up command \`${this.job.commands.setup}\` fails on the base commit`;
    return new JobFailed('needs_person', `${what} (${summarizeOutput(result)}). ${remedy}; slipway logs has its output.`);
  }
}
