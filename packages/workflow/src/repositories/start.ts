// The first step: a child for each repository, and one branch name that is free in all of them. No agent is paid yet.
import type { Inspection } from '@slipway/contracts';
import { preferredBranch } from '../change/planning/branch-name';
import { wasAborted } from '../change/planning/request';
import { fact } from '../engine/fact';
import { ABORT, ask } from '../engine/questions';
import { required } from '../engine/state';
import { record, work, type Move } from '../engine/step';
import { childId, hasEndedBadly, hasStopped, namesOf, type Child } from '../parent/state';
import { inspectionOf, repoNamesOf, type RepositoriesRun } from './state';
import { askAboutStopped, whyStopped } from './stopped';

export function start(run: RepositoriesRun): Move | null {
  if (wasAborted(run)) return { type: 'fail', reason: abortReason(run) };
  const names = repoNamesOf(run);
  if (run.routing.signal === 'plan_paths' && !run.answers.several_repos) {
    const text = `The plan changes several repositories: ${names.join(', ')}.`;
    const choices = [{ id: 'across', label: 'Change them all, as one set' }, ABORT];
    return ask(run, { id: 'several_repos', text, choices }, 'across');
  }
  if (run.proposed_branch === null) return record(fact('branch.proposed', { branch: preferredBranch(run) }));
  const missing = names.filter((name) => !run.children.some((child) => child.name === name));
  if (missing.length > 0)
    return record(...missing.map((name) => fact('child.started', { name, run_id: childId(run, name) })));
  if (run.target) return null;

  const ended = run.children.filter(hasEndedBadly);
  if (ended.length > 0) return { type: 'fail', reason: whyStopped(run, ended) };
  const isInspected = ({ name, report }: Child): boolean => Boolean(inspectionOf(run, name) && report?.prepared);
  if (!run.children.every((child) => hasStopped(child) || isInspected(child)))
    return work('pending', 'Looking at the repositories.');
  return run.children.some(hasStopped) ? askAboutStopped(run, []) : settleBranch(run, run.proposed_branch);
}

function abortReason(run: RepositoriesRun): string {
  const delivered = run.children.filter(({ report }) => report?.delivery);
  const outcome = delivered.length > 0 ? `Delivered already: ${namesOf(delivered)}.` : 'Nothing was delivered.';
  return `The run was aborted at a question. ${outcome} ${whyStopped(run, run.children.filter(hasStopped))}`.trim();
}

function settleBranch(run: RepositoriesRun, branch: string): Move {
  const inspected = (name: string): Inspection => required(inspectionOf(run, name), 'inspection');
  const taken = run.children.flatMap(({ name }) => {
    const { branch_taken } = inspected(name);
    return branch_taken ? [{ ...branch_taken, name }] : [];
  });
  // Nobody chose a generated name, so there is nothing to ask unless somebody else's work is on that branch.
  const needsNoQuestion = branch !== run.options.branch && taken.every(({ by }) => by !== 'theirs');
  const choice = needsNoQuestion ? 'suffix' : run.answers.branch_exists?.choice;
  const [first] = taken;
  if (!first || choice === 'build') {
    // The planner works in the first repository, with the others beside it.
    const own = inspected(run.repo.name);
    const { base_branch, base } = own;
    return record(fact('run.inspected', own), fact('run.targeted', { branch, base_branch, base }));
  }
  if (choice) return record(fact('branch.proposed', { branch: first.free_name }));

  const build = taken.some(({ by }) => by === 'clash') ? [] : [{ id: 'build', label: 'Build on it' }];
  const choices = [...build, { id: 'suffix', label: `Use ${first.free_name} in every repository` }, ABORT];
  const text = `The branch ${branch} is taken in ${namesOf(taken)}.`;
  return ask(run, { id: 'branch_exists', text, choices }, 'suffix');
}
