import { clip, oneLine } from '@slipway/contracts';

const CONVENTIONAL = /^[a-z]+(\([^()]*\))?!?: \S/;
// Forges act on these: the first closes an issue, the second turns their CI off, the third claims another's name.
const CLOSING_WORD =
  /\b(clos(e[sd]?|ing)|fix(e[sd]|ing)?|resolv(e[sd]?|ing)|implement(s|ed|ing)?):?\s+(?=(issues?\s+)?(\S*[#!]\d|GH-\d|https?:))/gi;
const SKIP_CI = /\[((skip|no)[ -](ci|actions)|(ci|actions)[ -]skip)\]/gi;
const TRAILER = /^\s*(slipway-[\w-]*|[\w-]+-by|skip-checks)\s*:/i;

const MAX_SUBJECT_LENGTH = 100;
const MAX_BODY_LENGTH = 4000;

/** A conventional commit message: the agent's own where it can be used, with nothing in it that a forge would obey. */
export function commitMessage(proposed: string, fallback: { type: string; subject: string }): string {
  const [first = '', ...rest] = harmless(proposed).trim().split(/\r?\n/);
  const subject = oneLine(first) || oneLine(harmless(fallback.subject));
  const body = rest
    .filter((line) => !TRAILER.test(line))
    .join('\n')
    .trim();
  const conventional = CONVENTIONAL.test(subject) ? subject : `${fallback.type}: ${subject}`;
  return `${clip(conventional, MAX_SUBJECT_LENGTH)}\n\n${clip(body, MAX_BODY_LENGTH)}`.trim();
}

function harmless(text: string): string {
  return text.replace(SKIP_CI, '').replace(CLOSING_WORD, 'see ');
}
