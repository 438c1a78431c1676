import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { BadInput } from '@slipway/contracts';
import { decide, type Input, type Run, summarize } from '@slipway/workflow';
import { Refused, Undecidable } from '../errors';
import { type Change, DecisionStore, type Guard } from '../store/decision-store';
import type { HeldJob } from '../store/job-store';
import { RunStore } from '../store/run-store';
import { Announcer } from './announcer';
import { Turns } from './turns';

export interface Cause {
  actor: string;
  /** The file that the input's settings came from, which the run remembers if it takes them. */
  configFile?: string | null;
  /** The job that the input ends. The input counts only if that attempt still holds it. */
  closes?: HeldJob;
}

export interface Applied {
  before: Run;
  change: Change;
}

function decided(run: Run | null, input: Input, runId: string, actor: string): Omit<Change, 'configFile'> {
  try {
    const decision = decide(run, input, { run_id: runId, time: new Date().toISOString(), actor });
    if (decision.type === 'refused') throw new Refused(decision.message);
    const jobs = decision.jobs.filter((job) => !decision.cancelled.includes(job.input.id));
    return { ...decision, jobs, summary: summarize(decision.run) };
  } catch (error) {
    if (error instanceof Refused || error instanceof BadInput) throw error;
    throw new Undecidable(`Slipway could not apply "${input.type}" to run ${runId}`, error);
  }
}

/** The only writer of runs: it decides, commits under the run's version, and then publishes. */
@Injectable()
export class Engine {
  // The version guards against other coordinators. Taking turns only spares this one from conflicts with itself.
  private readonly turns = new Turns();

  constructor(
    @Inject(RunStore) private readonly runs: RunStore,
    @Inject(DecisionStore) private readonly decisions: DecisionStore,
    @Inject(Announcer) private readonly announcer: Announcer,
  ) {}

  /** Null if another run took the key first. */
  async start(input: Input & { type: 'start' }, cause: Cause, guard: Guard & { type: 'new' }): Promise<Change | null> {
    const runId = randomBytes(6).toString('hex');
    const change = { ...decided(null, input, runId, cause.actor), configFile: cause.configFile ?? null };
    return (await this.commit(change, guard)) ? change : null;
  }

  /** Rejects with Refused if the run's state does not allow the input, or if its job is no longer that attempt's. */
  apply(runId: string, input: Input, cause: Cause): Promise<Applied> {
    return this.turns.take(runId, async () => {
      let failedAt: number | null = null;
      for (;;) {
        const { run, configFile } = await this.runs.load(runId);
        if (run.sequence === failedAt) throw new Refused('The job has passed to another attempt.');
        const decision = decided(run, input, runId, cause.actor);
        const resumed = decision.events.some((event) => event.name === 'run.resumed');
        const change = { ...decision, configFile: resumed && cause.configFile !== undefined ? cause.configFile : configFile };
        const nothingToWrite = change.events.length === 0 && !cause.closes && input.type !== 'timer';
        const guard: Guard = { type: 'at', sequence: run.sequence, closes: cause.closes ?? null };
        if (nothingToWrite || (await this.commit(change, guard))) return { before: run, change };
        failedAt = run.sequence;
      }
    });
  }

  private async commit(change: Change, guard: Guard): Promise<boolean> {
    const written = await this.decisions.write(change, guard);
    if (written) void this.announcer.announce(change, written);
    return written !== null;
  }
}
