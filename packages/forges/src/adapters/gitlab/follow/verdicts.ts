// A verdict has no text of its own. Only a system note says when it was given.
import { parseReply } from '../../../http';
import type { Note } from '../../follow-types';
import type { Project } from './project';
import { type DiscussionNote, Reviewers } from './schemas';

/** By the id of the system note, without those that were taken back. `events` are the system notes, oldest first. */
export async function standingVerdicts(
  { api, path }: Project,
  number: number,
  events: readonly DiscussionNote[],
): Promise<Map<number, Note['verdict']>> {
  const verdicts = new Map<number, Note['verdict']>();
  for (const [index, event] of events.entries()) {
    if (event.body !== 'approved this merge request') continue;
    if (!events.slice(index + 1).some((later) => withdraws(later, event))) verdicts.set(event.id, 'approved');
  }

  const requests = events.filter(({ body }) => body === 'requested changes');
  if (requests.length === 0) return verdicts;
  // There are many ways to end such a request, and the reviewer's state shows them all.
  for (const { user, state } of parseReply(Reviewers, await api.MergeRequests.showReviewers(path, number))) {
    const request = requests.findLast(({ author }) => author?.id === user?.id);
    if (request && state === 'requested_changes') verdicts.set(request.id, 'changes_requested');
  }
  return verdicts;
}

function withdraws({ body, author }: DiscussionNote, approval: DiscussionNote): boolean {
  if (body === 'unapproved this merge request') return author?.id === approval.author?.id;
  return body.startsWith('reset approvals from ') && body.split(/[\s,]+/).includes(`@${approval.author?.name}`);
}
