// One verdict and one list of findings, from all the reports on a commit.
import { clip, oneLine, VERDICTS, type CriterionResult } from '@slipway/contracts';
import { CATEGORY_OF } from '../contract/verifies';
import { fact, type Fact } from '../move';
import type { Run } from '../run';
import { headOf } from '../view';
import { established, identify, type Sighting } from './findings';

export function concludeReview(run: Run): Fact {
  const { reports } = run.evidence;
  const verdict =
    VERDICTS.findLast((candidate) => reports.some((report) => report.verdict === candidate)) ?? 'NEEDS_CHANGES';
  const reported = reports.flatMap((report) =>
    report.findings.map((finding): Sighting => ({ ...finding, source: 'review' })),
  );
  const findings = identify(run.findings, [...reported, ...unmetCriteria(run), ...assessed(run)]);
  return fact('review.completed', { commit: headOf(run).sha, verdict, findings });
}

/** Each criterion's result. One that the verifier passed over has not been met, and one judged twice has its worse result. */
export function resultsFor(run: Run, reported: readonly CriterionResult[]): CriterionResult[] {
  return (run.plan?.criteria ?? []).map(({ id }) => {
    const own = reported.filter((result) => result.id === id);
    return (
      own.find(({ result }) => result === 'FAIL') ??
      own[0] ?? { id, result: 'FAIL', evidence: 'The verifier did not judge it.' }
    );
  });
}

function assessed({ evidence }: Run): Sighting[] {
  return (evidence.assessment?.findings ?? []).map(({ dimension, text }) =>
    established('criterion', { title: clip(oneLine(text), 200), category: CATEGORY_OF[dimension], detail: text }),
  );
}

function unmetCriteria(run: Run): Sighting[] {
  return (run.plan?.criteria ?? []).flatMap(({ id, description }) => {
    const failed = run.evidence.criteria?.find((result) => result.id === id && result.result === 'FAIL');
    return failed
      ? [
          established('criterion', {
            title: `${id} is not met: ${description}`,
            category: 'scope',
            detail: failed.evidence,
          }),
        ]
      : [];
  });
}
