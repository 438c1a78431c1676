import * as z from 'zod';
import { Assignment, RunOptions } from './api';
import { AgentName } from './attestation';
import { Baseline } from './baseline';
import { Change, Commit, Repo } from './code';
import { Settings } from './config';
import { Assessment, Contract, FolderMove, FolderReading, Papers, Verifies } from './contract';
import { Shown } from './coverage';
import { Delivery, EarlierPush } from './delivery';
import { CriterionResult, Judgment, TestChange, Verdict } from './envelopes';
import { Grade, TaskCheck } from './evaluation';
import { Check, Finding, Lens, Verification } from './evidence';
import { Instant, Sha } from './fields';
import { FindingTest } from './finding-tests';
import { Inspection, MovedRules } from './inspection';
import { JobKind } from './jobs/index';
import { RawEnvelope } from './jobs/inputs';
import { ReviewReport, StepResult, Work } from './jobs/outputs';
import { JobPurpose } from './jobs/purpose';
import { Carry, FailureCause } from './outcome';
import { ChildReport, Terms } from './parent-child';
import { Plan, ScopeChange } from './plan';
import { PULL_FACTS } from './pulls/life';
import { Origin } from './pulls/origin';
import { FeatureQueue } from './queue';
import { Routing } from './repos';
import { Question, RunState, RunSummary } from './result';
import { OldTests } from './test-evidence';
import { Usage } from './usage';
import { Workflow } from './workflow';

const JobRef = z.object({ job_id: z.string(), label: z.string() });
/** `attempt` is the one that spent `usage`. */
const PaidJob = JobRef.extend({ usage: Usage, attempt: z.string().optional() });
/** `next` is the summary's `next_action` in words. */
const Stop = z.object({ reason: z.string(), next: z.string(), summary: RunSummary });
const Gate = JobRef.extend({ gate: z.string(), turn: z.int(), checks: z.array(Check) });

