import { Inject, Injectable } from '@nestjs/common';
import { type Bearer, isBlocked, isFinished, type RunRequest, type Submission } from '@slipway/contracts';
import { carriedOver, featuresOf, isAheadOf, type Run, runKey, summarize } from '@slipway/workflow';
import { demandForConfigFile, permittedOptions } from '../access/scopes';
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

  async submit(request: RunRequest, caller: Bearer): Promise<Submission> {
    demandForConfigFile(caller, request.config_file);
    const admitted = await this.admission.admit(request);
    const start = { ...admitted, options: permittedOptions(caller, admitted.options, admitted.workflow) };
    const cause = { actor: caller.name, configFile: request.config_file ?? null };
    const key = runKey(start);
    for (;;) {
      const current = await this.runs.currentFor(key);
      const next = current === null || request.fresh ? start : await this.submitAgain(current, start, cause);
      if ('submission' in next) return next;
      const created = await this.engine.start(next, cause, { type: 'new', key, replaces: current });
      if (created) return { ...created.summary, submission: 'created', sequence: 0 };
    }
  }

  /** Gives a start if the run has to make way for a new one, with whatever of its work that one can use. */
  private async submitAgain(runId: string, start: Start, cause: Cause): Promise<Submission | Start> {
    try {
      return await this.resubmit(runId, start, cause);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { own, family } = await this.runs.loadFamily(runId);
      if (!isFinished(own.run.state)) throw error;
      return this.succeed(
        own.run,
        family.map(({ run }) => run),
        start,
      );
    }
  }

  private async succeed(run: Run, family: readonly Run[], start: Start): Promise<Submission | Start> {
    const { folder, queue, settings } = start;
    if (folder && !(run.state === 'completed' && isAheadOf(run, folder))) {
      const work = run.checkpoints.find(({ commit }) => commit.sha === folder.work);
      return { ...start, ...(work && { work: { commit: work.commit, base: work.base } }) };
    }
    const delivered = run.state === 'completed' || queue ? family.filter(({ delivery }) => delivery) : [];
    const stands = await Promise.all(delivered.map((member) => this.errands.stands({ ...member, settings })));
    const fallen = delivered.filter((_, index) => !stands[index]).map(({ id }) => id);
    const unchanged = run.state === 'completed' && (!queue || run.assignment.text === start.assignment.text);
    if (unchanged && delivered.length > 0 && fallen.length === 0)
      return { ...summarize(run), submission: 'reported', sequence: run.sequence };
    if (!queue) return start;
    const standing = featuresOf(run).filter((feature) => !fallen.includes(feature.run ?? ''));
    return { ...start, queue: { ...queue, features: carriedOver(queue.features, standing) } };
  }

  private async resubmit(
    runId: string,
    { settings, options, assignment, queue, folder }: Start,
    cause: Cause,
  ): Promise<Submission> {
    const { before, change } = await this.engine.apply(
      runId,
      { type: 'resubmit', settings, options, assignment, queue, folder },
      cause,
    );
    const movedOn = change.events.some((event) => event.name === 'run.resumed' || event.name === 'run.transitioned');
    const submission = isBlocked(before.state) && movedOn ? 'resumed' : 'joined';
    return { ...change.summary, submission, sequence: before.sequence };
  }
}
