import { open, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { BadInput, messageOf, REPLAY_AGENT } from '@slipway/contracts';
import { type EvalResult, type Task, totalsOf } from '@slipway/evaluation';
import { connect } from '../client/client';
import { namedConfig, remoteAddress } from '../client/server';
import { Budget } from '../eval/budget';
import { Journal } from '../eval/journal';
import { type MeasureContext, type Outcome, untilStopped } from '../eval/measure';
import { dollars, resultLines, shortId, spendingOf, verdictOf } from '../eval/report';
import { measureAll } from '../eval/schedule';
import { openSource, type Source } from '../eval/sources';
import { type RunSettings, TaskRuns } from '../eval/task-runs';
import { shorten } from '../follow/format';
import { InterruptHandler } from '../follow/interrupt';
import type { EvalFlags } from '../options';
import { print, printJson, tell } from '../output';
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
  const counts = { measured: 0, skipped: 0 };
  const say = (id: string, text: string, tone: 'plain' | 'quiet' | 'warning'): void => {
    const soFar = `${counts.measured} done, ${counts.skipped} skipped, ${dollars(budget.spentUsd)}`;
    tell(`[${soFar}] ${shortId(id)}: ${shorten(text, 500)}`, tone);
  };
  const onOutcome = (outcome: Outcome): void => {
    if (outcome.type === 'measured') {
      const { result } = outcome;
      counts.measured++;
      say(
        result.id,
        `${result.status}, ${verdictOf(result)} (${spendingOf(result).join(', ')}): ${result.title}`,
        'plain',
      );
    } else if (outcome.type === 'skipped') {
      const { commit, id = commit, reason, run } = outcome.skipped;
      counts.skipped++;
      if (run) say(id, `skipped: ${reason}`, 'quiet');
    } else if (outcome.unfinished) say(outcome.unfinished.id, `unfinished: ${outcome.unfinished.reason}`, 'warning');
  };
  const progress = (task: Task, text: string): void => say(task.id, text, 'quiet');
  return measureAll(candidates, { parallel, limit, onOutcome }, { runs, journal, budget, progress });
}

async function conclude(outcomes: Outcome[], journal: Journal, flags: EvalFlags, goOn: string): Promise<void> {
  const measured = outcomes.filter((outcome) => outcome.type === 'measured');
  const tasks = measured.map(({ result }) => result);
  const unfinished = outcomes.flatMap((outcome) => ('unfinished' in outcome && outcome.unfinished) || []);
  const isOverBudget = outcomes.some(({ type }) => type === 'over-budget');
  const held = unfinished.length > 0 ? 'Some tasks are held up by a cause that is not the agent.' : null;
  const result: EvalResult = {
    tasks,
    skipped: outcomes.flatMap((outcome) => (outcome.type === 'skipped' ? outcome.skipped : [])),
    unfinished,
    stopped: isOverBudget
      ? `What is left of the budget of ${dollars(flags.budget ?? 0)} is too little for another task.`
      : held,
    ...totalsOf(tasks),
  };
  const resultFile = join(journal.dir, 'result.json');
  await writeFile(resultFile, `${JSON.stringify(result, null, 2)}\n`);
  const predictions = flags.predictions ?? (flags.tasks && join(journal.dir, 'predictions.jsonl'));
  const lines = measured.map(({ result: { id, agent }, patch }) =>
    JSON.stringify({ instance_id: id, model_name_or_path: `slipway/${agent}`, model_patch: patch }),
  );
  if (predictions) await writeFile(predictions, lines.map((line) => `${line}\n`).join(''));

  if (flags.json) printJson({ ...result, ...(predictions && { predictions: resolve(predictions) }) });
  else print(resultLines(result).join('\n'));
  tell(`Result: ${resultFile}${predictions ? `\nPredictions: ${predictions}` : ''}`);
  if (result.stopped) {
    const first = isOverBudget
      ? 'with a larger --budget'
      : 'once that is mended; a run that you cancel counts as FAILED';
    tell(`${result.stopped}\nNext: ${goOn}, ${first}`, 'warning');
    process.exitCode = 3;
  } else if (tasks.length === 0) {
    const more = flags.tasks ? '' : ', or look at more --commits';
    tell(`No task could be made. Mend what the reasons name${more}.`, 'bad');
    process.exitCode = 1;
  }
}
