import {
  type AgentStep,
  BadInput,
  clip,
  oneLine,
  PLACEHOLDERS,
  placeholdersIn,
  type Role,
  roleOfStep,
  Workflow,
} from '@slipway/contracts';
import { parseYaml, suggest } from '@slipway/parsing';
import check from '../workflows/check.yml';
import code from '../workflows/code.yml';
import contract from '../workflows/contract.yml';
import document from '../workflows/document.yml';
import feature from '../workflows/feature.yml';
import plan from '../workflows/plan.yml';
import review from '../workflows/review.yml';
import revise from '../workflows/revise.yml';
import scout from '../workflows/scout.yml';
import { outputSchemaProblem } from './output-schema';

const BUILT_IN = new Map(Object.entries({ code, feature, contract, scout, plan, review, document, revise, check }));

const ROLES_WITH_VERDICT: readonly Role[] = ['reviewer', 'plan-reviewer'];

function stepProblem(step: AgentStep): { path: string[]; message: string } | null {
  const unknown = placeholdersIn(step.prompt).find((name) => !PLACEHOLDERS.some((known) => known === name));
  if (unknown !== undefined)
    return {
      path: ['prompt'],
      message: `{{${clip(unknown, 60)}}} is no placeholder; ${suggest(unknown, PLACEHOLDERS)}`,
    };
  if (step.gates.includes('verdict_consistent') && !ROLES_WITH_VERDICT.includes(roleOfStep(step)))
    return { path: ['gates'], message: 'verdict_consistent needs a verdict; give the step the role reviewer' };
  if (step.gates.includes('checks_pass') && step.writes.length === 0)
    return {
      path: ['gates'],
      message: 'checks_pass judges a change; give the step writes, or run the checks in a run step',
    };
  const outside = step.writes.find((glob) => /^!|(^|\/)\.\.(\/|$)/.test(glob));
  if (outside !== undefined)
    return {
      path: ['writes'],
      message: `"${clip(oneLine(outside), 60)}" has "!" or ".."; list what may change, from the repository's root`,
    };
  const problem = step.output && outputSchemaProblem(step.output);
  return problem ? { ...problem, path: ['output', ...problem.path] } : null;
}

/**
 * Only a workflow's file is checked for these problems. A stored run's workflow is not, so that the run stays readable
 * if a later version refuses more.
 */
const WorkflowFile = Workflow.superRefine(({ steps }, context) => {
  for (const [index, step] of steps.entries()) {
    const problem = typeof step !== 'string' && 'agent' in step ? stepProblem(step.agent) : null;
    if (problem)
      context.addIssue({ code: 'custom', message: problem.message, path: ['steps', index, 'agent', ...problem.path] });
  }
});

/** A built-in workflow by its name, or a user's from the text of its file. */
export function resolveWorkflow(ref: string | { file: string; text: string }): Workflow {
  if (typeof ref !== 'string') return parseYaml(WorkflowFile, ref.text, ref.file);
  const name = ref.trim().toLowerCase();
  const text = BUILT_IN.get(name);
  if (text === undefined) {
    const known = [...BUILT_IN.keys()].join(', ');
    throw new BadInput(
      `There is no workflow named "${clip(oneLine(ref), 80)}"; use ${known} or the path of a workflow file.`,
    );
  }
  return parseYaml(Workflow, text, `${name}.yml`);
}

export function builtInWorkflows(): Workflow[] {
  return [...BUILT_IN.keys()].map(resolveWorkflow);
}
