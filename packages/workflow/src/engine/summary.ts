// The parts of a run's summary and detail that every kind shares.
import { describeNextAction, type RunDetail, type RunSummary } from '@slipway/contracts';
import type { BaseRun } from './state';

type KindsFields = Pick<RunSummary, 'result' | 'children' | 'title' | 'cost' | 'progress' | 'about'>;

export function baseSummary(run: BaseRun, fields: KindsFields): RunSummary {
  const { result, children, title, cost, progress, about } = fields;
  const { stop } = run;
  const resumeAt = run.state === 'parked' ? nextRetryTime(run) : undefined;
  return {
    id: run.id,
    repo: run.repo.location,
    state: run.state,
    result,
    children,
    title,
    created_at: run.created_at,
    cost,
    input_kind: run.assignment.kind,
    progress,
    ...(resumeAt && { resume_at: resumeAt }),
    ...(stop?.question && { question: stop.question }),
    ...(about && { about }),
    ...(run.pausing !== null && { pausing: true }),
    ...(stop && { next: describeNextAction(stop.next_action), next_action: stop.next_action }),
  };
}

function nextRetryTime({ setbacks }: BaseRun): string | undefined {
  const times = Object.values(setbacks).flatMap((setback) => setback.not_before ?? []);
  return times.sort()[0];
}

/** The detail of a run with no plan, no commit and no evidence. A kind of run fills in those that it has. */
export function baseDetail(run: BaseRun, summary: RunSummary): RunDetail {
  return {
    ...summary,
    sequence: run.sequence,
    workflow: run.workflow.name,
    repository: run.repo,
    branch: null,
    base: null,
    head: null,
    plan: null,
    tasks: [],
    findings: [],
    jobs: run.jobs.map((job) => job.label),
    reviews: 0,
    evidence: { verification: null, review: null, patch_id: null, delivery: null },
  };
}
