import { clip, oneLine } from '@slipway/contracts';

const CONVENTIONAL = /^([a-z]+)((?:\([^()]*\))?!?: )(?=\S)/i;
const CONTROL = /[^\P{Cc}\n\t]/gu;
// Forges act on these three: a closing word closes an issue, a skip marker turns CI off, and a trailer can claim
// another person's name.
const CLOSING_WORD =
  /\b(clos(e[sd]?|ing)|fix(e[sd]|ing)?|resolv(e[sd]?|ing)|implement(s|ed|ing)?):?\s+(?=(issues?\s+)?(\S*[#!]\d|GH-\d|https?:))/gi;
const SKIP_CI = /\[((skip|no)[ -](ci|actions)|(ci|actions)[ -]skip)\]/gi;
const TRAILER = /^\s*(slipway-[\w-]*|[\w-]+-by|skip-checks)\s*:/i;

const MAX_SUBJECT_LENGTH = 100;
const MAX_BODY_LENGTH = 4000;

/** A conventional commit message: the agent's own where it can be used, with nothing in it that a forge would obey. */
export function commitMessage(proposed: string, fallback: { type: string; subject: string }): string {
  const [first = '', ...rest] = proposed.replace(CONTROL, '').trim().split('\n');
  const body = rest
    .filter((line) => !TRAILER.test(line))
    .join('\n')
    .trim();
  const subject = subjectOf(oneLine(first) || oneLine(fallback.subject.replace(CONTROL, '')), fallback.type);
  return `${clip(subject, MAX_SUBJECT_LENGTH)}\n\n${clip(withoutForgeCommands(body), MAX_BODY_LENGTH)}`.trim();
}

function subjectOf(line: string, fallbackType: string): string {
  const [given = '', type = fallbackType, scope = ': '] = CONVENTIONAL.exec(line) ?? [];
  const prefix = type.toLowerCase() + withoutForgeCommands(scope);
  const subject = withoutForgeCommands(prefix + line.slice(given.length));
  // In "fix: #12", the type itself was the closing word.
  return subject.startsWith(prefix) ? subject : prefix + subject;
}

function withoutForgeCommands(text: string): string {
  // The words are replaced, not removed: removing one could join the text around it into another such word.
  return text.replace(SKIP_CI, '($1)').replace(CLOSING_WORD, 'see ');
}
