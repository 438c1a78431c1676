// The wording of Slipway's one comment on an issue or a pull request.
import { isFinished, isWorking, type Sighting, type StatusComment } from '@slipway/contracts';
import { codeSpan } from '../pull-request/escaping';
import { escapeKeepingLinks } from './linked-text';
import { describeStop } from './stop-text';

const SENTENCES_LENGTH = 3000;
const NAME_LENGTH = 100;

type Item = Pick<Sighting, 'kind' | 'state'>;

export function statusCommentText(comment: StatusComment, item: Item): string {
  const { standing, reply, stop } = comment;
  const footer = [runText(comment), usedText(comment), helpText(comment, item)].filter(Boolean).join(' ');
  return [
    `**Slipway:** ${escapeKeepingLinks(standing, SENTENCES_LENGTH)}`,
    reply && `> To ${codeSpan(reply.to, NAME_LENGTH)}: ${escapeKeepingLinks(reply.text, SENTENCES_LENGTH)}`,
    ...(stop ? describeStop(stop) : []),
    footer && `<sub>${footer}</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function runText({ run }: StatusComment): string | null {
  if (run === null) return null;
  const id = codeSpan(run.id, NAME_LENGTH);
  const name = run.url === null ? id : `[${id}](<${run.url.replace(/[<>\s]/g, encodeURIComponent)}>)`;
  return `Run ${name}: ${isWorking(run.state) ? 'at work' : run.state.replaceAll('_', ' ')}.`;
}

function usedText({ used }: StatusComment): string | null {
  if (used === null) return null;
  // Forges read the text between two dollar signs as a formula.
  const cost = `${used.usd.toFixed(2)} of ${used.max_usd.toFixed(2)} USD`;
  return `Rounds: ${used.rounds} of ${used.max_rounds}. Cost: ${cost}.`;
}

function helpText({ run, stop }: StatusComment, { kind, state }: Item): string | null {
  if (state !== 'open' || stop !== null) return null;
  if (kind === 'pull') return 'Comment `/slipway WHAT TO CHANGE`, `/slipway check` or `/slipway stop`.';
  return run && !isFinished(run.state) ? 'Comment `/slipway stop` to stop it.' : null;
}
