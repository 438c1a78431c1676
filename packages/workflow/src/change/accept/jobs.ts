// The jobs of the accept step, all of them on the run's head.
import {
  clip,
  describeCaveat,
  isUnresolved,
  type Finding,
  type HandOff,
  type JobInput,
  type JudgingJob,
  type Role,
} from '@slipway/contracts';
import type { QueueContext, WantedJob } from '../../engine/step';
import { directivesOf } from '../directives';
import type { TrackedFinding } from '../evidence';
import { withoutHistory } from '../findings';
import { baseOf, headOf } from '../head';
import { agentJob, testingJob, writingJob } from '../job-inputs';
import { tasksOf } from '../planning/request';
import type { ChangeRun } from '../state';
import { alterationsOf, describeWithReason, givenReasons } from './alterations';
import { describeTestChange } from './change-risks';
import { requiredTestsOf } from './finding-tests';
import type { ReviewUnit } from './lenses';

const MAX_REMARKS = 60;

export function verifyJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  const providers = directivesOf(run).providers.map((provider) => provider.at.sha);
  return {
    purpose: { type: 'verify', head: at.sha, providers },
    label: 'verify',
    at,
    build: (context) => {
      const spent_ms = run.evidence.old_tests?.duration_ms ?? 0;
      const mutants = run.inspection?.config.mutants !== 'off' && { mutants: { spent_ms } };
      const finding_tests = requiredTestsOf(run);
      return { kind: 'verify', input: { ...testingJob(run, context), ...mutants, finding_tests } };
    },
  };
}

export function criteriaJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'check-criteria', head: at.sha },
    label: 'check criteria',
    at,
    build: (context) => ({ kind: 'criteria', input: judgingJob(run, context, 'verifier') }),
  };
}

export function reviewJob(run: ChangeRun, { purpose, lens, part }: ReviewUnit): WantedJob {
  return {
    purpose,
    label: part.of === 1 ? `review (${lens})` : `review (${lens}, part ${part.number} of ${part.of})`,
    at: headOf(run),
    build: (context) => {
      const for_review = remarksForReview(run);
      return { kind: 'review', input: { ...judgingJob(run, context, 'reviewer'), lens, part, for_review } };
    },
  };
}

export function adjudicateJob(run: ChangeRun, findings: TrackedFinding[]): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'adjudicate', head: at.sha },
    label: 'adjudicate',
    at,
    build: (context) => ({
      kind: 'adjudicate',
      input: {
        ...judgingJob(run, context, 'adjudicator'),
        findings: findings.map(withoutHistory),
        test_report: run.inspection?.config.test_report,
        proven: run.findings.filter(({ status }) => status === 'valid').map(withoutHistory),
        results: resultsOf(run),
      },
    }),
  };
}

export function fixJob(run: ChangeRun, findings: TrackedFinding[]): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'fix', head: at.sha, findings: findings.map(({ id }) => id) },
    label: 'fix',
    at,
    build: (context) => ({
      kind: 'fix',
      input: {
        ...writingJob(run, context, 'fixer'),
        findings: findings.map(withoutHistory),
        earlier: settledFindingsOf(run),
        hand_offs: accountsOf(run),
        results: resultsOf(run),
      },
    }),
  };
}

function judgingJob(run: ChangeRun, context: QueueContext, role: Role): JudgingJob {
  const before = run.checkpoints.slice(0, -1).findLast(({ reviewed, base }) => reviewed && base === baseOf(run));
  return { ...agentJob(run, context, role), reviewed_before: before?.commit, earlier: settledFindingsOf(run) };
}

/** The findings that do not block now. A failure of the tests is left out, since they are run again. */
function settledFindingsOf({ findings }: ChangeRun): Finding[] {
  return findings.filter((finding) => !isUnresolved(finding) && finding.source !== 'verification').map(withoutHistory);
}

function resultsOf({ evidence }: ChangeRun): JobInput<'fix'>['results'] {
  return evidence.verification?.commands.map(({ command, result, summary, log, fails_at_base }) => ({
    fails_at_base,
    command,
    result,
    summary,
    log,
  }));
}

/** What the coders and the earlier fixers said of their work. */
function accountsOf(run: ChangeRun): HandOff[] {
  const titles = new Map(tasksOf(run).map(({ id, title }) => [id, title]));
  return run.checkpoints.flatMap(({ task_id, work }) => {
    const title = task_id === null ? 'A later commit' : (titles.get(task_id) ?? '');
    return work ? [{ id: task_id ?? '', title, summary: work.summary, notes: work.notes }] : [];
  });
}

/** What the gates and the coders want reviewers to look at. No change to a test is ever left out. */
function remarksForReview(run: ChangeRun): string[] {
  const works = run.checkpoints.flatMap(({ work }) => work ?? []);
  const tests = works.flatMap((work) => work.test_changes.map(describeTestChange));
  const altered = alterationsOf(run).map((one) => `${describeWithReason(run, one, 10)}\n${one.output}`.trim());
  const caveats = run.evidence.change?.caveats?.map(describeCaveat) ?? [];
  // The ledgers are compared while the reviewers read, so it is not known yet which tests these account for.
  const reasons = givenReasons(run)
    .filter(({ reason }) => ![...altered, ...tests].some((remark) => remark.includes(reason)))
    .map(({ file, reason }) => `The reason given for changing tests or checks in ${file}: ${reason}`);
  const others = [...new Set([...caveats, ...works.flatMap((work) => work.for_review), ...reasons])];
  const leftOut = others.length - MAX_REMARKS;
  const more = leftOut > 0 ? [`There are ${leftOut} more remarks like these.`] : [];
  return [...altered, ...tests, ...others.slice(0, MAX_REMARKS), ...more].map((remark) => clip(remark, 2000));
}
