// What is open on a pull request, masked and cut to a size that a prompt and a message can hold.
import { clip, count, type InspectedPull, type JobInput, type PullComment, type RedCheck } from '@slipway/contracts';
import { type FailedCheck, type Feedback, withoutHiddenComments } from '@slipway/forges';
import { failureExcerpt } from '@slipway/gates';
import type { Masker } from '@slipway/masking';
import type { DeliveryContext } from '../job';
import { withoutReports } from '../pull-request/description';
import type { OpenPull } from './remotes';

const MAX_DESCRIPTION_LENGTH = 16_000;
const MAX_COMMENT_LENGTH = 8000;
const MAX_COMMENTS_LENGTH = 80_000;
const MAX_EARLIER_NOTES = 6;
const MAX_NOTE_LENGTH = 1500;
const MAX_DIFF_LINES = 15;
const MAX_CHECKS = 20;
const MAX_LOG_LENGTH = 10_000;
const MAX_LOGS_LENGTH = 30_000;

type Read = Pick<InspectedPull, 'description' | 'comments' | 'checks'>;

export async function readFeedback(
  { pull, delivers }: JobInput<'inspect'>,
  { following, view }: OpenPull,
  { masker, reporter }: DeliveryContext,
): Promise<Read> {
  const found = await following.feedback(view, pull?.bots ?? []);
  const wants = (part: 'checks' | 'comments'): boolean => delivers === true && !pull?.ignores?.includes(part);
  const open: Feedback = {
    ...found,
    // The markers of Slipway's own parts are hidden comments, so those parts are looked for in the body as it is.
    description: found.description && { ...found.description, body: withoutHiddenComments(withoutReports(view.body)) },
    comments: wants('comments') ? found.comments : [],
    checks: wants('checks') ? found.checks : [],
  };
  const read = bounded(open, masker);
  const warn = (message: string): void => reporter.trace('warning', message);
  if (wants('comments') && found.from_others > 0)
    warn(`Left out: ${count(found.from_others, 'comment')} by people who cannot write, or bots that are not listed.`);
  const later = open.comments.length - read.comments.length;
  if (later > 0) warn(`Left for the next revision, for length: ${count(later, 'comment')}.`);
  return read;
}

/** Masking comes first: it would not know a secret that was cut short. */
export function bounded({ description, comments, checks }: Feedback, masker: Masker): Read {
  const cut = (text: string, maxLength: number): string => clip(masker.text(text).trim(), maxLength);
  const shortened = comments.map(({ id, author, body, place, earlier }): PullComment => {
    // A forge's excerpt of the diff ends at the line that the comment is on.
    const diff = place?.diff && masker.text(place.diff).split('\n').slice(-MAX_DIFF_LINES).join('\n');
    return {
      id,
      author,
      body: cut(body, MAX_COMMENT_LENGTH),
      place: place && { ...place, diff: diff ? [...diff].slice(-MAX_NOTE_LENGTH).join('') : null },
      earlier: earlier.slice(-MAX_EARLIER_NOTES).map((note) => ({ ...note, body: cut(note.body, MAX_NOTE_LENGTH) })),
    };
  });
  let room = MAX_COMMENTS_LENGTH;
  const fitting = shortened.filter((comment) => (room -= JSON.stringify(comment).length) >= 0);

  const shown = checks.slice(0, MAX_CHECKS);
  const share = Math.min(MAX_LOG_LENGTH, Math.floor(MAX_LOGS_LENGTH / shown.filter(({ log }) => log).length));
  const excerpted = ({ name, description: about, log }: FailedCheck): RedCheck => ({
    name: cut(name, 200),
    description: cut(about, 500),
    excerpt: log ? failureExcerpt(masker.text(log), share) : '',
  });
  return {
    description: description && {
      title: cut(description.title, 300),
      body: cut(description.body, MAX_DESCRIPTION_LENGTH),
    },
    comments: fitting,
    checks: shown.map(excerpted),
  };
}
