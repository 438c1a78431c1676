import { oneLine, RunSummary, shortSha, type Status } from '@slipway/contracts';
import { formatResultBlock } from '@slipway/formats';
import type { GlobalOptions } from '../options';
import { type Line, print, printJson, tell, type Tone } from '../output';
import { brief, costOf } from './words';

const ENDINGS: Record<Status, { exitCode: number; tone: Tone }> = {
  SUCCESS: { exitCode: 0, tone: 'good' },
  FAILED: { exitCode: 1, tone: 'bad' },
  BLOCKED: { exitCode: 3, tone: 'warning' },
};

/** How a run stands, and the command that goes on from there. */
export function standing(run: RunSummary): Line[] {
  const { id, result, question, next } = run;
  const plain = (text: string): Line => ({ tone: 'plain', text });
  if (!result) {
    const state = run.resume_at ? `${run.state} until ${run.resume_at}` : run.state;
    return [plain(`Run ${id} is at work (${state}).`), plain(`Next: slipway wait ${id}`)];
  }
  const outcome =
    result.status === 'SUCCESS'
      ? `${shortSha(result.delivered_ref)} is tested, approved and on ${result.branch}.`
      : oneLine(question?.text ?? result.blocker ?? run.state);
  const proposed = result.delivery.startsWith('http');
  const afterwards = proposed ? `review and merge it, then slipway cleanup ${id}` : `slipway diff ${id}`;
  return [
    ...result.residual_risks.map((risk) => plain(`Residual risk: ${brief(risk, 600)}`)),
    ...(run.cost.tokens > 0 || run.cost.usd > 0 ? [plain(`Cost: ${costOf(run.cost)}`)] : []),
    { tone: ENDINGS[result.status].tone, text: `${result.status}: ${outcome}` },
    ...(question?.choices ?? []).map((choice) => plain(`  ${choice.id}: ${brief(choice.label)}`)),
    ...(proposed ? [plain(`Pull request: ${result.delivery}`)] : []),
    { tone: 'strong', text: `Next: ${oneLine(next ?? afterwards)}` },
  ];
}

export function tellStanding(run: RunSummary): void {
  for (const { text, tone } of standing(run)) tell(text, tone);
}

/** Stdout's part: the run summary as JSON, or else the result block if there is one yet. */
export function printResult(run: RunSummary, options: GlobalOptions): void {
  if (options.json) printJson(RunSummary.parse(run));
  else if (run.result) print(formatResultBlock(run.result));
}

/** Ends a command that waited for a run. */
export function conclude(run: RunSummary, options: GlobalOptions): void {
  process.exitCode = run.result ? ENDINGS[run.result.status].exitCode : 0;
  printResult(run, options);
}
