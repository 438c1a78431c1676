// Measures each figure beside its baseline, and prints the table of docs/performance.md. Arguments choose some of the
// parts.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Figure, HEADING, rowOf } from './figures';
import { help, idle } from './footprint';
import { growth } from './growth';
import { peer } from './against-dbos';
import { plans } from './plans';
import { npm, python } from './prepared';
import { prompts } from './prompts';
import { large, small } from './whole-run';

const PARTS: Record<string, () => Promise<Figure[]>> = {
  peer,
  small,
  large,
  npm,
  python,
  growth,
  help,
  idle,
  plans,
  prompts,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}\n\n${HEADING}`,
);
for (const name of chosen) {
  const dir = (process.env.SLIPWAY_TEST_DIR = mkdtempSync(join(tmpdir(), 'slipway-bench-')));
  const figures = await PARTS[name]!().finally(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  for (const figure of figures) console.log(rowOf(figure));
  if (figures.some(({ met }) => met === false)) process.exitCode = 1;
}
