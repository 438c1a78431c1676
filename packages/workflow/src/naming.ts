import { createHash } from 'node:crypto';
import type { Assignment, Identity, Repo, RunOptions, Workflow } from '@slipway/contracts';
import { slugify } from 'transliteration';

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function instructionIdentity(text: string): Identity {
  return { kind: 'instruction', sha256_12: sha256(text.trim().toLowerCase().replace(/\s+/g, ' ')).slice(0, 12) };
}

interface Submitted {
  repo: Repo;
  assignment: Assignment;
  workflow: Workflow;
  options: RunOptions;
}

/** Two submissions with one key are the same run. */
export function runKey({ repo, assignment: { identity, text }, workflow, options }: Submitted): string {
  const named = identity.kind === 'plan' ? [identity.path, identity.problem_id] : identity.sha256_12;
  const { mode, base, branch, setup, verify } = options;
  return sha256(JSON.stringify([repo.location, named, text, workflow.name, workflow.steps, mode, base, branch, setup, verify]));
}

const PREFIXES: [string, RegExp][] = [
  ['fix', /^(fix|bug|bugfix|hotfix|repair|correct)\b/],
  ['refactor', /^(refactor|restructure|rename|simplify|extract|clean ?up)\b/],
  ['docs', /^(docs?|document|documentation)\b|^(add|update|write|improve) (the |a )?(readme|docs|documentation)\b/],
];
const MAX_SLUG_LENGTH = 40;

export function branchName(title: string): string {
  const words = slugify(title, { allowedChars: 'a-zA-Z0-9' }).split('-').filter(Boolean);
  const prefix = PREFIXES.find(([, opening]) => opening.test(words.join(' ')))?.[0] ?? 'feat';
  const slug = (words[0] === prefix ? words.slice(1) : words).join('-');
  const whole = slug.length <= MAX_SLUG_LENGTH ? slug : slug.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$|.$/, '');
  return `${prefix}/${whole || sha256(title).slice(0, 8)}`;
}
