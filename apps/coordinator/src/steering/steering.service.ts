import { Inject, Injectable } from '@nestjs/common';
import { BadInput, type Bearer, type RunDetail, STEERING } from '@slipway/contracts';
import { readPlanFor } from '@slipway/plans';
import { detail, type Input, repoNames } from '@slipway/workflow';
import { demand, demandForAnswer, demandForConfigFile } from '../access/scopes';
import { EngineService } from '../engine/engine.service';
import { JobOutcomesService } from '../leases/job-outcomes.service';
import { JobsRepository } from '../jobs/jobs.repository';
import { AdmissionService } from '../submissions/admission.service';
import { parseRequest } from '../common/zod.pipe';
import { RunsService } from '../runs/runs.service';

export type Command = keyof typeof STEERING;

function inputOf(command: Exclude<Command, 'resume' | 'approve'>, body: unknown): Input {
  switch (command) {
    case 'pause':
    case 'cancel':
      parseRequest(STEERING[command], body);
      return { type: command };
    case 'answer': {
      const { choice, value, about } = parseRequest(STEERING.answer, body);
      return { type: 'answer', choice, value: value ?? null, about };
    }
    case 'reject':
      return { type: 'reject', ...parseRequest(STEERING.reject, body) };
  }
}

/** What people tell a run. Each resolves once it is recorded. */
@Injectable()
export class SteeringService {
  @Inject(EngineService) private readonly engine!: EngineService;
  @Inject(RunsService) private readonly reader!: RunsService;
  @Inject(AdmissionService) private readonly admission!: AdmissionService;
  @Inject(JobsRepository) private readonly jobs!: JobsRepository;
  @Inject(JobOutcomesService) private readonly settlement!: JobOutcomesService;

  async steer(typedId: string, command: Command, body: unknown, caller: Bearer): Promise<RunDetail> {
    if (command === 'resume') return this.resume(typedId, body, caller);
    const input = command === 'approve' ? await this.approval(typedId, body) : inputOf(command, body);
    if (input.type === 'answer') demandForAnswer(caller, input.choice);
    const id = await this.reader.idOf(typedId);
    const retry = input.type === 'answer' && (await this.retry(id, input.choice.toLowerCase(), input.about));
    const { change } = await this.engine.apply(id, retry || input, { actor: caller.name });
    return command === 'pause' && change.run.pausing !== null ? this.holdBackPush(id) : detail(change.run);
  }

  /** A pause need not wait for a push that no worker has begun. */
  private async holdBackPush(id: string): Promise<RunDetail> {
    for (const job of await this.jobs.unbegunPushes(id)) await this.settlement.withdraw(job);
    return detail((await this.reader.find(id)).run);
  }

  private async approval(typedId: string, body: unknown): Promise<Input> {
    const { plan, about } = parseRequest(STEERING.approve, body);
    if (plan === undefined) return { type: 'approve', plan: null, about };
    const { run } = await this.reader.find(typedId);
    return { type: 'approve', plan: readPlanFor(plan, 'The edited plan', repoNames(run)).plan, about };
  }

  /** What a run waits to try again is mended in the configuration, so that is read afresh. Null if it waits for no such thing. */
  private async retry(id: string, answer: string, about: string | undefined): Promise<Input | null> {
    if (answer !== 'retry' && answer !== 'resume') return null;
    const { run, configFile } = await this.reader.find(id);
    if (!run.stop?.question?.choices.some((choice) => choice.id === answer)) return null;
    return { type: 'resubmit', settings: await this.admission.settings(run, configFile), options: run.options, about };
  }

  private async resume(typedId: string, body: unknown, caller: Bearer): Promise<RunDetail> {
    const request = parseRequest(STEERING.resume, body);
    const { budget_usd = null, note = null, waive, from = null, drop_from, about, config_file } = request;
    if (from !== null && drop_from) throw new BadInput('Give either from or drop_from, not both.');
    if (waive.length > 0) demand(caller, ['approve'], 'Waiving a finding');
    else demand(caller, ['run'], 'Resuming a run');
    if (budget_usd !== null || from !== null || drop_from) demand(caller, ['run'], 'Giving a run a budget or a commit');
    demandForConfigFile(caller, config_file);
    const stored = await this.reader.find(typedId);
    const configFile = config_file ?? stored.configFile;
    const settings = await this.admission.settings(stored.run, configFile);
    const input: Input = { type: 'resume', settings, budget_usd, note, waive, from, drop_from, about };
    const { change } = await this.engine.apply(stored.id, input, { actor: caller.name, configFile });
    return detail(change.run);
  }
}
