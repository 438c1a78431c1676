import { slugify } from 'transliteration';
import { sha256 } from '../../engine/identity';
import { issueUrlOf, titleOf } from './request';
import type { PlannedRun } from './state';

const PREFIXES: [string, RegExp][] = [
  ['fix', /^(fix|bug|bugfix|hotfix|repair|correct)\b/],
  ['refactor', /^(refactor|restructure|rename|simplify|extract|clean ?up)\b/],
  ['docs', /^(docs?|document|documentation)\b|^(add|update|write|improve) (the |a )?(readme|docs|documentation)\b/],
];
const MAX_SLUG_LENGTH = 40;

/** The two parts of a branch name such as `fix/crash-on-empty-input`. */
export function branchNameParts(title: string): { prefix: string; slug: string } {
  const words = slugify(title, { allowedChars: 'a-zA-Z0-9' }).split('-').filter(Boolean);
  const prefix = PREFIXES.find(([, opening]) => opening.test(words.join(' ')))?.[0] ?? 'feat';
  const whole = (words[0] === prefix ? words.slice(1) : words).join('-');
  const slug = whole.length <= MAX_SLUG_LENGTH ? whole : whole.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$|.$/, '');
  return { prefix, slug: slug || sha256(title).slice(0, 8) };
}

export function branchName(title: string): string {
  const { prefix, slug } = branchNameParts(title);
  return `${prefix}/${slug}`;
}

/** The branch that an earlier run on the same input pushed, else the one that was named, else one from the title. */
export function preferredBranch(run: PlannedRun): string {
  const earlier = run.earlier_pushes.at(-1);
  if (earlier) return earlier.branch;
  const issueNumber = issueUrlOf(run)?.split('/').at(-1);
  return run.options.branch ?? branchName(issueNumber ? `issue ${issueNumber}` : titleOf(run));
}
