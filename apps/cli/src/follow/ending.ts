import { count, isWorking, oneLine, type RunResult, RunSummary, shortSha, type Status } from '@slipway/contracts';
import { formatResultBlock } from './result-block';
import type { Client } from '../client/client';
import type { GlobalOptions } from '../options';
import { type Line, print, printJson, printResultBlock, tell, type Tone } from '../output';
import { checkLines, checkReport } from './check';
import { childrenOf, childrenTable, isParent, nameOf } from './children';
import { type AdviceOptions, adviceLines, type KnownRun } from './next';
import { costOf, line, pullRequestUrl, shorten } from './format';
import { followingLines } from './pull-life';

const OUTCOMES: Record<Status, { exitCode: number; tone: Tone }> = {
  SUCCESS: { exitCode: 0, tone: 'good' },
  FAILED: { exitCode: 1, tone: 'bad' },
  BLOCKED: { exitCode: 3, tone: 'warning' },
};

function successOf(run: RunSummary, { delivered_ref, test_verified_ref, branch }: RunResult): string {
  if (run.is_check) return `${shortSha(test_verified_ref)} is tested and approved.`;
  if (!isParent(run)) return `${shortSha(delivered_ref)} is tested, approved and on ${branch}.`;
  const delivered = run.children.filter(({ result }) => result?.status === 'SUCCESS');
  const names = (children: RunSummary[]): string => children.map(nameOf).join(', ');
  const own =
    delivered.length > 0 ? `Tested, approved and delivered: ${names(delivered)}.` : 'This run delivered nothing.';
  if (run.children_are !== 'features') {
    const leftOut = run.children.filter((child) => !delivered.includes(child));
    return leftOut.length > 0 ? `${own} Left out: ${names(leftOut)}.` : own;
  }
  // A queue leaves nothing out: it succeeds only when every feature is done.
  const others = (run.progress?.done ?? 0) - delivered.length;
  return others > 0 ? `${own} Delivered earlier, or marked as completed: ${count(others, 'feature')}.` : own;
}

function costLines({ cost }: RunSummary): Line[] {
  return cost.tokens > 0 || cost.usd > 0 ? [{ tone: 'plain', text: `Cost: ${costOf(cost)}` }] : [];
}

function riskLines({ residual_risks }: RunResult): Line[] {
  return residual_risks.map((risk) => line(`Residual risk: ${shorten(risk, 600)}`));
}

function outcomeLines(run: RunSummary): Line[] {
  const { id, state, result, question, resume_at } = run;
  const undelivered = state === 'completed' && run.evaluation?.result;
  if (undelivered) {
    const commit = shortSha(undelivered.test_verified_ref);
    const outcome = `${commit} is tested and approved. An evaluation delivers nothing.`;
    return [...riskLines(undelivered), ...costLines(run), line(`Run ${id} is completed: ${outcome}`, 'good')];
  }
  if (!result && state === 'completed')
    return [...costLines(run), line(`Run ${id} is completed. Its workflow delivers nothing.`, 'good')];
  if (!result)
    return [...costLines(run), line(`Run ${id} is at work (${state}${resume_at ? ` until ${resume_at}` : ''}).`)];
  const outcome =
    result.status === 'SUCCESS' ? successOf(run, result) : oneLine(question?.text ?? result.blocker ?? state);
  return [
    ...riskLines(result),
    ...costLines(run),
    line(`${result.status}: ${outcome}`, OUTCOMES[result.status].tone),
    ...(pullRequestUrl(result) && !isParent(run) ? [line(`Pull request: ${shorten(result.delivery)}`)] : []),
  ];
}

/** The run's outcome so far, and the command to give next. */
export function statusLines(run: KnownRun, options: AdviceOptions): Line[] {
  return [...outcomeLines(run), ...adviceLines(run, options)];
}

export function tellStatus(run: KnownRun, options: AdviceOptions): void {
  for (const { text, tone } of statusLines(run, options)) tell(text, tone);
}

const hasVerdict = (run: KnownRun): boolean => run.is_check === true && !isWorking(run.state);

export function jsonOf(run: KnownRun): object {
  return { ...RunSummary.parse(run), ...(hasVerdict(run) && { check: checkReport(run) }) };
}

function exitCodeOf(run: KnownRun): number {
  if (hasVerdict(run)) return run.state === 'completed' ? 0 : 1;
  return run.result ? OUTCOMES[run.result.status].exitCode : 0;
}

/**
 * Prints to stdout: the run's summary as JSON or, once there is a result, its block or a parent's table. A workflow
 * that does not deliver prints its last envelope instead, and a check its verdict.
 */
export async function printResult(client: Client, run: KnownRun, options: GlobalOptions): Promise<void> {
  if (options.json) printJson(jsonOf(run));
  else if (hasVerdict(run)) print(checkLines(run).join('\n'));
  else if (run.result && isParent(run)) print(childrenTable(run, await childrenOf(client, run), options).join('\n'));
  else if (run.result && run.envelope === undefined) printResultBlock(formatResultBlock(run.result));
  else if (run.envelope && (run.result || run.state === 'completed')) printJson(run.envelope);
}

interface ConcludeOptions extends AdviceOptions {
  /** What else the command has to report, after the result. */
  report?: () => Promise<void>;
  /** Printed after the suggested next command. */
  footer?: string;
  follow?: boolean;
}

/**
 * Ends a command that waited for a run. A person reads the last lines, so the outcome and the next command go there.
 */
export async function conclude(client: Client, run: KnownRun, options: ConcludeOptions): Promise<void> {
  process.exitCode = exitCodeOf(run);
  const following = options.follow ? await followingLines(client, run, options) : [];
  const close = (): void => {
    for (const { text, tone } of [...outcomeLines(run), ...following, ...adviceLines(run, options)]) tell(text, tone);
    if (options.footer) tell(options.footer);
  };
  // A script may read both streams as one, and look for the result block at the end.
  const blockIsLast = !process.stdout.isTTY && !isParent(run) && !run.is_check;
  if (blockIsLast) close();
  if (!run.result && run.state !== 'completed' && !options.json) print(run.id);
  await printResult(client, run, options);
  await options.report?.();
  if (blockIsLast) return;
  if (run.result || hasVerdict(run)) tell('');
  close();
}
