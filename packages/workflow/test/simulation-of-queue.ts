// The simulation of a queue of features, whose file people edit on the way.
import assert from 'node:assert/strict';
import { isWorking, type Job } from '@slipway/contracts';
import { featuresOf, summarize, type Input, type Run } from '../src';
import { startOf } from './fixtures';
import { Simulation } from './simulation';

const IDS = ['a', 'b', 'c', 'd', 'e'];

export class SimulationOfQueue extends Simulation {
  private readonly features = IDS.map((id, index) => ({
    id,
    title: id,
    text: `Add ${id}`,
    criteria: [],
    depends_on: IDS.slice(0, index).filter(() => this.dice.chance(0.45)),
    done: false,
    delivered: null,
  }));

  private queue(size: number) {
    const wishes = this.dice.pick([{}, {}, { max_iterations: 2 }, { auto_continue: false }]);
    return { path: 'features.json', features: this.features.slice(0, size), wishes };
  }

  protected override opening(): Input {
    const { limits, ...single } = this.start();
    const generous = { ...limits, review_rounds: 20, test_rounds: 20, agent_retries: 5 };
    return { ...startOf({ ...single, plan: null, limits: generous }), queue: this.queue(4) } as Input;
  }

  protected override meddle(run: Run): Input {
    if (run.parent || this.dice.chance(0.8)) return super.meddle(run);
    return { type: 'resubmit', settings: run.settings, options: run.options, queue: this.queue(5) };
  }

  protected override give(runId: string, input: Input): void {
    super.give(runId, input);
    const busy = [...this.runs.values()].filter((run) => run.parent?.directives.slot && isWorking(run.state));
    assert(busy.length <= 1, 'one feature is worked on at a time');
  }

  protected override checkNewJob(job: Job): void {
    super.checkNewJob(job);
    const child = this.runs.get(job.input.run_id)!;
    const { depends_on } = this.features.find(({ id }) => id === child.parent!.name)!;
    for (const { id, run } of featuresOf(this.run))
      if (depends_on.includes(id))
        assert.equal(
          this.runs.get(run!)?.state,
          'completed',
          'a feature starts only when those that it needs are delivered',
        );
  }

  protected override checkSuccess(run: Run): void {
    if (run.parent) return super.checkSuccess(run);
    for (const feature of featuresOf(run))
      assert.equal(
        summarize(this.runs.get(feature.run!)!).result?.status,
        'SUCCESS',
        'a queue succeeds only with every feature',
      );
  }
}
