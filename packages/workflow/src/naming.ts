import { createHash } from 'node:crypto';
import type { Assignment, Identity, Repo, Routing, RunOptions, Workflow } from '@slipway/contracts';
import { slugify } from 'transliteration';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function instructionIdentity(text: string): Identity {
  return { kind: 'instruction', sha256_12: sha256(text.trim().toLowerCase().replace(/\s+/g, ' ')).slice(0, 12) };
}

export interface Submitted {
  repo: Repo;
  assignment: Assignment;
  workflow: Workflow;
  options: RunOptions;
  routing?: Routing | null | undefined;
  queue?: { path: string } | null | undefined;
  folder?: { path: string } | undefined;
}

/** Two submissions with one key are the same run. Keys are stored, so what goes into them cannot change. */
export function runKey(submitted: Submitted, placeOf = (repo: Repo): string => repo.location): string {
  const { repo, assignment, workflow, options, routing, queue, folder } = submitted;
  const { identity, text } = assignment;
  // People edit these while their run lasts, and give each command only the options that it needs.
  if (folder) return sha256(JSON.stringify([placeOf(repo), 'folder', folder.path]));
  const named = identity.kind === 'plan' ? [identity.path, identity.problem_id] : identity.sha256_12;
  const { mode, base, branch, setup, verify } = options;
  const places = routing?.repos.map(({ repo, sub_plan }) => [placeOf(repo), sub_plan?.text]).sort() ?? placeOf(repo);
  return sha256(
    JSON.stringify([
      places,
      queue?.path ?? named,
      queue ? null : text,
      workflow.name,
      workflow.steps,
      mode,
      base,
      branch,
      setup,
      verify,
    ]),
  );
}

/** A job's id is its run's and the number of the event that queued it. */
export const runOfJob = (jobId: string): string => jobId.replace(/-\d+$/, '');

/** A parent that is restored from a backup gives a child the same id again, by which the child knows what it had pushed. */
export function childId(parent: { id: string; started: readonly string[] }, name: string): string {
  const attempt = parent.started.filter((started) => started === name).length;
  return sha256(JSON.stringify([parent.id, name, attempt])).slice(0, 12);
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
