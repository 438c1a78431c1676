import type { z } from 'zod';
import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { allPages, jsonOf, parseReply, type Send } from '../../http';
import { GiteaBranch, GiteaIssue, GiteaPull, GiteaPulls, GiteaRepository, GiteaStatus, GiteaStatuses } from './schemas';

const PAGE_SIZE = 50;

export function connect({ entry, path }: ForgeRepo, send: Send): ForgeClient {
  const root = `${entry.url}/api/v1/repos/${path}`;

  async function call<Reply>(schema: z.ZodType<Reply>, method: string, route: string, body?: object): Promise<Reply> {
    const headers = { accept: 'application/json', 'content-type': 'application/json' };
    return parseReply(schema, await jsonOf(await send(root + route, { method, headers, body: JSON.stringify(body) })));
  }

  return {
    repository: () => call(GiteaRepository, 'GET', ''),
    // The list cannot be filtered by branch, and /pulls/{base}/{head} gives only one, which may be an old, closed one.
    // Oldest first, or the one to keep could slip to an earlier page while another worker closes its duplicates.
    openPulls: () =>
      allPages(async (page) => {
        const response = await send(`${root}/pulls?state=open&sort=oldest&limit=${PAGE_SIZE}&page=${page}`);
        return { items: parseReply(GiteaPulls, await jsonOf(response)), link: response.headers.get('link') };
      }),
    endedPulls: () => call(GiteaPulls, 'GET', `/pulls?state=closed&sort=recentupdate&limit=${PAGE_SIZE}`),
    pull: (number) => call(GiteaPull, 'GET', `/pulls/${number}`),
    create: ({ branch, base, title, body }) => call(GiteaPull, 'POST', '/pulls', { head: branch, base, title, body }),
    edit: (number, changes) => call(GiteaPull, 'PATCH', `/pulls/${number}`, changes),
    close: (number) => call(GiteaPull, 'PATCH', `/pulls/${number}`, { state: 'closed' }),
    async branchHead(branch) {
      // Proxies often refuse an encoded slash, and Gitea needs none.
      const name = branch.split('/').map(encodeURIComponent).join('/');
      return (await call(GiteaBranch, 'GET', `/branches/${name}`)).commit.id;
    },
    async status(sha) {
      const { statuses } = await call(GiteaStatuses, 'GET', `/commits/${sha}/status?limit=${PAGE_SIZE}`);
      const ours = statuses?.find(({ context }) => context === STATUS_NAME);
      return ours && { passed: ours.status === 'success', description: ours.description };
    },
    markPassed: (sha, description) =>
      call(GiteaStatus, 'POST', `/statuses/${sha}`, { state: 'success', context: STATUS_NAME, description }),
    issue: (number) => call(GiteaIssue, 'GET', `/issues/${number}`),
  };
}
