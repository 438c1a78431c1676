import * as z from 'zod';
import { type Role, ROLES } from './config';
import { word } from './fields';

/** The built-in steps, in the order in which a workflow may use them. */
export const STEPS = ['plan', 'review-plan', 'approve', 'code', 'accept', 'deliver'] as const;
export const Step = word(STEPS);
export type Step = z.infer<typeof Step>;

/** Users' `contract` workflows have these steps, so the list cannot grow with `STEPS`. */
const CONTRACT_STEPS: Step[] = ['plan', 'review-plan', 'approve', 'code', 'accept', 'deliver'];

const Text = z.string().trim().min(1);
const Name = Text.max(60).regex(/^[^\p{Cc}]+$/u, 'must be one line');

const GATES = [
  'artifacts_exist',
  'files_non_empty',
  'json_parses',
  'diff_matches_claims',
  'writes_allowed',
  'checks_pass',
  'tests_intact',
  'no_secrets',
  'verdict_consistent',
] as const;

export const AgentStep = z.strictObject({
  name: Name,
  role: word(ROLES)
    .optional()
    .describe('Whose agent and prompt it has. By default the coder if it writes, and else the scout'),
  prompt: Text.describe('May use {{input}}, {{previous}}, {{changes}} and {{handoff_dir}}'),
  writes: z.array(Text).default([]).describe('Globs of what it may change. With none it is read-only'),
  gates: z.array(z.union([word(GATES), z.strictObject({ name: Name, command: Text })])).default([]),
  output: z.record(z.string(), z.json()).optional().describe('A JSON Schema for further fields of the envelope'),
});
export type AgentStep = z.infer<typeof AgentStep>;

/** Whose agent, prompt and envelope a step has. */
export function roleOfStep({ role, writes }: AgentStep): Role {
  return role ?? (writes.length > 0 ? 'coder' : 'scout');
}

export const PLACEHOLDERS = ['input', 'previous', 'changes', 'handoff_dir'] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

// `${{ name }}` is left alone: a prompt about CI files has to be able to quote it.
const PLACEHOLDER = /(?<!\$)\{\{ *([\w.-]+) *\}\}/g;
const spelling = (name: string): string => name.toLowerCase().replaceAll('-', '_');

export function placeholdersIn(prompt: string): string[] {
  return [...prompt.matchAll(PLACEHOLDER)].map(([, name = '']) => spelling(name));
}

/** In one pass, so that a placeholder inside a value stays text. */
export function fillPrompt(prompt: string, values: Record<Placeholder, string>): string {
  const known = new Map(Object.entries(values));
  return prompt.replace(PLACEHOLDER, (written, name: string) => known.get(spelling(name)) ?? written);
}

export const RunStep = z.strictObject({ name: Name, command: Text });
export type RunStep = z.infer<typeof RunStep>;

export const OwnStep = z.union([z.strictObject({ agent: AgentStep }), z.strictObject({ run: RunStep })]);
export type OwnStep = z.infer<typeof OwnStep>;

export function nameOf(step: Step | OwnStep): string {
  if (typeof step === 'string') return step;
  return 'agent' in step ? step.agent.name : step.run.name;
}

const NEEDS: Partial<Record<Step, Step>> = { 'review-plan': 'plan', deliver: 'accept' };
export const MAX_STEPS = 50;

function faultOf(step: Step | OwnStep, before: readonly (Step | OwnStep)[]): string | null {
  const name = nameOf(step);
  if (typeof step !== 'string') {
    if (before.includes('deliver')) return `${name} cannot come after deliver; move it up`;
    return before.some((other) => typeof other !== 'string' && nameOf(other) === name)
      ? `two steps are named ${name}; rename one`
      : null;
  }
  const needed = NEEDS[step];
  if (needed && !before.includes(needed)) return `${step} needs ${needed} before it; add that step`;
  const later = before.find((other) => typeof other === 'string' && STEPS.indexOf(other) >= STEPS.indexOf(step));
  return later
    ? `${step} cannot come after ${nameOf(later)}; use each at most once, in the order ${STEPS.join(', ')}`
    : null;
}

export const Workflow = z
  .strictObject({
    name: Text,
    starts_from: word(['base', 'branch'])
      .optional()
      .describe('With "branch", the run takes up the commits of an existing branch'),
    contract: z
      .boolean()
      .optional()
      .describe('Holds the run to a contract: risk tiers, required checks and the five dimensions'),
    check: z
      .boolean()
      .optional()
      .describe('Judges a branch as it is: accept calls no fixer, and the verdict is posted on the forge'),
    steps: z
      .array(z.union([Step, OwnStep]))
      .min(1)
      .max(MAX_STEPS),
  })
  .superRefine(({ steps, contract, check, starts_from }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    steps.forEach((step, index) => {
      const fault = faultOf(step, steps.slice(0, index));
      if (fault) refuse(fault, 'steps', index);
    });
    const writes = steps.some(
      (step) => step === 'code' || (typeof step !== 'string' && ('run' in step || step.agent.writes.length > 0)),
    );
    if (steps.includes('accept') && !writes && starts_from !== 'branch')
      refuse('accept needs code, or another step that writes', 'steps', steps.indexOf('accept'));
    if (check && (starts_from !== 'branch' || steps.some((step) => step !== 'accept')))
      refuse('a check needs "starts_from: branch", and accept as its only step', 'check');
    const lacking = contract ? CONTRACT_STEPS.filter((step) => !steps.includes(step)) : [];
    if (lacking.length > 0) refuse(`a contract needs the steps ${lacking.join(', ')} too`, 'contract');
  });
export type Workflow = z.infer<typeof Workflow>;
