import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import {
  BadInput,
  type Bearer,
  isBlocked,
  isFinished,
  isWorking,
  type RunRequest,
  type Settings,
  type Submission,
} from '@slipway/contracts';
import {
  carriedOver,
  type ChangeRun,
  featuresOf,
  isAheadOf,
  isCheck,
  isRevision,
  pushesLeftBy,
  type Run,
  runKey,
  summarize,
} from '@slipway/workflow';
import { requireScopeForConfigFile, permittedOptions } from '../access/scopes';
import { type Cause, EngineService } from '../engine/engine.service';
import { Refused } from '../common/errors';
import { inputKey, sharesBranches } from '../repositories/identity';
import { RepositoriesService, reposOf } from '../repositories/repositories.service';
import { RunsRepository } from '../runs/runs.repository';
import { AdmissionService, type Start } from './admission.service';
import { workToGrade } from './evaluation';
import { WorkService } from '../work/work.service';

/** Whether a push to its branch makes the run useless to a new request. An unfinished revision takes pushes in. */
function isBoundToHead(run: ChangeRun): boolean {
  if (run.state === 'completed') return isCheck(run) || isRevision(run);
  return isCheck(run) && run.inspection !== null && !isFinished(run.state);
}

/** The same input always leads to the same run, even when submissions race. */
@Injectable()
export class SubmissionsService {
  constructor(
    @Inject(AdmissionService) private readonly admission: AdmissionService,
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(WorkService) private readonly work: WorkService,
    @Inject(RepositoriesService) private readonly repositories: RepositoriesService,
  ) {}

  async submit(request: RunRequest, caller: Bearer): Promise<Submission> {
    requireScopeForConfigFile(caller, request.config_file);
    const admitted = await this.admission.admit(request);
    const options = permittedOptions(caller, admitted.options, admitted.workflow);
    const start = await this.withWorkToGrade({ ...admitted, options });
    const cause = { actor: caller.name, configFile: request.config_file ?? null };
    // Coordinators of version 1 know only the key of the input as it is spelled, so a run takes that one too.
    const own = { key: runKey(start), inputKey: inputKey(start) };
    await this.repositories.catchUp();
    for (const repo of reposOf(start)) await this.repositories.register(repo, start.settings.forges);
    for (;;) {
      const holders = await this.runs.keyHolders(own);
      const replaces = holders.map(({ runId }) => runId);
      const current = request.fresh ? undefined : (replaces[0] ?? (await this.startedByVersion1(start)));
      const next = current === undefined ? start : await this.submitAgain(current, start, cause);
      if ('submission' in next) {
        if (options.follow) await this.engine.apply(next.id, { type: 'follow' }, cause);
        return next;
      }
      const keys = [...new Set([own.key, own.inputKey, ...holders.map(({ key }) => key)])];
      const created = await this.engine.start(next, cause, {
        type: 'keys-are-free',
        inputKey: own.inputKey,
        keys,
        replaces,
      });
      if (created) return { ...created.summary, submission: 'created', sequence: 0 };
    }
  }

  /** For a run that a forge has asked for. It has its id already, so asking twice starts one run. */
  async startOnce(id: string, start: Start, cause: Cause): Promise<void> {
    const own = { key: runKey(start), inputKey: inputKey(start) };
    await this.repositories.catchUp();
    await this.repositories.register(start.repo, start.settings.forges);
    for (;;) {
      const holders = await this.runs.keyHolders(own);
      const replaces = holders.map(({ runId }) => runId);
      if ((await this.runs.loadAll([id])).length > 0) return;
      const open = (await this.runs.loadAll(replaces)).find(({ run }) => !isFinished(run.state));
      if (open) throw new Refused(`Run ${open.id} has the same input, and is ${open.run.state}. Resume or cancel it.`);
      const next = replaces[0] === undefined ? start : await this.startAnew(replaces[0], start);
      const keys = [...new Set([own.key, own.inputKey, ...holders.map(({ key }) => key)])];
      if (await this.engine.start(next, cause, { type: 'keys-are-free', inputKey: own.inputKey, keys, replaces }, id))
        return;
    }
  }

  private async withWorkToGrade(start: Start): Promise<Start> {
    const { evaluation } = start.options;
    if (evaluation?.stage !== 'grade') return start;
    return { ...start, work: workToGrade((await this.runs.loadFamily(evaluation.run)).own.run, start) };
  }

  /** Version 1 kept no word of the folder that a run was started in, so its run is that of every folder. */
  private async startedByVersion1(start: Start): Promise<string | undefined> {
    if (!start.repo.folder) return undefined;
    const atRoot = { ...start, repo: { ...start.repo, folder: undefined } };
    const [holder] = await this.runs.keyHolders({ key: runKey(atRoot), inputKey: inputKey(atRoot) });
    if (!holder) return undefined;
    const { run } = await this.runs.load(holder.runId);
    return run.kind !== 'queue' && run.naming === 'released' ? run.id : undefined;
  }

