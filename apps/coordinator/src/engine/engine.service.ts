import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { BadInput } from '@slipway/contracts';
import { decide, type Effect, type Input, type Run, summarize } from '@slipway/workflow';
import { isPermanent, Refused, Undecidable } from '../common/errors';
import { milestonesOf } from '../knowledge/milestones';
import { RecallService } from '../knowledge/recall.service';
import { type Change, DecisionsRepository, type Guard } from './decisions.repository';
import type { OpenJob } from '../jobs/jobs.repository';
import { RunsRepository, type StoredRun } from '../runs/runs.repository';
import { ChangePublisher } from './change-publisher.service';
import { RecentRuns } from './recent-runs';
import { KeyedMutex } from '../common/concurrency';

export interface Cause {
  actor: string;
  /** The file that the input's settings came from, which the run remembers if it takes them. */
  configFile?: string | null;
  /** The job that the input ends. The input counts only if that attempt still holds it, or if still none does. */
  closes?: OpenJob;
}

export interface Applied {
  before: Run;
  change: Change;
}

/** The change to the run itself comes first. */
function decided(runId: string, family: readonly StoredRun[], input: Input, cause: Cause): [Change, ...Change[]] {
  const own = family.find(({ id }) => id === runId);
  const before = family.map(({ run }) => run);
  const changeOf = ({ run, events, jobs, cancelled, wakeAt }: Effect): Change => {
    const remembered = (family.find(({ id }) => id === run.id) ?? family.find(({ id }) => id === run.parent?.id))
      ?.configFile;
    const takesSettings = events.some(({ name }) => name === 'run.created' || name === 'run.resumed');
    const configFile = (takesSettings && cause.configFile !== undefined ? cause.configFile : remembered) ?? null;
    const wanted = jobs.filter((job) => !cancelled.includes(job.input.id));
    return {
      run,
      events,
      jobs: wanted,
      cancelled,
      wakeAt,
      configFile,
      summary: summarize(run),
      ...milestonesOf(run, before),
    };
  };
  try {
    const moment = { run_id: runId, time: new Date().toISOString(), actor: cause.actor };
    const decision = decide(own?.run ?? null, input, moment, before);
    if (decision.type === 'refused') throw new Refused(decision.message);
    return [changeOf(decision), ...decision.others.map(changeOf)];
  } catch (error) {
    if (error instanceof Refused || error instanceof BadInput) throw error;
    throw new Undecidable(`Slipway could not apply "${input.type}" to run ${runId}`, error);
  }
}

/** The only writer of runs: it decides, commits under the run's version, and then publishes. */
@Injectable()
export class EngineService {
  // The version guards against other coordinators. Taking turns only spares this one from conflicts with itself.
  private readonly turns = new KeyedMutex();
  private readonly recent = new RecentRuns();

  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(DecisionsRepository) private readonly decisions: DecisionsRepository,
    @Inject(ChangePublisher) private readonly announcer: ChangePublisher,
    @Inject(RecallService) private readonly recall: RecallService,
  ) {}

  /** Null if another run took the key first. */
  async start(input: Input & { type: 'start' }, cause: Cause, guard: Guard & { type: 'new' }): Promise<Change | null> {
    const changes = decided(randomBytes(6).toString('hex'), [], input, cause);
    return (await this.commit(changes, guard)) ? changes[0] : null;
  }

  /** Rejects with Refused if the run's state does not allow the input, or if its job is no longer that attempt's. */
  apply(runId: string, input: Input, cause: Cause): Promise<Applied> {
    return this.turns.take(
      runId,
      async () => (await this.applyUnread(input, cause)) ?? this.applyInTurn(runId, input, cause, null),
    );
  }

  /** Null unless the run was as remembered. The end of a job is always written, so the guard finds that out. */
  private async applyUnread(input: Input, cause: Cause): Promise<Applied | null> {
    const { closes } = cause;
    const own = closes?.attempt && this.recent.waitingFor(closes);
    if (!own) return null;
    try {
      const changes = decided(own.id, [own], input, cause);
      const read = [{ id: own.id, sequence: own.run.sequence }];
      return (await this.commit(changes, { type: 'at', read, closes }))
        ? { before: own.run, change: changes[0] }
        : null;
    } catch (error) {
      if (isPermanent(error)) return null;
      throw error;
    }
  }

  private async applyInTurn(runId: string, input: Input, cause: Cause, failedAt: number | null): Promise<Applied> {
    const { own, family } = await this.runs.loadFamily(runId);
    const version = family.reduce((sum, { run }) => sum + run.sequence, 0);
    if (version === failedAt) throw new Refused('The job has passed to another attempt.');
    const changes = decided(runId, family, input, cause);
    const mustWrite = Boolean(cause.closes?.attempt) || input.type === 'timer';
    const nothingToWrite = !mustWrite && changes.every(({ events }) => events.length === 0);
    const read = family.map(({ id, run }) => ({ id, sequence: run.sequence }));
    if (nothingToWrite || (await this.commit(changes, { type: 'at', read, closes: cause.closes ?? null })))
      return { before: own.run, change: changes[0] };
    const again = (): Promise<Applied> => this.applyInTurn(runId, input, cause, version);
    // Siblings that have got in each other's way once line up behind their parent.
    return own.run.parent && failedAt === null ? this.turns.take(own.run.parent.id, again) : again();
  }

  private async commit(decision: Change[], guard: Guard): Promise<boolean> {
    const changes = await Promise.all(
      decision.map(async (change) => ({
        ...change,
        jobs: await Promise.all(change.jobs.map((job) => this.recall.inform(job))),
      })),
    );
    const written = await this.decisions.write(changes, guard);
    if (!written) return false;
    for (const change of changes) this.recent.note(change);
    void this.announcer.announce(changes, written, guard.type === 'at' ? guard.closes : null);
    return true;
  }
}
