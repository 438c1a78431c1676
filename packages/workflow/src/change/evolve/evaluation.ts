import type { EventsOf, Reducers } from '../../engine/fact';
import type { ChangeRun } from '../state';

export const EVALUATION_REDUCERS: Reducers<ChangeRun, EventsOf<'evaluation'>> = {
  'evaluation.checked': (_run, task_check) => ({ task_check }),
  'evaluation.graded': (_run, grade) => ({ grade }),
};
