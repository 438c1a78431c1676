import {
  Branches,
  Commits,
  IssueNotes,
  Issues,
  MergeRequests,
  PersonalAccessTokens,
  ProjectMembers,
  ProjectPushRules,
  Projects,
  ProtectedBranches,
} from '@gitbeaker/core';
import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { nullIfNotFound, nullIfRefused, Refused } from '../../errors';
import { closedBy, pushRules } from './rules';
import { parseReply, type Send } from '../../http';
import { gitbeakerOptions, PAGE_SIZE } from './gitbeaker';
import {
  GitLabBranch,
  GitLabIssue,
  GitLabMember,
  GitLabMergeRequest,
  GitLabNotes,
  GitLabProject,
  GitLabProtection,
  GitLabPushRule,
  GitLabStatuses,
  GitLabToken,
} from './schemas';

/** The lowest role that can push. */
const DEVELOPER = 30;

export function connect({ entry, path: projectId }: ForgeRepo, send: Send): ForgeClient {
  const options = gitbeakerOptions(entry.url, send);
  const requests = new MergeRequests(options);
  const commits = new Commits(options);
  // A project that has moved can be read by its former path, but answers a write there with 405. So writes use its id.
  const project = async (): Promise<GitLabProject> =>
    parseReply(GitLabProject, await new Projects(options).show(projectId));

  return {
    async repository() {
      const found = await project();
      const role = roleIn(found);
      return {
        id: found.id,
        path: found.path_with_namespace ?? projectId,
        parent: found.forked_from_project?.path_with_namespace ?? null,
        isPrivate: found.visibility !== 'public',
        archived: found.archived ?? false,
        takesPullRequests: found.merge_requests_access_level !== 'disabled',
        keepsPullRequests: found.mr_default_target_self ?? false,
        canPush: role === null ? null : role >= DEVELOPER,
      };
    },
    async missingScope() {
      // A token from OAuth is refused here, in more ways than one.
      const token = await new PersonalAccessTokens(options).show().catch((error: unknown) => {
        if (error instanceof Refused) return null;
        throw error;
      });
      const scopes = GitLabToken.safeParse(token).data?.scopes;
      // A fine-grained token has permissions in place of scopes.
      return !scopes?.length || scopes.includes('api') || scopes.includes('granular') ? null : 'api';
    },
    async branchRules(branch) {
      const [found, protections, rule] = await Promise.all([
        project(),
        nullIfRefused(new ProtectedBranches(options).all(projectId, { perPage: PAGE_SIZE })),
        // The free edition has no push rules, and answers 404.
        nullIfRefused(nullIfNotFound(new ProjectPushRules(options).show(projectId)).then((shown) => shown ?? {})),
      ]);
      return {
        closedBy: closedBy(branch, parseReply(GitLabProtection.array(), protections ?? []), roleIn(found)),
        ...pushRules(rule && parseReply(GitLabPushRule, rule)),
        complete: protections !== null && rule !== null,
      };
    },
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
    async create({ branch, base, title, body }, fork) {
      const { id } = await project();
      // It is asked for in the project that has the branch, and then belongs to its target.
      const fields = { description: body, ...(fork && { targetProjectId: id }) };
      return parseReply(GitLabMergeRequest, await requests.create(fork?.id ?? id, branch, base, title, fields));
    },
    edit: async (number, { body }) =>
      parseReply(GitLabMergeRequest, await requests.edit((await project()).id, number, { description: body })),
    close: async (number) => requests.edit((await project()).id, number, { stateEvent: 'close' }),
    branchHead: async (branch) =>
      parseReply(GitLabBranch, await new Branches(options).show(projectId, branch)).commit.id,
    async status(sha) {
      const statuses = parseReply(GitLabStatuses, await commits.allStatuses(projectId, sha, { name: STATUS_NAME }));
      const [latest] = statuses.sort((a, b) => b.id - a.id);
      return latest && { passed: latest.status === 'success', description: latest.description };
    },
    async setStatus(sha, { passed, description, url }) {
      // A merged results pipeline runs on a commit of its own. A status on ours would get a new, green pipeline, which
      // the merge request could then count instead of the project's CI.
      const { id, merge_pipelines_enabled } = await project();
      if (merge_pipelines_enabled) return;
      // With no ref, the status joins the commit's newest pipeline, whether that is the branch's or the merge
      // request's.
      await commits.editStatus(id, sha, passed ? 'success' : 'failed', {
        name: STATUS_NAME,
        description,
        ...(url && { targetUrl: url }),
      });
    },
    issue: async (number) => parseReply(GitLabIssue, await new Issues(options).show(number, { projectId })),
    async comments(number) {
      const order = { sort: 'asc', orderBy: 'created_at', perPage: PAGE_SIZE } as const;
      return parseReply(GitLabNotes, await new IssueNotes(options).all(projectId, number, order));
    },
    async canWrite({ id }) {
      const member = await new ProjectMembers(options).show(projectId, id, { includeInherited: true });
      return parseReply(GitLabMember, member).access_level >= DEVELOPER;
    },
  };
}

/** Null for an administrator, and for somebody whose rights come from a group that the project is shared with. */
function roleIn({ permissions }: GitLabProject): number | null {
  const levels = [permissions?.project_access, permissions?.group_access].flatMap((one) => one?.access_level ?? []);
  return levels.length > 0 ? Math.max(...levels) : null;
}
