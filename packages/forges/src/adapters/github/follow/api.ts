import type { Octokit } from '@octokit/core';
import type { z } from 'zod';
import { Refused } from '../../../errors';
import { parseReply, type Send } from '../../../http';
import type { ForgeRepo } from '../../types';
import { apiRoot, octokitFor, ownerAndRepo } from '../octokit';

const PAGE_SIZE = 100;

/** What every request about one repository needs. */
export interface Api {
  request: Octokit['request'];
  repo: { owner: string; repo: string };
  /** For the requests that are not Octokit's, with the root of the REST API. */
  send: Send;
  root: string;
}

export function apiFor(forgeRepo: ForgeRepo, send: Send): Api {
  const { request } = octokitFor(forgeRepo, send);
  return { request, repo: ownerAndRepo(forgeRepo), send, root: apiRoot(forgeRepo.entry.url) };
}

/**
 * Every page of a list. It reads on after a full page even with no link to a next: an ETag covers only the body, so
 * the link of a page that has not changed may be from before the list grew.
 */
export async function list<Item>(
  schema: z.ZodType<Item[]>,
  get: (paging: { per_page: number; page: number }) => Promise<{ data: unknown; headers: { link?: string } }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const { data, headers } = await get({ per_page: PAGE_SIZE, page });
    const items = parseReply(schema, data);
    all.push(...items);
    if (items.length === 0 || (items.length < PAGE_SIZE && !headers.link?.includes('rel="next"'))) return all;
  }
}

/** Names the permission if GitHub forbids the request. */
export async function needing<Result>(permission: string, request: Promise<Result>): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refused && error.status === 403 && /not accessible/i.test(error.message))) throw error;
    throw lacking(permission);
  }
}

export function lacking(permission: string): Refused {
  return new Refused(
    403,
    `GitHub's token lacks the permission "${permission}": ` +
      'grant that to the App or the token, or use a classic token with the scope "repo".',
  );
}
