// features.json, as a list with priorities or as an object by id with a queue.
import { type Feature, graphFaults, MAX_FEATURES, oneLine } from '@slipway/contracts';
import { suggest, quoted } from '@slipway/parsing';
import { normalizeWord, type JsonValue, readJson } from './json-file';

const MAX_ID_LENGTH = 100;
const DONE = ['completed', 'complete', 'done'];
const OPEN = ['pending', 'in_progress', 'todo', 'planned', 'not_started', 'blocked', 'failed'];
const DEPENDENCIES = ['dependencies', 'dependsOn', 'dependency', 'blockedBy'];
const PRIORITIES = ['critical', 'high', 'medium', 'low'];

interface Entry {
  feature: Feature;
  source: JsonValue;
  /** Lowest first, by the first number that differs. */
  rank: number[];
}

const isOneOf = (words: readonly string[], word: string): boolean =>
  words.map(normalizeWord).includes(normalizeWord(word));

/** An unknown status is refused. A wrong guess would either redo a finished feature or skip an open one. */
function isDone(source: JsonValue): boolean {
  const status = source.get('status');
  if (!status) return false;
  if (isOneOf([...DONE, ...OPEN], status.text())) return isOneOf(DONE, status.text());
  throw status.error(`the status cannot be ${quoted(status.text())}; ${suggest(status.text(), [...OPEN, ...DONE])}`);
}

function priorityOf(source: JsonValue): number {
  const priority = source.get('priority');
  if (!priority) return Infinity;
  const word = priority.type === 'String' ? normalizeWord(priority.text()) : '';
  const value =
    priority.number() ?? (PRIORITIES.includes(word) ? PRIORITIES.indexOf(word) : /^p(\d+)$/.exec(word)?.[1]);
  if (value === undefined) throw priority.error('the priority must be a number; 1 is taken first.');
  return Number(value);
}

/** A criterion or a subtask, which is text or an object with text in it. */
function textOf(item: JsonValue): string {
  if (item.type !== 'Object') return oneLine(item.text());
  const parts = [item.get('title', 'name'), item.get('description', 'text')].flatMap((part) => part?.text() ?? []);
  if (parts.length === 0) throw item.error(`${item.name} says nothing; give it a "description".`);
  return oneLine([...new Set(parts)].join(': '));
}

function subtaskLines(subtasks: JsonValue | undefined): string[] {
  const byId = subtasks?.type === 'Object' && !subtasks.get('title', 'name', 'description', 'text');
  const items = byId ? subtasks.entries().map(([, item]) => item) : (subtasks?.items() ?? []);
  return items.map((item) => `- ${textOf(item)}${item.type === 'Object' && isDone(item) ? ' (already done)' : ''}`);
}

const section = (heading: string, lines: string[]): string =>
  lines.length > 0 ? `## ${heading}\n\n${lines.join('\n')}` : '';

const criteriaSection = (criteria: Feature['criteria']): string =>
  section(
    'Acceptance criteria',
    criteria.map(({ description }) => `- ${description}`),
  );

/** The part of a feature's text that is neither its title nor its criteria. */
export function descriptionOf({ title, text, criteria }: Feature): string {
  return text.slice(title.length, text.length - criteriaSection(criteria).length).trim();
}

function readFeature(source: JsonValue, key: string | undefined): Feature {
  source.rejectMisspelledKeys(['description', 'acceptanceCriteria', 'dependencies', 'priority', 'subtasks']);
  const id = key?.normalize().trim() ?? source.get('id')?.text();
  if (!id) throw source.error('this feature has no "id"; give it one.');
  if (id.length > MAX_ID_LENGTH || /\p{Cc}/u.test(id))
    throw source.error(`the id ${quoted(id)} must be one line of at most ${MAX_ID_LENGTH} characters.`);
  const description =
    source
      .get('description')
      ?.items()
      .map((line) => line.text())
      .join('\n') ?? '';
  const title = oneLine(source.get('title', 'name')?.text() ?? description.split('\n')[0] ?? '');
  if (!title) throw source.error(`feature ${id} does not say what to build; give it a "title" and a "description".`);

  const criteria = (source.get('acceptanceCriteria')?.items() ?? []).map((item, index) => ({
    id: `vc-${index + 1}`,
    description: textOf(item),
  }));
  const text = [
    title,
    description === title ? '' : description,
    section('Subtasks', subtaskLines(source.get('subtasks'))),
    criteriaSection(criteria),
  ];
  const depends_on = [
    ...new Set(
      source
        .get(...DEPENDENCIES)
        ?.items()
        .map((item) => item.text()),
    ),
  ];
  return {
    id,
    title,
    text: text.filter(Boolean).join('\n\n'),
    criteria,
    depends_on,
    done: isDone(source),
    delivered: null,
  };
}

function readEntries(list: JsonValue): Entry[] {
  const sources = list.type === 'Array' ? list.items().map((item) => [undefined, item] as const) : list.entries();
  if (sources.length === 0) throw list.error('there are no features; add one.');
  if (sources.length > MAX_FEATURES)
    throw list.error(
      `there are ${sources.length} features, and a queue takes at most ${MAX_FEATURES}; split the file.`,
    );
  return sources.map(([key, source]) => ({
    feature: readFeature(source, key),
    source,
    rank: [Infinity, priorityOf(source)],
  }));
}

/** What was begun comes first, then what is pending, as listed. A feature that the queue leaves out comes last. */
function applyQueue(queue: JsonValue, entries: readonly Entry[]): void {
  const listed = new Set<Entry>();
  for (const part of ['in_progress', 'pending', 'completed']) {
    for (const item of queue.get(part)?.items() ?? []) {
      const entry = entries.find(({ feature }) => feature.id === item.text());
      if (!entry)
        throw item.error(`the queue lists ${quoted(item.text())}, which is not a feature; correct or remove it.`);
      if (listed.has(entry)) throw item.error(`the queue lists ${quoted(item.text())} twice; keep one of them.`);
      entry.rank[0] = listed.size;
      entry.feature.done ||= part === 'completed';
      listed.add(entry);
    }
  }
}

function byRank({ rank: first }: Entry, { rank: second }: Entry): number {
  const at = first.findIndex((value, index) => value !== second[index]);
  return at < 0 ? 0 : Math.sign((first[at] ?? 0) - (second[at] ?? 0));
}

/** The features, in the order in which ready ones are taken. Throws BadInput that names the file and the place. */
export function readFeatures(text: string, fileName: string): Feature[] {
  const root = readJson(text, fileName);
  const list = root.type === 'Array' ? root : root.get('features');
  if (!list) throw root.error('there is no "features"; give them as a list, or as an object by id.');
  if (list.type !== 'Array' && list.type !== 'Object')
    throw list.error('"features" must be a list, or an object by id.');
  const entries = readEntries(list);

  const [problem] = graphFaults(
    entries.map(({ feature }) => feature),
    'feature',
  );
  if (problem) {
    const { source, feature } = entries[problem.index] as Entry;
    const twice = entries.slice(0, problem.index).some((earlier) => earlier.feature.id === feature.id);
    const place = twice ? source.get('id') : source.get(...DEPENDENCIES);
    throw (place ?? source).error(`${problem.message}; ${twice ? 'give each its own' : 'correct the dependencies'}.`);
  }
  const queue = root === list ? undefined : root.get('queue');
  if (queue) applyQueue(queue, entries);
  return entries.sort(byRank).map(({ feature }) => feature);
}
