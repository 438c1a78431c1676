// A parent's first step: a child for each repository, and one branch name that is free in all of them. No agent is paid yet.
import { type Inspection } from '@slipway/contracts';
import { fact, record, work, type Move, type StepRule } from '../move';
import { childId } from '../naming';
import { ABORT, ask } from '../questions';
import type { Child, Run } from '../run';
import { wantedBranch } from '../steps/start';
import { known } from '../view';
import { askAboutStopped, whyStopped } from './stopped';
import { hasEndedBadly, hasStopped, repoNames } from './view';

export const gather: StepRule = (run) => {
  if (Object.values(run.answers).some(({ choice }) => choice === ABORT.id))
    return { type: 'fail', reason: abortReason(run) };
  const names = repoNames(run);
  if (run.routing?.signal === 'plan_paths' && !run.answers.several_repos) {
    const choices = [{ id: 'across', label: 'Change them all, as one set' }, ABORT];
    return ask(
      run,
      { id: 'several_repos', text: `The plan changes several repositories: ${names.join(', ')}.`, choices },
      'across',
    );
  }
  if (run.proposed_branch === null) return record(fact('branch.proposed', { branch: wantedBranch(run) }));
  const missing = names.filter((name) => !run.children.some((child) => child.name === name));
  if (missing.length > 0)
    return record(...missing.map((name) => fact('child.started', { name, run_id: childId(run, name) })));
  if (run.target) return null;

  const ended = run.children.filter(hasEndedBadly);
  if (ended.length > 0) return { type: 'fail', reason: whyStopped(run, ended) };
  if (!run.children.every((child) => hasStopped(child) || (child.inspection && child.report?.prepared)))
    return work('pending', 'Looking at the repositories.');
  return run.children.some(hasStopped) ? askAboutStopped(run, []) : settleBranch(run, run.proposed_branch);
};

function abortReason(run: Run): string {
  const stopped = run.children.filter(hasStopped);
  const out = run.children.filter(({ report }) => report?.delivery).map(({ name }) => name);
  const delivered = out.length > 0 ? `Delivered already: ${out.join(', ')}.` : 'Nothing was delivered.';
  return `The run was aborted at a question. ${delivered} ${whyStopped(run, stopped)}`.trim();
}

function settleBranch(run: Run, branch: string): Move {
  const inspectionOf = (child: Child | undefined): Inspection => known(child?.inspection, 'inspection');
  const taken = run.children.flatMap((child) => {
    const { branch_taken } = inspectionOf(child);
    return branch_taken ? [{ ...branch_taken, name: child.name }] : [];
  });
  // Nobody chose this name, and nobody's work is on it: there is nothing to ask.
  const unasked = branch !== run.options.branch && taken.every(({ by }) => by !== 'theirs');
  const choice = unasked ? 'suffix' : run.answers.branch_exists?.choice;
  const [first] = taken;
  if (!first || choice === 'build') {
    // The planner works in the first repository, with the others beside it.
    const own = inspectionOf(run.children.find(({ name }) => name === run.repo.name));
    return record(
      fact('run.inspected', own),
      fact('run.targeted', { branch, base_branch: own.base_branch, base: own.base }),
    );
  }
  if (choice) return record(fact('branch.proposed', { branch: first.free_name }));
  const build = taken.some(({ by }) => by === 'clash') ? [] : [{ id: 'build', label: 'Build on it' }];
  const choices = [...build, { id: 'suffix', label: `Use ${first.free_name} in every repository` }, ABORT];
  const text = `The branch ${branch} is taken in ${taken.map(({ name }) => name).join(', ')}.`;
  return ask(run, { id: 'branch_exists', text, choices }, 'suffix');
}
