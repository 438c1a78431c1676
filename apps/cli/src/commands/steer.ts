import { isWorking, type RunDetail, RunSummary } from '@slipway/contracts';
import { connect } from '../client/client';
import { namedConfig, remoteAddress } from '../client/server';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';
import { checkPlan } from '../request/input';
import { readTextFile } from '../request/text-file';

interface ResumeOptions extends GlobalOptions {
  budget?: number;
  note?: string;
  waive?: string[];
  from?: string;
}

function report(done: string, run: RunDetail, options: GlobalOptions): void {
  if (options.json) printJson(RunSummary.parse(run));
  else print(`${done} run ${run.id}; its state is ${run.state}.`);
  const next = isWorking(run.state) ? `slipway wait ${run.parent ?? run.id}` : run.next;
  if (next) tell(`Next: ${next}`, 'strong');
}

export async function pause(id: string, options: GlobalOptions): Promise<void> {
  const client = await connect(options);
  report('Paused', await client.steer(id, 'pause', {}), options);
}

export async function cancel(id: string, options: GlobalOptions): Promise<void> {
  const client = await connect(options);
  report('Cancelled', await client.steer(id, 'cancel', {}), options);
}

export async function answer(id: string, choice: string, options: GlobalOptions & { value?: string }): Promise<void> {
  // The token that was missing is in this shell.
  const client = await connect(options, { needsKeys: choice.trim().toLowerCase() === 'retry' });
  report('Answered', await client.steer(id, 'answer', { choice, value: options.value }), options);
}

export async function approve(id: string, options: GlobalOptions & { plan?: string }): Promise<void> {
  const plan = options.plan === undefined ? undefined : await readTextFile(options.plan);
  if (options.plan !== undefined && plan !== undefined) checkPlan(plan, options.plan);
  const client = await connect(options);
  report('Approved the plan of', await client.steer(id, 'approve', { plan }), options);
}

export async function reject(id: string, options: GlobalOptions & { reason: string }): Promise<void> {
  const client = await connect(options);
  report('Rejected the plan of', await client.steer(id, 'reject', { reason: options.reason }), options);
}

export async function resume(id: string, options: ResumeOptions): Promise<void> {
  const { budget, note, waive, from } = options;
  const client = await connect(options, { needsKeys: true });
  const config_file = remoteAddress() ? undefined : namedConfig(options);
  report('Resumed', await client.steer(id, 'resume', { budget_usd: budget, note, waive, from, config_file }), options);
}
