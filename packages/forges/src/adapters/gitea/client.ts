import type { z } from 'zod';
import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { nullIfRefused, Refused } from '../../errors';
import { Account } from '../fields';
import { apiOf, branchRoute, PAGE_SIZE } from './api';
import { withMergedHead } from './merged-head';
import { rulesFor } from './rules';
import { allPages, jsonOf, parseReply, type Send } from '../../http';
import {
  GiteaBranch,
  GiteaComments,
  GiteaIssue,
  GiteaProtection,
  GiteaPull,
  GiteaPulls,
  GiteaRepository,
  GiteaStatus,
  GiteaStatuses,
} from './schemas';

export function connect(repo: ForgeRepo, send: Send): ForgeClient {
  const { entry } = repo;
  const api = apiOf(repo, send);
  const { root, call } = api;
  const branch = (name: string): Promise<z.infer<typeof GiteaBranch>> => call(GiteaBranch, 'GET', branchRoute(name));
  let assignees: Promise<z.infer<typeof Account>[]> | undefined;

  /** No route shows a token its scopes, but Gitea checks them before anything else about a request. */
  async function lacking(scope: string, route: string): Promise<string | null> {
    try {
      await send(root + route, { method: 'POST', body: 'Slipway' });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.message.includes('required scope')) return scope;
    }
    return null;
  }

  return {
    repository: () => call(GiteaRepository, 'GET', ''),
    // Rendering text changes nothing, and needs the scope of any other POST.
    missingScope: async (hasPushed) => (hasPushed ? null : lacking('write:repository', '/markdown/raw')),
    // There is no issue with the number 0.
    missingCommentScope: () => lacking('write:issue', '/issues/0/comments'),
    async branchRules(name, exists) {
      // Only a repository's administrators may list the rules.
      const protections = await nullIfRefused(call(GiteaProtection.array(), 'GET', '/branch_protections'));
      const hasList = protections?.some(({ enable_push_whitelist }) => enable_push_whitelist);
      const user = hasList ? await nullIfRefused(send(`${entry.url}/api/v1/user`).then(jsonOf)) : null;
      const rules = {
        ...rulesFor(name, protections ?? [], parseReply(Account, user)?.name),
        complete: protections !== null,
      };
      const now = exists ? await nullIfRefused(branch(name)) : null;
      const isClosed = protections === null && now?.protected && !now.user_can_push;
      return isClosed ? { ...rules, closedBy: 'its protection' } : rules;
    },
    // The list cannot be filtered by branch, and /pulls/{base}/{head} gives only one, which may be an old, closed one.
    // Oldest first, or the one to keep could slip to an earlier page while another worker closes its duplicates.
    openPulls: () =>
      allPages(async (page) => {
        const response = await send(`${root}/pulls?state=open&sort=oldest&limit=${PAGE_SIZE}&page=${page}`);
        return { items: parseReply(GiteaPulls, await jsonOf(response)), link: response.headers.get('link') };
      }),
    endedPulls: () => call(GiteaPulls, 'GET', `/pulls?state=closed&sort=recentupdate&limit=${PAGE_SIZE}`),
    pull: async (number) => withMergedHead(api, await call(GiteaPull, 'GET', `/pulls/${number}`)),
    create({ branch: name, base, title, body }, fork) {
      const head = fork ? `${fork.path.split('/')[0]}:${name}` : name;
      return call(GiteaPull, 'POST', '/pulls', { head, base, title, body });
    },
    edit: (number, changes) => call(GiteaPull, 'PATCH', `/pulls/${number}`, changes),
    close: (number) => call(GiteaPull, 'PATCH', `/pulls/${number}`, { state: 'closed' }),
    branchHead: async (name) => (await branch(name)).commit.id,
    async status(sha) {
      const { statuses } = await call(GiteaStatuses, 'GET', `/commits/${sha}/status?limit=${PAGE_SIZE}`);
      const ours = statuses?.find(({ context }) => context === STATUS_NAME);
      return ours && { passed: ours.status === 'success', description: ours.description };
    },
    setStatus: (sha, { passed, description, url }) =>
      call(GiteaStatus, 'POST', `/statuses/${sha}`, {
        state: passed ? 'success' : 'failure',
        context: STATUS_NAME,
        description,
        target_url: url,
      }),
    issue: (number) => call(GiteaIssue, 'GET', `/issues/${number}`),
    comments: (number) => call(GiteaComments, 'GET', `/issues/${number}/comments`),
    // Only administrators may ask for a person's rights. An issue can be assigned to those who can write.
    async canWrite({ id }) {
      assignees ??= call(Account.array(), 'GET', '/assignees');
      return (await assignees).some((user) => user?.id === id);
    },
  };
}
