import { templatesIn } from '../template-paths';
import type { ForgeAdapter } from '../types';
import { GITHUB_COM, tokenFromGh } from './public-host';

export const github: ForgeAdapter = {
  connect: async (repo, send) => (await import('./client')).connect(repo, send),
  connectFollow: async (repo, send) => (await import('./follow')).connectFollow(repo, send),
  oneAtATime: true,
  gitUser: 'x-access-token',
  isRepoPath: (segments) => segments.length === 2,
  templatePaths: templatesIn('\\.github/', '', 'docs/'),
  publicHost: {
    entry: { type: 'github', url: GITHUB_COM },
    tokenVariables: ['GITHUB_TOKEN', 'GH_TOKEN'],
    tokenFromCli: tokenFromGh,
  },
  appToken: async (...request) => (await import('./app')).installationToken(...request),
};
