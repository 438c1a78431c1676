// A folder's work may rest on a commit that the base branch has left behind. The run then starts there, and delivery rebases it.
import { anyJob } from '../job-inputs';
import { fact, type Fact, type Wanted } from '../move';
import type { Run } from '../run';
import { baseOf, known } from '../view';

const KEY = 'lineage:';

export const isLineage = ({ key }: { key: string }): boolean => key.startsWith(KEY);

/** Succeeds only if the run's base descends from `workBase`. Else state.md could name a base that hides commits from review. */
export function lineage(run: Run, workBase: string): Wanted {
  return {
    key: `${KEY}${workBase}`,
    label: 'find where the work began',
    at: null,
    build: (attempt) => ({ kind: 'adopt', input: { ...anyJob(run, attempt), base: workBase, ref: baseOf(run) } }),
  };
}

export function ontoWorkBase({ target, contract }: Run): Fact {
  return fact('run.targeted', { ...known(target, 'base'), base: known(contract?.taken_base, 'work base') });
}
