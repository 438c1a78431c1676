// The simulation of the three kinds of run that `slipway eval` makes.
import assert from 'node:assert/strict';
import type { Job } from '@slipway/contracts';
import { summarize, type Input } from '../src';
import { BASE, commitOf, startOf } from './fixtures';
import { Simulation } from './simulation';

const reference = { type: 'commit', commit: 'c'.repeat(40) };
const EVALUATIONS = [
  { stage: 'check', reference },
  { stage: 'solve', budget_usd: 8 },
  { stage: 'solve' },
  { stage: 'grade', reference, expected: { fail_to_pass: [], always_failing: [] }, run: 'r0' },
];

export class SimulationOfEvaluation extends Simulation {
  private readonly evaluation = { id: 'e', ...this.dice.pick(EVALUATIONS) };

  override play(stepsWithFaults: number): void {
    super.play(stepsWithFaults);
    const { result, evaluation } = summarize(this.run);
    assert.notEqual(result?.status, 'SUCCESS', 'a subscriber never takes an evaluation for a delivery');
    if (evaluation!.result?.status === 'SUCCESS') this.checkEvidence('r1', evaluation!.result.test_verified_ref);
  }

  protected override opening(): Input {
    const { evaluation } = this;
    const { steps, options, limits } = this.start();
    const start = startOf({ steps: steps.slice(0, -1), options: { ...options, evaluation }, limits });
    return evaluation.stage === 'grade' ? ({ ...start, work: { commit: commitOf(9999), base: BASE } } as Input) : start;
  }

  protected override checkNewJob({ kind, input }: Job): void {
    assert(!['prepare', 'publish'].includes(kind), 'an evaluation delivers nothing');
    if (this.evaluation.stage !== 'solve') return assert(!('agent' in input), 'checks and grades call no agent');
    assert(!('reference' in input), 'no job that solves a task is told the real change');
    if ('confinement' in input) assert(input.confinement.hides_later_history, 'no job sees the later history');
  }
}
