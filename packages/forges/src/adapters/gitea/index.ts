import { templatesIn } from '../template-paths';
import type { ForgeAdapter } from '../types';

/** Forgejo has the same API. */
export const gitea: ForgeAdapter = {
  connect: async (repo, send) => (await import('./client')).connect(repo, send),
  connectFollow: async (repo, send) => (await import('./follow-client')).connectFollow(repo, send),
  gitUser: 'oauth2',
  isRepoPath: (segments) => segments.length === 2,
  templatePaths: templatesIn('', '\\.forgejo/', '\\.gitea/', '\\.github/', 'docs/'),
  // Readers may push to refs/for/, which opens a pull request.
  admitsReaders: true,
  titleInBytes: true,
  draft: { prefix: 'WIP:', pattern: /^(WIP:|\[WIP\])/i },
};
