// The list of forges. Outside this folder, only issue-url.ts tells one forge from another.
import type { ForgeEntry } from '@slipway/contracts';
import { gitea } from './gitea';
import { github } from './github';
import { gitlab } from './gitlab';
import type { ForgeAdapter, PublicHost } from './types';

export const ADAPTERS: Record<ForgeEntry['type'], ForgeAdapter> = { github, gitlab, gitea };

export const PUBLIC_HOSTS: readonly PublicHost[] = Object.values(ADAPTERS).flatMap(
  ({ publicHost }) => publicHost ?? [],
);

export function isPublicHost(host: string): boolean {
  return PUBLIC_HOSTS.some(({ entry }) => new URL(entry.url).host === host);
}
