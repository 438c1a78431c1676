import { nullIfNotFound, nullIfRefused } from '../../../errors';
import { parseReply } from '../../../http';
import type { CheckRun, FollowClient, PullView } from '../../follow-types';
import { STATUS_NAME } from '../../types';
import { PAGE_SIZE } from '../gitbeaker';
import { GitLabBranch } from '../schemas';
import { stateOf } from './check-states';
import { jobChecks, pipelineCheck } from './jobs';
import { pipelineOfBranch, pipelineOfPull } from './pipelines';
import type { Project } from './project';
import { type Pipeline, Status } from './schemas';

/** What folds a part of a log in GitLab's pages. */
const SECTION_MARKER = /section_(?:start|end):\d+:[\w.-]+(?:\[[^\]\n]*\])?\r/g;

export function checksOf(project: Project): Pick<FollowClient, 'checks' | 'log' | 'rerun'> {
  const { api, send, root, path } = project;
  // A project with its CI off refuses to list pipelines, but takes statuses from outside.
  const hasCi = async (): Promise<boolean> => (await project.details()).builds_access_level !== 'disabled';

  async function statusesAt(where: string | number, sha: string): Promise<Status[]> {
    // Without the stage, the jobs of all the commit's pipelines would be listed too.
    const query = { stage: 'external', perPage: PAGE_SIZE };
    return parseReply(Status.array(), await api.Commits.allStatuses(where, sha, query)).sort((a, b) => a.id - b.id);
  }

  async function ofPull(pull: PullView): Promise<CheckRun[]> {
    const pipeline = (await hasCi()) ? await pipelineOfPull(project, pull) : undefined;
    const inFork = pull.fork_path === null ? null : await nullIfRefused(statusesAt(pull.fork_path, pull.head));
    const onMergedResult =
      pipeline && pipeline.sha !== pull.head ? await statusesAt(pipeline.project_id, pipeline.sha) : [];
    const own = [...(await statusesAt(path, pull.head)), ...onMergedResult].sort((a, b) => a.id - b.id);
    // The fork's come first, so that they cannot replace the project's.
    return combined(project, pipeline, [...(inFork ?? []), ...own]);
  }

  async function ofBranch(branch: string): Promise<CheckRun[]> {
    const tip = parseReply(GitLabBranch, await api.Branches.show(path, branch)).commit.id;
    const pipeline = (await hasCi()) ? await pipelineOfBranch(project, branch, tip) : undefined;
    return combined(project, pipeline, await statusesAt(path, tip));
  }

  return {
    checks: (of) => ('pull' in of ? ofPull(of.pull) : ofBranch(of.branch)),
    async log({ job }) {
      const response = await nullIfNotFound(send(`${root}/api/v4/${job}/trace`, { download: true }));
      return (await response?.text())?.replace(SECTION_MARKER, '') || null;
    },
    rerun: ({ job }) => send(`${root}/api/v4/${job}/retry`, { method: 'POST' }),
  };
}

/** Of two statuses with one name, the later in the list counts. */
async function combined(project: Project, pipeline: Pipeline | undefined, statuses: Status[]): Promise<CheckRun[]> {
  const latest = [...new Map(statuses.map((status) => [status.name, status])).values()];
  const own = pipeline
    ? ((await jobChecks(project, pipeline)) ?? (await pipelineCheck(project, pipeline, latest)))
    : [];
  const external = latest.flatMap((status): CheckRun[] => {
    const { id, name, description, target_url } = status;
    const state = stateOf(status);
    if (state === null || name === STATUS_NAME || own.some((check) => check.name === name)) return [];
    return [{ name, state, attempt: String(id), description, url: target_url, job: null, canRerun: false }];
  });
  return [...own, ...external];
}
