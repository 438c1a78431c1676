// Events that add to what is known of the head, up to its delivery.
import { isBlocking, type ReviewReport } from '@slipway/contracts';
import { coverageOf } from '../accept/coverage';
import { track } from '../accept/findings';
import { NO_EVIDENCE, type Evidence, type Run } from '../run';
import { known, stands } from '../view';
import type { Changes, Named } from './changes';

function knowing(run: Run, more: Partial<Evidence>): Partial<Run> {
  return { evidence: { ...run.evidence, ...more } };
}

function approves(report: ReviewReport): boolean {
  return report.verdict === 'APPROVED' && !report.findings.some(isBlocking);
}

export const evidenceChanges: Changes<
  Named<'change' | 'verification' | 'criteria' | 'review' | 'finding' | 'fix' | 'delivery'>
> = {
  'change.surveyed': (run, change) => knowing(run, { change, is_candidate: true }),
  'verification.completed': (run, { findings, ...verification }) => {
    // When a commit is verified again, the last word on it replaces the one before.
    const others = run.findings.filter(
      (finding) => !['verification', 'proof'].includes(finding.source) || !stands(finding),
    );
    const round = run.evidence.review ? run.reviews : run.reviews + 1;
    return { ...knowing(run, { verification }), findings: track({ ...run, findings: others }, findings, round) };
  },
  'criteria.checked': (run, { results, assessment = null }) => knowing(run, { criteria: results, assessment }),
  'review.reported': (run, { commit: _, ...report }) => knowing(run, { reports: [...run.evidence.reports, report] }),
  'review.completed': (run, { commit, verdict, findings }) => {
    const { reports } = run.evidence;
    const review = {
      commit,
      verdict,
      approved: reports.every(approves),
      lenses: [...new Set(reports.map(({ lens }) => lens))],
      coverage: coverageOf(run),
    };
    return {
      ...knowing(run, { review }),
      envelope: { status: 'success', summary: reports.map(({ summary }) => summary).join('\n'), verdict, findings },
      reviews: run.reviews + 1,
      findings: track(run, findings, run.reviews + 1),
    };
  },
  'review.repeated': (run) => ({
    ...knowing(run, { review: null, reports: run.evidence.reports.filter(approves) }),
    rounds: { ...run.rounds, review: run.rounds.review + 1 },
  }),
  // The survey goes too: an older worker masked the paths in it, and those select no diff.
  'review.discarded': ({ rounds }) => ({ evidence: NO_EVIDENCE, rounds: { ...rounds, review: rounds.review + 1 } }),
  'review.carried': (run) => {
    const { review, criteria } = known(run.evidence.before_rebase, 'approval to carry');
    return knowing(run, { review, criteria });
  },
  'finding.judged': (run, { judgment, upheld }) => ({
    findings: run.findings.map((finding) => {
      if (finding.id !== judgment.finding_id) return finding;
      return upheld
        ? { ...finding, judgment, status: 'valid', valid_in: [...finding.valid_in, run.reviews] }
        : { ...finding, judgment, status: 'dismissed' };
    }),
  }),
  'fix.stalled': (run, { summary }) => knowing(run, { stalled: summary }),

  'delivery.prepared': ({ publishing }) => ({
    publishing: {
      ...publishing,
      prepared: true,
      take_in: null,
      shared: publishing.shared || publishing.take_in !== null,
    },
  }),
  'delivery.conflicted': (run, conflict) => ({ publishing: { ...run.publishing, conflict } }),
  'delivery.overtaken': ({ publishing, target, rounds }, { head }) => ({
    // Where the run commits to its own base branch, newer commits there are simply a base that moved.
    publishing: { ...publishing, prepared: false, take_in: target?.branch === target?.base_branch ? null : head },
    rounds: { ...rounds, overtaken: rounds.overtaken + 1 },
  }),
  'delivery.withheld': (run) => knowing(run, { is_candidate: false }),
  'delivery.completed': (_run, delivery) => ({ delivery }),
};
