import { posix } from 'node:path';
import {
  type Assignment,
  BadInput,
  MAX_INPUT_BYTES,
  type Plan,
  type RunRequest,
  type Workflow,
} from '@slipway/contracts';
import { parseIssueUrl } from '@slipway/forges';
import { acceptanceCriteria, hasTasks, isMasterPlan } from '@slipway/plans';
import { instructionIdentity } from '@slipway/workflow';

export function checkInput(text: string): void {
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) {
    throw new BadInput(
      'The input is larger than 2 MB; put the bulk of it in a file of the repository, and name that file.',
    );
  }
  if (text.trim() === '') throw new BadInput('The instruction is empty; say what should be done.');
}

export function givesPlan({ input, as, plan_path }: RunRequest, workflow: Workflow): boolean {
  if (as !== undefined) return as === 'plan';
  return plan_path !== undefined || (!workflow.steps.includes('plan') && isMasterPlan(input));
}

export function planAssignment(
  { input: text, plan_path }: RunRequest,
  plan: Plan,
  problemId: string | null,
): Assignment {
  const named = plan_path && ({ kind: 'plan', path: posix.normalize(plan_path), problem_id: problemId } as const);
  return { kind: 'plan', text, identity: named || instructionIdentity(text), plan, criteria: [] };
}

/** What an input that is no plan asks for. */
export function textAssignment({ input: text, as, pull_request }: RunRequest): Assignment {
  const identity = instructionIdentity(pull_request === undefined ? text : `${pull_request} ${text}`);
  const issue = as === undefined ? parseIssueUrl(text) : null;
  if (issue)
    return { kind: 'issue', text: issue.url, identity: instructionIdentity(issue.url), plan: null, criteria: [] };

  return { kind: 'instruction', text, identity, plan: null, criteria: acceptanceCriteria(text) };
}

/** Whether nobody said what the text is, though it has tasks and the workflow makes no plan of its own. */
export function mayBePlan({ input, as }: RunRequest, { steps }: Workflow): boolean {
  return as === undefined && !steps.includes('plan') && hasTasks(input);
}
