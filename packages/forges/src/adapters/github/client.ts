import type { z } from 'zod';
import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { allPages, parseReply, type Send } from '../../http';
import { octokitFor, ownerAndRepo } from './octokit';
import { GitHubBranch, GitHubIssue, GitHubPull, GitHubRepository, GitHubStatuses } from './schemas';

const PAGE_SIZE = 100;

export function connect(forgeRepo: ForgeRepo, send: Send): ForgeClient {
  const { request } = octokitFor(forgeRepo, send);
  const repo = ownerAndRepo(forgeRepo);
  const repository = (): Promise<z.infer<typeof GitHubRepository>> =>
    reply(GitHubRepository, request('GET /repos/{owner}/{repo}', repo));

  return {
    repository,
    async openPulls(branch) {
      // The filter needs the owner's present name, and a remote may still have an earlier one.
      const head = `${(await repository()).owner.login}:${branch}`;
      return allPages(async (page) => {
        const query = { ...repo, state: 'open', head, per_page: PAGE_SIZE, page } as const;
        const { data, headers } = await request('GET /repos/{owner}/{repo}/pulls', query);
        return { items: parseReply(GitHubPull.array(), data), link: headers.link };
      });
    },
    async endedPulls(branch) {
      const head = `${(await repository()).owner.login}:${branch}`;
      const query = { ...repo, state: 'closed', head, per_page: PAGE_SIZE } as const;
      return reply(GitHubPull.array(), request('GET /repos/{owner}/{repo}/pulls', query));
    },
    pull: (pull_number) =>
      reply(GitHubPull, request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number })),
    create: ({ branch, base, title, body, draft }) =>
      reply(
        GitHubPull,
        request('POST /repos/{owner}/{repo}/pulls', { ...repo, head: branch, base, title, body, draft }),
      ),
    edit: (pull_number, changes) =>
      reply(
        GitHubPull,
        request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number, ...changes }),
      ),
    close: (pull_number) =>
      request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number, state: 'closed' }),
    async branchHead(branch) {
      return (await reply(GitHubBranch, request('GET /repos/{owner}/{repo}/branches/{branch}', { ...repo, branch })))
        .commit.sha;
    },
    async status(ref) {
      const combined = request('GET /repos/{owner}/{repo}/commits/{ref}/status', { ...repo, ref, per_page: PAGE_SIZE });
      const ours = (await reply(GitHubStatuses, combined)).statuses.find(({ context }) => context === STATUS_NAME);
      return ours && { passed: ours.state === 'success', description: ours.description };
    },
    markPassed: (sha, description) =>
      request('POST /repos/{owner}/{repo}/statuses/{sha}', {
        ...repo,
        sha,
        state: 'success',
        context: STATUS_NAME,
        description,
      }),
    issue: (issue_number) =>
      reply(GitHubIssue, request('GET /repos/{owner}/{repo}/issues/{issue_number}', { ...repo, issue_number })),
  };
}

async function reply<Reply>(schema: z.ZodType<Reply>, response: Promise<{ data: unknown }>): Promise<Reply> {
  return parseReply(schema, (await response).data);
}
