// All that an issue or a pull request knows of a run.
import { isBlocked, isUnresolved, type RunState, type StatusComment } from '@slipway/contracts';
import { distinctFindings } from '../change/findings';
import { baseOf, headOf, targetOf } from '../change/head';
import type { ChangeRun } from '../change/state';

/** A verdict on a commit. `base` is the branch that all of it was held against, and null if only a part was. */
export interface Judged {
  head: string;
  base: string | null;
  /** The base's commit. */
  on: string;
  passed: boolean;
}

export function judgedBy(run: ChangeRun): Judged {
  const addsToBranch = run.answers.branch_exists?.choice === 'build';
  return {
    head: headOf(run).sha,
    base: addsToBranch ? null : targetOf(run).base_branch,
    on: baseOf(run),
    passed: run.state === 'completed',
  };
}

export interface RunView {
  id: string;
  state: RunState;
  sequence: number;
  usd: number;
  /** Why it is blocked, or has ended badly. */
  reason: string | null;
  /** Set while it waits for a person. */
  stop: StatusComment['stop'];
  /** Of a completed run, and of a check that has failed its commit. */
  judged: Judged | null;
  /** What its coder says it has done. */
  summary: string | null;
  /** Of a revision: the ids of the comments that it has taken. */
  comments: string[];
  /** The commits that it has pushed, or tried to. */
  pushed: string[];
  pull_request: string | null;
}

export function viewOf(run: ChangeRun): RunView {
  const { id, state, sequence, stop, plan, delivery } = run;
  const asksForApproval = stop?.question?.id === 'approve_plan';
  return {
    id,
    state,
    sequence,
    usd: run.cost.usd,
    reason: stop?.reason ?? null,
    stop:
      stop && isBlocked(state)
        ? {
            next_action: stop.next_action,
            question: stop.question,
            plan:
              asksForApproval && plan
                ? { title: plan.title, tasks: plan.tasks.map(({ title, description }) => ({ title, description })) }
                : null,
            findings: distinctFindings(run.findings)
              .filter(isUnresolved)
              .map((finding) => ({ id: finding.id, title: finding.title })),
          }
        : null,
    judged: state === 'completed' || run.posted?.passed === false ? judgedBy(run) : null,
    summary: run.checkpoints.findLast(({ task_id }) => task_id !== null)?.work?.summary || null,
    comments: run.inspection?.pull?.comments.map((comment) => comment.id) ?? [],
    pushed: run.publishing.own_heads,
    pull_request: delivery?.pull_request?.url ?? null,
  };
}
