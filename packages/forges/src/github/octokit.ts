import { Octokit } from '@octokit/core';
import { GITHUB_COM, type Place } from '../address';
import type { Send } from '../http';

export function octokitFor({ entry }: Place, send: Send): Octokit {
  const octokit = new Octokit({ baseUrl: apiRoot(entry.url), request: { fetch: send } });
  // Octokit wraps whatever its fetch throws.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof Error ? error.cause : error;
  });
  return octokit;
}

export function repoOf({ path }: Place): { owner: string; repo: string } {
  const [owner = '', repo = ''] = path.split('/');
  return { owner, repo };
}

/** GitHub's own hosts have the API on a subdomain, and Enterprise Server has it under a path. */
function apiRoot(url: string): string {
  return url === GITHUB_COM || new URL(url).hostname.endsWith('.ghe.com')
    ? url.replace('://', '://api.')
    : `${url}/api/v3`;
}
