// What a request for a run of `slipway eval` has to meet.
import {
  BadInput,
  type Commit,
  type Evaluation,
  REPLAY_AGENT,
  type RunRequest,
  type Workflow,
} from '@slipway/contracts';
import { detail, type Run, type Submitted } from '@slipway/workflow';

/** Its steps never run. They only say that a test command is needed. */
const HIDDEN_TESTS: Workflow = { name: 'hidden-tests', steps: ['code', 'accept'] };

/** This is what keeps an evaluation from delivering: a run's workflow is settled when it is made. */
export function workflowOfEvaluation(request: RunRequest, evaluation: Evaluation, named: Workflow): Workflow {
  const { base, repos, queue, folder, base_only, branch, push, worktree, mode, agent } = request;
  if (base === undefined) throw new BadInput("An evaluation's run starts from its task's commit; give that as base.");
  if (repos ?? queue ?? folder ?? base_only)
    throw new BadInput('An evaluation is of one instruction; leave out repos, queue, folder and base_only.');
  if (branch !== undefined || push || worktree || mode === 'lite')
    throw new BadInput('An evaluation delivers nothing; leave out branch, push, worktree and lite mode.');
  if (evaluation.stage !== 'solve') return HIDDEN_TESTS;

  if ((agent === REPLAY_AGENT) !== (evaluation.reference !== undefined))
    throw new BadInput('The replay agent needs the reference, and no other agent may be given it.');
  const steps = named.steps.filter((step) => step !== 'deliver');
  if (!steps.includes('code') || !steps.includes('accept') || named.contract || named.starts_from === 'branch')
    throw new BadInput(`The workflow ${named.name} does not code and accept a new change by itself; use another.`);
  if (agent === REPLAY_AGENT && steps.length > 2)
    throw new BadInput('The replay agent only codes and approves; leave out the workflow.');
  return { ...named, steps };
}

/** The last commit of the run that `start` is to grade. */
export function workToGrade(run: Run, start: Submitted): { commit: Commit; base: string } {
  const { head, base, evaluation } = detail(run);
  if (evaluation?.stage !== 'solve' || run.repo.location !== start.repo.location || base !== start.options.base)
    throw new BadInput(`Run ${run.id} was not given this task to solve.`);
  if (!head) throw new BadInput(`Run ${run.id} has made no commit, so there is nothing to grade.`);
  return { commit: head, base };
}
