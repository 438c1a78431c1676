// A change in one repository, as the engine runs it.
import { addUsage, NO_USAGE } from '@slipway/contracts';
import { ownBudget } from '../engine/budget';
import type { Budget, Conclusion, RunKind } from '../engine/run-kind';
import { hasStep } from '../engine/state';
import { enterNextState } from '../task-folder/phases';
import { directivesOf } from './directives';
import { solvingBudgetOf, solvesTask } from './evaluation';
import { evolveChange } from './evolve/index';
import { fingerprintOfChange } from './fingerprint';
import { hasPublishJob } from './head';
import { interpretOutput } from './job-outputs';
import { isCheck } from './pull/kinds';
import { createChangeRun, type ChangeRun } from './state';
import { folderProgressOf } from './steps/contract';
import { nextMove } from './steps/index';
import { resultEvidenceOf, unmetRule } from './success';
import { detailOfChange, summarizeChange } from './summary';

export const CHANGE: RunKind<ChangeRun> = {
  create: createChangeRun,
  evolve: evolveChange,
  nextMove,
  interpret: interpretOutput,
  conclude,
  budget: budgetOf,
  fingerprint: fingerprintOfChange,
  summarize: summarizeChange,
  detail: detailOfChange,

  // A run may always inspect its repository. For any other job it needs its parent's permission.
  holdBack(run, jobs) {
    if (run.inspection === null) return null;
    const { slot, publish } = directivesOf(run);
    if (jobs.some(({ purpose }) => purpose.type === 'publish')) {
      const reason = 'It is rebased, verified and approved, and waits for the others.';
      return publish ? null : { state: 'ready', reason };
    }
    return slot ? null : { state: 'pending', reason: 'It waits for its turn.' };
  },

  workSoFar: ({ plan, checkpoints, adopting }) => ({
    plan,
    commits: checkpoints.map(({ commit }) => commit),
    is_adopting: adopting !== null,
  }),

  isPublishing: hasPublishJob,
  isDelivered: (run) => run.delivery !== null,
  publishedSoFar: ({ publishing, target, pull_request }) => {
    const outcome = pull_request === null ? 'may exist' : 'may have its commits';
    return publishing.own_heads.length > 0
      ? [`It was being published, so the branch ${target?.branch} ${outcome}.`]
      : [];
  },
};

/** One budget covers a parent and all its children. */
function budgetOf(run: ChangeRun): Budget {
  if (solvesTask(run)) return { ...ownBudget(run, run.cost), usd: solvingBudgetOf(run) };
  if (!run.parent) return ownBudget(run, run.cost);
  const { usd, spent, reserved = NO_USAGE, shared_by = 1 } = run.parent.directives.budget;
  return {
    owner_id: run.parent.id,
    usd: usd ?? run.budget_usd,
    spent: addUsage(run.cost, spent),
    reserved_by_others: reserved,
    shared_by,
  };
}

function conclude(run: ChangeRun): Conclusion {
  const delivers = hasStep(run, 'deliver');
  const unmet = delivers || solvesTask(run) || isCheck(run) ? unmetRule(run, resultEvidenceOf(run)) : null;
  if (unmet !== null) return { type: 'fail', reason: unmet };
  if (isCheck(run)) return { type: 'complete', reason: 'The tests passed, and review approved.', facts: [] };
  return {
    type: 'complete',
    reason: delivers ? 'The commit that was tested and approved is delivered.' : 'Every step is done.',
    facts: run.contract ? enterNextState(folderProgressOf(run, run.contract)) : [],
  };
}
