import { posix } from 'node:path';
import { BadInput, type Criterion, graphFaults, type Plan, type Task } from '@slipway/contracts';
import { doubt } from './doubts';
import { type Draft, draftsOf, keyOf, taskHeading, workBoxes } from './drafts';
import { fieldsOf } from './fields';
import { orderOf } from './order';
import { isTicked, type Outline, outlineOf } from './outline';
import { baseShaOf, criteriaOf, problemIdOf, scopeChangesOf, titleOf } from './particulars';
import { clearPaths, declaredFiles } from './paths';
import { type Mention, mentionsByTask, mentionsOf, refuseSeveralRepos } from './repos';
import { linesOf, type PlanWarning, Source, within } from './source';
import { repoTables } from './table';
import { textsOf } from './texts';

export interface ReadPlan {
  plan: Plan;
  problemId: string | null;
  warnings: PlanWarning[];
}

/** A plan with what it says of repositories, before anything is made of that. */
export interface ReadTasks extends ReadPlan {
  source: Source;
  mentions: Mention[];
  /** For each task: its line from 0, the repositories that it names, and those of its files that it lists as such. */
  origins: { task: Task; line: number; mentions: Mention[]; declared: string[] }[];
}

const MAX_WARNINGS = 100;
const BOX_LINE = /^\s*([-*+]|\d+[.)]) +\[[ xX]\] /;

function filesOf(outline: Outline, draft: Draft, declared: string[]): string[] {
  const mentioned =
    draft.kind === 'heading' ? [] : linesOf(draft).flatMap((line) => clearPaths(outline.source.at(line)));
  const paths = [...new Set([...declared, ...mentioned])];
  // "Add `chart.js` in `src/chart.js`" names one file.
  const shortened = new Set(paths.filter((path) => path.includes('/')).map((path) => posix.basename(path)));
  return paths.filter((path) => !shortened.has(path) || declared.includes(path));
}

export function warningsOf({ warnings }: Source): PlanWarning[] {
  const sorted = warnings.toSorted((a, b) => a.line - b.line);
  const rest = sorted.splice(MAX_WARNINGS);
  return rest[0]
    ? [...sorted, { line: rest[0].line, message: `${rest.length} more warnings from here on are left out` }]
    : sorted;
}

/** Throws BadInput, with the file and line, for tasks that cannot be run in any repository. */
export function readTasks(text: string, fileName: string): ReadTasks {
  const source = new Source(text, fileName);
  const outline = outlineOf(source);
  const fields = fieldsOf(outline);
  const table = repoTables(outline, fields).find(({ rows }) => rows.length > 1);
  if (table) {
    const remedy = 'only a master plan, with a Sub-plan column, can have such a table, and it starts a run of its own';
    source.refuse(table.start, `this plan is for several repositories; ${remedy}`);
  }
  const drafts = draftsOf(outline, fields);
  doubt(outline, drafts, fields, workBoxes(outline, fields));
  if (drafts.length === 0) {
    const [cause] = source.warnings;
    const remedy =
      cause?.message ?? 'write each as a heading such as "## Task 1: Title", or as a checkbox, "- [ ] Title"';
    source.refuse((cause?.line ?? 1) - 1, `the plan has no tasks; ${remedy}`);
  }

  const order = orderOf(outline, drafts, fields);
  const criteria = criteriaOf(outline, fields);
  const declared = drafts.map((draft) =>
    declaredFiles(
      outline,
      fields.filter(({ start }) => within(draft, start)),
    ),
  );
  const files = drafts.map((draft, index) => filesOf(outline, draft, declared[index] ?? []));
  const { header, descriptions } = textsOf(outline, drafts, files);
  const tasks = drafts.map((draft, index): Task => {
    const boxes = outline.items.filter((item) => item.mark !== undefined && within(draft, item.start));
    return {
      id: draft.id,
      title:
        draft.title
          .replace(/\[P\]\s*|\[US\d+\]\s*/gi, '')
          .replace(/^[:：]/, '')
          .trim() || `Task ${draft.id}`,
      description: descriptions[index] ?? '',
      depends_on: order[index]?.dependsOn ?? [],
      files: files[index] ?? [],
      criteria: criteria.filter(({ line }) => within(draft, line)).map(({ id }) => id),
      done: boxes.length > 0 && boxes.every(isTicked),
    };
  });
  drafts.forEach(({ id, start }, index) => {
    const first = drafts.slice(0, index).find((other) => keyOf(other.id) === keyOf(id));
    if (first)
      source.refuse(start, `the task id ${id} is used twice, first on line ${first.start + 1}; give each task its own`);
  });
  const [fault] = graphFaults(tasks);
  if (fault)
    source.refuse(
      order[fault.index]?.line ?? 0,
      `${fault.message}; correct "Depends on" (a task without it follows the one before)`,
    );

  const plan: Plan = {
    title: titleOf(outline, drafts),
    header,
    tasks,
    criteria: criteria.map(({ id, description }) => ({ id, description })),
    scope_changes: scopeChangesOf(outline, fields),
    base_sha: baseShaOf(outline, fields),
  };
  const mentions = mentionsOf(outline, fields);
  const named = mentionsByTask(outline, drafts, mentions);
  const origins = tasks.map((task, index) => ({
    task,
    line: drafts[index]?.start ?? 0,
    mentions: named[index] ?? [],
    declared: declared[index] ?? [],
  }));
  return { plan, problemId: problemIdOf(fields), warnings: warningsOf(source), source, mentions, origins };
}

/** A plan for one repository. Throws BadInput, with the file and line, for one that cannot be run there. */
export function readPlan(text: string, fileName: string): ReadPlan {
  const { source, mentions, plan, problemId, warnings } = readTasks(text, fileName);
  refuseSeveralRepos(source, mentions);
  return { plan, problemId, warnings };
}

/** Whether an instruction could also be a plan, be it a faulty one. */
export function hasTasks(text: string): boolean {
  if (!/\[.{0,3}\]|task|任务|任務|タスク/i.test(text)) return false;
  const source = new Source(text, 'The text');
  try {
    const outline = outlineOf(source);
    const fields = fieldsOf(outline);
    const headings = outline.sections.filter(({ title }) => taskHeading(title));
    const tasks = Math.max(headings.length, workBoxes(outline, fields).length);
    if (tasks !== 1) return tasks > 1;
    // One task is as good as an instruction, unless it waits for another task. A package or an issue's "#12" is none.
    const stated = fields.filter(({ label, value }) => label !== 'depends' || !/^#\d/.test(value));
    return orderOf(outline, draftsOf(outline, fields), stated).some(({ dependsOn }) => dependsOn.length > 0);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // It is too large to outline, as a pasted log may be. How its lines begin tells that from a plan of too many tasks.
    return source.prose.filter((line) => BOX_LINE.test(line) || (line.startsWith('#') && taskHeading(line))).length > 1;
  }
}

/** The items under an "Acceptance criteria" heading or label in a feature's or an issue's text. */
export function acceptanceCriteria(text: string): Criterion[] {
  if (!/acceptance|验收|受け入れ/i.test(text)) return [];
  const outline = outlineOf(new Source(text, 'The text'));
  return criteriaOf(outline, fieldsOf(outline)).map(({ id, description }) => ({ id, description }));
}
