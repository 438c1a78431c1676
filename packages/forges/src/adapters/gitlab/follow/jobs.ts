import { nullIfRefused } from '../../../errors';
import { parseReply } from '../../../http';
import type { CheckRun } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import { stateOf } from './check-states';
import type { Project } from './project';
import { Job, Pipeline, type Status } from './schemas';

const ENDED = new Set(['success', 'failed', 'skipped']);

/** Null if the pipeline shows no jobs. A check's `job` is the job's path in the API. */
export async function jobChecks(project: Project, pipeline: Pipeline): Promise<CheckRun[] | null> {
  const isOwn = pipeline.project_id === (await project.id());
  // A fork may keep its jobs to its members.
  const jobs = await (isOwn ? jobsOf(project, pipeline) : nullIfRefused(jobsOf(project, pipeline)));
  if (!jobs?.length) return null;

  const checks: CheckRun[] = [];
  for (const job of jobs) {
    const state = stateOf(job);
    // A job that needs an optional manual job never starts, and its pipeline ends without it.
    if (state === null || (job.status === 'created' && ENDED.has(pipeline.status))) continue;
    const causes = isRed({ state }) ? await redChildJobs(project, pipeline, job) : [];
    const check = {
      name: job.name,
      state,
      attempt: String(job.id),
      description: (job.failure_reason || job.status).replaceAll('_', ' '),
      url: job.web_url,
      job: `projects/${pipeline.project_id}/jobs/${job.id}`,
      canRerun: isOwn && !job.archived,
    };
    checks.push(...(causes.length > 0 ? causes : [check]));
  }
  return checks;
}

/** Stands for a pipeline that shows no jobs, as when its configuration is invalid. */
export async function pipelineCheck(project: Project, listed: Pipeline, statuses: Status[]): Promise<CheckRun[]> {
  const shown = await nullIfRefused(project.api.Pipelines.show(listed.project_id, listed.id));
  const { id, status, yaml_errors, web_url } = shown ? parseReply(Pipeline, shown) : listed;
  const state = yaml_errors ? 'failed' : stateOf({ status });
  // A commit status joins a pipeline that was skipped, which then takes on its outcome.
  const isBorrowed = !yaml_errors && statuses.some((one) => one.pipeline_id === id && one.status === status);
  if (state === null || isBorrowed) return [];
  const description = yaml_errors || status;
  return [{ name: 'pipeline', state, attempt: String(id), description, url: web_url, job: null, canRerun: false }];
}

/** GitLab leaves out the tries that were repeated. */
async function jobsOf({ api }: Project, { id, project_id }: Pipeline): Promise<Job[]> {
  const jobs = await api.Jobs.all(project_id, { pipelineId: id, perPage: PAGE_SIZE });
  const bridges = await api.Jobs.allPipelineBridges(project_id, id);
  return parseReply(Job.array(), [...jobs, ...bridges]).sort((a, b) => a.id - b.id);
}

/** A bridge has no log, so its child's jobs speak for it. Another project's are left alone: they may be secret. */
async function redChildJobs(project: Project, parent: Pipeline, bridge: Job): Promise<CheckRun[]> {
  const child = bridge.downstream_pipeline;
  if (child?.project_id !== parent.project_id) return [];
  const checks = (await jobChecks(project, child)) ?? (await pipelineCheck(project, child, []));
  return checks.filter(isRed).map((check) => ({ ...check, name: `${bridge.name} / ${check.name}` }));
}

function isRed({ state }: Pick<CheckRun, 'state'>): boolean {
  return state === 'failed' || state === 'broken';
}
