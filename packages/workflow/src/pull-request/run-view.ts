// All that an issue or a pull request knows of a run.
import { isBlocked, isUnresolved, type RunState, type StatusComment } from '@slipway/contracts';
import { distinctFindings } from '../change/findings';
import type { ChangeRun } from '../change/state';

export interface RunView {
  id: string;
  state: RunState;
  sequence: number;
  usd: number;
  /** Why it is blocked, or has ended badly. */
  reason: string | null;
  /** Set while it waits for a person. */
  stop: StatusComment['stop'];
  /** Of a completed run: the commit that it tested and approved. */
  tested: string | null;
  /** The commits that it has pushed, or tried to. */
  pushed: string[];
  pull_request: string | null;
}

export function viewOf(run: ChangeRun): RunView {
  const { id, state, sequence, stop, plan, delivery, evidence } = run;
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
    tested: state === 'completed' ? (delivery?.commit ?? evidence.verification?.commit ?? null) : null,
    pushed: run.publishing.own_heads,
    pull_request: delivery?.pull_request?.url ?? null,
  };
}
