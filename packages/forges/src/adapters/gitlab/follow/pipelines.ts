// Which pipeline counts. One whose source is `external` only holds statuses, such as Slipway's, so it never does.
import { nullIfNotFound } from '../../../errors';
import { parseReply } from '../../../http';
import type { PullView } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import type { Project } from './project';
import { Commit, Pipeline } from './schemas';

/**
 * The latest for the present head. As in GitLab, a merge request's own goes before its branch's. `head_pipeline` will
 * not do: it may be that of an earlier head, or the one that Slipway's status made.
 */
export async function pipelineOfPull(project: Project, { number, head }: PullView): Promise<Pipeline | undefined> {
  const listed = await project.api.MergeRequests.allPipelines(project.path, number, { perPage: PAGE_SIZE });
  const pipelines = ranked(listed, 'merge_request_event');
  const mergedResult = pipelines.find(({ ref }) => ref === `refs/merge-requests/${number}/merge`);
  for (const pipeline of pipelines) {
    if (pipeline.sha === head) return pipeline;
    if (pipeline === mergedResult && (await parentsOf(project, pipeline)).includes(head)) return pipeline;
  }
  return undefined;
}

/** The push's goes first, because a schedule's may have other jobs. */
export async function pipelineOfBranch(project: Project, ref: string, sha: string): Promise<Pipeline | undefined> {
  return ranked(await project.api.Pipelines.all(project.path, { ref, sha, perPage: PAGE_SIZE }), 'push')[0];
}

function ranked(listed: unknown, preferredSource: string): Pipeline[] {
  const rank = ({ source }: Pipeline): number => (source === preferredSource ? 0 : 1);
  return parseReply(Pipeline.array(), listed)
    .filter(({ source }) => source !== 'external')
    .sort((a, b) => rank(a) - rank(b) || b.id - a.id);
}

/** A merged results pipeline runs on a commit of its own, whose parents are the base's tip and the head. */
async function parentsOf({ api }: Project, { project_id, sha }: Pipeline): Promise<string[]> {
  const commit = await nullIfNotFound(api.Commits.show(project_id, sha));
  return commit ? parseReply(Commit, commit).parent_ids : [];
}
