import type { RunDetail, RunSummary } from '@slipway/contracts';
import { aboutOf } from './about';
import { published } from './accept/findings';
import { contractView } from './contract/folder';
import { featuresOf } from './queue/features';
import { childrenOf, costOf } from './family/view';
import { resultOf } from './result';
import type { Run } from './run';
import { baseOf, doneTaskIds, has, tasksOf, titleOf } from './view';

/** When the first job that waits for a time may start. */
function nextWake(run: Run): string | null {
  return (
    Object.values(run.setbacks)
      .flatMap((setback) => setback.not_before ?? [])
      .sort()[0] ?? null
  );
}

function taskStates(run: Run): RunDetail['tasks'] {
  const done = doneTaskIds(run);
  const finished = new Set(run.children.flatMap(({ name, report }) => (report?.accepted ? [name] : [])));
  const active = new Set(run.active.map((task) => task.id));
  return tasksOf(run).map(({ id, title, repo = '' }) => ({
    id,
    title,
    status: done.has(id) || finished.has(repo) ? 'done' : active.has(id) ? 'running' : 'pending',
  }));
}

function progressOf(run: Run): RunSummary['progress'] {
  const parts: { status: string }[] = run.queue ? featuresOf(run) : taskStates(run);
  return { done: parts.filter(({ status }) => status === 'done').length, total: parts.length };
}

export function summarize(run: Run): RunSummary {
  const resumeAt = run.state === 'parked' ? nextWake(run) : null;
  const about = aboutOf(run);
  return {
    id: run.id,
    repo: run.repo.location,
    state: run.state,
    result: resultOf(run),
    children: childrenOf(run).flatMap(({ report }) => report?.summary ?? []),
    title: titleOf(run),
    created_at: run.created_at,
    cost: costOf(run),
    input_kind: run.assignment.kind,
    progress: progressOf(run),
    ...(resumeAt && { resume_at: resumeAt }),
    ...(run.stop?.question && { question: run.stop.question }),
    ...(about && { about }),
    ...(run.pausing !== null && { pausing: true }),
    ...(run.stop && { next: run.stop.next }),
    ...(run.parent && { parent: run.parent.id, name: run.parent.name }),
    ...(run.routing && { children_are: 'repositories' }),
    ...(run.queue && { children_are: 'features' }),
    ...(!has(run, 'deliver') && { envelope: run.envelope }),
  };
}

export function detail(run: Run): RunDetail {
  const { verification, review, change } = run.evidence;
  return {
    ...summarize(run),
    sequence: run.sequence,
    workflow: run.workflow.name,
    repository: run.repo,
    branch: run.target?.branch ?? null,
    base: run.target ? baseOf(run) : null,
    head: run.checkpoints.at(-1)?.commit ?? null,
    plan: run.plan,
    tasks: taskStates(run),
    findings: run.findings.map(published),
    jobs: run.jobs.map((job) => job.label),
    reviews: run.reviews,
    evidence: {
      verification,
      review: review && { commit: review.commit, verdict: review.verdict, approved: review.approved },
      patch_id: change?.patch_id ?? null,
      delivery: run.delivery,
    },
    ...(run.contract && { contract: contractView(run, run.contract) }),
    ...(run.queue && { features: featuresOf(run) }),
  };
}
