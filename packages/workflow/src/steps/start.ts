// Before any workflow's first step: look at the repository, settle the open questions, choose base and branch.
import { changedPaths, shortSha, type Change, type Inspection, type JobOutput } from '@slipway/contracts';
import { isLineage, ontoWorkBase } from '../contract/lineage';
import { anyJob } from '../job-inputs';
import { fact, record, work, type Fact, type Move, type Readers, type StepRule, type Wanted } from '../move';
import { readRules, rulesAt } from '../moved-base';
import { branchName } from '../naming';
import { ABORT, ask } from '../questions';
import type { Run } from '../run';
import { baseOf, commandsOf, has, headOf, issueUrlOf, targetOf, titleOf } from '../view';

export const start: StepRule = (run) => {
  const aborted = Object.entries(run.answers).find(([, answer]) => answer.choice === ABORT.id);
  if (aborted) return { type: 'fail', reason: run.inspection ? abortReason(run.inspection) : 'The run was aborted.' };
  const branch = run.inspection?.taken_up;
  if (run.target && branch && run.checkpoints.length === 0)
    return record(
      fact('commit.created', { cause: 'person', commit: branch.commit, base: run.target.base, work: null }),
    );
  if (run.target && run.adopting !== null)
    return work('pending', `Taking in ${run.adopting}.`, adoption(run, run.adopting));
  // A base that has moved may name no test command any more.
  if (run.target) return run.rules_base === null ? null : askForTests(run);
  if (!run.inspection) return askInputKind(run) ?? work('pending', 'Looking at the repository.', inspection(run));
  return (
    askAboutForge(run, run.inspection) ??
    askForTests(run) ??
    askAboutStalePlan(run, run.inspection) ??
    chooseTarget(run, run.inspection)
  );
};

export const startReaders: Readers<'inspect' | 'adopt'> = {
  inspect: (_run, found) => [fact('run.inspected', found)],
  adopt: (run, answer, job) => (isLineage(job) ? [ontoWorkBase(run)] : readAdoption(run, answer)),
};

function readAdoption(run: Run, { commit, change, base = baseOf(run), rules }: JobOutput<'adopt'>): Fact[] {
  // Taking it would void the findings, and so buy a second opinion on the same code.
  if (commit.sha === headOf(run).sha || (base === baseOf(run) && change.patch_id === run.evidence.change?.patch_id)) {
    return [fact('commit.declined', { commit: commit.sha })];
  }
  const taken = fact('commit.created', { cause: 'person', commit, base, work: null });
  return [taken, ...readRules(run, rules), ...tasksMissingFrom(run, change)];
}

/** People amend and squash, so ancestry says little. A task none of whose files differ from the base is surely not in a change. */
export function tasksMissingFrom(run: Run, change: Change): Fact[] {
  const changed = new Set(changedPaths(change.files));
  const dropped = run.checkpoints.flatMap(({ task_id, work }) =>
    task_id !== null && work?.changed_files.length && !work.changed_files.some((path) => changed.has(path))
      ? [task_id]
      : [],
  );
  return dropped.map((task_id) => fact('task.reopened', { task_id }));
}

function abortReason({ issue }: Inspection): string {
  return issue && 'error' in issue ? `The issue cannot be read: ${issue.error}` : 'The run was aborted at a question.';
}

export function wantedBranch(run: Run): string {
  if (run.parent?.terms.branch) return run.parent.terms.branch.name;
  const earlier = run.queue ? undefined : run.earlier_pushes.at(-1);
  if (earlier) return earlier.branch;
  const issueNumber = issueUrlOf(run)?.split('/').at(-1);
  return run.options.branch ?? branchName(issueNumber ? `issue ${issueNumber}` : titleOf(run));
}

function inspection(run: Run): Wanted {
  const { plan } = run.assignment;
  const plan_base = plan?.base_sha
    ? { sha: plan.base_sha, files: [...new Set(plan.tasks.flatMap((task) => task.files))] }
    : null;
  const asked = {
    mode: run.options.mode,
    base_ref: run.options.base ?? null,
    plan_base,
    issue_url: issueUrlOf(run),
    once_merged: run.stack && { base_ref: run.stack.queue_base, commit: run.stack.below },
    take_up:
      run.workflow.starts_from === 'branch' ? { named: run.options.branch ?? null, input: run.assignment.text } : null,
    earlier_pushes: run.earlier_pushes,
  };
  return {
    key: 'inspect',
    label: 'inspect',
    at: null,
    build: (attempt) => ({ kind: 'inspect', input: { ...anyJob(run, attempt), ...asked, branch: wantedBranch(run) } }),
  };
}

