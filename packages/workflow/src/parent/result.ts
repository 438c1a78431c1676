// A parent's result, from its children's. The commits and the test evidence are in each child's own result.
import { VERDICTS, type RunResult, type RunSummary } from '@slipway/contracts';
import type { ResultEvidence } from '../engine/result';
import type { Child, ParentRun } from './state';

const VERDICTS_WORST_LAST: RunResult['review_verdict'][] = [...VERDICTS, 'NOT_RUN'];

export function summariesOf(children: readonly Child[]): RunSummary[] {
  return children.flatMap(({ report }) => report?.summary ?? []);
}

/** Why a parent whose steps are all done is no SUCCESS. Null if each child that was not left out is one. */
export function childrenShortfall({ children }: ParentRun): string | null {
  const faults = children.flatMap(({ name, report, left_out }) => {
    const result = report?.summary.result;
    if (left_out || result?.status === 'SUCCESS') return [];
    return [`${name}: ${result?.blocker ?? 'It has no result.'}`];
  });
  return faults.length > 0 ? faults.join(' ') : null;
}

type OwnEvidence = Pick<ResultEvidence, 'branch' | 'test_command' | 'tasks' | 'risks'> & {
  /** How the parent's result names a file that a child changed. */
  pathOf(child: string, path: string): string;
};

export function combineEvidence(run: ParentRun, children: readonly Child[], own: OwnEvidence): ResultEvidence {
  const results = children.flatMap(({ name, report }) =>
    report?.summary.result ? [{ name, ...report.summary.result }] : [],
  );
  const delivered = results.filter(({ status }) => status === 'SUCCESS');
  // The children that a completed parent left out do not count for its verdict.
  const verdicts = (run.state === 'completed' ? delivered : results).map((result) => result.review_verdict);
  const paths = delivered.flatMap(({ name, changed_files }) => changed_files.map((path) => own.pathOf(name, path)));
  const risks = delivered.flatMap(({ name, residual_risks }) => residual_risks.map((risk) => `${name}: ${risk}`));
  return {
    branch: own.branch,
    delivery: null,
    review_verdict: VERDICTS_WORST_LAST.findLast((verdict) => verdicts.includes(verdict)) ?? 'NOT_RUN',
    verified_commit: null,
    test_command: own.test_command,
    tests: null,
    tasks: own.tasks,
    changed_files: [...new Set(paths)],
    commands: [],
    risks: [...own.risks, ...risks],
    clean_worktree: results.every(({ clean_worktree }) => clean_worktree),
  };
}
