// A queue of features, as the engine runs it.
import { firstMove } from '../engine/step';
import { allPushes } from '../parent/children';
import { PARENT_DEFAULTS, type ParentKind } from '../parent/kind';
import { childrenShortfall } from '../parent/result';
import { creationOfFeature, directivesForFeature, settingsOfFeature } from './child';
import { nextFeature } from './next-feature';
import { createQueueRun, evolveQueue, type QueueRun } from './state';
import { detailOfQueue, summarizeQueue } from './summary';

export const QUEUE: ParentKind<QueueRun> = {
  ...PARENT_DEFAULTS,
  create: createQueueRun,
  evolve: evolveQueue,
  nextMove: (run) => firstMove(run, [['queue', nextFeature]]),
  interpret() {
    throw new Error('A queue has no jobs of its own.');
  },
  conclude(run) {
    const unmet = childrenShortfall(run);
    if (unmet !== null) return { type: 'fail', reason: unmet };
    return { type: 'complete', reason: 'Every feature is done.', facts: [] };
  },
  workSoFar: () => ({ plan: null, commits: [], is_adopting: false }),
  summarize: summarizeQueue,
  detail: detailOfQueue,

  childCreation: creationOfFeature,
  childSettings: settingsOfFeature,
  orderedChildren: (run) => run.children,
  directives: (family) => (child) => directivesForFeature(family, child),
  // A completed feature stands by itself, so no later run goes on with its branch.
  pushesLeft(run, children) {
    const completed = children.filter(({ state }) => state === 'completed').map(({ parent }) => parent?.name);
    return allPushes(run, children).filter(({ child }) => child === null || !completed.includes(child));
  },
};
