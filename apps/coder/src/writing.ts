import type { Brief, GateOutcome } from '@slipway/agents';
import { JobFailed, JobParked, type CoderEnvelope, type Commit, type Work, type WritingJob } from '@slipway/contracts';
import { ask, succeeded, Workbench } from '@slipway/agent-jobs';
import type { JobContext } from '@slipway/worker';
import type { Tree } from '@slipway/git';
import { commitTree } from './commit';
import { Inspection, type Inspected } from './inspection';
import { learningsOf } from './learnings';
import { Leftovers } from './leftovers';
import { SubmoduleEdits } from './submodule-edits';

/** An agent's work before it is a commit. */
export type Written = Omit<Work, 'commit'> & { tree: Tree; commit_message: string };

/** Work that has used up its share of the budget is paid for, so it is kept for the next share. */
function asParked(error: unknown): JobParked | null {
  if (error instanceof JobParked) return error;
  if (!(error instanceof JobFailed) || error.failure !== 'budget') return null;
  const summary = 'An earlier session ran out of budget before its report was accepted.';
  return new JobParked(new Date(0), { summary, work: null, share_spent: true });
}

export interface Terms {
  /** What the agent's changes count from, if not the job's commit. The workspace must hold it already. */
  from?: Tree;
  /** Claims to pass over: files that Slipway itself changed for this job. */
  unclaim?(report: CoderEnvelope): Promise<string[]>;
  gates?(tree: Tree, report: CoderEnvelope): Promise<GateOutcome[]>;
  /** Makes the usual gates stricter. */
  tighten?(outcome: GateOutcome, tree: Tree): Promise<GateOutcome>;
}

/** A job in which an agent changes files, from set-up to commit. */
export class Writing<Job extends WritingJob> {
  private readonly leftovers: Leftovers;

  private constructor(readonly bench: Workbench<Job>) {
    this.leftovers = new Leftovers(bench);
  }

  static use<Job extends WritingJob, Result>(
    job: Job,
    context: JobContext,
    work: (writing: Writing<Job>) => Promise<Result>,
    others: readonly Commit[] = [],
  ): Promise<Result> {
    const needed = [...others, ...(job.carry?.work ? [job.carry.work] : [])];
    return Workbench.use(job, context, (bench) => work(new Writing(bench)), needed);
  }

  async write(brief: Brief<CoderEnvelope>, terms: Terms = {}): Promise<Written & { report: CoderEnvelope }> {
    const { job, mirror, workspace } = this.bench;
    const from = terms.from ?? job.at.sha;
    const start = { from, workspace: await this.setUp(from), submodules: await SubmoduleEdits.fromNow(workspace) };
    const inspection = new Inspection(this.bench, this.leftovers, start);
    const parked = job.carry?.work?.sha;
    if (parked) await workspace.restore(parked, await mirror.changedPaths(from, parked));

    let last: Inspected | undefined;
    const check = async (given: CoderEnvelope): Promise<GateOutcome[]> => {
      const report = {
        ...given,
        changed_files: given.changed_files.map((path) => this.bench.fromRoot(path)),
        test_changes: given.test_changes.map(({ file, reason }) => ({ file: this.bench.fromRoot(file), reason })),
      };
      last = await inspection.inspect({
        ...report,
        changed_files: (await terms.unclaim?.(report)) ?? report.changed_files,
      });
      const { outcomes, tree } = last;
      const usual = await Promise.all(
        outcomes.map(async (outcome) => (await terms.tighten?.(outcome, tree)) ?? outcome),
      );
      return [...usual, ...((await terms.gates?.(tree, report)) ?? [])];
    };
    const report = await ask(this.bench, brief, check).catch(async (error: unknown) => {
      const parked = asParked(error);
      throw parked ? await this.withWorkSoFar(parked, inspection) : error;
    });
    if (!last) throw new Error('An envelope was taken without its gates.');

    const { tree, test_changes, markers, risks } = last;
    const for_review = [...report.concerns.map((concern) => `The ${brief.role} is concerned: ${concern}`), ...markers];
    const { summary, notes_for_next_agent: notes, commit_message } = report;
    return {
      tree,
      summary,
      notes,
      commit_message,
      changed_files: await mirror.changedPaths(job.at.sha, tree),
      test_changes,
      for_review,
      risks,
      learnings: learningsOf(report.learnings),
      report,
    };
  }

  /** Slipway makes the commit, from the tree that passed the gates. With `merged`, it is a merge of that commit. */
  async commit(
    written: Written,
    { message, parent, merged }: { message: string; parent?: string; merged?: string },
  ): Promise<Work> {
    const { job } = this.bench;
    const { tree, summary, notes, changed_files, test_changes, for_review, risks, learnings } = written;
    const said = { summary, notes, changed_files, test_changes, for_review, risks, learnings };
    if (changed_files.length === 0 && !merged) return { ...said, commit: job.at };
    return {
      ...said,
      commit: await commitTree(this.bench, {
        tree,
        parents: [parent ?? job.at.sha, ...(merged ? [merged] : [])],
        message,
      }),
    };
  }

  /** Returns the workspace as set-up leaves it. A set-up that earlier work broke, here or in a provider, is the agent's to mend. */
  private async setUp(from: Tree): Promise<Tree> {
    const { job, mirror, workspace, neighbours, context } = this.bench;
    await neighbours.setUp();
    if (job.commands.setup === null) return from;
    const result = await this.bench.run(job.commands.setup);
    if (!succeeded(result)) {
      const untouched = from === job.base && job.neighbours.every(({ at, base }) => at.sha === base);
      if (untouched) throw this.bench.setupFailure(result);
      await this.bench.failingAtBase([]);
      context.reporter.trace('warning', `\`${job.commands.setup}\` fails on this commit, though not on the base.`);
    }
    const prepared = await workspace.snapshot();
    const left = await mirror.changedPaths(from, prepared);
    this.leftovers.add(left);
    return left.length > 0 ? prepared : from;
  }

  private async withWorkSoFar({ resumeAt, carry }: JobParked, inspection: Inspection): Promise<JobParked> {
    const { job, mirror, workspace, context } = this.bench;
    const { tree, changes } = await inspection.agentsWork(await workspace.snapshot(), null);
    if (changes.length === 0) return new JobParked(resumeAt, carry);
    const sha = await mirror.commit({ tree, parents: [job.at.sha], message: 'Work so far', trailers: {} });
    return new JobParked(resumeAt, { ...carry, work: await mirror.send(job.base, sha, context.blobs) });
  }
}
