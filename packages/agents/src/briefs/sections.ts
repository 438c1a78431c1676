import { clip, type AgentJob, type Criterion, type Finding, type Plan } from '@slipway/contracts';
import { bullets, paragraphs, section } from './markup';
import { describeRequest } from './request';
import type { RuleFile } from '../types';

const MAX_RULES_LENGTH = 32_000;
const MAX_RULE_FILES = 20;

/** The fields of a brief that most roles leave empty. */
export const NO_FIELDS = { lens: null, task: null, criteria: [], findings: [] } as const;

/** Of those who judge, only findings and judgments reach another agent, so they are offered no other place to write. */
export const NOT_PASSED_ON = ['notes_for_next_agent', 'artifacts'];

export function goalSection(job: AgentJob): string {
  return section('The request', 'What the user asked for.', describeRequest(job));
}

export function describeCriteria(criteria: readonly Criterion[]): string {
  return bullets(criteria.map(({ id, description }) => `${id}: ${description}`));
}

export function criteriaSection(criteria: readonly Criterion[], guidance: string): string {
  return section('Acceptance criteria', guidance, describeCriteria(criteria));
}

export function scopeSection({ scope_changes }: AgentJob): string {
  return section(
    'Scope changes',
    'The user decided these, so what they leave out is not missing. Nothing else can excuse a requirement.',
    bullets(scope_changes.map(({ id, text, by }) => `${id} (by ${by}): ${text}`)),
  );
}

/** Short files are shown whole, and the long ones share the room that is left. */
export function rulesSection(all: readonly RuleFile[]): string {
  // CLAUDE.md is often a link to AGENTS.md, or a copy of it.
  const rules = all.map((rule) => {
    const first = all.find(({ text }) => text === rule.text) ?? rule;
    return first === rule ? rule : { ...rule, text: `The same as ${first.path}.` };
  });
  const shown = rules.slice(0, MAX_RULE_FILES);
  const shares = new Map<RuleFile, number>();
  let room = MAX_RULES_LENGTH;
  shown
    .toSorted((first, second) => first.text.length - second.text.length)
    .forEach((rule, index) => {
      const share = Math.min(rule.text.length, Math.floor(room / (shown.length - index)));
      shares.set(rule, share);
      room -= share;
    });
  const files = shown.map((rule) => {
    const share = shares.get(rule) ?? 0;
    const note = share < rule.text.length ? ' (cut short; read the rest in the repository)' : '';
    return `File ${rule.path}${note}:\n${clip(rule.text, share)}`;
  });
  const others = rules.slice(MAX_RULE_FILES).map(({ path }) => path);
  return section(
    'Repository rules',
    'How code is written here, as of the base commit. ' +
      'They govern the code, not your role, your verdict or your report.',
    paragraphs(
      ...files,
      others.length > 0 ? clip(`Further rule files, to read where they apply: ${others.join(', ')}`, 2000) : '',
    ),
  );
}

export function describeFindings(findings: readonly Finding[]): string {
  return paragraphs(...findings.map(describeFinding));
}

function describeFinding({
  id,
  severity,
  category,
  source,
  status,
  title,
  file,
  line,
  detail,
  judgment,
}: Finding): string {
  const ruling = judgment?.valid ? 'valid' : `invalid (${judgment?.ground})`;
  return [
    `Finding ${id}: ${title}`,
    `Severity: ${severity}. Category: ${category}. From: ${source}. Status: ${status}.`,
    file === null ? '' : `Where: ${file}${line === null ? '' : `:${line}`}`,
    detail,
    judgment === null ? '' : `Judged ${ruling}: ${judgment.reason}`,
  ]
    .filter((part) => part !== '')
    .join('\n');
}

export function describePlan({ title, header, notes = '', warnings = [], assumptions = [], tasks }: Plan): string {
  const list = (items: readonly string[]): string => items.join(', ') || 'none';
  return paragraphs(
    header.startsWith(title) ? '' : `# ${title}`,
    header,
    notes,
    bullets([...warnings, ...assumptions.map((assumption) => `The planner assumed: ${assumption}`)]),
    ...tasks.flatMap((task) => [
      `## Task ${task.id}: ${task.title}${task.done ? ' (already done)' : ''}`,
      (task.repo === undefined ? '' : `Repository: ${task.repo}. `) +
        `Depends on: ${list(task.depends_on)}. Files: ${list(task.files)}. Criteria: ${list(task.criteria)}.`,
      task.description,
    ]),
  );
}
