import * as z from 'zod';
import { Conflict, Refused, TransientError } from '../../errors';
import { jsonOf, parseReply, type Send } from '../../http';
import type { FollowClient } from '../follow-types';
import { type ForgeRepo, STATUS_NAME } from '../types';
import { apiOf, branchRoute } from './api';
import { checkOf, logOf, statusesOf } from './checks';
import { GiteaAuthor, GiteaItem, GiteaMergeRules, GiteaPullView, GiteaTimeline } from './follow-schemas';
import { unmetRule } from './merge-rules';
import { withMergedHead } from './merged-head';
import { commentOnLine, lineOfThread, notesOf, resolvedThreads, reviewsOf, serialOf } from './notes';
import { GiteaBranch, GiteaPulls } from './schemas';

/** The body of a label's event when it is put on. It is empty when the label is taken off. */
const LABEL_ADDED = '1';
/** Gitea is still working out whether it can merge, or the base has moved under the merge. */
const PASSING_REFUSAL = /try again later|push out of date/i;

export function connectFollow(repo: ForgeRepo, send: Send): FollowClient {
  const api = apiOf(repo, send);
  const { call, list } = api;
  const write = (method: string, route: string, body: object): Promise<unknown> =>
    call(z.unknown(), method, route, body).catch(sortRefusal);
  // Asked for no page, Gitea gives it whole.
  const timeline = (number: number): Promise<z.infer<typeof GiteaTimeline>> =>
    call(GiteaTimeline, 'GET', `/issues/${number}/timeline`);

  return {
    account: async () => parseReply(GiteaAuthor, await jsonOf(await send(`${repo.entry.url}/api/v1/user`))),
    async changedSince(since, issues) {
      const items = await list(GiteaItem.array(), '/issues', {
        state: 'all',
        since,
        ...(!issues && { type: 'pulls' }),
      });
      return items.map(({ kind, number, updated_at }) => ({ kind, number, updated_at }));
    },
    async labelled(label) {
      // Gitea ignores a label that it does not know in that letter case, and lists every issue.
      const items = await list(GiteaItem.array(), '/issues', { state: 'open', type: 'issues', labels: label });
      return items.filter(({ view }) => view.labels.some((name) => isLabel(name, label))).map(({ number }) => number);
    },

    async issue(number) {
      const { kind, view } = await call(GiteaItem, 'GET', `/issues/${number}`);
      if (kind === 'pull') throw new Refused(404, `${view.url} is a pull request: give the number of an issue.`);
      return view;
    },
    async lastLabelling(issue, label) {
      const event = (await timeline(issue)).findLast(
        (one) => one.type === 'label' && one.body === LABEL_ADDED && isLabel(one.label?.name, label),
      );
      return event ? { id: `label-${event.id}`, by: event.user, at: event.created_at } : null;
    },
    // The API has no record of edits to a body. An edit moves this time, but so does any later comment or label.
    lastEdit: async (issue) => (await call(GiteaItem, 'GET', `/issues/${issue}`)).updated_at,
    closeIssue: (number) => write('PATCH', `/issues/${number}`, { state: 'closed' }),

    pull: async (number) => withMergedHead(api, await call(GiteaPullView, 'GET', `/pulls/${number}`)),
    async lastPush({ number, head }) {
      const push = (await timeline(number)).findLast(({ type }) => type === 'pull_push');
      // The head moves at once, and the event, which lists the head last, follows from a queue.
      return push?.body.match(/[0-9a-f]{40,}/g)?.at(-1) === head ? push.created_at : new Date().toISOString();
    },
    async blockedBy({ number, base, head }) {
      const rules = await call(GiteaMergeRules, 'GET', branchRoute(base));
      const reviews = rules.required_approvals > 0 ? await reviewsOf(api, number) : [];
      return unmetRule(rules, reviews, rules.enable_status_check ? await statusesOf(api, head) : []);
    },
    merge: ({ number, head }, method) =>
      write('POST', `/pulls/${number}/merge`, { Do: method, head_commit_id: head, delete_branch_after_merge: false }),
    retarget: (pull, base) => write('PATCH', `/pulls/${pull}`, { base }),
    async pullsInto(branch) {
      const pulls = await list(GiteaPulls, '/pulls', { state: 'open', base_branch: branch });
      return pulls.filter(({ base }) => base === branch).map(({ number }) => number);
    },

    async checks(of) {
      const sha = 'pull' in of ? of.pull.head : (await call(GiteaBranch, 'GET', branchRoute(of.branch))).commit.id;
      const statuses = (await statusesOf(api, sha)).filter(({ context }) => context !== STATUS_NAME);
      return statuses.map((status) => checkOf(status, sha, `${repo.entry.url}/${repo.path}`));
    },
    log: (check) => logOf(api, send, check),
    rerun: ({ name }) => Promise.reject(new Refused(405, `Gitea's API cannot run ${name} again: do that on its page.`)),

    notes: (item) => notesOf(api, item),
    resolvedThreads: (pull) => resolvedThreads(api, pull),
    comment: ({ number }, body) => write('POST', `/issues/${number}/comments`, { body }),
    editComment: (_item, note, body) => write('PATCH', `/issues/comments/${serialOf(note)}`, { body }),
    reply: (pull, note, body) =>
      commentOnLine(api, pull, { path: note.place?.path ?? '', line: lineOfThread(note), body }),
    commentOnLine: (pull, comment) => commentOnLine(api, pull, comment),
  };
}

function isLabel(name: string | undefined, label: string): boolean {
  return name?.toLowerCase() === label.toLowerCase();
}

/** Gitea's status codes do not tell a lasting obstacle, such as a conflict, from a passing one. */
function sortRefusal(error: unknown): never {
  if (!(error instanceof Refused || error instanceof Conflict)) throw error;
  if (PASSING_REFUSAL.test(error.reason))
    throw new TransientError(`Gitea cannot merge just now (${error.reason}): try again later.`);
  if (error instanceof Refused) throw error;
  throw new Refused(409, `Gitea refuses (${error.reason}): settle that on the forge, then resume.`, error.reason);
}
