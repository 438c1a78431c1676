// Turns a plan into a task folder's contract. A planner's loose wording is corrected here, so that it fails no run.
import { type Criterion, oneLine, type Papers, type Plan, type PlannerEnvelope } from '@slipway/contracts';
import { designSections } from '@slipway/task-folders';
import { allCriteria } from './plan';

const IS_EARS = /^(?:(?:when|while|where|if)\b.+|the\b.+)\bshall\b/i;
const CONDITION = /^(when|while|where|if)\b((?:[^,`"()]|`[^`]*`|"[^"]*"|\([^()]*\))+),\s*(?:then\s+)?([^,]+)$/i;
/** Ids that tasks.md can hold in a heading. */
const PLAIN_ID = /^T?[1-9]\d*$/;

/**
 * Puts a criterion into EARS (Easy Approach to Requirements Syntax). The words are only wrapped, so their meaning
 * cannot change.
 */
export function toEarsSyntax(description: string): string {
  const text = oneLine(description);
  if (IS_EARS.test(text)) return text;
  const [, keyword = '', condition, outcome] = CONDITION.exec(text) ?? [];
  if (outcome === undefined) return `The system shall ensure that this holds: ${text}`;
  const opening = keyword.charAt(0).toUpperCase() + keyword.slice(1).toLowerCase();
  return `${opening}${condition}, ${opening === 'If' ? 'then ' : ''}the system shall ensure that ${outcome}`;
}

function withNumericIds({ tasks }: Plan): Plan['tasks'] {
  if (tasks.every(({ id }) => PLAIN_ID.test(id) && id.startsWith('T') === tasks[0]?.id.startsWith('T'))) return tasks;
  const numberOf = (id: string): string => String(tasks.findIndex((task) => task.id === id) + 1);
  return tasks.map((task) => ({ ...task, id: numberOf(task.id), depends_on: task.depends_on.map(numberOf) }));
}

export function toContractPlan(
  plan: Plan,
  report: PlannerEnvelope,
  given: readonly Criterion[],
): { plan: Plan; papers: Papers } {
  const known = allCriteria(report, given).map(({ id }) =>
    report.criteria.find((own) => own.id.toLowerCase() === id.toLowerCase()),
  );
  const hasNone = plan.criteria.length === 0;
  const stated = hasNone
    ? [{ id: 'vc-1', description: `The system shall do all that the request asks: ${plan.title}` }]
    : plan.criteria;
  const criteria = stated.map(({ id, description }) => ({ id, description: toEarsSyntax(description) }));
  const tasks = withNumericIds(plan).map((task) => ({
    ...task,
    criteria: criteria.map(({ id }) => id).filter((id) => hasNone || task.criteria.includes(id)),
  }));
  const design = designSections(report.design, {
    Goal: oneLine(report.summary) || report.title,
    Risks: report.risks.map((risk) => `- ${oneLine(risk)}`).join('\n'),
  });
  return {
    plan: { ...plan, header: `${plan.title}\n\n${design}`, tasks, criteria },
    papers: {
      evaluation: report.evaluation,
      design,
      criteria: criteria.map(({ id, description }, index) => ({
        id,
        dimension: known[index]?.dimension ?? 'correctness',
        description,
      })),
    },
  };
}
