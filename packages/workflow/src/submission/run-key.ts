import type { Assignment, Repo, Routing, RunOptions, Workflow } from '@slipway/contracts';
import { sha256 } from '../engine/identity';

export interface Submitted {
  repo: Repo;
  assignment: Assignment;
  workflow: Workflow;
  options: RunOptions;
  routing?: Routing | null | undefined;
  queue?: { path: string } | null | undefined;
  folder?: { path: string } | undefined;
  pull_request?: string | null | undefined;
}

/** Two submissions with one key are the same run. Keys are stored, so what goes into them cannot change. */
export function runKey(submitted: Submitted, placeOf = (repo: Repo): string => repo.location): string {
  const { repo, assignment, workflow, options, routing, queue, folder, pull_request } = submitted;
  const { identity, text } = assignment;
  // People edit a task folder while its run lasts, and give each command only the options that it needs.
  // So nothing but its place names that run.
  if (folder) return sha256(JSON.stringify([placeOf(repo), 'folder', folder.path]));
  const named = identity.kind === 'plan' ? [identity.path, identity.problem_id] : identity.sha256_12;
  const { mode, base, branch, setup, verify, evaluation } = options;
  const places = routing?.repos.map(({ repo, sub_plan }) => [placeOf(repo), sub_plan?.text]).sort() ?? placeOf(repo);
  // "This package" is another one in another folder. A plan, an issue or a queue means the same from anywhere.
  const isInstructed = assignment.kind === 'instruction' && text !== '' && !queue;
  const startedIn = repo.folder && isInstructed ? [repo.folder] : [];
  // It is the same run whatever part of the budget it is given.
  const evaluated = evaluation ? [{ ...evaluation, budget_usd: undefined }] : [];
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
      ...startedIn,
      ...evaluated,
      ...(pull_request ? [pull_request.toLowerCase()] : []),
    ]),
  );
}
