import { Inject, Injectable } from '@nestjs/common';
import { isBlocked, isFinished, type RunRequest, type Submission } from '@slipway/contracts';
import { runKey, summarize } from '@slipway/workflow';
import { type Cause, Engine } from '../engine/engine';
import { Refused } from '../errors';
import { RunStore } from '../store/run-store';
import { Admission, type Start } from './admission';
import { Errands } from './errands';

/** The same input names the same run, even when submissions race. */
@Injectable()
export class Intake {
  constructor(
    @Inject(Admission) private readonly admission: Admission,
    @Inject(Engine) private readonly engine: Engine,
    @Inject(RunStore) private readonly runs: RunStore,
    @Inject(Errands) private readonly errands: Errands,
  ) {}

  async submit(request: RunRequest, actor: string): Promise<Submission> {
    const start = await this.admission.admit(request);
    const cause = { actor, configFile: request.config_file ?? null };
    const key = runKey(start);
    for (;;) {
      const current = await this.runs.currentFor(key);
      const again = current !== null && !request.fresh && (await this.submitAgain(current, start, cause));
      if (again) return again;
      const created = await this.engine.start(start, cause, { type: 'new', key, replaces: current });
      if (created) return { ...created.summary, submission: 'created', sequence: 0 };
    }
  }

  /** Null if the run has to make way for a new one. */
  private async submitAgain(runId: string, start: Start, cause: Cause): Promise<Submission | null> {
    try {
      return await this.resubmit(runId, start, cause);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { own, family } = await this.runs.loadFamily(runId);
      const { run } = own;
      if (!isFinished(run.state)) throw error;
      if (run.state !== 'completed') return null;
      const delivered = family.filter((member) => member.run.state === 'completed' && member.run.delivery);
      const standing = await Promise.all(
        delivered.map((member) => this.errands.stands({ ...member.run, settings: start.settings })),
      );
      if (!standing.every(Boolean)) return null;
      return { ...summarize(run), submission: 'reported', sequence: run.sequence };
    }
  }

  private async resubmit(runId: string, { settings, options }: Start, cause: Cause): Promise<Submission> {
    const { before, change } = await this.engine.apply(runId, { type: 'resubmit', settings, options }, cause);
    const movedOn = change.events.some((event) => event.name === 'run.resumed' || event.name === 'run.transitioned');
    const submission = isBlocked(before.state) && movedOn ? 'resumed' : 'joined';
    return { ...change.summary, submission, sequence: before.sequence };
  }
}
