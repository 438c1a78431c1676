// Questions about a run's state that several steps ask.
import {
  clip,
  count,
  oneLine,
  type Commands,
  type Commit,
  type Criterion,
  type ScopeChange,
  type Step,
  type Target,
  type Task,
} from '@slipway/contracts';
import { checksOf, type RequiredCheck } from './contract/checks';
import type { Run, TrackedFinding } from './run';

/** For what an earlier step has settled, so that its absence is a fault of the state machine. */
export function known<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`The run has no ${what} yet.`);
  return value;
}

export function baseOf(run: Run): string {
  return run.checkpoints.at(-1)?.base ?? known(run.target, 'base').base;
}

export function headOf(run: Run): Commit {
  return run.checkpoints.at(-1)?.commit ?? { sha: baseOf(run), bundle: null };
}

export function targetOf(run: Run): Target {
  const { branch, base_branch } = known(run.target, 'branch');
  const { mode, push, draft, worktree } = run.options;
  return {
    mode,
    branch,
    base_branch,
    forge: mode === 'full' && run.inspection?.forge === 'ready',
    push,
    draft,
    worktree,
  };
}

/** Flags come first, then `.slipway.yml` at the base, then what the repository shows. */
export function commandsOf(run: Run): Commands {
  const commands = givenCommandsOf(run);
  const running = [commands.verify, ...Object.values(commands.checks)];
  const required = checksRequiredOf(run).flatMap(({ name, command }) =>
    command === null || running.includes(command) ? [] : [[name, command] as const],
  );
  return { ...commands, checks: { ...commands.checks, ...Object.fromEntries(required) } };
}

/** A contract can ask for a check that the repository only shows. */
export function checksRequiredOf(run: Run): RequiredCheck[] {
  if (!run.contract?.drawn || !run.inspection) return [];
  const { verify, checks } = givenCommandsOf(run);
  return checksOf(run.contract.drawn, { verify, checks: { ...run.inspection.detected.checks, ...checks } });
}

/** The commands of the checks that neither `.slipway.yml` nor a contract asks for. */
export function guessedChecksOf(run: Run): string[] {
  const { checks } = known(run.inspection, 'inspection').config;
  const asked = [...Object.values(checks), ...checksRequiredOf(run).map(({ command }) => command)];
  return Object.values(commandsOf(run).checks).filter((command) => !asked.includes(command));
}

export function has({ workflow }: Pick<Run, 'workflow'>, step: Step): boolean {
  return workflow.steps.includes(step);
}

function givenCommandsOf({ options, inspection, answers }: Run): Commands {
  const { config, detected } = known(inspection, 'inspection');
  // Whoever names the test command has said how the repository is judged: guessed checks are not added to that.
  const named = options.verify ?? config.verify ?? answers.no_tests?.value;
  return {
    setup: options.setup ?? config.setup ?? detected.setup,
    verify: named ?? detected.verify,
    format: config.format ?? detected.format,
    checks: named || Object.keys(config.checks).length > 0 ? config.checks : detected.checks,
  };
}

export function issueUrlOf({ assignment }: Run): string | null {
  return assignment.kind === 'issue' ? assignment.text : null;
}

/** What the user asked for, in their words. */
export function requestOf({ assignment, inspection }: Run): string {
  const issue = inspection?.issue;
  return issue && 'title' in issue ? `${issue.title}\n\n${issue.body}` : assignment.text;
}

/** The acceptance criteria that the user wrote, which no planner may drop or reword. */
export function givenCriteriaOf({ assignment, inspection }: Run): Criterion[] {
  const issue = inspection?.issue;
  if (issue && 'criteria' in issue) return issue.criteria;
  return assignment.kind === 'plan' ? known(assignment.plan, 'plan').criteria : assignment.criteria;
}

export function titleOf(run: Run): string {
  if (run.queue) return `${count(run.queue.features.length, 'feature')} from ${run.queue.path}`;
  const named = run.plan?.title || (run.assignment.kind === 'plan' ? run.assignment.plan?.title : '');
  return clip(
    oneLine(
      named ||
        (requestOf(run)
          .trim()
          .split('\n', 1)[0]
          ?.replace(/^#+\s+/, '') ??
          ''),
    ),
    100,
  );
}

export function tasksOf(run: Run): Task[] {
  return run.plan?.tasks ?? [];
}

export function doneTaskIds(run: Run): Set<string> {
  const ticked = tasksOf(run).flatMap((task) => (task.done ? [task.id] : []));
  return new Set([...ticked, ...run.checkpoints.flatMap((checkpoint) => checkpoint.task_id ?? [])]);
}

export function scopeChangesOf(run: Run): ScopeChange[] {
  return [...(run.plan?.scope_changes ?? []), ...run.waivers];
}

export function stands(finding: TrackedFinding): boolean {
  return finding.status === 'open' || finding.status === 'valid';
}

export function buildsOnBranch(run: Run): boolean {
  return run.answers.branch_exists?.choice === 'build' || run.inspection?.taken_up !== undefined;
}
