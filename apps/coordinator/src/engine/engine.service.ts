import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { BadInput, type Job } from '@slipway/contracts';
import { decide, type Effect, type Input, parentIdOf, type Run, summarize } from '@slipway/workflow';
import type { Logger } from 'pino';
import { SigningService } from '../attestations/signing.service';
import { KeyedMutex } from '../common/concurrency';
import { Refused, Undecidable } from '../common/errors';
import type { OpenJob } from '../jobs/job';
import { milestonesOf } from '../knowledge/milestones';
import { RecallService } from '../knowledge/recall.service';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';
import { withAllowedRepos } from '../repositories/allowed';
import { RunsRepository, type StoredRun } from '../runs/runs.repository';
import type { RunUpdate, KeysAreFree, Precondition } from './run-update';
import { UpdatePublisher } from './update-publisher.service';
import { DecisionsRepository } from './decisions.repository';
import { RunTelemetry } from './run-telemetry.service';

/** Who or what brought an input about. */
export interface Cause {
  actor: string;
  /** The file that the input's settings came from, which the run remembers if it takes them. */
  configFile?: string | null;
  /** The job that the input ends. The input is refused if a different attempt holds that job by now. */
  closes?: OpenJob;
}

export interface Applied {
  before: Run;
  update: RunUpdate;
}

/** Runs the state machine. The update to the run itself comes first, and those to the rest of its family follow. */
function decideUpdates(
  runId: string,
  family: readonly StoredRun[],
  input: Input,
  cause: Cause,
): [RunUpdate, ...RunUpdate[]] {
  const own = family.find(({ id }) => id === runId);
  const before = family.map(({ run }) => run);
  const updateOf = ({ run, events, jobs, cancelled, wakeAt }: Effect): RunUpdate => {
    const remembered = (family.find(({ id }) => id === run.id) ?? family.find(({ id }) => id === parentIdOf(run)))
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
    if (decision.type === 'refused') throw new Refused(decision.message, decision.refusal);
    return [updateOf(decision), ...decision.others.map(updateOf)];
  } catch (error) {
    if (error instanceof Refused || error instanceof BadInput) throw error;
    throw new Undecidable(`Slipway could not apply "${input.type}" to run ${runId}`, error);
  }
}

/** The only writer of runs: it reads a run, decides, writes the decision if the run is unchanged, and publishes it. */
@Injectable()
export class EngineService {
  // The precondition of each write is what makes it safe. The mutex only saves retries within this coordinator.
  private readonly mutex = new KeyedMutex();

  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(DecisionsRepository) private readonly decisions: DecisionsRepository,
    @Inject(RecallService) private readonly recall: RecallService,
    @Inject(SigningService) private readonly signing: SigningService,
    @Inject(UpdatePublisher) private readonly publisher: UpdatePublisher,
    @Inject(RunTelemetry) private readonly telemetry: RunTelemetry,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Null if another run took one of the keys first. */
  async start(
    input: Input & { type: 'start' },
    cause: Cause,
    keys: KeysAreFree,
    id = randomBytes(6).toString('hex'),
  ): Promise<RunUpdate | null> {
    const updates = decideUpdates(id, [], input, cause);
    return (await this.commit(updates, keys)) ? updates[0] : null;
  }

  /** Rejects with Refused if the run's state does not allow the input, or if its job has passed to another attempt. */
  apply(runId: string, input: Input, cause: Cause): Promise<Applied> {
    return this.mutex.runExclusive(runId, () => this.applyWithRetries(runId, input, cause, null));
  }

  /** `failedAt` is the family's version, the sum of its sequences, at which the last write failed. */
  private async applyWithRetries(runId: string, input: Input, cause: Cause, failedAt: number | null): Promise<Applied> {
    const { own, family } = await this.runs.loadFamily(runId);
    const version = family.reduce((sum, { run }) => sum + run.sequence, 0);
    // No run has changed, so it was the job that failed the precondition.
    if (version === failedAt) throw new Refused('The job has passed to another attempt.');
    const updates = decideUpdates(runId, family, input, cause);
    const mustWrite = Boolean(cause.closes?.attempt) || input.type === 'timer';
    const nothingToWrite = !mustWrite && updates.every(({ events }) => events.length === 0);
    const read = family.map(({ id, run }) => ({ id, sequence: run.sequence }));
    if (nothingToWrite || (await this.commit(updates, { type: 'unchanged', read, closes: cause.closes ?? null })))
      return { before: own.run, update: updates[0] };
    const retry = (): Promise<Applied> => this.applyWithRetries(runId, input, cause, version);
    const parentId = parentIdOf(own.run);
    // Siblings that have conflicted once retry under their parent's mutex, so that they do not conflict again.
    return parentId && failedAt === null ? this.mutex.runExclusive(parentId, retry) : retry();
  }

  /** Adds what the state machine cannot know. */
  private async completeJob(job: Job, run: Run): Promise<Job> {
    const allowed = await withAllowedRepos(job, this.server);
    return this.signing.withNote(await this.recall.withKnowledge(allowed), run);
  }

  private async commit(decided: RunUpdate[], precondition: Precondition): Promise<boolean> {
    const updates = await Promise.all(
      decided.map(async (update) => ({
        ...update,
        jobs: await Promise.all(update.jobs.map((job) => this.completeJob(job, update.run))),
        attestation: await this.signing.attestationOf(update),
      })),
    );
    const written = await this.decisions.write(updates, precondition);
    if (!written) return false;
    // The caller does not wait for NATS. The reconciler publishes whatever is left unpublished.
    this.publisher.publish(updates, written).catch((error: unknown) => {
      this.log.error({ run: updates[0]?.run.id, err: error }, 'A decision was stored, but could not be published.');
    });
    const closed = precondition.type === 'unchanged' ? precondition.closes : null;
    for (const update of updates) this.telemetry.record(update, closed);
    return true;
  }
}
