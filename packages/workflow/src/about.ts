// A decision names what its giver saw, so that one which comes late is not applied to something else.
import { isBlocked, type Question } from '@slipway/contracts';
import { sha256 } from './naming';
import type { Run } from './run';
import { stands } from './view';

/** What a person reads before deciding, other than the question itself. */
function shown(run: Run, question: Question | null): unknown {
  const { assignment, plan, contract } = run;
  if (question?.id === 'approve_plan') return [assignment.text, plan, contract?.drawn, contract?.papers];
  if (question && question.id !== 'child_stopped') return null;
  return [
    run.checkpoints.at(-1)?.commit.sha,
    run.findings.filter(stands).map(({ id, title, detail }) => [id, title, detail]),
    run.children.map(({ run_id, report }) => [run_id, report?.summary.about, report?.accepted]),
  ];
}

/** The order of keys changes when a run is stored and read again. */
function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** It is made from the content, so it lasts while the same thing is asked again, and no restored backup reuses it. */
export function fingerprintOf(run: Run, question: Question | null): string | undefined {
  if (question?.child) return run.children.find(({ run_id }) => run_id === question.child)?.report?.summary.about;
  return sha256(JSON.stringify([run.id, question, shown(run, question)], sortKeys)).slice(0, 8);
}

/** Undefined unless the run is blocked. */
export function aboutOf(run: Run): string | undefined {
  return run.stop && isBlocked(run.state) ? fingerprintOf(run, run.stop.question) : undefined;
}

/** Why a command is refused that names something else than the run asks about now. One that names nothing is taken. */
export function staleRefusal(run: Run, about: string | undefined): string | null {
  if (about === undefined || about.toLowerCase() === aboutOf(run)) return null;
  const now = isBlocked(run.state) ? 'What it asks has changed since' : `It is ${run.state} now`;
  const refusal = `Run ${run.id} is not waiting for a decision about ${about}, so nothing was done.`;
  return `${refusal} ${now}. Next: slipway status ${run.id}`;
}
