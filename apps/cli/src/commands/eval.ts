import { open } from 'node:fs/promises';
import { BadInput, messageOf, REPLAY_AGENT } from '@slipway/contracts';
import { connect } from '../client/client';
import { namedConfig, remoteAddress } from '../client/server';
import { Budget } from '../eval/budget';
import { conclude } from '../eval/conclude';
import { Journal } from '../eval/journal';
import { type MeasureContext, type Outcome, untilStopped } from '../eval/measure';
import { Progress } from '../eval/progress';
import { measureAll } from '../eval/schedule';
import { openSource, type Source } from '../eval/sources';
import { type RunSettings, TaskRuns } from '../eval/task-runs';
import { InterruptHandler } from '../follow/interrupt';
import type { EvalFlags } from '../options';
import { tell } from '../output';
import { checkAgentName, localAgents } from '../request/request';
import { chooseWorkflow } from '../request/workflow';

type Context = Pick<MeasureContext, 'runs' | 'journal'>;

export async function evaluate(flags: EvalFlags): Promise<void> {
  const interrupts = new InterruptHandler(flags);
  interrupts.beforeAnyRun();
  const settings = await settingsOf(flags);
  const agents = remoteAddress() ? null : await localAgents(flags);
  const source = await openSource(flags);
  try {
    if (flags.predictions !== undefined) await assertWritable(flags.predictions);
    const runs = new TaskRuns(await connect(flags, { needsKeys: true }), settings);
    const journal = new Journal([remoteAddress()?.url, source.name, settings, agents], flags);
    const goOn = `give this command again${flags.fresh ? ', without --fresh' : ''}`;
    interrupts.setMessage(
      `Interrupted: the runs that are under way go on, and no more are started.\nNext: ${goOn}`,
      source.close,
    );
    await settleEarlierRuns(flags, { runs, journal });
    const outcomes = await measureSource(source, flags, { runs, journal });
    await conclude(outcomes, journal, flags, goOn);
  } finally {
    await source.close();
  }
}

async function settingsOf(flags: EvalFlags): Promise<RunSettings> {
  const { agent, model, setup, verify, tolerateFailing } = flags;
  if (agent !== REPLAY_AGENT) checkAgentName(agent);
  else if (model ?? flags.workflow) throw new BadInput('The replay agent takes no --model and no --workflow.');
  const workflow = flags.workflow === undefined ? undefined : (await chooseWorkflow(flags.workflow)).workflow;
  const config_file = remoteAddress() ? undefined : namedConfig(flags);
  return {
    common: { setup, verify, tolerate_failing: tolerateFailing, config_file },
    solving: { agent, model, workflow },
  };
}

/** Found out now, and not once every task is paid for. */
async function assertWritable(file: string): Promise<void> {
  try {
    await (await open(file, 'a')).close();
  } catch (error) {
    throw new BadInput(`${file} cannot be written (${messageOf(error)}); give --predictions another file.`);
  }
}

/** The runs that an earlier command has left are given up with --fresh. Else they have their part of the budget. */
async function settleEarlierRuns({ fresh, budget }: EvalFlags, context: Context): Promise<void> {
  const { runs, journal } = context;
  const { openRuns } = journal;
  if (fresh) {
    for (const id of openRuns) await runs.cancel(id);
    journal.clear();
  } else if (budget !== undefined && openRuns.length > 0) {
    tell(`Waiting to see what the runs cost that were under way: ${openRuns.join(', ')}`, 'quiet');
    for (const id of openRuns) await untilStopped(id, context);
  }
}

function measureSource(
  { name, candidates }: Source,
  { parallel, limit = Infinity, budget: totalUsd }: EvalFlags,
  { runs, journal }: Context,
): Promise<Outcome[]> {
  const earlier = journal.measuredCount;
  tell(
    `Evaluating ${name}${earlier > 0 ? `; measured before, and kept: ${earlier} (--fresh begins again)` : ''}`,
    'strong',
  );
  const budget = new Budget(totalUsd, () => journal.entries);
  const { onOutcome, onStep } = new Progress(budget);
  return measureAll(candidates, { parallel, limit, onOutcome }, { runs, journal, budget, progress: onStep });
}
