import { type JobMessage, type JobReport, messageOf, type Queue } from '@slipway/contracts';
import type { WorkerContext } from './worker-context';

interface AttemptTelemetry {
  traceparent: string | undefined;
  /** With no report, `stopped` says why. */
  end: (report: JobReport | null, stopped: AbortSignal) => void;
}

/** Records an attempt in the log, in the metrics and as a span. None of them gets any of the job's text. */
export function startAttemptTelemetry(
  job: JobMessage,
  queue: Queue,
  { log, metrics, tracer }: WorkerContext,
): AttemptTelemetry {
  const { job_id, run_id, kind, issue, traceparent: parent } = job;
  const attributes = { 'slipway.job.id': job_id, 'slipway.job.issue': issue, 'slipway.queue': queue };
  const span = tracer.start({ name: `process ${kind}`, role: 'consumer', runId: run_id, parent, attributes });
  const fields = { run: run_id, job: job_id, kind, issue, trace_id: span.traceparent?.split('-')[1] };
  const stopTimer = metrics.jobSeconds.startTimer({ queue, kind });
  log.debug(fields, 'A job began.');
  return {
    traceparent: span.traceparent,
    end(report, stopped) {
      const outcome = report?.outcome.type ?? 'stopped';
      const failure = report?.outcome.type === 'failed' ? report.outcome.cause : undefined;
      const ms = Math.round(stopTimer({ outcome }) * 1000);
      log.info(
        { ...fields, outcome, cause: report ? failure : messageOf(stopped.reason), ms, ...report?.usage },
        'A job ended.',
      );
      const spent = {
        'slipway.usd': report?.usage.usd,
        'slipway.tokens': report?.usage.tokens,
        'slipway.cached_tokens': report?.usage.cached_tokens,
      };
      span.end({ attributes: { 'slipway.job.outcome': outcome, ...spent }, error: failure });
    },
  };
}
