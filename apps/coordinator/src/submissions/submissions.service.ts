import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import {
  BadInput,
  type Bearer,
  isBlocked,
  isFinished,
  type RunRequest,
  type Settings,
  type Submission,
} from '@slipway/contracts';
import { carriedOver, featuresOf, isAheadOf, pushesLeftBy, type Run, runKey, summarize } from '@slipway/workflow';
import { demandForConfigFile, permittedOptions } from '../access/scopes';
import { type Cause, EngineService } from '../engine/engine.service';
import { Refused } from '../common/errors';
import { inputKey, sharesBranches } from '../repositories/identity';
import { RepositoriesService, reposOf } from '../repositories/repositories.service';
import { RunsRepository } from '../runs/runs.repository';
import { AdmissionService, type Start } from './admission.service';
import { RequestJobsService } from '../jobs/request-jobs.service';

/** The same input names the same run, even when submissions race. */
@Injectable()
export class SubmissionsService {
  @Inject(AdmissionService) private readonly admission!: AdmissionService;
  @Inject(EngineService) private readonly engine!: EngineService;
  @Inject(RunsRepository) private readonly runs!: RunsRepository;
  @Inject(RequestJobsService) private readonly errands!: RequestJobsService;
  @Inject(RepositoriesService) private readonly repositories!: RepositoriesService;

  async submit(request: RunRequest, caller: Bearer): Promise<Submission> {
    demandForConfigFile(caller, request.config_file);
    const admitted = await this.admission.admit(request);
    const start = { ...admitted, options: permittedOptions(caller, admitted.options, admitted.workflow) };
    const cause = { actor: caller.name, configFile: request.config_file ?? null };
    // Coordinators of version 1 know only the key of the input as it is spelled, so a run takes that one too.
    const own = { key: runKey(start), inputKey: inputKey(start) };
    await this.repositories.catchUp();
    for (const repo of reposOf(start)) await this.repositories.note(repo, start.settings.forges);
    for (;;) {
      const holders = await this.runs.holders(own);
      const replaces = holders.map(({ run_id }) => run_id);
      const [current] = replaces;
      const next = current === undefined || request.fresh ? start : await this.submitAgain(current, start, cause);
      if ('submission' in next) return next;
      const keys = [...new Set([own.key, own.inputKey, ...holders.map(({ key }) => key)])];
      const created = await this.engine.start(next, cause, { type: 'new', inputKey: own.inputKey, keys, replaces });
      if (created) return { ...created.summary, submission: 'created', sequence: 0 };
    }
  }

  /** Gives a start if the run has to make way for a new one, with whatever of its work that one can use. */
  private async submitAgain(runId: string, start: Start, cause: Cause): Promise<Submission | Start> {
    const settings = await this.settingsToGoOn((await this.runs.load(runId)).run, start, cause);
    if (settings === null) return this.startAnew(runId, start);
    try {
      return await this.resubmit(runId, { ...start, settings }, cause);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { own, family } = await this.runs.loadFamily(runId);
      if (!isFinished(own.run.state)) throw error;
      const members = family.map(({ run }) => run);
      const next = await this.succeed(own.run, members, start, settings);
      const earlier_pushes = pushesLeftBy(own.run, members);
      return 'submission' in next || earlier_pushes.length === 0 ? next : { ...next, earlier_pushes };
    }
  }

  /** None of the run's work is used, but a branch that it has pushed is not made a second time. */
  private async startAnew(runId: string, start: Start): Promise<Start> {
    const { own, family } = await this.runs.loadFamily(runId);
    const members = family.map(({ run }) => run);
    const earlier_pushes = pushesLeftBy(own.run, members);
    return earlier_pushes.length === 0 ? start : { ...start, earlier_pushes };
  }

  /**
   * A run keeps the addresses that it was given, so it gets what the operator allows those, and not what another spelling may do.
   * Null if the run is of no use to this submission.
   */
  private async settingsToGoOn(run: Run, start: Start, cause: Cause): Promise<Settings | null> {
    if (isDeepStrictEqual(reposOf(run), reposOf(start))) return start.settings;
    const elsewhere = reposOf(run).filter(({ location }) => !reposOf(start).some((repo) => repo.location === location));
    // It could not get in by its address, which may be why another is given.
    const lockedOut = run.state === 'paused' && !run.inspection && !run.queue && Object.keys(run.setbacks).length > 0;
    const onlyInOtherCheckout = run.delivery?.pushed === false && !sharesBranches(run.repo, start.repo);
    // It reads its checkout's branches before it delivers, so no resume would get it there.
    const stranded =
      isBlocked(run.state) && elsewhere.some(({ checkout, location }) => checkout && !existsSync(location));
    if (elsewhere.length > 0 && (lockedOut || onlyInOtherCheckout || stranded)) return null;
    try {
      return await this.admission.settings({ ...run, options: start.options }, cause.configFile ?? null);
    } catch (error) {
      if (error instanceof BadInput) return null;
      throw error;
    }
  }

  private async succeed(
    run: Run,
    family: readonly Run[],
    start: Start,
    settings: Settings,
  ): Promise<Submission | Start> {
    const { folder, queue } = start;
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
