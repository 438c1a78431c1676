// A parent's result, from its children's.
import { VERDICTS, type RunResult } from '@slipway/contracts';
import { featuresOf } from '../queue/features';
import type { Facts } from '../result';
import type { Run } from '../run';
import { childrenOf } from './view';

/** The commits and the evidence are in each child's own result. */
export function factsOfParent(run: Run, own: Facts): Facts {
  const results = childrenOf(run).flatMap(({ name, report }) =>
    report?.summary.result ? [{ name, ...report.summary.result }] : [],
  );
  const total = (index: number): number =>
    results.reduce((sum, one) => sum + Number(one.tasks_completed.split('/')[index]), 0);
  const verdicts: RunResult['review_verdict'][] = [...VERDICTS, 'NOT_RUN'];
  const delivered = results.filter(({ status }) => status === 'SUCCESS');
  const judged = run.state === 'completed' ? delivered : results;
  const features = run.queue && featuresOf(run);
  return {
    ...own,
    review_verdict: verdicts.findLast((verdict) => judged.some((one) => one.review_verdict === verdict)) ?? 'NOT_RUN',
    tasks_completed: features
      ? `${features.filter(({ status }) => status === 'done').length}/${features.length}`
      : `${total(0)}/${results.length === run.children.length ? total(1) : Math.max(total(1), run.plan?.tasks.length ?? 0)}`,
    changed_files: [
      ...new Set(
        delivered.flatMap(({ name, changed_files }) =>
          changed_files.map((path) => (features ? path : `${name}/${path}`)),
        ),
      ),
    ],
    residual_risks: [
      ...own.residual_risks,
      ...delivered.flatMap(({ name, residual_risks }) => residual_risks.map((risk) => `${name}: ${risk}`)),
    ],
    clean_worktree: results.every(({ clean_worktree }) => clean_worktree),
  };
}
