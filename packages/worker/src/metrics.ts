import { Gauge, Histogram, Registry } from 'prom-client';

/** Each worker has a registry of its own, since several can share a process. */
export class Metrics {
  readonly registry = new Registry();

  readonly running = new Gauge({
    name: 'slipway_worker_jobs_running',
    help: 'Slots in use.',
    labelNames: ['queue'],
    registers: [this.registry],
  });

  readonly jobSeconds = new Histogram({
    name: 'slipway_worker_job_seconds',
    help: 'Time from the claim of a job to its outcome.',
    labelNames: ['queue', 'kind', 'outcome'],
    buckets: [0.1, 1, 5, 15, 60, 180, 600, 1800],
    registers: [this.registry],
  });
}
