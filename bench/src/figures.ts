/** One line of the report. A figure with no target has `met` left out. */
export interface Figure {
  name: string;
  ours: string;
  baseline?: string;
  ratio?: number;
  target?: string;
  met?: boolean;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1]!;
}

interface Comparison {
  unit: string;
  ours: number;
  baseline: number;
  maxRatio?: number;
  minRatio?: number;
}

export function compared(name: string, { unit, ours, baseline, maxRatio, minRatio }: Comparison): Figure {
  const shown = (value: number) =>
    `${value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 4 })} ${unit}`.trim();
  const ratio = ours / baseline;
  const figure = { name, ours: shown(ours), baseline: shown(baseline), ratio };
  if (maxRatio !== undefined) return { ...figure, target: `at most ${maxRatio}×`, met: ratio <= maxRatio };
  return minRatio === undefined ? figure : { ...figure, target: `at least ${minRatio}×`, met: ratio >= minRatio };
}

export const HEADING = '| Figure | Slipway | Baseline | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |';

export function rowOf({ name, ours, baseline = '', ratio, target = '', met }: Figure): string {
  const verdict = met === undefined ? '' : met ? 'met' : '**missed**';
  return (
    `| ${[name, ours, baseline, ratio === undefined ? '' : `${ratio.toFixed(2)}×`, target, verdict].join(' | ')} ` + '|'
  );
}

/** The median of each measurement. They take turns, so that a change in the machine's speed touches all alike. */
export async function interleavedMedians(
  rounds: number,
  measurements: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measurements.entries()) samples[index]!.push(await measure());
  return samples.map(median);
}
