import { Branches, Commits, Issues, MergeRequests, Projects } from '@gitbeaker/core';
import { createRequesterFn, type RequestOptions, type ResponseBodyTypes } from '@gitbeaker/requester-utils';
import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { jsonOf, parseReply, type Send } from '../../http';
import { GitLabBranch, GitLabIssue, GitLabMergeRequest, GitLabProject, GitLabStatuses } from './schemas';

const PAGE_SIZE = 100;

export function connect({ entry, path: projectId }: ForgeRepo, send: Send): ForgeClient {
  const options = { host: entry.url, requesterFn: requesterOver(send), queryTimeout: null, rateLimits: {} };
  const requests = new MergeRequests(options);
  const commits = new Commits(options);
  const projects = new Projects(options);

  return {
    repository: () => projects.show(projectId),
    async openPulls(sourceBranch) {
      const open = await requests.all({ projectId, sourceBranch, state: 'opened', perPage: PAGE_SIZE });
      return parseReply(GitLabMergeRequest.array(), open);
    },
    endedPulls: async (sourceBranch) =>
      parseReply(
        GitLabMergeRequest.array(),
        await requests.all({ projectId, sourceBranch, perPage: PAGE_SIZE, maxPages: 1 }),
      ),
    pull: async (number) => parseReply(GitLabMergeRequest, await requests.show(projectId, number)),
    create: async ({ branch, base, title, body }) =>
      parseReply(GitLabMergeRequest, await requests.create(projectId, branch, base, title, { description: body })),
    edit: async (number, { body }) =>
      parseReply(GitLabMergeRequest, await requests.edit(projectId, number, { description: body })),
    close: (number) => requests.edit(projectId, number, { stateEvent: 'close' }),
    branchHead: async (branch) =>
      parseReply(GitLabBranch, await new Branches(options).show(projectId, branch)).commit.id,
    async status(sha) {
      const statuses = parseReply(GitLabStatuses, await commits.allStatuses(projectId, sha, { name: STATUS_NAME }));
      const [latest] = statuses.sort((a, b) => b.id - a.id);
      return latest && { passed: latest.status === 'success', description: latest.description };
    },
    async markPassed(sha, description) {
      // A merged results pipeline runs on a commit of its own. A status on ours would get a new, green pipeline, which
      // the merge request could then count instead of the project's CI.
      if (parseReply(GitLabProject, await projects.show(projectId)).merge_pipelines_enabled) return;
      // With no ref, the status joins the commit's newest pipeline, whether that is the branch's or the merge
      // request's.
      await commits.editStatus(projectId, sha, 'success', { name: STATUS_NAME, description });
    },
    issue: async (number) => parseReply(GitLabIssue, await new Issues(options).show(number, { projectId })),
  };
}

/** Gitbeaker's own requester repeats a write after a 502 without looking, and takes its token along on a redirect. */
function requesterOver(send: Send): ReturnType<typeof createRequesterFn> {
  return createRequesterFn(
    (_, request) => Promise.resolve(request),
    async (endpoint, request) => {
      const { prefixUrl, searchParams, method, headers, body } = request as RequestOptions & { body?: string };
      const response = await send(`${prefixUrl}${endpoint}${searchParams ? `?${searchParams}` : ''}`, {
        method,
        headers,
        body,
      });
      const data = (await jsonOf(response)) ?? {};
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: data as ResponseBodyTypes,
      };
    },
  );
}
