// What the reviewers, the verifier, the adjudicator and the fixer answer, and the one verdict that follows.
import {
  clip,
  failingTests,
  jobKey,
  oneLine,
  VERDICTS,
  withTrials,
  type CriterionResult,
  type Finding,
  type JobOutput,
  type Judgment,
} from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { required, type OpenJob } from '../../engine/state';
import { CATEGORY_OF } from '../../task-folder/verifies';
import { assignIds, provenFinding, type NewFinding } from '../findings';
import { headOf } from '../head';
import { scopeChangesOf } from '../planning/request';
import type { ChangeRun } from '../state';
import { withoutReturned } from './finding-tests';
import { reviewUnitsOf } from './lenses';

/** Nothing, if the change has been cut into other parts since the job was queued. */
export function readReview(run: ChangeRun, report: JobOutput<'review'>, job: OpenJob): Fact[] {
  const key = jobKey(job.purpose);
  const agent = job.agent && { agent: job.agent };
  return reviewUnitsOf(run, required(run.evidence.change, 'change'))
    .filter(({ purpose }) => jobKey(purpose) === key)
    .map(({ lens }) => fact('review.reported', { ...report, commit: headOf(run).sha, key, lens, ...agent }));
}

export function readCriteria(run: ChangeRun, { results: reported, assessment }: JobOutput<'criteria'>): Fact[] {
  const results = (run.plan?.criteria ?? []).map(({ id }) => resultOfCriterion(id, reported));
  const assessed = run.contract && assessment && { assessment };
  return [fact('criteria.checked', { commit: headOf(run).sha, results, ...assessed })];
}

/** A criterion that the verifier passed over has not been met, and one that it judged twice has the worse result. */
function resultOfCriterion(id: string, reported: readonly CriterionResult[]): CriterionResult {
  const own = reported.filter((result) => result.id === id);
  const unjudged = { id, result: 'FAIL', evidence: 'The verifier did not judge it.' } as const;
  return own.find(({ result }) => result === 'FAIL') ?? own[0] ?? unjudged;
}

/** One verdict and one list of findings, from all the reports on the head. */
export function concludeReview(run: ChangeRun): Fact {
  const { reports } = run.evidence;
  const worst = VERDICTS.findLast((verdict) => reports.some((report) => report.verdict === verdict));
  const reported = reports.flatMap((report) =>
    report.findings.map((finding): NewFinding => ({ ...finding, source: 'review' })),
  );
  const found = assignIds(run.findings, [...reported, ...unmetCriteria(run), ...assessmentFindings(run)]);
  const findings = withoutReturned(run, found);
  return fact('review.completed', { commit: headOf(run).sha, verdict: worst ?? 'NEEDS_CHANGES', findings });
}

function assessmentFindings({ evidence }: ChangeRun): NewFinding[] {
  return (evidence.assessment?.findings ?? []).map(({ dimension, text }) =>
    provenFinding('criterion', { title: clip(oneLine(text), 200), category: CATEGORY_OF[dimension], detail: text }),
  );
}

function unmetCriteria(run: ChangeRun): NewFinding[] {
  return (run.plan?.criteria ?? []).flatMap(({ id, description }) => {
    const failed = run.evidence.criteria?.find((result) => result.id === id && result.result === 'FAIL');
    if (!failed) return [];
    const title = `${id} is not met: ${description}`;
    return [provenFinding('criterion', { title, category: 'scope', detail: failed.evidence })];
  });
}

/** A finding that the adjudicator passed over stays valid, and so does one that any of its judgments upholds. */
export function readJudgments(run: ChangeRun, { judgments, trials = [] }: JobOutput<'adjudicate'>): Fact[] {
  return run.findings
    .filter((finding) => finding.status === 'open')
    .map((open) => {
      const tests = open.tests && withTrials(open.id, open.tests, trials);
      const finding = { ...open, tests };
      const own = judgments.filter((judgment) => judgment.finding_id === finding.id);
      const judgment = own.find((one) => isUpheld(run, finding, one)) ?? own[0] ?? missingJudgment(finding);
      const upheld = isUpheld(run, finding, judgment);
      return fact('finding.judged', { judgment, title: finding.title, upheld, ...(tests && { tests }) });
    });
}

function missingJudgment({ id }: Finding): Judgment {
  const reason = 'The adjudicator did not judge it.';
  return { finding_id: id, valid: true, reason, ground: null, user_approval: null };
}

/**
 * What a failing test shows is no false positive. A missing requirement can be dismissed only as one, or by a scope
 * change that a person recorded.
 */
function isUpheld(run: ChangeRun, finding: Finding, judgment: Judgment): boolean {
  if (judgment.valid) return true;
  if (judgment.ground === 'false_positive') return failingTests(finding.tests).length > 0;
  if (finding.category !== 'scope') return false;
  return !scopeChangesOf(run).some((change) => change.id === judgment.user_approval);
}
