// An evaluation's result, and a comparison of two, as tables.
import { count, describeTokens, shortSha } from '@slipway/contracts';
import type { Comparison, Difference, Estimate, EvalResult, Skipped, TaskResult } from '@slipway/evaluation';
import { shorten } from '../follow/format';
import { table } from '../output';

type Unit = (value: number) => string;

const percent: Unit = (share) => `${Math.round(share * 100)}%`;
export const dollars: Unit = (usd) => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
const duration: Unit = (seconds) => (seconds < 600 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`);

export const shortId = (id: string): string => (/^[0-9a-f]{40}$/.test(id) ? shortSha(id) : shorten(id, 60));

export function verdictOf({ solved, false_success, refused_correct }: TaskResult): string {
  if (false_success) return 'false SUCCESS';
  if (refused_correct) return 'correct, but refused';
  return solved ? 'solved' : 'not solved';
}

/** An agent that has used tokens and names no price was not free. */
const priceOf = ({ cost_usd, tokens }: Pick<TaskResult, 'cost_usd' | 'tokens'>): string =>
  cost_usd === 0 && tokens > 0 ? 'cost unknown' : dollars(cost_usd);

export const spendingOf = (task: TaskResult): string[] => [priceOf(task), duration(task.seconds)];

const interval = ({ low, high }: Estimate, unit: Unit): string => `${unit(low)} to ${unit(high)}`;

export function resultLines({ tasks, skipped, unfinished, totals, intervals }: EvalResult): string[] {
  const rows = tasks.map((task) => [
    shortId(task.id),
    task.run,
    task.status,
    verdictOf(task),
    ...spendingOf(task),
    shorten(task.title, 60),
  ]);
  const figure = (name: string, total: string, estimate: Estimate | null, unit: Unit): string[] => [
    ...[name, total],
    ...(estimate ? [unit(estimate.value), interval(estimate, unit)] : ['-', '-']),
  ];
  const figures = [
    figure('Solved', `${totals.solved} of ${totals.tasks}`, intervals.solved, percent),
    figure('SUCCESS', `${totals.success} of ${totals.tasks}`, intervals.success, percent),
    figure(
      'False SUCCESS',
      `${totals.false_success} of ${totals.success} with SUCCESS`,
      intervals.false_success,
      percent,
    ),
    figure(
      'Correct, but refused',
      `${totals.refused_correct} of ${totals.solved} solved`,
      intervals.refused_correct,
      percent,
    ),
    figure('Cost', priceOf(totals), intervals.cost_usd_per_task, dollars),
    figure('Time', duration(totals.seconds), intervals.seconds_per_task, duration),
  ];
  const parts = [
    tasks.length > 0 ? table([['TASK', 'RUN', 'STATUS', 'HIDDEN TESTS', 'COST', 'TIME', 'TITLE'], ...rows]) : [],
    skippedLines(skipped),
    unfinished.map(
      ({ id, run, reason, cost_usd }) =>
        `Unfinished: ${shortId(id)} (run ${run}, ${dollars(cost_usd)} so far): ${shorten(reason)}`,
    ),
    tasks.length > 0 ? table([['', 'IN ALL', 'PER TASK', '95% INTERVAL'], ...figures]) : [],
    totals.cached_tokens ? [`The agents used ${describeTokens(totals)}.`] : [],
  ];
  return parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

/** Most commits are skipped for the same few reasons. */
function skippedLines(skipped: readonly Skipped[]): string[] {
  return [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const [first, ...others] = skipped.filter((one) => one.reason === reason);
    const which = `${shortId(first?.id ?? first?.commit ?? '')}${first?.run ? ` (run ${first.run})` : ''}`;
    return `Skipped ${which}${others.length > 0 ? ` and ${others.length} more` : ''}: ${shorten(reason, 500)}`;
  });
}

export function comparisonLines({ tasks, left_out, measures }: Comparison, names: [string, string]): string[] {
  const row = (name: string, { first, second, difference, p }: Difference, unit: Unit): string[] => {
    const signed: Unit = (value) => `${value < 0 ? '-' : '+'}${unit(Math.abs(value))}`;
    const chance = p === undefined ? '' : p < 0.001 ? '<0.001' : p.toFixed(3);
    return [name, unit(first), unit(second), signed(difference.value), interval(difference, signed), chance];
  };
  const { only_first = [], only_second = [], p = 1 } = measures.solved;
  const [first, second] = names.map((name) => shorten(name, 40));
  const alone = (name: string | undefined, ids: string[]): string[] =>
    ids.length > 0 ? [`Solved only in ${name}: ${ids.map(shortId).join(', ')}`] : [];
  const leftOut = left_out.first + left_out.second;
  const better = only_second.length > only_first.length ? second : first;
  return [
    ...table([
      ['PER TASK', first ?? '', second ?? '', 'DIFFERENCE', '95% INTERVAL', 'P'],
      row('Solved', measures.solved, percent),
      row('SUCCESS', measures.success, percent),
      row('False SUCCESS', measures.false_success, percent),
      row('Correct, but refused', measures.refused_correct, percent),
      row('Cost', measures.cost_usd, dollars),
      row('Time', measures.seconds, duration),
    ]),
    '',
    ...alone(first, only_first),
    ...alone(second, only_second),
    ...(leftOut > 0 ? [`Left out, since only one result has them: ${count(leftOut, 'task')}.`] : []),
    p < 0.05
      ? `On these ${tasks} tasks, ${better} solves more than chance would explain.`
      : `${count(tasks, 'task')} cannot show that either solves more.`,
  ];
}
