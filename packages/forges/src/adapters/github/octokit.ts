import { Octokit } from '@octokit/core';
import type { z } from 'zod';
import { parseReply, type Send } from '../../http';
import type { ForgeRepo } from '../types';
import { GITHUB_COM } from './public-host';

export function octokitFor({ entry }: ForgeRepo, send: Send): Octokit {
  const octokit = new Octokit({ baseUrl: apiRoot(entry.url), request: { fetch: send } });
  // Octokit wraps whatever its fetch throws.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof Error ? error.cause : error;
  });
  return octokit;
}

export function ownerAndRepo({ path }: ForgeRepo): { owner: string; repo: string } {
  const [owner = '', repo = ''] = path.split('/');
  return { owner, repo };
}

export async function reply<Reply>(schema: z.ZodType<Reply>, response: Promise<{ data: unknown }>): Promise<Reply> {
  return parseReply(schema, (await response).data);
}

/** GitHub's own hosts have the API on a subdomain, and Enterprise Server has it under a path. */
export function apiRoot(url: string): string {
  return url === GITHUB_COM || new URL(url).hostname.endsWith('.ghe.com')
    ? url.replace('://', '://api.')
    : `${url}/api/v3`;
}
