// accept: verification and review of the head, and the loop of adjudication and fixes, until one commit passes both.
import { shortSha, type Change, type JobKind, type Judgment } from '@slipway/contracts';
import { requireCoverage, unseenFiles } from '../accept/coverage';
import { isUpheld, listFindings } from '../accept/findings';
import { adjudicating, checkingCriteria, fixing, reviewing, verifying } from '../accept/jobs';
import { lensesOf, readingsOf } from '../accept/lenses';
import { concludeReview, resultsFor } from '../accept/review';
import { loopStop } from '../accept/stop-rules';
import { readSurvey, surveying } from '../accept/survey';
import { readVerification } from '../accept/verification';
import { fact, record, work, type Fact, type Move, type Readers, type StepRule, type Wanted } from '../move';
import type { OpenJob, Run } from '../run';
import { baseOf, headOf, known, stands } from '../view';
import { addsNothing } from './stack';

export const accept: StepRule = (run) => {
  const { change, review, before_rebase, verification } = run.evidence;
  const head = headOf(run).sha;
  const gathering = `Verifying and reviewing ${shortSha(head)}.`;
  if (!change) return work('qa_review', gathering, surveying(run));
  if (change.files.length === 0 || addsNothing(run))
    return { type: 'fail', reason: 'Nothing changed against the base, so there is nothing to deliver.' };

  const carries =
    before_rebase?.patch_id === change.patch_id &&
    unseenFiles(change, before_rebase.review.coverage, lensesOf(run, change)).length === 0;
  if (!review && carries) {
    return record(
      fact('review.carried', { approved_commit: before_rebase.review.commit, commit: head, patch_id: change.patch_id }),
    );
  }
  const missing = missingEvidence(run, change);
  if (missing.length > 0) return work('qa_review', gathering, ...missing);
  if (!review) return record(concludeReview(run));

  if (review.approved && verification?.passed && !run.findings.some(stands)) return requireCoverage(run, change);
  return loopStop(run) ?? nextRound(run);
};

function missingEvidence(run: Run, change: Change): Wanted[] {
  const { verification, review, reports, criteria } = run.evidence;
  const wanted = verification ? [] : [verifying(run)];
  if (review) return wanted;
  const reported = new Set(reports.map((report) => report.key));
  const unread = readingsOf(run, change).filter((reading) => !reported.has(reading.key));
  const unjudged = !criteria && (run.plan?.criteria.length ?? 0) > 0;
  return [...wanted, ...unread.map((reading) => reviewing(run, reading)), ...(unjudged ? [checkingCriteria(run)] : [])];
}

function nextRound(run: Run): Move {
  const unjudged = run.findings.filter((finding) => finding.status === 'open');
  if (unjudged.length > 0) return work('qa_review', `Judging ${listFindings(unjudged)}.`, adjudicating(run, unjudged));
  const valid = run.findings.filter((finding) => finding.status === 'valid');
  if (valid.length > 0)
    return work('qa_fix', `The change goes back to be fixed, because of ${listFindings(valid)}.`, fixing(run, valid));
  // Nothing is left to fix, yet no verdict is rewritten: the reviewers who objected have to approve it themselves.
  return record(fact('review.repeated', { commit: headOf(run).sha }));
}

type AcceptJob = Extract<JobKind, 'survey' | 'verify' | 'review' | 'criteria' | 'adjudicate' | 'fix'>;

export const acceptReaders: Readers<AcceptJob> = {
  survey: readSurvey,
  // A provider may have changed while it ran.
  verify: (run, verification, job) => (job.key === verifying(run).key ? [readVerification(run, verification)] : []),
  review: (run, report, job) =>
    readingsOf(run, known(run.evidence.change, 'change'))
      .filter(({ key }) => key === job.key)
      .map(({ key, lens }) => fact('review.reported', { ...report, commit: headOf(run).sha, key, lens })),
  criteria: (run, { results, assessment }) => [
    fact('criteria.checked', {
      commit: headOf(run).sha,
      results: resultsFor(run, results),
      ...(run.contract && assessment && { assessment }),
    }),
  ],
  adjudicate: (run, { judgments }) => judge(run, judgments),
  fix: (run, work) =>
    work.commit.sha === headOf(run).sha
      ? [fact('fix.stalled', { commit: work.commit.sha, summary: work.summary })]
      : [fact('commit.created', { cause: 'fix', commit: work.commit, base: baseOf(run), work })],
};

/** Whether an answer is about another commit than the one that its job was given. */
export function isAboutAnotherCommit(job: OpenJob, output: unknown): boolean {
  if (job.kind === 'verify') return (output as { commit: string }).commit !== job.at?.sha;
  const survey = output as { commit: { sha: string }; change: Change };
  return job.kind === 'survey' && survey.change.commit !== survey.commit.sha;
}

function judge(run: Run, judgments: readonly Judgment[]): Fact[] {
  return run.findings
    .filter((finding) => finding.status === 'open')
    .map((finding) => {
      const own = judgments.filter((judgment) => judgment.finding_id === finding.id);
      const unjudged = {
        finding_id: finding.id,
        valid: true,
        reason: 'The adjudicator did not judge it.',
        ground: null,
        user_approval: null,
      };
      const judgment = own.find((one) => isUpheld(run, finding, one)) ?? own[0] ?? unjudged;
      return fact('finding.judged', { judgment, title: finding.title, upheld: isUpheld(run, finding, judgment) });
    });
}
