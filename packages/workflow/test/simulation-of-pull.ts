// The simulation of revisions and checks.
import assert from 'node:assert/strict';
import type { Job } from '@slipway/contracts';
import { type Input, isCheck, type Run, summarize } from '../src';
import { startOf } from './fixtures';
import { BASE_TIP, CHECK, commentOf, inspectionOfPull, PULL_HEAD, PULL_URL, REVISION } from './pull-fixtures';
import { Simulation } from './simulation';
import { World } from './world';

class WorldOfPull extends World {
  override output(job: Job): unknown {
    const { dice } = this;
    const { kind, input } = job;
    if (kind === 'inspect') {
      this.patches.set(PULL_HEAD, PULL_HEAD);
      const behind = dice.chance(0.5) ? { commit: BASE_TIP, conflicts: dice.chance(0.5) } : null;
      return inspectionOfPull({ behind, comments: input.delivers && dice.chance(0.6) ? [commentOf('a')] : [] });
    }
    if (kind === 'post-check') return {};
    if (kind === 'publish' && dice.chance(0.15)) return { type: 'obsolete', reason: 'It was closed.' };
    const output = super.output(job);
    if (kind !== 'code') return output;
    const changed_files = output.commit.sha === input.at.sha ? [] : output.changed_files;
    return { ...output, changed_files, answers: [{ id: 'a', done: dice.chance(0.8), reply: 'Seen.' }] };
  }
}

export class SimulationOfPull extends Simulation {
  protected override readonly world = new WorldOfPull(this.dice);

  override play(stepsWithFaults: number): void {
    super.play(stepsWithFaults);
    if (!isCheck(this.run) || !['completed', 'failed'].includes(this.run.state)) return;
    const posted = this.answers('r1', 'post-check').at(-1)?.input.verdict.passed;
    if (this.run.target) assert.equal(posted, this.run.state === 'completed', 'a check ends as it has posted');
  }

  protected override opening(): Input {
    const { dice } = this;
    const { options, limits } = this.start();
    const { created } = dice.pick([REVISION, REVISION, CHECK]);
    const origin = { url: PULL_URL, update: dice.chance(0.3), ignores: dice.pick([[], [], ['conflicts']]) };
    return startOf({ options, limits, text: dice.pick(['', 'Rename it']), created: { ...created, origin } });
  }

  protected override checkNewJob(job: Job): void {
    super.checkNewJob(job);
    const { kind, input } = job;
    if (isCheck(this.run)) {
      assert(!['code', 'fix', 'resolve', 'adopt', 'prepare', 'publish'].includes(kind), 'a check changes nothing');
      assert(kind === 'inspect' || input.at.sha === PULL_HEAD, 'a check is of one commit');
      if (kind === 'post-check' && input.verdict.passed) this.checkEvidence('r1', PULL_HEAD);
    }
    if (kind === 'resolve') assert.equal(input.how, 'merge', 'a revision rebases nothing');
    if (kind !== 'publish') return;
    assert(input.revises?.number === 7 && input.target.branch === 'topic', 'a revision stays on its pull request');
    const hasChanged = this.answers('r1', 'code').some(({ output }) => output.changed_files?.length > 0);
    assert(hasChanged || !input.revises.answers.some(({ done }) => done), 'only a change resolves a thread');
  }

  protected override checkSuccess(run: Run): void {
    if (isCheck(run)) assert.equal(summarize(run).result!.test_verified_ref, PULL_HEAD);
    else super.checkSuccess(run);
  }
}
