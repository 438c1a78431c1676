import { BadInput } from '@slipway/contracts';
import { compareResults, EvalResult } from '@slipway/evaluation';
import { comparisonLines } from '../eval/report';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';
import { readTextFile } from '../request/text-file';

const MAX_RESULT_BYTES = 50_000_000;

async function readResult(file: string): Promise<Pick<EvalResult, 'tasks'>> {
  const text = await readTextFile(file, MAX_RESULT_BYTES);
  try {
    return EvalResult.pick({ tasks: true }).parse(JSON.parse(text));
  } catch (cause) {
    throw new BadInput(`${file} is no result of an evaluation; give what \`slipway eval --json\` printed.`, { cause });
  }
}

export async function compare(first: string, second: string, options: GlobalOptions): Promise<void> {
  const comparison = compareResults(await readResult(first), await readResult(second));
  if (options.json) printJson(comparison);
  else print(comparisonLines(comparison, [first, second]).join('\n'));
}