export function adoption(run: Run, ref: string): Wanted {
  return {
    key: `adopt:${ref}`,
    label: 'take in a commit',
    at: null,
    build: (attempt) => ({
      kind: 'adopt',
      input: { ...anyJob(run, attempt), base: baseOf(run), ref, target: targetOf(run), rules_at: rulesAt(run) },
    }),
  };
}

function askInputKind(run: Run): Move | null {
  if (run.assignment.kind !== 'instruction' || !run.assignment.plan || run.answers.input_kind || !has(run, 'code'))
    return null;
  const choices = [
    { id: 'plan', label: 'Run its tasks as a plan' },
    { id: 'instruction', label: 'Give it to one agent as an instruction' },
  ];
  return ask(
    run,
    { id: 'input_kind', text: 'The input has tasks in it. Is it a plan or an instruction?', choices },
    'plan',
  );
}

function askAboutForge(run: Run, { issue, forge }: Inspection): Move | null {
  const retry = { id: 'retry', label: 'Try again' };
  if (issue && 'error' in issue) {
    return ask(
      run,
      { id: 'unreadable_url', text: `The issue cannot be read: ${issue.error}`, choices: [retry, ABORT] },
      ABORT.id,
    );
  }
  if (forge !== 'no_token' || run.options.mode === 'lite' || run.answers.no_token || !has(run, 'deliver')) return null;
  const local = run.repo.checkout
    ? [{ id: 'continue', label: 'Go on, and make a local branch with no pull request' }]
    : [];
  const text = 'The remote is a forge, but there is no token for it, so no pull request can be opened.';
  return ask(run, { id: 'no_token', text, choices: [retry, ...local, ABORT] }, local[0]?.id ?? null);
}

function askForTests(run: Run): Move | null {
  if (commandsOf(run).verify !== null || !has(run, 'accept')) return null;
  const text = 'No test command is set in .slipway.yml or with --verify, and the repository shows none.';
  return ask(
    run,
    { id: 'no_tests', text, choices: [{ id: 'give', label: 'Give a test command', value: 'COMMAND' }, ABORT] },
    null,
  );
}

function askAboutStalePlan(run: Run, { stale_files }: Inspection): Move | null {
  if (stale_files.length === 0 || run.answers.stale_plan) return null;
  const choices = [
    { id: 'continue', label: 'Go on with the plan as it is' },
    { id: 'replan', label: 'Plan again' },
    ABORT,
  ];
  return ask(
    run,
    { id: 'stale_plan', text: `Since the plan's BASE_SHA, these changed: ${stale_files.join(', ')}.`, choices },
    'continue',
  );
}

function chooseTarget(
  run: Run,
  { base, base_branch, default_branch, branch_taken: taken, taken_up }: Inspection,
): Move {
  const target = (branch: string, from = base): Move =>
    record(fact('run.targeted', { branch, base_branch, base: from }));
  const { mode, branch: given } = run.options;
  const wanted = wantedBranch(run);

  if (taken_up || !has(run, 'deliver')) return target(taken_up?.branch ?? wanted);
  if (mode === 'full' && wanted === base_branch) {
    return {
      type: 'fail',
      reason: `${wanted} is the base itself: name another --branch, or use --mode lite to commit there.`,
    };
  }
  const shared = run.parent?.terms.branch;
  if (shared && !shared.settled) return work('pending', 'Waiting for the other repositories.');
  if (shared?.build && taken && !run.answers.branch_exists)
    return record(
      fact('question.answered', { question: 'branch_exists', choice: 'build', value: null, by_default: false }),
    );
  if (mode === 'lite' && !given && !shared && base_branch) {
    const choice = base_branch === default_branch ? run.answers.default_branch?.choice : 'here';
    if (choice === 'here') return target(base_branch);
    const choices = [
      { id: 'branch', label: `Make ${wanted} first` },
      { id: 'here', label: `Code on ${base_branch}` },
      ABORT,
    ];
    const text = `Lite mode would commit to the default branch, ${base_branch}.`;
    if (!choice) return ask(run, { id: 'default_branch', text, choices }, 'branch');
  }
  if (!taken) return target(wanted);

  // Nobody chose this name, and nobody's work is on it: there is nothing to ask.
  const choice = taken.by !== 'theirs' && !given && !shared ? 'suffix' : run.answers.branch_exists?.choice;
  if (choice) return choice === 'build' ? target(wanted, taken.head) : target(taken.free_name);
  const others = [{ id: 'suffix', label: `Use ${taken.free_name}` }, ABORT];
  const question =
    taken.by === 'clash'
      ? {
          text: `Git cannot make the branch ${wanted}, as another branch has part of that path as its name.`,
          choices: others,
        }
      : {
          text: `The branch ${wanted} exists, with other commits up to ${shortSha(taken.head)}.`,
          choices: [{ id: 'build', label: 'Build on it' }, ...others],
        };
  return ask(run, { id: 'branch_exists', ...question }, 'suffix');
}
