import { posix } from 'node:path';
import { type Assignment, BadInput, MAX_INPUT_BYTES, type Plan, type RunRequest, type Workflow } from '@slipway/contracts';
import { parseIssueUrl } from '@slipway/forges';
import { acceptanceCriteria, hasTasks, readPlan } from '@slipway/formats';
import { instructionIdentity } from '@slipway/workflow';

/** What the request's input asks for. Refuses with BadInput what could not be run. */
export function assignmentOf({ input: text, as, plan_path }: RunRequest, workflow: Workflow): Assignment {
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) {
    throw new BadInput('The input is larger than 2 MB; put the bulk of it in a file of the repository, and name that file.');
  }
  if (text.trim() === '') throw new BadInput('The instruction is empty; say what should be done.');
  const identity = instructionIdentity(text);

  if (as === 'plan' || (as === undefined && plan_path !== undefined)) {
    const { plan, problemId } = readPlan(text, plan_path ?? 'The plan');
    const named = plan_path && ({ kind: 'plan', path: posix.normalize(plan_path), problem_id: problemId } as const);
    return { kind: 'plan', text, identity: named || identity, plan, criteria: [] };
  }
  const issue = as === undefined ? parseIssueUrl(text) : null;
  if (issue) return { kind: 'issue', text: issue.url, identity: instructionIdentity(issue.url), plan: null, criteria: [] };

  const undecided = as === undefined && !workflow.steps.includes('plan');
  return { kind: 'instruction', text, identity, plan: undecided ? planWithin(text) : null, criteria: acceptanceCriteria(text) };
}

/** Nobody said that the text is a plan, so one that does not read as a plan is simply an instruction. */
function planWithin(text: string): Plan | null {
  try {
    return hasTasks(text) ? readPlan(text, 'The plan').plan : null;
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}
