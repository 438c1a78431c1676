import type { ForgeAdapter } from '../types';

export const gitlab: ForgeAdapter = {
  connect: async (repo, send) => (await import('./client')).connect(repo, send),
  connectFollow: async (repo, send) => (await import('./follow')).connectFollow(repo, send),
  gitUser: 'oauth2',
  // A project may be in subgroups. A "-" separates the project's path from one of its pages.
  isRepoPath: (segments) => segments.length >= 2 && !segments.includes('-'),
  templatePaths: [/^\.gitlab\/merge_request_templates\/default\.md$/i],
  publicHost: { entry: { type: 'gitlab', url: 'https://gitlab.com' }, tokenVariables: ['GITLAB_TOKEN'] },
  // Every project's access token is a bot.
  admitsStrangersBots: true,
  draft: { prefix: 'Draft:', pattern: /^(Draft:|\[Draft\]|\(Draft\))/i },
  // GitLab runs a line such as "/merge" as a quick action. An indent prevents that and does not show, but GitLab would
  // trim it from the first line, which therefore gets a backslash.
  escapeCommands: (body) => body.replace(/^\//, '\\/').replaceAll('\n/', '\n /'),
};
