import { Inject, Injectable } from '@nestjs/common';
import { QUEUES, RunState } from '@slipway/contracts';
import { Counter, Gauge, Registry } from 'prom-client';
import { JobStore } from '../store/job-store';
import { RunStore } from '../store/run-store';

@Injectable()
export class Metrics {
  readonly registry = new Registry();
  readonly results = this.counter('slipway_results_total', 'Results that this coordinator received.', ['queue', 'outcome']);
  readonly reissues = this.counter('slipway_reissues_total', 'Jobs that this coordinator issued again.', ['queue', 'reason']);
  private readonly runsNow = this.gauge('slipway_runs', 'Runs in each state.', ['state']);
  private readonly jobsNow = this.gauge('slipway_jobs', 'Jobs that are queued or running.', ['queue', 'state']);
  private readonly age = this.gauge('slipway_queue_age_seconds', 'How long the oldest queued job has waited.', ['queue']);

  constructor(
    @Inject(RunStore) private readonly runs: RunStore,
    @Inject(JobStore) private readonly jobs: JobStore,
  ) {}

  /** The gauges are read from the database, so every coordinator gives the same. */
  async text(): Promise<string> {
    const [runs, jobs] = await Promise.all([this.runs.countByState(), this.jobs.open()]);
    for (const state of RunState.options) this.runsNow.set({ state }, runs.get(state) ?? 0);
    for (const queue of QUEUES) {
      const open = jobs.filter((job) => job.queue === queue);
      const queued = open.filter((job) => job.attempt === null);
      this.jobsNow.set({ queue, state: 'queued' }, queued.length);
      this.jobsNow.set({ queue, state: 'running' }, open.length - queued.length);
      this.age.set({ queue }, (queued[0]?.ageMs ?? 0) / 1000);
    }
    return this.registry.metrics();
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, labelNames: string[]): Gauge {
    return new Gauge({ name, help, labelNames, registers: [this.registry] });
  }
}
