import { Inject, Injectable } from '@nestjs/common';
import { isFinished, isWorking, type RunState, type Usage } from '@slipway/contracts';
import type { Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import type { Change } from './decisions.repository';
import type { OpenJob } from '../jobs/jobs.repository';
import { MetricsService } from '../telemetry/metrics.service';
import { TRACER } from '../telemetry/telemetry.module';

/** KeyedMutex committed events into metrics, log entries and spans. A change is committed once, so nothing counts twice. */
@Injectable()
export class RunTelemetry {
  constructor(
    @Inject(MetricsService) private readonly metrics: MetricsService,
    @Inject(TRACER) private readonly tracer: Tracer,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** `closed` is the job whose end brought the change about. */
  observe(change: Change, closed: OpenJob | null): void {
    for (const event of change.events) {
      if (event.name === 'run.created') this.log.info({ run: event.run_id, actor: event.actor }, 'A run began.');
      if (event.name === 'run.transitioned' && !isWorking(event.data.to)) this.stopped(change, event.data.to);
      if (event.name === 'job.spent') this.paid('stopped', event.data.usage);
      const endsJob = event.name === 'job.completed' || event.name === 'job.failed' || event.name === 'job.parked';
      if (endsJob && event.data.job_id === closed?.id)
        this.ended(closed, event.name.slice('job.'.length), event.data.usage);
    }
  }

  private ended({ kind, claimedAt }: OpenJob, outcome: string, usage: Usage): void {
    if (claimedAt)
      this.metrics.stepSeconds.observe({ kind, outcome }, Math.max(Date.now() - claimedAt.getTime(), 0) / 1000);
    this.paid(kind, usage);
  }

  private paid(kind: string, { usd, tokens }: Usage): void {
    // A counter refuses to go down, and the figures are an agent's word.
    if (usd > 0) this.metrics.usd.inc({ kind }, usd);
    if (tokens > 0) this.metrics.tokens.inc({ kind }, tokens);
  }

  private stopped({ summary: { id, parent, cost, created_at } }: Change, state: RunState): void {
    this.log.info(
      { run: id, parent, state, ...cost },
      isFinished(state) ? 'A run ended.' : 'A run waits for a person.',
    );
    if (parent === undefined) this.metrics.outcomes.inc({ state });
    if (!isFinished(state)) return;
    const attributes = { 'slipway.run.parent': parent, 'slipway.run.state': state, 'slipway.usd': cost.usd };
    this.tracer
      .start({ name: 'run', role: 'run', runId: id, startedAt: new Date(created_at), attributes })
      .end({ error: state === 'failed' ? state : undefined });
  }
}
