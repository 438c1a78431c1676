import { oneLine, type RunResult, RunSummary, shortSha, type Status } from '@slipway/contracts';
import { formatResultBlock } from '@slipway/formats';
import type { Client } from '../client/client';
import type { GlobalOptions } from '../options';
import { type Line, print, printJson, tell, type Tone } from '../output';
import { childrenOf, childrenTable, isParent, nameOf } from './children';
import { brief, costOf } from './words';

const ENDINGS: Record<Status, { exitCode: number; tone: Tone }> = {
  SUCCESS: { exitCode: 0, tone: 'good' },
  FAILED: { exitCode: 1, tone: 'bad' },
  BLOCKED: { exitCode: 3, tone: 'warning' },
};

function successOf(run: RunSummary, { delivered_ref, branch }: RunResult): string {
  if (!isParent(run)) return `${shortSha(delivered_ref)} is tested, approved and on ${branch}.`;
  const names = (delivered: boolean): string =>
    run.children
      .filter(({ result }) => (result?.status === 'SUCCESS') === delivered)
      .map(nameOf)
      .join(', ');
  return `Tested, approved and delivered: ${names(true)}.${names(false) && ` Left out: ${names(false)}.`}`;
}

function costLines({ cost }: RunSummary): Line[] {
  return cost.tokens > 0 || cost.usd > 0 ? [{ tone: 'plain', text: `Cost: ${costOf(cost)}` }] : [];
}

/** How a run stands, and the command that goes on from there. */
export function standing(run: RunSummary): Line[] {
  const { id, result, question, next } = run;
  const plain = (text: string): Line => ({ tone: 'plain', text });
  if (!result && run.state === 'completed')
    return [...costLines(run), { tone: 'good', text: `Run ${id} is completed. Its workflow delivers nothing.` }];
  if (!result) {
    const state = run.resume_at ? `${run.state} until ${run.resume_at}` : run.state;
    return [plain(`Run ${id} is at work (${state}).`), plain(`Next: slipway wait ${run.parent ?? id}`)];
  }
  const outcome = result.status === 'SUCCESS' ? successOf(run, result) : oneLine(question?.text ?? result.blocker ?? run.state);
  const proposed = (isParent(run) ? run.children : [run]).some((part) => part.result?.delivery.startsWith('http'));
  const merge = isParent(run) ? 'the pull requests, in the order that they give' : 'it';
  const afterwards = proposed ? `review and merge ${merge}, then slipway cleanup ${id}` : `slipway diff ${id}`;
  return [
    ...result.residual_risks.map((risk) => plain(`Residual risk: ${brief(risk, 600)}`)),
    ...costLines(run),
    { tone: ENDINGS[result.status].tone, text: `${result.status}: ${outcome}` },
    ...(question?.choices ?? []).map((choice) => plain(`  ${choice.id}: ${brief(choice.label)}`)),
    ...(proposed && !isParent(run) ? [plain(`Pull request: ${result.delivery}`)] : []),
    { tone: 'strong', text: `Next: ${oneLine(next ?? afterwards)}` },
  ];
}

export function tellStanding(run: RunSummary): void {
  for (const { text, tone } of standing(run)) tell(text, tone);
}

/**
 * Stdout's part: the run summary as JSON, or else, once there is a result, its block or a parent's table.
 * A workflow that does not deliver has its last envelope instead.
 */
export async function printResult(client: Client, run: RunSummary, options: GlobalOptions): Promise<void> {
  if (options.json) printJson(RunSummary.parse(run));
  else if (run.result && isParent(run)) print(childrenTable(run, await childrenOf(client, run)).join('\n'));
  else if (run.result && run.envelope === undefined) print(formatResultBlock(run.result));
  else if (run.envelope && (run.result || run.state === 'completed')) printJson(run.envelope);
}

/** Ends a command that waited for a run. */
export async function conclude(client: Client, run: RunSummary, options: GlobalOptions): Promise<void> {
  process.exitCode = run.result ? ENDINGS[run.result.status].exitCode : 0;
  await printResult(client, run, options);
}
