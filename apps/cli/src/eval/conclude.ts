import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type EvalResult, totalsOf } from '@slipway/evaluation';
import type { EvalFlags } from '../options';
import { print, printJson, tell } from '../output';
import type { Journal } from './journal';
import type { Outcome } from './measure';
import { dollars, resultLines } from './report';

/** Saves and prints the result, and sets the exit code. `goOn` says how to go on after an early stop. */
export async function conclude(outcomes: Outcome[], journal: Journal, flags: EvalFlags, goOn: string): Promise<void> {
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
