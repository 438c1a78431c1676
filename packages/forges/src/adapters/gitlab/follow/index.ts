import { parseReply, type Send } from '../../../http';
import type { FollowClient } from '../../follow-types';
import type { ForgeRepo } from '../../types';
import { changedSince } from './changes';
import { checksOf } from './checks';
import { issuesOf } from './issues';
import { commentOnLine } from './line-comments';
import { notesOf } from './notes';
import { openProject } from './project';
import { pullsOf } from './pulls';
import { User } from './schemas';

export function connectFollow(repo: ForgeRepo, send: Send): FollowClient {
  const project = openProject(repo, send);
  return {
    account: async () => parseReply(User, await project.api.Users.showCurrentUser()),
    changedSince: (since, issues) => changedSince(repo, send, { since, issues }),
    ...issuesOf(project),
    ...pullsOf(project),
    ...checksOf(project),
    ...notesOf(project),
    commentOnLine: (pull, comment) => commentOnLine(project, pull, comment),
  };
}
