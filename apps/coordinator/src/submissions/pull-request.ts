// Which requests are about an open pull request, and what such a request may not have.
import { resolveWorkflow } from '@slipway/config';
import { BadInput, clip, oneLine, type RunRequest, type Workflow } from '@slipway/contracts';
import { parsePullUrl } from '@slipway/forges';

export interface Target {
  /** The request, with the pull request's URL taken out of its `input`. */
  request: RunRequest;
  workflow: Workflow;
  /** Canonical. */
  pull_request?: string;
}

/** `named` is the workflow that the request names, or the default. */
export function targetOf(request: RunRequest, named: Workflow): Target {
  const isBuiltIn = (name: string): boolean => typeof request.workflow !== 'object' && named.name === name;
  const given = request.pull_request;
  const url = given === undefined ? urlInInput(request, named) : parsePullUrl(given)?.url;
  if (url === undefined) {
    if (given !== undefined)
      throw new BadInput(
        `"${clip(oneLine(given), 200)}" is not the URL of a pull request; give it as the forge shows it.`,
      );
    if (isBuiltIn('revise')) throw new BadInput('The workflow revise needs a pull request; give its URL.');
    const input = named.check && request.input.trim() === '' ? (request.branch ?? '') : request.input;
    return { request: named.check ? { ...request, input, as: 'instruction' } : request, workflow: named };
  }
  const workflow = isBuiltIn('code') ? resolveWorkflow('revise') : named;
  assertFitsPullRequest(request, workflow);
  const input = given === undefined ? '' : request.input.trim();
  return { request: { ...request, input, as: 'instruction', pull_request: url }, workflow, pull_request: url };
}

/** To a workflow that neither delivers nor checks, a URL is only something to read about. */
function urlInInput(
  { input, as, plan_path, queue, folder, evaluation }: RunRequest,
  workflow: Workflow,
): string | undefined {
  const isPlainText = (as ?? plan_path ?? queue ?? folder ?? evaluation) === undefined;
  return isPlainText && (workflow.check || workflow.steps.includes('deliver')) ? parsePullUrl(input)?.url : undefined;
}

function assertFitsPullRequest(request: RunRequest, { name, steps, starts_from, check, contract }: Workflow): void {
  const { mode, base, branch, as, plan_path, sub_plans = [], queue, folder, evaluation } = request;
  const revises = steps.includes('code') && steps.includes('deliver') && !steps.includes('plan') && !contract;
  const faults: [unknown, string][] = [
    [
      queue ?? folder ?? evaluation ?? (as === 'plan' || plan_path !== undefined || sub_plans.length > 0),
      'A pull request takes an instruction, and no plan, queue, task folder or evaluation; leave that out.',
    ],
    [
      starts_from !== 'branch' || !(check || revises),
      `The workflow ${name} can neither revise nor check a pull request; leave --workflow out, or use check.`,
    ],
    [mode === 'lite', 'Lite mode commits to a checkout, and a pull request is on its forge; use full mode.'],
    [base ?? branch, 'A pull request has its own branch and base; leave out --branch and --base.'],
  ];
  const fault = faults.find(([holds]) => holds);
  if (fault) throw new BadInput(fault[1]);
}
