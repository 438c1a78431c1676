import { shortSha } from '@slipway/contracts';
import { nullIfRefused, TransientError } from '../../../errors';
import { parseReply } from '../../../http';
import type { FollowClient } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import { GitLabProject, STATES } from '../schemas';
import { authorOf } from './authors';
import { brokenRule, merge } from './merging';
import type { Project } from './project';
import { Listed, Versions } from './schemas';

type Pulls = Pick<FollowClient, 'pull' | 'lastPush' | 'blockedBy' | 'merge' | 'retarget' | 'pullsInto'>;

export function pullsOf(project: Project): Pulls {
  const { api, path } = project;

  async function forkPath(id: number | null): Promise<string | null> {
    const fork = id === null ? null : await nullIfRefused(api.Projects.show(id));
    return fork && (parseReply(GitLabProject, fork).path_with_namespace ?? null);
  }

  return {
    async pull(number) {
      const request = await project.mergeRequest(number);
      const head = request.sha;
      if (!head) throw new TransientError(`${request.web_url} shows no commit yet: push its branch, and try again.`);
      const fromFork = request.source_project_id !== request.target_project_id;
      // A fast-forward makes no merge commit.
      const landed = request.merge_commit_sha ?? request.squash_commit_sha ?? head;
      return {
        number,
        url: request.web_url,
        state: STATES[request.state],
        title: request.title,
        body: request.description,
        author: await authorOf(project, request.author),
        branch: request.source_branch,
        head,
        base: request.target_branch,
        draft: request.draft,
        from_fork: fromFork,
        fork_path: fromFork ? await forkPath(request.source_project_id) : null,
        merge_commit: request.state === 'merged' ? landed : null,
      };
    },
    async lastPush({ number, head, url }) {
      const versions = parseReply(Versions, await api.MergeRequests.allDiffVersions(path, number));
      versions.sort((a, b) => a.id - b.id);
      // A new base makes a version too, with the same head.
      const pushed = versions.findLast(
        (version, index) => version.head_commit_sha !== versions[index - 1]?.head_commit_sha,
      );
      if (!pushed || !versions.some(({ head_commit_sha }) => head_commit_sha === head))
        throw new TransientError(`${url} does not show the push of ${shortSha(head)} yet: try again later.`);
      return pushed.created_at;
    },
    blockedBy: async ({ number }) => brokenRule(project, await project.mergeRequest(number)),
    merge: (pull, method) => merge(project, pull, method),
    retarget: async (number, targetBranch) => api.MergeRequests.edit(await project.id(), number, { targetBranch }),
    async pullsInto(targetBranch) {
      const open = await api.MergeRequests.all({ projectId: path, targetBranch, state: 'opened', perPage: PAGE_SIZE });
      return parseReply(Listed, open).map(({ iid }) => iid);
    },
  };
}
