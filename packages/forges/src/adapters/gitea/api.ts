import type { z } from 'zod';
import { jsonOf, parseReply, type Send } from '../../http';
import type { ForgeRepo } from '../types';

export const PAGE_SIZE = 50;

/** A `route` is what follows the repository's own address in the API. */
export interface Api {
  root: string;
  call: <Reply>(schema: z.ZodType<Reply>, method: string, route: string, body?: object) => Promise<Reply>;
  /** Every page of a list. */
  list: <Item>(schema: z.ZodType<Item[]>, route: string, query?: Record<string, string>) => Promise<Item[]>;
}

export function apiOf({ entry, path }: ForgeRepo, send: Send): Api {
  const root = `${entry.url}/api/v1/repos/${path}`;
  const headers = { accept: 'application/json', 'content-type': 'application/json' };
  return {
    root,
    call: async (schema, method, route, body) =>
      parseReply(schema, await jsonOf(await send(root + route, { method, headers, body: JSON.stringify(body) }))),
    // Many lists have no link to their next page. The server may also use a smaller page than it is asked for, and
    // leaves out of a page what the token may not see. So only the total shows where a list ends.
    async list<Item>(schema: z.ZodType<Item[]>, route: string, query = {}) {
      const all: Item[] = [];
      for (let page = 1, longest = 1; ; page++) {
        const search = new URLSearchParams({ ...query, limit: `${PAGE_SIZE}`, page: `${page}` });
        const response = await send(`${root}${route}?${search.toString()}`, { headers });
        const items = parseReply(schema, await jsonOf(response));
        all.push(...items);
        longest = Math.max(longest, items.length);
        const total = response.headers.get('x-total-count');
        if (total === null ? items.length === 0 : !(page * longest < Number(total))) return all;
      }
    },
  };
}

/** Proxies often refuse an encoded slash, and Gitea needs none. */
export function branchRoute(name: string): string {
  return `/branches/${name.split('/').map(encodeURIComponent).join('/')}`;
}
