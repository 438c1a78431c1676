import type { Send } from '../../../http';
import type { FollowClient } from '../../follow-types';
import type { ForgeRepo } from '../../types';
import { account } from './account';
import { apiFor } from './api';
import { checks, log, rerun } from './checks';
import { changedSince, closeIssue, issue, labelled, lastEdit, lastLabelling } from './issues';
import { comment, commentOnLine, editComment, notes, replyTo } from './notes';
import { blockedBy, lastPush, merge, pull, pullsInto, retarget } from './pulls';
import { resolve, resolvedThreads } from './threads';

export function connectFollow(forgeRepo: ForgeRepo, send: Send): FollowClient {
  const api = apiFor(forgeRepo, send);
  return {
    account: () => account(api),
    changedSince: (...args) => changedSince(api, ...args),
    labelled: (...args) => labelled(api, ...args),
    issue: (...args) => issue(api, ...args),
    lastLabelling: (...args) => lastLabelling(api, ...args),
    lastEdit: (...args) => lastEdit(api, ...args),
    closeIssue: (...args) => closeIssue(api, ...args),
    pull: (...args) => pull(api, ...args),
    lastPush: (...args) => lastPush(api, ...args),
    blockedBy: (...args) => blockedBy(api, ...args),
    merge: (...args) => merge(api, ...args),
    retarget: (...args) => retarget(api, ...args),
    pullsInto: (...args) => pullsInto(api, ...args),
    checks: (...args) => checks(api, ...args),
    log: (...args) => log(api, ...args),
    rerun: (...args) => rerun(api, ...args),
    notes: (...args) => notes(api, ...args),
    resolvedThreads: (...args) => resolvedThreads(api, ...args),
    comment: (...args) => comment(api, ...args),
    editComment: (...args) => editComment(api, ...args),
    reply: (...args) => replyTo(api, ...args),
    resolve: (...args) => resolve(api, ...args),
    commentOnLine: (...args) => commentOnLine(api, ...args),
  };
}
