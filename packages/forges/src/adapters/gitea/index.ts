import type { ForgeAdapter } from '../types';

/** Forgejo has the same API. */
export const gitea: ForgeAdapter = {
  connect: async (repo, send) => (await import('./client')).connect(repo, send),
  gitUser: 'oauth2',
  isRepoPath: (segments) => segments.length === 2,
  titleInBytes: true,
  draft: { prefix: 'WIP:', pattern: /^(WIP:|\[WIP\])/i },
};
