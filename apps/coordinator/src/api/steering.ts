import { Inject, Injectable } from '@nestjs/common';
import { type Bearer, type RunDetail, STEERING } from '@slipway/contracts';
import { readPlanFor } from '@slipway/formats';
import { detail, type Input, repoNames } from '@slipway/workflow';
import { demand, demandForAnswer, demandForConfigFile } from '../access/scopes';
import { Engine } from '../engine/engine';
import { Admission } from './admission';
import { parseRequest } from './parse-request';
import { RunReader } from './run-reader';

export type Command = keyof typeof STEERING;

function inputOf(command: Exclude<Command, 'resume' | 'approve'>, body: unknown): Input {
  switch (command) {
    case 'pause':
    case 'cancel':
      parseRequest(STEERING[command], body);
      return { type: command };
    case 'answer': {
      const { choice, value } = parseRequest(STEERING.answer, body);
      return { type: 'answer', choice, value: value ?? null };
    }
    case 'reject':
      return { type: 'reject', ...parseRequest(STEERING.reject, body) };
  }
}

/** What people tell a run. Each resolves once it is recorded. */
@Injectable()
export class Steering {
  constructor(
    @Inject(Engine) private readonly engine: Engine,
    @Inject(RunReader) private readonly reader: RunReader,
    @Inject(Admission) private readonly admission: Admission,
  ) {}

  async steer(typedId: string, command: Command, body: unknown, caller: Bearer): Promise<RunDetail> {
    if (command === 'resume') return this.resume(typedId, body, caller);
    const input = command === 'approve' ? await this.approval(typedId, body) : inputOf(command, body);
    if (input.type === 'answer') demandForAnswer(caller, input.choice);
    const id = await this.reader.idOf(typedId);
    const retry = input.type === 'answer' && (await this.retry(id, input.choice.toLowerCase()));
    const { change } = await this.engine.apply(id, retry || input, { actor: caller.name });
    return detail(change.run);
  }

  private async approval(typedId: string, body: unknown): Promise<Input> {
    const { plan } = parseRequest(STEERING.approve, body);
    if (plan === undefined) return { type: 'approve', plan: null };
    const { run } = await this.reader.find(typedId);
    return { type: 'approve', plan: readPlanFor(plan, 'The edited plan', repoNames(run)).plan };
  }

  /** What a run waits to try again is mended in the configuration, so that is read afresh. Null if it waits for no such thing. */
  private async retry(id: string, answer: string): Promise<Input | null> {
    if (answer !== 'retry' && answer !== 'resume') return null;
    const { run, configFile } = await this.reader.find(id);
    if (!run.stop?.question?.choices.some((choice) => choice.id === answer)) return null;
    return { type: 'resubmit', settings: await this.admission.settings(run, configFile), options: run.options };
  }

  private async resume(typedId: string, body: unknown, caller: Bearer): Promise<RunDetail> {
    const { budget_usd = null, note = null, waive, from = null, config_file } = parseRequest(STEERING.resume, body);
    if (waive.length > 0) demand(caller, ['approve'], 'Waiving a finding');
    else demand(caller, ['run'], 'Resuming a run');
    if (budget_usd !== null || from !== null) demand(caller, ['run'], 'Giving a run a budget or a commit');
    demandForConfigFile(caller, config_file);
    const stored = await this.reader.find(typedId);
    const configFile = config_file ?? stored.configFile;
    const settings = await this.admission.settings(stored.run, configFile);
    const input: Input = { type: 'resume', settings, budget_usd, note, waive, from };
    const { change } = await this.engine.apply(stored.id, input, { actor: caller.name, configFile });
    return detail(change.run);
  }
}
