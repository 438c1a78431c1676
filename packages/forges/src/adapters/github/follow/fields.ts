import * as z from 'zod';
import type { Author, Time } from '../../follow-types';

/** The account that GitHub shows in place of any that was deleted. */
const GHOST = 'ghost';

export const GitHubTime = z.iso.datetime({ offset: true }).transform((text): Time => new Date(text).toISOString());

export const GitHubAuthor = z
  .object({ id: z.int(), login: z.string(), type: z.string().optional() })
  .nullish()
  .transform((user): Author | null =>
    user && user.login !== GHOST ? { id: user.id, name: user.login, bot: user.type === 'Bot' } : null,
  );

export function latest(first: Time, ...others: (Time | null | undefined)[]): Time {
  return others.reduce<Time>((last, time) => (time && time > last ? time : last), first);
}

/** GitHub cuts its times down to the second. This is the latest moment that one can stand for. */
export function endOfSecond(time: Time): Time {
  return time.replace(/\.\d+Z$/, '.999Z');
}
