// `doctor --repo`: a run that real workers take as far as testing the base. It calls no agent.
import {
  describeTests,
  isBlocked,
  fromCloudEvent,
  shortSha,
  type BaseCommand,
  type Baseline,
  type Inspection,
} from '@slipway/contracts';
import { connect } from '../client/client';
import { reasonOf } from '../follow/format';
import { InterruptHandler } from '../follow/interrupt';
import { Watch } from '../follow/watch';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { buildRequest } from '../request/request';
import { progress, type Diagnosis } from './programs';

const COMMAND_NAMES = { setup: 'set-up', check: 'check', verify: 'tests' } as const;

export async function tryRepository(location: string, options: GlobalOptions): Promise<Diagnosis[]> {
  // A run has to name an agent, though this one calls none, and the configuration may have none yet.
  const flags = { ...options, mode: 'full', as: 'instruction', agent: 'pi', fresh: true } as const;
  const request = await buildRequest('Test the base, for slipway doctor', { ...flags, repo: [location] });
  const client = await connect(options, { needsKeys: true });
  const { id } = await client.submit({ ...request, base_only: true });
  new InterruptHandler(options).whileWorking(id);
  const logs = commandLine(options, 'logs', id, '--full');
  progress(`Workers are setting up and testing the base; its output is in: ${logs}`);

  const found: Diagnosis[] = [];
  const run = await new Watch(client, id, {
    event(published) {
      const event = fromCloudEvent(published);
      if (event?.name === 'run.inspected') found.push(...diagnoseInspection(event.data));
      if (event?.name === 'base.tested') found.push(...diagnoseBase(event.data));
    },
    trace({ kind, text }) {
      if (kind === 'warning') found.push({ name: 'repository', status: 'warning', detail: text });
    },
  }).untilStopped();
  if (run.state === 'completed') return found;
  if (isBlocked(run.state)) await client.steer(id, 'cancel', {});
  return [...found, { name: 'repository', status: 'problem', detail: `A run would stop here: ${reasonOf(run)}` }];
}

function diagnoseInspection({ base, base_branch, forge_checks = [], ci_not_run = [] }: Inspection): Diagnosis[] {
  return [
    { name: 'base', status: 'ok', detail: [base_branch, shortSha(base)].filter(Boolean).join(' at ') },
    ...forge_checks.map(({ item, ok, note, stops }): Diagnosis => {
      return { name: item, status: ok ? 'ok' : stops ? 'problem' : 'warning', detail: note };
    }),
    ...ci_not_run.map((check): Diagnosis => ({
      name: 'CI',
      status: 'warning',
      detail: `Not run by Slipway: ${check}`,
    })),
  ];
}

function diagnoseBase({ commands, ledger }: Baseline): Diagnosis[] {
  const none = 'The runner gives no result for each test; `test_report` in .slipway.yml can name a JUnit or TAP file.';
  return [
    ...commands.map(diagnoseCommand),
    ledger === null
      ? { name: 'test ledger', status: 'warning', detail: none }
      : { name: 'test ledger', status: 'ok', detail: 'The runner gives a result for each test.' },
  ];
}

/** A check that fails at the base stops no run, and tests that do so stop every run that does not mend them. */
function diagnoseCommand({ purpose, command, result, summary, failing, flake, withheld }: BaseCommand): Diagnosis {
  const failure = purpose === 'check' ? 'warning' : 'problem';
  const sentences = [
    `\`${command}\` ${result} (${summary}).`,
    failing?.count && `Failing: ${describeTests(failing)}.`,
    flake && `It is flaky: another try failed (${flake.summary}).`,
    withheld,
  ];
  return {
    name: COMMAND_NAMES[purpose],
    status: result === 'failed' ? failure : flake ? 'warning' : 'ok',
    detail: sentences.filter(Boolean).join(' '),
  };
}
