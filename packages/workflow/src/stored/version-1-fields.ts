// During an upgrade, a coordinator of version 1 may be given the result of a newer run's job. If it can parse that
// run's state, it tries to write it, the database refuses, and the result waits for a newer coordinator. If it cannot,
// it takes the run for damaged and deletes the job. So a stored state also has every field that version 1 requires.
// No later version needs this, since they all check the version before they parse.
import { describeNextAction, jobKey } from '@slipway/contracts';
import { NO_EVIDENCE } from '../change/evidence';
import { NO_ROUNDS, type ChangeRun } from '../change/state';
import type { QueueRun } from '../queue/state';
import { inspectionOf, type RepositoriesRun } from '../repositories/state';
import type { Run } from '../run';

const NO_COMMITS = {
  active: [],
  checkpoints: [],
  adopting: null,
  evidence: NO_EVIDENCE,
  findings: [],
  reviews: 0,
  publishing: { prepared: false, conflict: null, take_in: null, shared: false, own_heads: [] },
  delivery: null,
};

const NO_PLANNING = {
  answers: {},
  inspection: null,
  target: null,
  plan: null,
  planning: { reviewed: false, approved: false, rejected_for: null },
  waivers: [],
  risks: [],
};

/** The fields to store on top of a run's own. Reading the state drops them again. */
export function version1Fields(run: Run): object {
  return {
    stop: run.stop && { ...run.stop, next: describeNextAction(run.stop.next_action) },
    jobs: run.jobs.map((job) => ({ ...job, key: jobKey(job.purpose) })),
    ...fieldsOfKind(run),
  };
}

function fieldsOfKind(run: Run): object {
  if (run.kind === 'change') return fieldsOfChange(run);
  return run.kind === 'queue' ? fieldsOfQueue(run) : fieldsOfRepositories(run);
}

function fieldsOfChange(run: ChangeRun): object {
  const merges = run.merged_features.map((merge) => ({ ...merge, key: `stack:${merge.commit}`, said: null }));
  const steps = run.finished_steps.map(({ name, hand_off, ...step }) => ({
    ...step,
    key: `step:${name}`,
    said: hand_off,
  }));
  return {
    rounds: { ...run.rounds, plan: run.plan_rounds, lost: run.lost_commits },
    parent: run.parent && { ...run.parent, terms: run.parent.directives },
    passed: [...merges.map((merge) => ({ ...merge, failed: false })), ...steps],
  };
}

function fieldsOfRepositories(run: RepositoriesRun): object {
  return {
    ...NO_COMMITS,
    rounds: { ...NO_ROUNDS, plan: run.plan_rounds, lost: run.lost_commits },
    children: run.children.map((child) => ({
      ...child,
      inspection: inspectionOf(run, child.name) ?? null,
      linked: run.linked.includes(child.name),
    })),
  };
}

function fieldsOfQueue(run: QueueRun): object {
  return {
    ...NO_COMMITS,
    ...NO_PLANNING,
    rounds: { ...NO_ROUNDS, plan: 0, lost: run.lost_commits, features: run.iterations },
    children: run.children.map((child) => ({ ...child, inspection: null, linked: false })),
  };
}
