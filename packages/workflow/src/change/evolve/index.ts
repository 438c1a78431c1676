import type { RunFact } from '@slipway/contracts';
import { changesFrom } from '../../engine/fact';
import { evolveContract } from '../../task-folder/state';
import { plannedRunChanges } from '../planning/state';
import type { ChangeRun } from '../state';
import { COMMIT_REDUCERS } from './commits';
import { CONTRACT_REDUCERS } from './contract';
import { DELIVERY_REDUCERS } from './delivery';
import { EVALUATION_REDUCERS } from './evaluation';
import { EVIDENCE_REDUCERS } from './evidence';
import { STEERING_REDUCERS } from './steering';
import { TASK_REDUCERS } from './tasks';

/** No event is in two of these. */
const REDUCERS = {
  ...STEERING_REDUCERS,
  ...TASK_REDUCERS,
  ...COMMIT_REDUCERS,
  ...EVIDENCE_REDUCERS,
  ...DELIVERY_REDUCERS,
  ...CONTRACT_REDUCERS,
  ...EVALUATION_REDUCERS,
};

export function evolveChange(run: ChangeRun, event: RunFact): ChangeRun {
  const after = { ...run, ...plannedRunChanges(run, event), ...changesFrom(REDUCERS, run, event) };
  if (event.name.startsWith('pull.')) return { ...after, pull_events: run.pull_events + 1 };
  return after.contract ? { ...after, contract: evolveContract(after.contract, event) } : after;
}
