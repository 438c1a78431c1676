import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { BadInput, type BlobRef, type Job, type JobOutput, JOBS, type Outcome } from '@slipway/contracts';
import { errand, type Errand, type Run } from '@slipway/workflow';
import { NoticesService } from '../bus/notices.service';
import { JobPublisher } from './job-publisher.service';
import { NotFound, Refused, Unavailable } from '../common/errors';
import { JobsRepository } from './jobs.repository';

/** Long enough for a first clone, and shorter than the five minutes after which Node's own client gives up. */
const WAIT_MS = 240_000;

function outputOf(outcome: Outcome): unknown {
  if (outcome.type === 'done') return outcome.output;
  if (outcome.type === 'parked') throw new Unavailable(`A limit holds until ${outcome.resume_at}; ask again then.`);
  if (outcome.cause === 'bad_input') throw new BadInput(outcome.message);
  if (outcome.cause === 'lost_work') throw new NotFound(outcome.message);
  throw outcome.cause === 'needs_person' ? new Refused(outcome.message) : new Unavailable(outcome.message);
}

/** Jobs whose answer goes to a waiting request. It comes by way of the database, since any coordinator may receive it. */
@Injectable()
export class RequestJobsService {
  private readonly waiting = new Map<AbortController, Promise<unknown>>();

  constructor(
    @Inject(JobsRepository) private readonly jobs: JobsRepository,
    @Inject(JobPublisher) private readonly outbox: JobPublisher,
    @Inject(NoticesService) private readonly notices: NoticesService,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
  ) {}

  /** Whether the run's branch or pull request is still at the delivered commit, and its issue still reads as it did. */
  async stands(run: Run): Promise<boolean> {
    const output = await this.ask(run, { kind: 'confirm' });
    if (output === null) return false;
    const { stands, issue } = JOBS.confirm.output.parse(output);
    const before = run.inspection?.issue;
    return stands && (!before || ('body' in before && before.title === issue?.title && before.body === issue.body));
  }

  /** Null if the run has made no commit. */
  async patch(run: Run): Promise<BlobRef | null> {
    const output = await this.ask(run, { kind: 'diff' });
    return output === null ? null : JOBS.diff.output.parse(output).patch;
  }

  async cleanUp(run: Run, force: boolean): Promise<JobOutput<'cleanup'>> {
    const output = await this.ask(run, { kind: 'cleanup', force });
    if (output === null)
      throw new Refused(`Run ${run.id} is ${run.state} and has delivered nothing, so nothing is to be removed.`);
    return JOBS.cleanup.output.parse(output);
  }

  async stop(): Promise<void> {
    for (const wait of this.waiting.keys()) wait.abort(new Unavailable('The coordinator is shutting down; ask again.'));
    await Promise.allSettled(this.waiting.values());
  }

  private async ask(run: Run, asked: Errand): Promise<unknown> {
    const job = errand(run, `${run.id}-${randomUUID()}`, asked);
    if (!job) return null;
    const wait = new AbortController();
    const late = new Unavailable('No delivery worker answered in time; check that one is running, and ask again.');
    const timer = setTimeout(() => wait.abort(late), WAIT_MS);
    const outcome = this.send(job, wait.signal);
    this.waiting.set(wait, outcome);
    try {
      return outputOf(await outcome);
    } finally {
      clearTimeout(timer);
      this.waiting.delete(wait);
    }
  }

  private async send(job: Job, signal: AbortSignal): Promise<Outcome> {
    const { id } = job.input;
    await this.jobs.addErrand(job, new Date(Date.now() + WAIT_MS));
    try {
      void this.outbox.sendNewJob(job);
      const answer = await this.notices.until({ topic: 'errand', id }, signal, () => this.jobs.errandAnswer(id));
      if (answer) return answer.outcome;
      this.bus.cancel(JOBS[job.kind].queue, { job_id: id });
      throw signal.reason;
    } finally {
      await this.jobs.remove(id);
    }
  }
}
