// A parent's result, from its children's.
import { VERDICTS, type RunResult } from '@slipway/contracts';
import type { Facts } from '../result';
import type { Run } from '../run';
import { childrenOf } from './view';

/** The commits and the evidence are in each child's own result. */
export function factsOfParent(run: Run, own: Facts): Facts {
  const results = childrenOf(run).flatMap(({ name, report }) =>
    report?.summary.result ? [{ name, ...report.summary.result }] : [],
  );
  const total = (index: number): number => results.reduce((sum, one) => sum + Number(one.tasks_completed.split('/')[index]), 0);
  const verdicts: RunResult['review_verdict'][] = [...VERDICTS, 'NOT_RUN'];
  const delivered = results.filter(({ status }) => status === 'SUCCESS');
  const judged = run.state === 'completed' ? delivered : results;
  return {
    ...own,
    review_verdict: verdicts.findLast((verdict) => judged.some((one) => one.review_verdict === verdict)) ?? 'NOT_RUN',
    tasks_completed:
      results.length === run.children.length
        ? `${total(0)}/${total(1)}`
        : `${total(0)}/${Math.max(total(1), run.plan?.tasks.length ?? 0)}`,
    changed_files: delivered.flatMap(({ name, changed_files }) => changed_files.map((path) => `${name}/${path}`)),
    residual_risks: [
      ...own.residual_risks,
      ...delivered.flatMap(({ name, residual_risks }) => residual_risks.map((risk) => `${name}: ${risk}`)),
    ],
    clean_worktree: results.every(({ clean_worktree }) => clean_worktree),
  };
}
