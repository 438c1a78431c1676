import { isAbsolute, join, normalize, relative } from 'node:path';
import { JobFailed, type Commit } from '@slipway/contracts';
import { summarizeOutput } from '@slipway/gates';
import type { JobContext } from '@slipway/worker';
import { openMirror, type GitMirror, type Workspace } from '@slipway/git';
import type { ProcessResult, Sandbox } from '@slipway/sandbox';
import { runCommand, sandboxFor, succeeded, type Attempt, type BenchJob, type RunTerms } from './commands';
import { Handoff } from './handoff';
import { folderOf, Neighbours, receiveNeighbours, type Source } from './neighbours';

interface Parts<Job extends BenchJob> extends Attempt<Job> {
  mirror: GitMirror;
  /** This bench's own folder, which holds the workspace and all that has to stay outside it. */
  dir: string;
}

/** A checkout of one commit, its neighbours, and a sandbox round it. */
export class Workbench<Job extends BenchJob = BenchJob> {
  readonly job: Job;
  readonly context: JobContext;
  readonly mirror: GitMirror;
  readonly dir: string;
  readonly handoff: Handoff;
  private sideBenches = 0;

  private constructor(
    parts: Parts<Job>,
    readonly workspace: Workspace,
    readonly sandbox: Sandbox,
    readonly neighbours: Neighbours,
  ) {
    this.job = parts.job;
    this.context = parts.context;
    this.mirror = parts.mirror;
    this.dir = parts.dir;
    this.handoff = new Handoff(parts.dir, parts.context.blobs);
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
    return Workbench.open({ job, context, mirror, dir }, job.at.sha, await receiveNeighbours({ job, context }), work);
  }

  private static async open<Job extends BenchJob, Result>(
    parts: Parts<Job>,
    sha: string,
    sources: readonly Source[],
    work: (bench: Workbench<Job>) => Promise<Result>,
  ): Promise<Result> {
    const { job, mirror, dir } = parts;
    const workspace = await mirror.open(sha, folderOf(job, dir, job.repo));
    const neighbours = new Neighbours(parts, dir);
    try {
      await neighbours.checkOut(sources);
      const place = {
        confinement: job.confinement,
        workspace: neighbours.around(workspace),
        scratchDir: join(dir, 'sandbox'),
      };
      return await work(new Workbench(parts, workspace, await sandboxFor(parts, place), neighbours));
    } finally {
      // The result need not wait for this, and what it cannot remove goes with the job's folder or the next pruning.
      for (const opened of [workspace, ...neighbours.all.map((one) => one.workspace)])
        opened.close().catch(() => undefined);
    }
  }

  /** Works in a clean checkout of another commit, with neighbours of its own, and leaves this one as it is. */
  aside<Result>(sha: string, work: (bench: Workbench<Job>) => Promise<Result>): Promise<Result> {
    return Workbench.open(this.sideParts(), sha, this.neighbours.all, work);
  }

  /** Like `aside`, on things as they were before the change. What a provider's part of it breaks is not broken there. */
  atBase<Result>(work: (bench: Workbench<Job>) => Promise<Result>): Promise<Result> {
    const sources = this.neighbours.all.map(({ neighbour, mirror }) => ({ neighbour, mirror, sha: neighbour.base }));
    return Workbench.open(this.sideParts(), this.job.base, sources, work);
  }

  private sideParts(): Parts<Job> {
    const { job, context, mirror } = this;
    return { job, context, mirror, dir: join(this.dir, `aside-${++this.sideBenches}`) };
  }

  /** Like `aside`, for files that no commit holds yet. */
  async asideWith<Result>(tree: string, work: (bench: Workbench<Job>) => Promise<Result>): Promise<Result> {
    return this.aside(
      await this.mirror.commit({ tree, parents: [this.workspace.at], message: 'Trial', trailers: {} }),
      work,
    );
  }

  /** A path as an agent wrote it, from the repository's root. */
  fromRoot(path: string): string {
    return isAbsolute(path) ? relative(this.workspace.dir, path) : normalize(path);
  }

  /** Runs one of the repository's commands, once the neighbours are set up. `where` tells its trace from that of the same command elsewhere. */
  async run(command: string, where = '', terms: RunTerms = {}): Promise<ProcessResult> {
    await this.neighbours.setUp();
    const { setup, verify, checks } = this.job.commands;
    // A command that also judges the work never gets neighbours that it can change.
    const judges = [verify, ...Object.values(checks)].includes(command);
    const installs = command === setup && !judges && Object.keys(terms).length === 0;
    return installs
      ? this.neighbours.install(this.sandbox, command, where)
      : runCommand(this, this.sandbox, command, { ...terms, where });
  }

  /** Runs `setup`, if there is one, and says whether the checkout is ready. */
  async setUp(where: string): Promise<boolean> {
    const { setup } = this.job.commands;
    return setup === null || succeeded(await this.run(setup, where));
  }

  /** How those of `commands` end that fail on the run's base. Rejects if that cannot be set up, which no agent can mend. */
  failingAtBase(commands: readonly string[]): Promise<Map<string, ProcessResult>> {
    return this.atBase(async (base) => {
      const { setup } = this.job.commands;
      const prepared = setup === null ? null : await base.run(setup, 'at the base');
      if (prepared && !succeeded(prepared)) throw this.setupFailure(prepared);
      const failing = new Map<string, ProcessResult>();
      for (const command of commands) {
        const result = await base.run(command, 'at the base');
        if (!succeeded(result)) failing.set(command, result);
      }
      return failing;
    });
  }

  setupFailure(result: ProcessResult): JobFailed {
    const remedy =
      'Mend what it needs and resume, or run again with another --setup, or with --fresh for a newer .slipway.yml';
    const what = `The set-up command \`${this.job.commands.setup}\` fails on the base commit`;
    return new JobFailed(
      'needs_person',
      `${what} (${summarizeOutput(result)}). ${remedy}; slipway logs has its output.`,
    );
  }
}
