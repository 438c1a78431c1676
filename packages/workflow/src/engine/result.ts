// A run's result block. It is only made from evidence, and nothing is judged from its text.
import { clip, isBlocked, oneLine, type CommandRun, type Delivery, type RunResult } from '@slipway/contracts';
import type { BaseRun } from './state';

export interface Progress {
  done: number;
  total: number;
}

/** What a run has to show for itself. */
export interface ResultEvidence {
  branch: string | null;
  delivery: Delivery | null;
  review_verdict: RunResult['review_verdict'];
  /** The commit whose verification passed. */
  verified_commit: string | null;
  /** The test command, and how it went, if it ran. */
  test_command: string | null;
  tests: CommandRun | null;
  tasks: Progress;
  changed_files: string[];
  commands: CommandRun[];
  risks: string[];
  /** False if the commands rewrote files of the change, so that what was tested is not the commit. */
  clean_worktree: boolean;
}

/**
 * The result of a run that has stopped or ended. `shortfall` gives the rule of SUCCESS that a completed run does not
 * meet, or null if it meets them all. This is the one place that says SUCCESS.
 */
export function resultOf(run: BaseRun, evidence: ResultEvidence, shortfall: () => string | null): RunResult {
  const fields = fieldsOf(run, evidence);
  const blocker = run.state === 'completed' ? shortfall() : (run.stop?.reason ?? `The run is ${run.state}.`);
  if (blocker === null) return { status: 'SUCCESS', ...fields };
  return { status: isBlocked(run.state) ? 'BLOCKED' : 'FAILED', ...fields, blocker: clip(oneLine(blocker), 3000) };
}

function fieldsOf(run: BaseRun, evidence: ResultEvidence): Omit<RunResult, 'status' | 'blocker'> {
  const { delivery, tasks } = evidence;
  return {
    input_identity: run.assignment.identity,
    branch: evidence.branch ?? 'none',
    delivery: delivery ? (delivery.pull_request?.url ?? `local-commit:${delivery.commit}`) : 'none',
    delivered_ref: delivery?.commit ?? 'none',
    review_verdict: evidence.review_verdict,
    test_verified_ref: evidence.verified_commit ?? 'none',
    test_evidence: evidence.tests ?? { command: evidence.test_command ?? 'none', result: 'not-run', summary: '' },
    tasks_completed: `${tasks.done}/${tasks.total}`,
    changed_files: evidence.changed_files,
    commands_run: evidence.commands,
    residual_risks: evidence.risks,
    clean_worktree: evidence.clean_worktree,
  };
}

export function progressOf(parts: readonly { status: string }[]): Progress {
  return { done: parts.filter(({ status }) => status === 'done').length, total: parts.length };
}
