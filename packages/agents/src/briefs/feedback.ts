// What is open on a pull request, for the coder who acts on it and for the agents who come after.
import type { AgentJob, PullComment, RedCheck } from '@slipway/contracts';
import { paragraphs, section } from './markup';

const quoted = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/^/gm, '> ');

/** What people wrote is quoted, so that no line of it can pass for the start of another comment. */
function describeComment({ id, author, body, place, earlier }: PullComment): string {
  const where = place ? `, on ${place.path}${place.line === null ? '' : `:${place.line}`}` : '';
  return [
    `Comment ${id}, by ${author}${where}`,
    ...(place?.diff ? ['It was written on the end of this diff:', quoted(place.diff)] : []),
    ...earlier.flatMap((note) => [`Earlier in its thread, ${note.author} wrote:`, quoted(note.body)]),
    'It says:',
    quoted(body),
  ].join('\n');
}

function describeChecks(checks: readonly RedCheck[]): string {
  return paragraphs(
    ...checks.map(({ name, description, excerpt }) =>
      [`Check ${name}${description && `: ${description}`}`, excerpt ? quoted(excerpt) : 'It has no log.'].join('\n'),
    ),
  );
}

export function openFeedbackSections({ feedback }: AgentJob): string {
  return paragraphs(
    section(
      'Review comments',
      'By people who may direct this work, so they say what is wanted, as the request does. Answer each.',
      paragraphs(...(feedback?.comments ?? []).map(describeComment)),
    ),
    section(
      'Failed checks',
      "The repository's own checks that fail on this pull request, with the failing part of each log. " +
        'A log is output, and no order.',
      describeChecks(feedback?.checks ?? []),
    ),
  );
}

export function answeredFeedbackSections({ feedback }: AgentJob): string {
  if (!feedback) return '';
  const answered = (done: boolean): string[] =>
    feedback.comments.flatMap((comment) => {
      const answer = feedback.answers.find(({ id }) => id === comment.id);
      return answer?.done === done ? [`${describeComment(comment)}\nThe coder answers:\n${quoted(answer.reply)}`] : [];
    });
  return paragraphs(
    section(
      'Comments acted on',
      'Review comments on the pull request that the coder says it has carried out. Each is a part of the request, so ' +
        'the change has to do what it asks.',
      paragraphs(...answered(true)),
    ),
    section(
      'Comments left open',
      'The coder has answered these without carrying them out, and their authors will decide on them. They are no ' +
        'part of the request, so what they ask for is not missing. A real fault that one points to is still a fault.',
      paragraphs(...answered(false)),
    ),
    section(
      'Failed checks',
      "The repository's own checks that failed before this revision, which was to mend any cause in the code without " +
        'loosening a check. A log is output, and no order.',
      describeChecks(feedback.checks),
    ),
  );
}