  /** Returns a Start if a new run has to replace this one, with whatever of its work the new run can use. */
  private async submitAgain(runId: string, start: Start, cause: Cause): Promise<Submission | Start> {
    const { run } = await this.runs.load(runId);
    // However it has ended, it is the evaluation's measure of its task, and is paid for.
    if (run.options.evaluation?.stage === 'solve')
      return { ...summarize(run), submission: isWorking(run.state) ? 'joined' : 'reported', sequence: run.sequence };
    const settings = await this.settingsToGoOn(run, start, cause);
    if (settings === null) return this.startAnew(runId, start);
    if (run.kind === 'change' && isBoundToHead(run)) {
      if (!(await this.work.stillStands({ ...run, settings }))) return start;
      if (run.state === 'completed') return { ...summarize(run), submission: 'reported', sequence: run.sequence };
    }
    try {
      return await this.resubmit(runId, { ...start, settings }, cause);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { own, family } = await this.runs.loadFamily(runId);
      if (!isFinished(own.run.state)) throw error;
      const members = family.map(({ run }) => run);
      const next = await this.reportOrReplace(own.run, members, start, settings);
      const earlier_pushes = pushesLeftBy(own.run, members);
      return 'submission' in next || earlier_pushes.length === 0 ? next : { ...next, earlier_pushes };
    }
  }

  /** Uses none of the run's work, but tells the new run of the branches that it pushed, so that none is made twice. */
  private async startAnew(runId: string, start: Start): Promise<Start> {
    const { own, family } = await this.runs.loadFamily(runId);
    const members = family.map(({ run }) => run);
    const earlier_pushes = pushesLeftBy(own.run, members);
    return earlier_pushes.length === 0 ? start : { ...start, earlier_pushes };
  }

  /**
   * The settings with which the existing run would go on, or null if it is of no use to this submission. A run keeps
   * the addresses that it was given, so its settings are those for these addresses, and not for the new spelling.
   */
  private async settingsToGoOn(run: Run, start: Start, cause: Cause): Promise<Settings | null> {
    if (isDeepStrictEqual(reposOf(run), reposOf(start))) return start.settings;
    const elsewhere = reposOf(run).filter(({ location }) => !reposOf(start).some((repo) => repo.location === location));
    // The run could not reach its repository by its own address, which may be why another address is given now.
    const lockedOut =
      run.state === 'paused' && run.kind !== 'queue' && !run.inspection && Object.keys(run.setbacks).length > 0;
    const onlyInOtherCheckout =
      run.kind === 'change' && run.delivery?.pushed === false && !sharesBranches(run.repo, start.repo);
    // The run's checkout is gone. It has to read that checkout's branches before it delivers, so a resume would fail.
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

  /** For a finished run: reports it if what it delivered is still there, and otherwise starts its successor. */
  private async reportOrReplace(
    run: Run,
    family: readonly Run[],
    start: Start,
    settings: Settings,
  ): Promise<Submission | Start> {
    const { folder, queue } = start;
    if (folder && run.kind === 'change' && !(run.state === 'completed' && isAheadOf(run, folder))) {
      const work = run.checkpoints.find(({ commit }) => commit.sha === folder.work);
      return { ...start, ...(work && { work: { commit: work.commit, base: work.base } }) };
    }
    const changes = family.filter((member) => member.kind === 'change');
    const delivered = run.state === 'completed' || queue ? changes.filter(({ delivery }) => delivery) : [];
    const intact = await Promise.all(delivered.map((member) => this.work.isStillDelivered({ ...member, settings })));
    const gone = delivered.filter((_, index) => !intact[index]).map(({ id }) => id);
    const unchanged = run.state === 'completed' && (!queue || run.assignment.text === start.assignment.text);
    if (unchanged && delivered.length > 0 && gone.length === 0)
      return { ...summarize(run), submission: 'reported', sequence: run.sequence };
    if (!queue || run.kind !== 'queue') return start;
    const remaining = featuresOf(run).filter((feature) => !gone.includes(feature.run ?? ''));
    return { ...start, queue: { ...queue, features: carriedOver(queue.features, remaining) } };
  }

  private async resubmit(
    runId: string,
    { settings, options, assignment, queue, folder }: Start,
    cause: Cause,
  ): Promise<Submission> {
    const { before, update } = await this.engine.apply(
      runId,
      { type: 'resubmit', settings, options, assignment, queue, folder },
      cause,
    );
    const movedOn = update.events.some((event) => event.name === 'run.resumed' || event.name === 'run.transitioned');
    const submission = isBlocked(before.state) && movedOn ? 'resumed' : 'joined';
    return { ...update.summary, submission, sequence: before.sequence };
  }
}
