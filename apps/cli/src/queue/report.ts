// The report that is printed when a queue ends or stops.
import { type ChangedFile, count, describeSync, messageOf, type RunDetail } from '@slipway/contracts';
import { isTestPath } from '@slipway/gates';
import type { Client } from '../client/client';
import { shorten, costOf } from '../follow/format';
import type { GlobalOptions } from '../options';
import { print, table, tell } from '../output';
import type { History, QueueHistory } from './history';

const STATUS_LABELS = {
  done: 'done',
  running: 'at work',
  stopped: 'stopped',
  held: 'held back',
  pending: 'not started',
} as const;

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function duration(ms: number): string {
  const [seconds, minutes] = [Math.round(ms / 1000), Math.round(ms / 60_000)];
  if (seconds < 120) return `${seconds} s`;
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Leaves out the time for which the queue waited for a person. */
function timeAtWork({ events }: History): number {
  let stopped = false;
  return sum(
    events.map(({ name, time }, index) => {
      if (name === 'run.blocked' || name === 'run.waiting') stopped = true;
      else if (name === 'run.resumed' || name === 'run.transitioned' || name === 'child.started') stopped = false;
      return stopped ? 0 : Date.parse(events[index + 1]?.time ?? time) - Date.parse(time);
    }),
  );
}

function filesOf({ events }: History): ChangedFile[] {
  return events.findLast((event) => event.name === 'change.surveyed')?.data.files ?? [];
}

function summaryOf({ features = [] }: RunDetail): string {
  const groups = Object.entries(STATUS_LABELS).flatMap(([wanted, label]) => {
    const ids = features.filter(({ status }) => status === wanted).map(({ id }) => id);
    return ids.length > 0 ? [`${ids.length} ${label} (${shorten(ids.join(', '), 200)})`] : [];
  });
  return `${count(features.length, 'feature')}: ${groups.join(', ')}.`;
}

function reportLines(queue: QueueHistory, sync: string): string[] {
  const tasks = queue.children.flatMap(({ run }) => run.tasks);
  // A feature that merges others has their files in its change too.
  const files = queue.children.flatMap(filesOf);
  const paths = (some: ChangedFile[]): Set<string> => new Set(some.map(({ path }) => path));
  const tests = files.filter(({ path, status }) => isTestPath(path) && status !== 'deleted');
  const added = paths(tests.filter(({ status }) => status === 'added')).size;
  const edited = paths(tests).size - added;
  return table([
    ['Subtasks done:', `${tasks.filter(({ status }) => status === 'done').length}/${tasks.length}`],
    ['Review rounds:', String(sum(queue.children.map(({ run }) => run.reviews)))],
    ['Files changed:', String(paths(files).size)],
    ['Tests added:', `${count(added, 'file')}${edited > 0 ? `, and ${edited} edited` : ''}`],
    ['Time:', duration(timeAtWork(queue))],
    ['Cost:', costOf(queue.run.cost)],
    ['Knowledge sync:', sync],
    ['Summary:', summaryOf(queue.run)],
  ]);
}

async function syncOf(client: Client, { run, events }: History): Promise<string> {
  const [wishes] = events
    .flatMap((event) =>
      event.name === 'queue.revised' ? [event.data] : event.name === 'run.created' ? [event.data.queue] : [],
    )
    .slice(-1)
    .map((queue) => queue?.wishes);
  if (wishes?.sync_knowledge === false) return 'off for this queue (cloudSync)';
  // The features do not depend on the sync, so a failure to read its state is only shown.
  return client.syncState(run.id).then(
    (state) => shorten(describeSync(state)),
    (error: unknown) => `unknown: ${shorten(messageOf(error))}`,
  );
}

export async function printReport(client: Client, queue: QueueHistory, { json }: GlobalOptions): Promise<void> {
  (json ? tell : print)(['', ...reportLines(queue, await syncOf(client, queue))].join('\n'));
}
