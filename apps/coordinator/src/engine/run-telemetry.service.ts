import { Inject, Injectable } from '@nestjs/common';
import { isFinished, isWorking, type RunState, type Usage } from '@slipway/contracts';
import type { Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import type { RunUpdate } from './run-update';
import type { OpenJob } from '../jobs/job';
import { MetricsService } from '../telemetry/metrics.service';
import { TRACER } from '../telemetry/telemetry.module';

const JOB_OUTCOMES = { 'job.completed': 'completed', 'job.failed': 'failed', 'job.parked': 'parked' } as const;

/** Turns committed events into metrics, log entries and spans. An update is committed once, so none counts twice. */
@Injectable()
export class RunTelemetry {
  constructor(
    @Inject(MetricsService) private readonly metrics: MetricsService,
    @Inject(TRACER) private readonly tracer: Tracer,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** `closed` is the job whose end brought the update about. */
  record(update: RunUpdate, closed: OpenJob | null): void {
    for (const event of update.events) {
      if (event.name === 'run.created') this.log.info({ run: event.run_id, actor: event.actor }, 'A run began.');
      if (event.name === 'run.transitioned' && !isWorking(event.data.to)) this.recordRunStop(update, event.data.to);
      if (event.name === 'job.spent') this.recordUsage('stopped', event.data.usage);
      const endsJob = event.name === 'job.completed' || event.name === 'job.failed' || event.name === 'job.parked';
      if (endsJob && event.data.job_id === closed?.id)
        this.recordJobEnd(closed, JOB_OUTCOMES[event.name], event.data.usage);
    }
  }

  private recordJobEnd({ kind, claimedAt }: OpenJob, outcome: string, usage: Usage): void {
    if (claimedAt)
      this.metrics.stepSeconds.observe({ kind, outcome }, Math.max(Date.now() - claimedAt.getTime(), 0) / 1000);
    this.recordUsage(kind, usage);
  }

  private recordUsage(kind: string, { usd, tokens, cached_tokens = 0 }: Usage): void {
    // An agent may report a negative figure, which would make a counter throw.
    if (usd > 0) this.metrics.usd.inc({ kind }, usd);
    if (tokens > 0) this.metrics.tokens.inc({ kind }, tokens);
    if (cached_tokens > 0) this.metrics.cachedTokens.inc({ kind }, cached_tokens);
  }

  private recordRunStop({ summary: { id, parent, cost, created_at, evaluation } }: RunUpdate, state: RunState): void {
    this.log.info(
      { run: id, parent, state, ...cost },
      isFinished(state) ? 'A run ended.' : 'A run waits for a person.',
    );
    if (parent === undefined && !evaluation) this.metrics.outcomes.inc({ state });
    if (!isFinished(state)) return;
    const attributes = { 'slipway.run.parent': parent, 'slipway.run.state': state, 'slipway.usd': cost.usd };
    this.tracer
      .start({ name: 'run', role: 'run', runId: id, startedAt: new Date(created_at), attributes })
      .end({ error: state === 'failed' ? state : undefined });
  }
}
