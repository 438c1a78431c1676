import { BadInput, oneLine, type Plan, type Task } from '@slipway/contracts';
import { taskSpansOf, fieldsOf, isTicked, outlineOf, readPlan, MarkdownSource, within } from '@slipway/plans';
import { markdown } from './files';

const OWN_LINES =
  /^##\sTask\s.*\n\s*-\s\[[\sxX]\]\sDone\s+((?:-\s\*\*(?:Depends\son|Files|Criteria):\*\*\s.*(?:\n|$))+)/;
const OWN_FILES = /^-\s\*\*Files:\*\*\s(`[^`\n]+`(?:,\s`[^`\n]+`)*)\s*$/m;
const FENCED = /^(`{4,})text\n([^]*)\n\1$/;

const listed = (items: string[]): string => items.join(', ') || 'none';

function sectionOf({ id, title, description, depends_on, files, criteria, done }: Task): string {
  const fields = [
    `- **Depends on:** ${listed(depends_on.map((other) => `Task ${other}`))}`,
    `- **Files:** ${listed(files.map((file) => `\`${oneLine(file)}\``))}`,
    `- **Criteria:** ${listed(criteria)}`,
  ];
  return markdown(
    `## Task ${id}: ${oneLine(title)}`,
    `- [${done ? 'x' : ' '}] Done`,
    fields.join('\n'),
    description.trim(),
  ).trimEnd();
}

/**
 * Whether the task's text would be read back as structure: as another task, a checkbox, a dependency or an open fence.
 */
function isMisread(task: Task): boolean {
  const alone = { ...task, id: '1', depends_on: [], files: [], criteria: [], done: true };
  const next = { ...alone, id: '2', title: 'Next', description: '' };
  try {
    const { tasks, scope_changes, base_sha } = readTaskList(
      markdown('# Plan', sectionOf(alone), sectionOf(next)),
      'tasks.md',
      [],
    );
    const [read] = tasks;
    const same =
      read?.description === task.description.trim() && read.done && read.files.length + read.depends_on.length === 0;
    return (
      !same ||
      tasks.length !== 2 ||
      scope_changes.length > 0 ||
      base_sha !== null ||
      /^\s*[-*+] \[.\]/m.test(task.description)
    );
  } catch (error) {
    if (error instanceof BadInput) return true;
    throw error;
  }
}

function escaped(task: Task): Task {
  if (!isMisread(task)) return task;
  const longest = (task.description.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 3);
  const fence = '`'.repeat(longest + 1);
  const fenced = {
    ...task,
    description: task.description.trim() && `${fence}text\n${task.description.trim()}\n${fence}`,
  };
  const titleMisread = isMisread({ ...task, description: '' });
  return titleMisread
    ? { ...fenced, title: task.title.replace(/depends? on|blocked by|dep(end)?s:/gi, 'needs') }
    : fenced;
}

export function formatTasks({ title, tasks, scope_changes }: Plan): string {
  const scope = scope_changes.map(({ id, text }) => `- ${id}: ${oneLine(text)}`).join('\n');
  return markdown(
    `# ${/^\W*task\b/i.test(title) ? 'Plan: ' : ''}${oneLine(title)}`,
    scope && `## User-confirmed scope adjustments\n\n${scope}`,
    ...tasks.map(escaped).map(sectionOf),
  );
}

/** Any plan that `slipway run` takes. A task fulfils those of `criteria` that it names. */
export function readTaskList(text: string, fileName: string, criteria: readonly string[]): Plan {
  const { plan } = readPlan(text, fileName);
  const tasks = plan.tasks.map((task): Task => {
    const [own = '', fields = ''] = OWN_LINES.exec(task.description) ?? [];
    const rest = task.description.slice(own.length).trim();
    // These are taken as written, since a name such as `bin` does not look like a path.
    const exact = OWN_FILES.exec(fields)?.[1]?.slice(1, -1).split(/`,\s`/) ?? [];
    const named = (/\*\*Criteria:\*\*(.*)/.exec(fields)?.[1] ?? rest).toLowerCase().split(/[^\w-]+/);
    return {
      ...task,
      description: FENCED.exec(rest)?.[2] ?? rest,
      files: [...new Set([...exact, ...task.files])],
      criteria: criteria.filter((id) => named.includes(id.toLowerCase())),
    };
  });
  return { ...plan, tasks };
}

/** Ticks or clears the boxes of each task that `done` names, and changes nothing else. A task with no box gets one. */
export function withTicks(text: string, done: ReadonlyMap<string, boolean>): string {
  const outline = outlineOf(new MarkdownSource(text, 'tasks.md'));
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const end = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  for (const span of taskSpansOf(outline, fieldsOf(outline))) {
    const wanted = done.get(span.id);
    const boxes = outline.items.filter((item) => item.mark !== undefined && within(span, item.start));
    if (wanted === undefined || wanted === (boxes.length > 0 && boxes.every(isTicked))) continue;
    for (const { start } of boxes.filter((box) => isTicked(box) !== wanted)) {
      lines[start] = lines[start]?.replace(/\[[^\]]{0,4}\]/, wanted ? '[x]' : '[ ]') ?? '';
    }
    if (boxes.length > 0) continue;
    // A heading that is underlined takes two lines.
    const last = /^\s*#/.test(lines[span.start] ?? '') ? span.start : span.start + 1;
    lines[last] = `${lines[last]?.trimEnd()}${end}${end}- [x] Done${end}${lines[last + 1]?.trim() ? end : ''}`;
  }
  return lines.join('');
}
