import type { FactData, Job, RunFact, RunState } from '@slipway/contracts';
import { fact, type Fact } from './fact';
import type { RunKind } from './run-kind';
import type { BaseRun, OpenJob } from './state';
import type { Stop } from './step';

/** When an input came, for which run, and from whom. */
export interface Moment {
  run_id: string;
  time: string;
  /** A token's name, or a service. */
  actor: string;
}

/** Far more than any input causes. A bug in a step must fail one run, and not hang the coordinator. */
const MAX_EVENTS = 5000;

/** A decision in the making: the events so far, and the run as they leave it. */
export class Draft<Run extends BaseRun = BaseRun> {
  readonly events: RunFact[] = [];
  readonly jobs: Job[] = [];
  readonly cancelled: string[] = [];
  wakeAt: string | null = null;
  /** Called before the run's stop is recorded, so that the runs which depend on it can be stopped first. */
  beforeStop?: (how: Stop) => void;

  constructor(
    readonly kind: RunKind<Run>,
    private current: Run,
    readonly moment: Moment,
  ) {}

  /** The draft of a new run, with its first event. */
  static start<Run extends BaseRun>(kind: RunKind<Run>, data: FactData<'run.created'>, moment: Moment): Draft<Run> {
    const event: RunFact<'run.created'> = { name: 'run.created', data, ...moment, sequence: 1 };
    const draft = new Draft(kind, kind.create(event), moment);
    draft.events.push(event);
    return draft;
  }

  get run(): Run {
    return this.current;
  }

  get nextSequence(): number {
    return this.current.sequence + 1;
  }

  record(...facts: Fact[]): void {
    for (const one of facts) {
      if (this.events.length === MAX_EVENTS) throw new Error(`The run goes round in circles, at ${one.name}.`);
      const event: RunFact = { ...one, ...this.moment, sequence: this.nextSequence };
      this.events.push(event);
      this.current = this.kind.evolve(this.current, event);
    }
  }

  hasRecorded(name: RunFact['name']): boolean {
    return this.events.some((event) => event.name === name);
  }

  transition(to: RunState, step: string, reason: string): void {
    if (this.run.state !== to) this.record(fact('run.transitioned', { from: this.run.state, to, step, reason }));
  }

  cancelJobs(jobs: readonly OpenJob[], how: { withdrawn?: true } = {}): void {
    for (const { id, label } of jobs) {
      this.record(fact('job.cancelled', { job_id: id, label, ...how }));
      this.cancelled.push(id);
    }
  }
}
