// Anybody can comment on a public issue, and an agent does what it reads. So only some people's comments are passed on.
import { isDeepStrictEqual } from 'node:util';
import { clip, type IssueComments } from '@slipway/contracts';
import type { Comment, ForgeClient } from './adapters/types';
import { nullIfRefused } from './errors';
import { commandIn, isNamedLikeBot } from './follow/comment-kinds';
import { markersIn, mayHaveMarker } from './follow/markers';
import { visibleText, withoutHiddenComments } from './hidden-text';
import type { Issue } from './types';

export const COMMENT_LENGTH = 6000;
const TOTAL_LENGTH = 24_000;
/** Each one costs a request. */
const MAX_PEOPLE_ASKED = 40;

/** The comments of the issue's author and of people who can write. Of too many, the latest are kept. */
export async function readComments(client: ForgeClient, number: number): Promise<IssueComments> {
  const [{ author }, all] = await Promise.all([client.issue(number), client.comments(number)]);
  const trust = new Map<number, boolean>(author ? [[author.id, true]] : []);
  const isTrusted = async ({ author: person, isMember }: Comment): Promise<boolean> => {
    if (person === null) return false;
    if (!trust.has(person.id) && trust.size <= MAX_PEOPLE_ASKED)
      trust.set(person.id, (await nullIfRefused(client.canWrite(person))) ?? isMember === true);
    return trust.get(person.id) ?? false;
  };

  const trusted: IssueComments['kept'] = [];
  let from_others = 0;
  for (const comment of all.filter(({ body }) => body.trim() !== '').reverse()) {
    const name = comment.author?.name ?? '';
    if (await isTrusted(comment)) trusted.unshift({ author: name, body: comment.body });
    else if (!(isNamedLikeBot(name) && mayHaveMarker(comment.body))) from_others++;
  }
  return { ...forAgents(trusted), from_others };
}

/** What agents get of trusted people's comments, which are given and returned oldest first. */
export function forAgents(comments: IssueComments['kept']): Omit<IssueComments, 'from_others'> {
  const read: Omit<IssueComments, 'from_others'> = { kept: [], over_limit: 0 };
  let room = TOTAL_LENGTH;
  for (const { author, body: written } of comments.toReversed()) {
    const body = clip(visibleText(written), COMMENT_LENGTH);
    if (body === '' || commandIn(body) !== null || markersIn(written).length > 0) continue;
    if ((room -= body.length) < 0) read.over_limit++;
    else read.kept.unshift({ author, body });
  }
  return read;
}

type ReadIssue = Issue & { comments?: IssueComments | undefined };

/** Earlier releases stored an issue with its hidden comments and its commands, or with no comments at all. */
export function isSameIssue(stored: ReadIssue, now: ReadIssue): boolean {
  const isSame = (before: string, after: string): boolean =>
    before === after || withoutHiddenComments(before) === after;
  if (!isSame(stored.title, now.title) || !isSame(stored.body, now.body)) return false;
  if (!stored.comments || !now.comments) return true;
  return isDeepStrictEqual(forAgents(stored.comments.kept).kept, forAgents(now.comments.kept).kept);
}
