// Before any workflow's first step: inspect the repository, settle the open questions, choose base and branch.
import type { Inspection, Job } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import { hasStep } from '../../engine/state';
import { record, work, type Move, type QueueContext, type WantedJob } from '../../engine/step';
import { directivesOf } from '../directives';
import { anyJob } from '../job-inputs';
import { isNamedAfterIssue } from '../planning/branch-name';
import { issueUrlOf, wasAborted } from '../planning/request';
import type { ChangeRun } from '../state';
import { adoptJob } from './adopt';
import { chooseTarget, wantedBranch } from './choose-target';
import { askAboutForge, askAboutStalePlan, askForTests, askInputKind } from './start-questions';

export function start(run: ChangeRun): Move | null {
  const { inspection, target, adopting } = run;
  if (wasAborted(run)) return { type: 'fail', reason: abortReason(inspection) };
  if (target) {
    const branch = inspection?.taken_up;
    if (branch && run.checkpoints.length === 0)
      return record(fact('commit.created', { cause: 'person', commit: branch.commit, base: target.base, work: null }));
    if (adopting !== null) return work('pending', `Taking in ${adopting}.`, adoptJob(run, adopting));
    // A base that has moved may name no test command any more.
    return run.rules_base === null ? null : askForTests(run);
  }
  if (!inspection) return askInputKind(run) ?? work('pending', 'Looking at the repository.', inspectJob(run));
  return (
    askAboutForge(run, inspection) ??
    askForTests(run) ??
    askAboutStalePlan(run, inspection) ??
    chooseTarget(run, inspection)
  );
}

function abortReason(inspection: Inspection | null): string {
  if (!inspection) return 'The run was aborted.';
  const { issue } = inspection;
  return issue && 'error' in issue ? `The issue cannot be read: ${issue.error}` : 'The run was aborted at a question.';
}

function inspectJob(run: ChangeRun): WantedJob {
  return { purpose: { type: 'inspect' }, label: 'inspect', at: null, build: (context) => inspectionOf(run, context) };
}

export function inspectionOf(run: ChangeRun, context: Pick<QueueContext, 'id' | 'label'>): Job {
  const { assignment, options, stack, origin, pull_request } = run;
  const { head, merged_below, ignores } = origin ?? {};
  const { plan } = assignment;
  const plan_base = plan?.base_sha
    ? { sha: plan.base_sha, files: [...new Set(plan.tasks.flatMap((task) => task.files))] }
    : null;
  const startsFromBranch = run.workflow.starts_from === 'branch';
  return {
    kind: 'inspect',
    input: {
      ...anyJob(run, context),
      mode: options.mode,
      base_ref: options.base ?? null,
      plan_base,
      issue_url: issueUrlOf(run),
      ...(origin?.issue && { issue_text: origin.issue }),
      ...(pull_request !== null && {
        pull: { url: pull_request, bots: run.settings.bots ?? [], head, merged_below, ignores },
      }),
      delivers: hasStep(run, 'deliver'),
      ...((options.follow === true || pull_request !== null) && { comments: true }),
      push: options.push,
      once_merged: stack && { base_ref: stack.queue_base, commit: stack.below },
      take_up: startsFromBranch ? { named: options.branch ?? null, input: assignment.text } : null,
      earlier_pushes: run.earlier_pushes,
      branch: wantedBranch(run),
      ...(isNamedAfterIssue(run) && !directivesOf(run).branch && { name_after_issue: true }),
      copy: run.settings.confinement.copy,
    },
  };
}