/** What the engine records of a run, by `<noun>.<verb>`. `projection.ts` makes a published event of each. */
export const FACTS = {
  'run.created': z.object({
    assignment: Assignment,
    repo: Repo,
    options: RunOptions,
    workflow: Workflow,
    settings: Settings,
    /** Of a run over several repositories. `repo` is the first of them. */
    routing: Routing.optional(),
    /** Of a child run. */
    parent: z
      .object({ id: z.string(), name: z.string(), of: z.enum(['repositories', 'features']), terms: Terms })
      .optional(),
    queue: FeatureQueue.optional(),
    /**
     * Of a feature that builds on others: `options.base` is the branch of one, and the commits of the rest are merged
     * in.
     */
    stack: z.object({ queue_base: z.string().nullable(), below: Sha.optional(), merge: z.array(Sha) }).optional(),
    /** The run goes on with the branch and the pull request of these, the latest last. */
    earlier_pushes: z.array(EarlierPush).optional(),
    /** The URL of the pull request that the run revises or checks. */
    pull_request: z.string().optional(),
    origin: Origin.optional(),
  }),
  'run.transitioned': z.object({ from: RunState, to: RunState, step: z.string(), reason: z.string() }),
  'run.inspected': Inspection,
  /** The base has moved, and these take the place of what `run.inspected` said. */
  'rules.read': MovedRules,
  'run.targeted': z.object({ branch: z.string(), base_branch: z.string().nullable(), base: Sha }),
  'run.waiting': Stop.extend({ question: Question }),
  'run.blocked': Stop,
  'run.failed': Stop,
  'run.cancelled': Stop,
  'run.completed': z.object({ summary: RunSummary }),
  'run.resumed': z.object({
    settings: Settings,
    budget_usd: z.number().nullable(),
    note: z.string().nullable(),
    from: z.string().nullable(),
    /** An earlier `from`, whose commit has not been taken in, is given up. */
    drop_from: z.boolean().optional(),
  }),
  /** A pause came during the push, and waits for its end. */
  'run.pausing': z.object({ by: z.string() }),
  'run.reconfigured': z.object({
    autonomous: z.boolean(),
    skip_gates: z.boolean(),
    tolerate_failing: z.boolean().optional(),
    /** Takes the place of the test command. */
    verify: z.string().optional(),
    /** Replaces both of these options. */
    chosen: RunOptions.pick({ agent: true, model: true }).optional(),
  }),
  /** Its input was handed in again, with `--follow`. It may have completed by then. */
  'run.followed': z.object({}),
  /** Those of a child's directives that its parent has changed. */
  'run.directed': Terms.partial(),
  'question.answered': z.object({
    question: Question.shape.id,
    choice: z.string(),
    value: z.string().nullable(),
    /** The autonomous default, not a person's choice. */
    by_default: z.boolean(),
    /** Of an agent's question: the key of the job that asked. */
    job: z.string().optional(),
  }),
  /** A risk `of_plan` is one of the plan's warnings, and goes with that plan. */
  'risk.noted': z.object({ risk: z.string(), of_plan: z.boolean().optional() }),
  /** A waived finding, or else a `child` that is left out, with an empty `finding_id`. */
  'scope.changed': ScopeChange.extend({ finding_id: z.string(), child: z.string().optional() }),

  /** The runs of the `restarted` features no longer count, and each of those waits for its turn again. */
  'queue.revised': FeatureQueue.extend({ assignment: Assignment, restarted: z.array(z.string()).optional() }),
  'stack.merged': z.object({ commit: Sha }),
  'step.completed': StepResult.omit({ work: true }).extend({ name: z.string() }),

  'folder.read': FolderReading.extend({ assignment: Assignment }),
  'folder.moved': FolderMove.omit({ time: true }),
  /** The run may do the phase that its state allows, or `all` that are left. */
  'folder.opened': z.object({ all: z.boolean() }),
  /** The work commit that the folder names cannot be had. */
  'folder.emptied': z.object({ commit: z.string() }),
  'contract.drawn': z.object({ contract: Contract }),
  'contract.judged': Verifies,
  /** `files` are those of the real diff that put it above the declared tier. */
  'contract.failed': z.object({ reason: z.string(), files: z.array(z.string()) }),

  'child.started': z.object({ name: z.string(), run_id: z.string() }),
  'child.inspected': z.object({ name: z.string(), inspection: Inspection }),
  'child.changed': ChildReport.extend({ name: z.string() }),
  /** A child that has been replaced turns out to have cost this much more. */
  'child.spent': z.object({ run_id: z.string(), cost: Usage }),
  'child.linked': z.object({ name: z.string() }),
  /** The one branch name of all the children, to be tried in each repository. */
  'branch.proposed': z.object({ branch: z.string() }),

  /** `key` names the piece of work, which keeps it through retries. It is made from `purpose`. */
  'job.queued': JobRef.extend({
    kind: JobKind,
    purpose: JobPurpose,
    key: z.string(),
    at: Commit.nullable(),
    /** The part of the budget that is set aside for it. */
    reserved: Usage.optional(),
    agent: AgentName.optional(),
  }),
  'job.completed': PaidJob,
  'job.failed': PaidJob.extend({ cause: FailureCause, message: z.string(), retry_at: Instant.nullable() }),
  'job.parked': PaidJob.extend({ resume_at: Instant, carry: Carry }),
  /** `withdrawn`: its run stopped while it waited for a worker. It is queued afresh when the run goes on. */
  'job.cancelled': JobRef.extend({ withdrawn: z.boolean().optional() }),
  /** What an attempt spent that gave no result which counts. It may come after the run has ended. */
  'job.spent': z.object({ job_id: z.string(), attempt: z.string(), usage: Usage }),
  'gate.passed': Gate,
  'gate.failed': Gate,

  'plan.created': z.object({
    plan: Plan,
    source: z.enum(['input', 'planner', 'person']),
    envelope: RawEnvelope.optional(),
    papers: Papers.optional(),
  }),
  'plan.reviewed': ReviewReport,
  'plan.approved': z.object({}),
  'plan.rejected': z.object({ reasons: z.array(z.string()), by: z.enum(['reviewer', 'person']) }),

  'task.started': z.object({ task_id: z.string(), title: z.string() }),
  /** The task's work exists as one commit on `parent`, and is not yet part of the run's head. */
  'task.coded': z.object({ task_id: z.string(), parent: Sha, work: Work }),
  'task.conflicted': z.object({ task_id: z.string(), files: z.array(z.string()) }),
  /** A person's commit holds nothing of the task's work. */
  'task.reopened': z.object({ task_id: z.string() }),
  'task.completed': z.object({ task_id: z.string(), title: z.string(), commit: Commit }),

  /** The run's head moved other than by a task, which voids the evidence. */
  'commit.created': z.object({
    cause: z.enum(['fix', 'archive', 'rebase', 'merge', 'conflict', 'person', 'step']),
    commit: Commit,
    base: Sha,
    work: Work.nullable(),
  }),
  /**
   * The head is now `commit`, which has the files of the commit `replaces` and no earlier version of them in its
   * history.
   */
  'commit.folded': z.object({ commit: Commit, replaces: Sha }),
  'fix.stalled': z.object({ commit: Sha, summary: z.string() }),
  /** The fixer changed nothing, and its answer settles the `findings`: it gave reasons, or let mutants live. */
  'fix.explained': z.object({
    commit: Sha,
    summary: z.string(),
    test_changes: z.array(TestChange),
    findings: z.array(z.string()),
  }),
  /** A person's commit holds the very change that the head does, so what is known of the head stands. */
  'commit.declined': z.object({ commit: Sha }),
  'commit.lost': z.object({ commit: Sha }),
  /** `findings` are about credentials in the change. */
  'change.surveyed': Change.extend({ findings: z.array(Finding).optional() }),

  'base.tested': Baseline,
  'verification.compared': OldTests,
  'verification.completed': Verification.extend({ passed: z.boolean(), findings: z.array(Finding) }),
  'criteria.checked': z.object({ commit: Sha, results: z.array(CriterionResult), assessment: Assessment.optional() }),
  'review.reported': ReviewReport.extend({
    commit: Sha,
    key: z.string(),
    lens: Lens,
    shown: Shown.optional(),
    agent: AgentName.optional(),
  }),
  'review.completed': z.object({ commit: Sha, verdict: Verdict, findings: z.array(Finding) }),
  'review.repeated': z.object({ commit: Sha }),
  /** Nothing shows that every lens saw the `unseen` files, so an approved commit is verified and reviewed again. */
  'review.discarded': z.object({ commit: Sha, unseen: z.array(z.string()) }),
  'review.carried': z.object({ approved_commit: Sha, commit: Sha, patch_id: z.string() }),
  /** `upheld` is what counts: a dismissal that the scope rule does not allow is upheld all the same. */
  'finding.judged': z.object({
    judgment: Judgment,
    title: z.string(),
    upheld: z.boolean(),
    /** The tests that reviewers attached, and how they did. */
    tests: z.array(FindingTest).optional(),
  }),

  'evaluation.checked': TaskCheck,
  'evaluation.graded': Grade,

  'delivery.prepared': z.object({ commit: Sha }),
  'delivery.conflicted': z.object({
    how: z.enum(['pick', 'merge']),
    base: Sha,
    theirs: Commit,
    files: z.array(z.string()),
  }),
  'delivery.overtaken': z.object({ head: Sha }),
  /** The commit was not pushed, as its history has to be folded first. */
  'delivery.withheld': z.object({ commit: Sha }),
  /** A revision's pull request was merged, closed or rewritten meanwhile, or a stranger pushed to it. */
  'delivery.abandoned': z.object({ reason: z.string() }),
  'delivery.completed': Delivery,
  /** The forge has the verdict of a check. */
  'check.posted': z.object({ commit: Sha, passed: z.boolean() }),

  /** These come after `run.completed`. */
  ...PULL_FACTS,
} as const;

export type EventName = keyof typeof FACTS;
export type FactData<Name extends EventName> = z.infer<(typeof FACTS)[Name]>;

/** A fact with its place in a run's history. `sequence` counts from 1 within a run. */
export type RunFact<Names extends EventName = EventName> = {
  [Name in Names]: { name: Name; run_id: string; sequence: number; time: string; actor: string; data: FactData<Name> };
}[Names];
