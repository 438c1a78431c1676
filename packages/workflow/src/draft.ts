import type { Job, RunFact, RunState } from '@slipway/contracts';
import { evolve } from './evolve/index';
import { fact, type Fact, type Stop } from './move';
import type { OpenJob, Run } from './run';
import { known } from './view';

export interface Moment {
  run_id: string;
  time: string;
  /** Who caused the input: a token's name, or a service. */
  actor: string;
}

/** Far more than any input causes. A fault in a rule must fail one run, and not hang the coordinator. */
const MAX_EVENTS = 5000;

/** A decision in the making: the events so far, and the run as they leave it. */
export class Draft {
  readonly events: RunFact[] = [];
  readonly jobs: Job[] = [];
  readonly cancelled: string[] = [];
  wakeAt: string | null = null;
  beforeStop?: (how: Stop) => void;

  constructor(
    private current: Run | null,
    readonly moment: Moment,
  ) {}

  get run(): Run {
    return known(this.current, 'first event');
  }

  get nextSequence(): number {
    return (this.current?.sequence ?? 0) + 1;
  }

  record(...facts: Fact[]): void {
    for (const one of facts) {
      if (this.events.length === MAX_EVENTS) throw new Error(`The run goes round in circles, at ${one.name}.`);
      const event: RunFact = { ...one, ...this.moment, sequence: this.nextSequence };
      this.events.push(event);
      this.current = evolve(this.current, event);
    }
  }

  enter(to: RunState, step: string, reason: string): void {
    if (this.run.state !== to) this.record(fact('run.transitioned', { from: this.run.state, to, step, reason }));
  }

  cancel(jobs: readonly OpenJob[], how: { withdrawn?: true } = {}): void {
    for (const { id, label } of jobs) {
      this.record(fact('job.cancelled', { job_id: id, label, ...how }));
      this.cancelled.push(id);
    }
  }
}
