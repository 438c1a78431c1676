import { existsSync } from 'node:fs';
import { Inject, Injectable } from '@nestjs/common';
import { type Bearer, RunRequest } from '@slipway/contracts';
import type { Order, Steering, Watch, WatchedItem, WatchedPull, WatchInput } from '@slipway/workflow';
import { isPermanent, NotFound } from '../common/errors';
import { EngineService } from '../engine/engine.service';
import { RunsRepository } from '../runs/runs.repository';
import { SteeringService } from '../steering/steering.service';
import { AdmissionService } from '../submissions/admission.service';
import { SubmissionsService } from '../submissions/submissions.service';
import { addressOfItem } from './addresses';
import type { WatchSettings } from './watch-context.service';

type Start = Extract<Order, { type: 'start' }>;

/** Whoever can write to a repository may start and approve its runs from there. */
function callerOf({ by }: Order): Bearer {
  return { id: 'forge', name: by === null ? 'slipway' : `forge:${by}`, scopes: ['run', 'approve'], expires_at: null };
}

function requestOf(watch: Watch, item: WatchedItem, order: Start, { intake }: WatchSettings): RunRequest {
  const url = addressOfItem(watch.url, order.origin.url);
  const plainRepo = intake?.repo ?? watch.repo.location;
  if (item.kind === 'issue')
    return RunRequest.parse({
      input: url,
      repo: plainRepo,
      workflow: intake?.workflow,
      approve_plan: intake?.approve_plan,
    });
  const { repo, options, config_file } = item.inherited ?? {};
  const isGone = repo?.checkout && !existsSync(repo.location);
  return RunRequest.parse({
    ...options,
    input: order.instruction,
    pull_request: url,
    repo: repo && !isGone ? { ...repo, folder: undefined } : plainRepo,
    ...(order.run_type === 'check' && { workflow: 'check' }),
    config_file: config_file ?? undefined,
  });
}

/** Does to runs what a watch has decided and stored. Each thing may be done twice, and then has no second effect. */
@Injectable()
export class WatchOrdersService {
  constructor(
    @Inject(AdmissionService) private readonly admission: AdmissionService,
    @Inject(SubmissionsService) private readonly submissions: SubmissionsService,
    @Inject(SteeringService) private readonly steering: SteeringService,
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(RunsRepository) private readonly runs: RunsRepository,
  ) {}

  /** Returns the inputs that tell the watch so. */
  async carryOut(watch: Watch, settings: WatchSettings): Promise<WatchInput[]> {
    const inputs: WatchInput[] = [];
    for (const item of watch.items) {
      const { kind, number } = item;
      for (const order of item.orders) {
        const work =
          order.type === 'start' ? this.start(() => requestOf(watch, item, order, settings), order) : this.steer(order);
        inputs.push({ type: 'carried-out', item: { kind, number }, refusal: await refusalOf(work) });
      }
      if (item.kind === 'pull') inputs.push(...(await this.publish(item)));
    }
    return inputs;
  }

  private async publish({ run_id, number, history, published }: WatchedPull): Promise<WatchInput[]> {
    if (run_id === null || published === history.length) return [];
    await this.engine.apply(
      run_id,
      { type: 'pull-history', facts: history.map(({ fact }) => fact) },
      { actor: 'slipway' },
    );
    return [{ type: 'published', number, facts: history.length }];
  }

  private async start(buildRequest: () => RunRequest, order: Start): Promise<void> {
    // A file that has been broken since must not make a run that exists look refused.
    if ((await this.runs.loadAll([order.run_id])).length > 0) return;
    const request = buildRequest();
    const admitted = await this.admission.admit(request);
    const left = order.origin.budget_usd;
    const budget_usd = left && Math.min(left, admitted.settings.limits.budget_usd ?? Infinity);
    const cause = { actor: callerOf(order).name, configFile: request.config_file ?? null };
    await this.submissions.startOnce(order.run_id, { ...admitted, origin: { ...order.origin, budget_usd } }, cause);
  }

  private async steer(order: Extract<Order, { type: 'steer' }>): Promise<void> {
    const { run_id, steering, after } = order;
    // The order has been carried out already, or somebody else has answered the run, or has paused it anew.
    if (steering.type !== 'cancel' && (await this.runs.hasChangedState(run_id, after))) return;
    await this.send(run_id, steering, callerOf(order));
  }

  private send(id: string, command: Steering, caller: Bearer): Promise<unknown> {
    switch (command.type) {
      case 'approve':
        return this.steering.approve(id, {}, caller);
      case 'reject':
        return this.steering.reject(id, { reason: command.reason }, caller);
      case 'answer':
        return this.steering.answer(id, { choice: command.choice, value: command.value ?? undefined }, caller);
      case 'resume':
        return this.steering.resume(id, { note: command.note ?? undefined, waive: [] }, caller);
      case 'cancel':
        return this.steering.cancel(id, caller);
    }
  }
}

async function refusalOf(work: Promise<void>): Promise<string | null> {
  try {
    await work;
    return null;
  } catch (error) {
    if (isPermanent(error) || error instanceof NotFound) return error.message;
    throw error;
  }
}
