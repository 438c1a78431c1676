// accept: verification and review of the head, and the loop of adjudication and fixes, until one commit passes both.
import { isUnresolved, jobKey, shortSha, type Change } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { record, work, type Move, type WantedJob } from '../../engine/step';
import { asksForReason, unexplained } from '../accept/alterations';
import { requireCoverage, unseenFiles } from '../accept/coverage';
import { adjudicateJob, criteriaJob, fixJob, reviewJob, verifyJob } from '../accept/jobs';
import { lensesOf, reviewUnitsOf } from '../accept/lenses';
import { oldTestsJob } from '../accept/old-tests';
import { catchUpWithBase, redBaseStop } from '../accept/red-base';
import { concludeReview } from '../accept/review';
import { reviewSizeStop } from '../accept/review-size';
import { settleSecrets } from '../accept/secrets';
import { loopStop } from '../accept/stop-rules';
import { surveyJob } from '../accept/survey';
import { distinctFindings, listFindings } from '../findings';
import { headOf } from '../head';
import type { ChangeRun } from '../state';
import { holdsOnlyMerges } from './merge-features';

export function accept(run: ChangeRun): Move | null {
  const { change, review, verification } = run.evidence;
  const catchingUp = catchUpWithBase(run);
  if (catchingUp) return catchingUp;
  if (!change) return gather(run, [surveyJob(run)]);
  if (change.files.length === 0 || holdsOnlyMerges(run))
    return { type: 'fail', reason: 'Nothing changed against the base, so there is nothing to deliver.' };

  const aboutSecrets = settleSecrets(run);
  if (aboutSecrets) return aboutSecrets;

  const gathering = awaitReasons(run) ?? gatherEvidence(run, change);
  if (gathering) return gathering;

  if (review?.approved && verification && !run.findings.some(isUnresolved)) {
    if (verification.passed) return requireCoverage(run, change);
    const redBase = redBaseStop(run, verification);
    if (redBase) return redBase;
  }
  return loopStop(run) ?? judgeFindings(run) ?? nextRound(run);
}

function gather(run: ChangeRun, jobs: WantedJob[]): Move {
  return work('qa_review', `Verifying and reviewing ${shortSha(headOf(run).sha)}.`, ...jobs);
}

/**
 * A reason that is known to be missing is asked for before the reviewers start, or they would have to read twice.
 * A task folder has no phase for a fix before review.
 */
function awaitReasons(run: ChangeRun): Move | null {
  const { old_tests, verification, review, reports } = run.evidence;
  const isMissing = unexplained(run, old_tests?.alterations ?? []).length > 0;
  if (!isMissing || review || reports.length > 0 || run.contract) return null;
  if (!verification) return gather(run, [verifyJob(run)]);
  const isAsked = run.findings.some((finding) => asksForReason(finding) && isUnresolved(finding));
  return isAsked ? (loopStop(run) ?? nextRound(run)) : null;
}

/** Null once the head is verified and reviewed. */
export function gatherEvidence(run: ChangeRun, change: Change): Move | null {
  const { review } = run.evidence;
  const carried = !review && carriedApproval(run, change);
  if (carried) return record(carried);
  const tooLarge = !review && reviewSizeStop(run, change);
  if (tooLarge) return tooLarge;
  if (change.edits_tests && !run.evidence.old_tests) return gather(run, [oldTestsJob(run)]);
  const missing = missingEvidence(run, change);
  if (missing.length > 0) return gather(run, missing);
  return review ? null : record(concludeReview(run));
}

/** An approval from before a rebase still counts if the patch is the same, and every lens was shown all of it. */
function carriedApproval(run: ChangeRun, change: Change): Fact | null {
  const earlier = run.evidence.before_rebase;
  if (earlier?.patch_id !== change.patch_id) return null;
  if (unseenFiles(change, earlier.review.coverage, lensesOf(run, change)).length > 0) return null;
  const { patch_id } = change;
  return fact('review.carried', { approved_commit: earlier.review.commit, commit: headOf(run).sha, patch_id });
}

function missingEvidence(run: ChangeRun, change: Change): WantedJob[] {
  const { verification, review, reports, criteria } = run.evidence;
  const verifying = verification ? [] : [verifyJob(run)];
  if (review) return verifying;
  const reported = new Set(reports.map((report) => report.key));
  const unread = reviewUnitsOf(run, change).filter(({ purpose }) => !reported.has(jobKey(purpose)));
  const needsCriteria = !criteria && (run.plan?.criteria.length ?? 0) > 0;
  return [...verifying, ...unread.map((unit) => reviewJob(run, unit)), ...(needsCriteria ? [criteriaJob(run)] : [])];
}

export function judgeFindings(run: ChangeRun): Move | null {
  const unjudged = run.findings.filter((finding) => finding.status === 'open');
  if (unjudged.length === 0) return null;
  return work('qa_review', `Judging ${listFindings(unjudged)}.`, adjudicateJob(run, unjudged));
}

function nextRound(run: ChangeRun): Move {
  const valid = distinctFindings(run.findings).filter((finding) => finding.status === 'valid');
  if (valid.length > 0)
    return work('qa_fix', `The change goes back to be fixed, because of ${listFindings(valid)}.`, fixJob(run, valid));
  // Nothing is left to fix, but no verdict is rewritten: the reviewers who objected have to approve it themselves.
  return record(fact('review.repeated', { commit: headOf(run).sha }));
}
