// One change in several repositories, as the engine runs it.
import { isDeepStrictEqual } from 'node:util';
import { JOBS, splitFaults } from '@slipway/contracts';
import { readPlan, readPlanReview } from '../change/planning/verdicts';
import { fact } from '../engine/fact';
import { parseOutput } from '../engine/job-updates';
import type { Interpretation } from '../engine/run-kind';
import type { OpenJob } from '../engine/state';
import { firstMove } from '../engine/step';
import { allPushes } from '../parent/children';
import { PARENT_DEFAULTS, type ParentKind } from '../parent/kind';
import { awaitChildren } from './await-children';
import { directivesForRepos } from './directives';
import { childrenInMergeOrder } from './merge-order';
import { planningSteps } from './plan';
import { creationOfRepo, settingsOfRepo } from './split';
import { start } from './start';
import { createRepositoriesRun, evolveRepositories, inspectionOf, repoNamesOf, type RepositoriesRun } from './state';
import {
  detailOfRepositories,
  fingerprintOfRepositories,
  shortfallOfRepositories,
  summarizeRepositories,
} from './summary';

export const REPOSITORIES: ParentKind<RepositoriesRun> = {
  ...PARENT_DEFAULTS,
  create: createRepositoriesRun,
  evolve: evolveRepositories,
  nextMove: (run) => firstMove(run, [['start', start], ...planningSteps(run), ['children', awaitChildren]]),
  interpret: interpretOutput,
  conclude(run) {
    const unmet = shortfallOfRepositories(run);
    if (unmet !== null) return { type: 'fail', reason: unmet };
    return { type: 'complete', reason: 'The commit that was tested and approved is delivered.', facts: [] };
  },
  workSoFar: ({ plan }) => ({ plan, commits: [], is_adopting: false }),
  fingerprint: fingerprintOfRepositories,
  summarize: summarizeRepositories,
  detail: detailOfRepositories,

  childCreation: creationOfRepo,
  childSettings: settingsOfRepo,
  orderedChildren: childrenInMergeOrder,
  directives: directivesForRepos,
  observeChild(run, name, { inspection }) {
    const isNew = inspection !== null && !isDeepStrictEqual(inspection, inspectionOf(run, name));
    return isNew ? [fact('child.inspected', { name, inspection })] : [];
  },
  // One delivered repository is not the whole change, so a later run goes on with its branch too.
  pushesLeft: (run, children) => (run.state === 'completed' ? [] : allPushes(run, children)),
};

function interpretOutput(run: RepositoriesRun, { purpose }: OpenJob, output: unknown): Interpretation {
  switch (purpose.type) {
    case 'plan':
      return parseOutput(JOBS.plan.output, output, (made) =>
        readPlan(run, made, splitFaults(made.plan.tasks, repoNamesOf(run))),
      );
    case 'review-plan':
      return parseOutput(JOBS['review-plan'].output, output, readPlanReview);
    case 'link':
      return parseOutput(JOBS.link.output, output, () => [fact('child.linked', { name: purpose.child })]);
    default:
      throw new Error(`The parent of several repositories has no job for the purpose ${purpose.type}.`);
  }
}
