// The fields that jobs of many kinds share.
import type { AgentJob, Inspection, JobInput, Repo, Role, WritingJob } from '@slipway/contracts';
import { hasStep, required, type BaseRun } from '../engine/state';
import type { QueueContext } from '../engine/step';
import { branchesOf } from './branches';
import { baselineOf, toleratesFailing } from './baseline';
import { ciNotRunOf } from './ci-not-run';
import { directivesOf } from './directives';
import { baseOf, headOf } from './head';
import { outlineOf } from './planning/outline';
import { requestOf, scopeChangesOf } from './planning/request';
import type { PlannedRun } from './planning/state';
import { answeredFeedback } from './pull/revision';
import { commandsOf, guessedChecksOf, replacedCommandsOf, setupInputsOf } from './repo-commands';
import type { ChangeRun } from './state';

const MAX_CHECKS_LEFT_OUT = 10;

type AnyJob = Pick<AgentJob, 'id' | 'run_id' | 'label' | 'repo' | 'forges' | 'limits' | 'committer'>;
type CodeJob = AnyJob & Pick<AgentJob, 'base' | 'at' | 'commit_rules'>;
type CommandJob = CodeJob &
  Pick<AgentJob, 'confinement' | 'commands' | 'setup_inputs' | 'branches' | 'neighbours' | 'baseline'>;

/** The repository as jobs get it. */
export function withRemotes(repo: Repo, inspection: Inspection | null | undefined): Repo {
  return inspection?.remotes ? { ...repo, remotes: inspection.remotes } : repo;
}

export function anyJob(
  run: BaseRun & { inspection?: Inspection | null },
  { id, label }: Pick<QueueContext, 'id' | 'label'>,
): AnyJob {
  const { forges, limits, commit } = run.settings;
  return {
    id,
    label,
    run_id: run.id,
    repo: withRemotes(run.repo, run.inspection),
    forges,
    limits,
    ...(commit && { committer: commit }),
  };
}

export function codeJob(run: ChangeRun, context: Pick<QueueContext, 'id' | 'label' | 'at'>): CodeJob {
  const commit_rules = run.inspection?.config.commit;
  const at = context.at ?? headOf(run);
  return { ...anyJob(run, context), base: baseOf(run), at, ...(commit_rules && { commit_rules }) };
}

export function commandJob(run: ChangeRun, context: QueueContext): CommandJob {
  return {
    ...codeJob(run, context),
    confinement: run.settings.confinement,
    commands: commandsOf(run),
    setup_inputs: setupInputsOf(run),
    branches: branchesOf(run),
    neighbours: directivesOf(run).providers,
    baseline: baselineOf(run),
  };
}

export function testingJob(run: ChangeRun, context: QueueContext): JobInput<'verify'> {
  return {
    ...commandJob(run, context),
    guessed_checks: guessedChecksOf(run),
    test_report: required(run.inspection, 'inspection').config.test_report,
    tolerates_failing: toleratesFailing(run),
  };
}

/** What any agent is told, also before there is a commit. */
export function agentFields(run: PlannedRun, context: QueueContext, role: Role): Omit<AgentJob, keyof CommandJob> {
  const failure = context.setback?.failure;
  return {
    agent: run.settings.agents[role],
    goal: requestOf(run),
    outline: outlineOf(run),
    will_be_accepted: hasStep(run, 'accept'),
    attended: !run.options.autonomous,
    criteria: run.plan?.criteria ?? [],
    scope_changes: scopeChangesOf(run),
    notes: [...new Set(run.notes)],
    rule_files: required(run.inspection, 'inspection').rule_files,
    allowance: context.allowance,
    carry: context.setback?.parked?.carry ?? null,
    last_failure: failure?.cause === 'agent' || failure?.cause === 'timeout' ? failure.message : null,
    knowledge: [],
    earlier_steps: [],
    handoff: null,
    contract: false,
  };
}

export function agentJob(run: ChangeRun, context: QueueContext, role: Role): AgentJob {
  const { share, notes = [] } = directivesOf(run);
  const tasks = share?.tasks.map(({ title, description }) => ({ title, description })) ?? [];
  return {
    ...commandJob(run, context),
    ...agentFields(run, context, role),
    // Reviewers have to know which part of the request is theirs to judge.
    ...(share && { share: { header: share.header, tasks } }),
    notes: [...new Set([...notes, ...run.notes])],
    ...answeredFeedback(run),
    checks_left_out: checksLeftOutOf(run),
    earlier_steps: run.finished_steps.map(({ hand_off }) => hand_off),
    handoff: run.handoff,
    contract: run.contract !== null,
    ...(run.options.evaluation?.reference && { reference: run.options.evaluation.reference }),
  };
}

function checksLeftOutOf(run: ChangeRun): string[] {
  const dropped = replacedCommandsOf(run).flatMap(({ command, by }) => (by === null ? [`\`${command}\``] : []));
  return [...dropped, ...ciNotRunOf(run)].slice(0, MAX_CHECKS_LEFT_OUT);
}

export function writingJob(run: ChangeRun, context: QueueContext, role: Role): WritingJob {
  const job = agentJob(run, context, role);
  const rules = run.inspection?.message_rules?.map((rule) => `The forge's rule: a commit message ${rule}`) ?? [];
  return {
    ...job,
    notes: [...job.notes, ...rules],
    identity: run.assignment.identity,
    protected: protectedOf(run),
    allow_secrets: run.inspection?.config.allow_secrets,
  };
}

/** A task folder is written by Slipway and by people, and never by an agent. */
export function protectedOf({ inspection, contract }: ChangeRun): string[] {
  const globs = required(inspection, 'inspection').config.protected;
  if (!contract?.folder || contract.folder === '.') return globs;
  const escapedFolder = contract.folder.replace(/[\\*?[\]{}()!+@]/g, '\\$&');
  return [...globs, `${escapedFolder}/**`];
}
