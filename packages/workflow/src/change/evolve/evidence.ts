// Events that add to what is known of the head.
import {
  isBlocking,
  isUnresolved,
  warningId,
  type FactData,
  type Reviewer,
  type ReviewReport,
} from '@slipway/contracts';
import type { EventsOf, Reducers } from '../../engine/fact';
import { required } from '../../engine/state';
import { asksForReason } from '../accept/alterations';
import { coverageOf } from '../accept/coverage';
import { withJudgedTests } from '../accept/finding-tests';
import { trackSecrets } from '../accept/secrets';
import { NO_EVIDENCE, type Evidence, type TrackedFinding } from '../evidence';
import { trackFindings } from '../findings';
import type { ChangeRun } from '../state';

function withEvidence(run: ChangeRun, more: Partial<Evidence>): Pick<ChangeRun, 'evidence'> {
  return { evidence: { ...run.evidence, ...more } };
}

function withAnotherReviewRound({ rounds }: ChangeRun): Pick<ChangeRun, 'rounds'> {
  return { rounds: { ...rounds, review: rounds.review + 1 } };
}

function approves(report: ReviewReport): boolean {
  return report.verdict === 'APPROVED' && !report.findings.some(isBlocking);
}

/** The ids on which one lens agrees in all its parts. The reviewer of one part has not read the others. */
function dealtWithIn(reports: Evidence['reports']): Set<string> {
  const idsOf = ({ dealt_with = [] }: ReviewReport): string[] => dealt_with.map((id) => id.toUpperCase());
  return new Set(
    reports.flatMap((report) =>
      idsOf(report).filter((id) => reports.every((other) => other.lens !== report.lens || idsOf(other).includes(id))),
    ),
  );
}

/** One for each lens, unless a resume gave some of its parts to another agent. */
function reviewersOf(reports: Evidence['reports']): Reviewer[] {
  const all = reports.map(({ lens, agent }) => ({ lens, agent: agent?.use ?? null, model: agent?.model ?? null }));
  const distinct = new Map(all.map((reviewer) => [JSON.stringify(reviewer), reviewer]));
  return [...distinct.values()].sort((a, b) => a.lens.localeCompare(b.lens));
}

type EvidenceEvent = EventsOf<'base' | 'change' | 'verification' | 'criteria' | 'review' | 'finding' | 'fix'>;

export const EVIDENCE_REDUCERS: Reducers<ChangeRun, EvidenceEvent> = {
  'base.tested': (_run, baseline) => ({ baseline }),
  'change.surveyed': (run, { findings = [], ...change }) =>
    trackSecrets({ ...run, ...withEvidence(run, { change, is_candidate: true }) }, findings),
  'verification.compared': (run, old_tests) => withEvidence(run, { old_tests }),
  'verification.completed': (run, { findings, ...verification }) => {
    // When a commit is verified again, the new findings replace those of the earlier verification.
    const others = run.findings.filter(
      (finding) => !['verification', 'proof'].includes(finding.source) || !isUnresolved(finding),
    );
    const round = run.evidence.review ? run.reviews : run.reviews + 1;
    return { ...withEvidence(run, { verification }), findings: trackFindings(others, findings, round) };
  },
  'criteria.checked': (run, { results, assessment = null }) => withEvidence(run, { criteria: results, assessment }),
  'review.reported': (run, { commit: _, ...report }) =>
    withEvidence(run, { reports: [...run.evidence.reports, report] }),
  'review.completed': (run, { commit, verdict, findings }) => {
    const { reports } = run.evidence;
    const dealtWith = dealtWithIn(reports);
    const warnings = run.plan?.warnings?.filter((_, index) => dealtWith.has(warningId(index)));
    const earlier = run.findings.map((finding): TrackedFinding =>
      finding.status === 'noted' && dealtWith.has(finding.id) ? { ...finding, status: 'fixed' } : finding,
    );
    const review = {
      commit,
      verdict,
      approved: reports.every(approves),
      lenses: [...new Set(reports.map(({ lens }) => lens))],
      reviewers: reviewersOf(reports),
      coverage: coverageOf(run),
      ...(warnings?.length && { dealt_with: warnings }),
    };
    return {
      ...withEvidence(run, { review }),
      envelope: { status: 'success', summary: reports.map(({ summary }) => summary).join('\n'), verdict, findings },
      reviews: run.reviews + 1,
      findings: trackFindings(earlier, findings, run.reviews + 1),
      checkpoints: run.checkpoints.map((one) => (one.commit.sha === commit ? { ...one, reviewed: true } : one)),
    };
  },
  'review.repeated': (run) => ({
    ...withEvidence(run, { review: null, reports: run.evidence.reports.filter(approves) }),
    ...withAnotherReviewRound(run),
  }),
  // The survey is discarded too: an older worker masked the paths in it, and a masked path selects no diff.
  'review.discarded': (run) => ({ evidence: NO_EVIDENCE, ...withAnotherReviewRound(run) }),
  'review.carried': (run) => {
    const { review, criteria } = required(run.evidence.before_rebase, 'approval to carry');
    return withEvidence(run, { review, criteria });
  },
  'finding.judged': (run, judged) => ({
    findings: run.findings.map((one) => {
      const { judgment, upheld } = judged;
      if (one.id !== judgment.finding_id) return one;
      const finding = withJudgedTests(one, judged);
      return upheld
        ? { ...finding, judgment, status: 'valid', valid_in: [...finding.valid_in, run.reviews] }
        : { ...finding, judgment, status: 'dismissed' };
    }),
  }),
  'fix.stalled': (run, { summary }) => withEvidence(run, { stalled: summary }),
  'fix.explained': fixExplained,
};

function fixExplained(run: ChangeRun, answer: FactData<'fix.explained'>): Partial<ChangeRun> {
  const settled = run.findings.filter(({ id }) => answer.findings.includes(id));
  const settle = (finding: TrackedFinding): TrackedFinding => {
    if (asksForReason(finding)) return { ...finding, status: 'fixed' };
    const reason = answer.summary || 'The fixer changed nothing.';
    const judgment = {
      finding_id: finding.id,
      valid: false,
      reason,
      ground: 'by_design',
      user_approval: null,
    } as const;
    return { ...finding, status: 'dismissed', judgment };
  };
  // Reviewers have to see the new reasons, and a task folder leaves its rework only through a review.
  const isReviewedAgain = settled.some(asksForReason) || run.contract !== null;
  return {
    test_reasons: [...run.test_reasons, ...answer.test_changes],
    findings: run.findings.map((finding) => (settled.includes(finding) ? settle(finding) : finding)),
    ...(isReviewedAgain && withEvidence(run, { review: null, reports: [], before_rebase: null })),
  };
}
