// The simulation of a task folder's run, one phase at a time or all at once.
import assert from 'node:assert/strict';
import { STEPS, type Job } from '@slipway/contracts';
import type { Input } from '../src';
import { startOf } from './fixtures';
import { Simulation } from './simulation';
import { MIGRATION } from './world';

export class SimulationOfContract extends Simulation {
  private readonly first = this.dice.pick(['DRAFT', 'DRAFT', 'REVIEWING', 'REVIEWED', 'EXECUTED']);

  protected override opening(): Input {
    const start = startOf({ ...this.start(), steps: [...STEPS], plan: null });
    const blank = { written: null, edited: false, plan: null, contract: null, reasons: [], work: null };
    const plan = this.first === 'DRAFT' ? null : this.world.plan();
    const folder = { ...blank, path: 'tasks/a', state: this.first, plan, all: this.dice.chance(0.6) };
    return { ...start, workflow: { name: 'contract', contract: true, steps: [...STEPS] }, folder } as Input;
  }

  protected override give(runId: string, input: Input): void {
    super.give(runId, input);
    const { moves, state } = this.run.contract!;
    assert.deepEqual(
      [...moves.map(({ from }) => from), state],
      [this.first, ...moves.map(({ to }) => to)],
      'each move starts where the last one ended',
    );
    assert.equal(
      state === 'VERIFIED',
      this.run.state === 'completed',
      'a task is verified exactly when it is delivered',
    );
  }

  protected override checkNewJob(job: Job): void {
    super.checkNewJob(job);
    if (job.kind !== 'publish' || !this.run.evidence.change!.files.some(({ path }) => path === MIGRATION)) return;
    const drawn = this.events.findLastIndex(({ name }) => name === 'contract.drawn');
    assert.equal(
      this.events[drawn].data.contract.taskRiskTier,
      'high',
      'the contract declares the tier of the real change',
    );
    // A person who approves a plan of their own does so before its contract is drawn.
    const planned = this.events.findLastIndex(({ name }) => name === 'plan.created');
    const isOwnPlan = this.events[planned]?.data.source === 'person' && this.events[planned + 2] === this.events[drawn];
    assert(
      this.events.slice(isOwnPlan ? planned : drawn).some(({ name }) => name === 'plan.approved'),
      'a person has approved a change of high risk',
    );
  }
}
