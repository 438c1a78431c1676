import { BadInput, clip, oneLine, Workflow } from '@slipway/contracts';
import code from '../workflows/code.yml';
import contract from '../workflows/contract.yml';
import feature from '../workflows/feature.yml';
import { parseYaml } from './yaml-file';

const BUILT_IN = new Map([
  ['code', code],
  ['feature', feature],
  ['contract', contract],
]);

/** A built-in workflow by its name, or a user's from the text of its file. */
export function resolveWorkflow(ref: string | { file: string; text: string }): Workflow {
  if (typeof ref !== 'string') return parseYaml(Workflow, ref.text, ref.file);
  const name = ref.trim().toLowerCase();
  const text = BUILT_IN.get(name);
  if (text === undefined) {
    const known = [...BUILT_IN.keys()].join(', ');
    throw new BadInput(`There is no workflow named "${clip(oneLine(ref), 80)}"; use ${known} or the path of a workflow file.`);
  }
  return parseYaml(Workflow, text, `${name}.yml`);
}
