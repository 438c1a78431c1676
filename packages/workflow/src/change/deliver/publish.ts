// Pushes exactly the head, and opens its pull request.
import { shortSha, type Finding, type JobOutput, type RunReport } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { required } from '../../engine/state';
import type { WantedJob } from '../../engine/step';
import { alterationsOf, asksForReason, reasonFor } from '../accept/alterations';
import { isAboutSurvivors } from '../accept/survivors';
import { directivesOf } from '../directives';
import { distinctFindings, withoutHistory } from '../findings';
import { buildsOnBranch, headOf, targetOf } from '../head';
import { codeJob } from '../job-inputs';
import { issueUrlOf, requestOf, scopeChangesOf, tasksOf, titleOf } from '../planning/request';
import { isRevision, runUrlOf } from '../pull/kinds';
import { revisionToPublish } from '../pull/revision';
import { replacedCommandsOf } from '../repo-commands';
import { lookAtOf, risksOf } from '../risks';
import type { ChangeRun } from '../state';
import { missingNoteRisk } from '../statement';
import { reopenMissingTasks } from '../steps/adopt';
import { featureCommitsOf } from '../steps/merge-features';
import { handOffs } from '../steps/task-jobs';
import { newPreparedHead } from './prepare';

type BranchMoved = Extract<JobOutput<'publish'>, { type: 'branch_moved' }>;

export function publishJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'publish', head: at.sha },
    label: 'publish',
    at,
    build: (context) => ({
      kind: 'publish',
      input: {
        ...codeJob(run, context),
        target: targetOf(run),
        own_heads: run.publishing.own_heads,
        earlier_pushes: run.earlier_pushes,
        kept: featureCommitsOf(run),
        dossier: runReportOf(run),
        ...revisionToPublish(run),
      },
    }),
  };
}

function runReportOf(run: ChangeRun): RunReport {
  const review = required(run.evidence.review, 'review');
  const taskIds = tasksOf(run).map((task) => task.id);
  return {
    title: titleOf(run),
    run_url: runUrlOf(run),
    identity: run.assignment.identity,
    goal: run.assignment.kind === 'plan' ? required(run.plan, 'plan').header : requestOf(run),
    issue_url: issueUrlOf(run),
    tasks: handOffs(run, taskIds),
    criteria: (run.plan?.criteria ?? []).map((criterion) => ({
      ...criterion,
      result: run.evidence.criteria?.find(({ id }) => id === criterion.id) ?? null,
    })),
    verification: required(run.evidence.verification, 'verification'),
    replaced_commands: replacedCommandsOf(run),
    approved_commit: review.commit,
    lenses: review.lenses,
    findings: distinctFindings(run.findings).filter(isWorthReporting).map(withoutHistory),
    scope_changes: scopeChangesOf(run),
    alterations: alterationsOf(run).map((one) => ({ ...one, reason: reasonFor(run, one) })),
    risks: risksOf(run),
    look_at: lookAtOf(run),
    cost: run.cost,
    siblings: directivesOf(run).siblings,
  };
}

/** These count as fixed once the fixer has answered, though the altered tests or some survivors may still be there. */
function isWorthReporting(finding: Finding): boolean {
  return finding.status !== 'fixed' || !(asksForReason(finding) || isAboutSurvivors(finding));
}

export function readPublication(run: ChangeRun, output: JobOutput<'publish'>): Fact[] {
  switch (output.type) {
    case 'delivered':
      return [
        ...otherBaseRisk(run, output.base_branch),
        ...missingNoteRisk(output),
        fact('delivery.completed', output.delivery),
      ];
    case 'no_candidate':
      return [fact('delivery.withheld', { commit: headOf(run).sha })];
    case 'branch_moved':
      return isRevision(run) ? [fact('delivery.overtaken', { head: output.head })] : readMovedBranch(run, output);
    case 'obsolete':
      return [fact('delivery.abandoned', { reason: output.reason })];
  }
}

/** Slipway leaves the base of an open pull request as people have set it. */
function otherBaseRisk(run: ChangeRun, aimedAt: string | undefined): Fact[] {
  const { base_branch } = targetOf(run);
  if (aimedAt === undefined || aimedAt === base_branch) return [];
  const risk = `The pull request aims at ${aimedAt}, but the change was tested and reviewed against ${base_branch}.`;
  return [fact('risk.noted', { risk })];
}

function readMovedBranch(run: ChangeRun, { head, forgotten, related, free_name }: BranchMoved): Fact[] {
  // The run's head is merged with the pushed one, and not replaced by it,
  // if the run has moved on from the pushed one or holds a person's commit.
  const keepsHead = run.checkpoints.some(({ commit, ref }) => commit.sha === head || ref !== undefined);
  if (forgotten && !keepsHead) return adoptForgottenPush(run, forgotten);

  const target = required(run.target, 'branch');
  const isNameGenerated = !run.options.branch && target.branch !== target.base_branch && !buildsOnBranch(run);
  // Another run took the same generated name in the meantime. Its commits have nothing to do with this run.
  if (isNameGenerated && !related) return [fact('run.targeted', { ...target, branch: free_name })];
  return [fact('delivery.overtaken', { head })];
}

/** The run's first delivery is kept in place of its second. It is a new head, so it is tested and reviewed again. */
function adoptForgottenPush(run: ChangeRun, { commit, base, change }: NonNullable<BranchMoved['forgotten']>): Fact[] {
  const risk = [
    `${targetOf(run).branch} held this run's work already, up to ${shortSha(commit.sha)},`,
    'with no record of it, as after a restore.',
    'That was tested and reviewed in place of the work that was redone.',
    'The notes on tasks and changed tests are of the redone work.',
  ].join(' ');
  return [
    fact('delivery.overtaken', { head: commit.sha }),
    ...newPreparedHead({ cause: 'person', commit, base, work: null }),
    ...reopenMissingTasks(run, change),
    fact('risk.noted', { risk }),
  ];
}
