import { toStoredRun, type Run } from '../src';

const ADDED_IN_VERSION_2 = ['purpose', 'next_action', 'directives'];
const ADDED_AT_THE_TOP = [
  ...['version', 'kind', 'lost_commits', 'plan_rounds', 'iterations'],
  ...['finished_steps', 'merged_features', 'inspections', 'linked'],
];

/** A run in the shape of format version 1: no kind, keys for purposes, and text for next actions. */
export function asVersion1(run: Run) {
  // A command of a verification has a `purpose` too, which is a string.
  const isAdded = (key: string, value: unknown) => ADDED_IN_VERSION_2.includes(key) && typeof value === 'object';
  const stored = JSON.parse(
    JSON.stringify(toStoredRun(run), (key, value) => (isAdded(key, value) ? undefined : value)),
  );
  for (const key of ADDED_AT_THE_TOP) delete stored[key];
  return stored;
}
