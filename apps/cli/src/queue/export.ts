// A queue's state as files, for people and programs that do not talk to the server.
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput, messageOf, type RunDetail } from '@slipway/contracts';
import { descriptionOf } from '@slipway/feature-lists';
import { Progress } from '../follow/progress';
import type { History, QueueHistory } from './history';

const FILES = { features: 'features.json', current: 'current-task.json', log: 'implementation-log.jsonl' } as const;
const STATUSES = {
  done: 'completed',
  running: 'in_progress',
  stopped: 'blocked',
  held: 'pending',
  pending: 'pending',
} as const;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function subtasksOf(run: RunDetail | undefined): object[] {
  return (run?.tasks ?? []).map(({ id, title, status }) => ({ id, title, status: STATUSES[status] }));
}

/** In the shape with a `queue`, so that it can be given to `slipway queue` in turn. */
function featuresFile({ run: { features = [] }, children }: QueueHistory): object {
  const ids = (...statuses: string[]): string[] =>
    features.filter(({ status }) => statuses.includes(status)).map(({ id }) => id);
  const entries = features.map((feature): [string, object] => {
    const child = children.find(({ run }) => run.id === feature.run)?.run;
    const entry = {
      name: feature.title,
      description: descriptionOf(feature),
      status: STATUSES[feature.status],
      acceptanceCriteria: feature.criteria.map(({ description }) => description),
      dependencies: feature.depends_on,
      subtasks: subtasksOf(child),
      run: feature.run,
      delivered: feature.delivered,
      blocker: child?.result?.blocker,
    };
    return [feature.id, entry];
  });
  const queue = { pending: ids('pending', 'held'), in_progress: ids('running', 'stopped'), completed: ids('done') };
  return { features: Object.fromEntries(entries), queue };
}

function currentTask({ run: queue, children }: QueueHistory): object {
  const having = (wanted: string): string | null | undefined =>
    queue.features?.find(({ status }) => status === wanted)?.run;
  const id = having('running') ?? having('stopped');
  const child = children.find(({ run }) => run.id === id)?.run;
  const { state, next = null, result } = child ?? queue;
  const about = { queue: queue.id, feature: child?.name ?? null, run: child?.id ?? null };
  return { ...about, state, subtasks: subtasksOf(child), blocker: result?.blocker ?? null, next };
}

function logOf({ run, events }: History): { timestamp: string }[] {
  const progress = new Progress();
  return events.flatMap((event) => {
    const message = progress
      .lines(event)
      .map(({ text }) => text)
      .join('\n');
    return {
      timestamp: event.time,
      feature: run.name ?? null,
      run: run.id,
      event: event.name,
      ...(message && { message }),
    };
  });
}

function checkpointsOf({ run, events }: History): [string, string][] {
  return events.flatMap((event): [string, string][] => {
    if (event.name !== 'task.completed' && event.name !== 'commit.created' && event.name !== 'commit.folded') return [];
    const id = `${run.id}-${event.sequence}`;
    const made = event.name === 'commit.created' ? event.data.cause : 'fold';
    const cause = event.name === 'task.completed' ? { cause: 'task', task: event.data.task_id } : { cause: made };
    const checkpoint = {
      id,
      timestamp: event.time,
      feature: run.name,
      run: run.id,
      commit: event.data.commit.sha,
      ...cause,
    };
    return [[join('checkpoints', `${id}.json`), json(checkpoint)]];
  });
}

/** Refuses a folder that cannot be used before any work is paid for. */
export async function prepareExport(folder: string, featureList: string): Promise<void> {
  const own = await stat(featureList);
  for (const name of Object.values(FILES)) {
    const there = await stat(join(folder, name)).catch(() => null);
    if (there?.dev === own.dev && there.ino === own.ino)
      throw new BadInput(`--export would write over your own ${join(folder, name)}; give it another folder.`);
  }
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new BadInput(`The folder ${folder} cannot be made (${messageOf(error)}); give --export another.`);
  });
}

export async function exportQueue(folder: string, queue: QueueHistory): Promise<void> {
  const log = [queue, ...queue.children]
    .flatMap(logOf)
    .sort((first, second) => Date.parse(first.timestamp) - Date.parse(second.timestamp));
  const files: [string, string][] = [
    [FILES.features, json(featuresFile(queue))],
    [FILES.current, json(currentTask(queue))],
    [FILES.log, log.map((entry) => `${JSON.stringify(entry)}\n`).join('')],
    ...queue.children.flatMap(checkpointsOf),
  ];
  await mkdir(join(folder, 'checkpoints'), { recursive: true });
  for (const [name, text] of files) await writeFile(join(folder, name), text);
}
