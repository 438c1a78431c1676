// Ties a run to its pull request: one that has delivered it, or one that revises or checks it.
import type { PullHeader } from '@slipway/contracts';
import { later, type Context } from '../context';
import { stale } from '../item';
import { settleRuns } from '../item-runs';
import type { RunView } from '../run-view';
import { urlOf, withFact, type Inherited, type WatchedPull } from './state';

interface AnyAttachment {
  run_id: string;
  number: number;
  url: string;
  follow: boolean;
  inherited: Inherited;
}

export type Attachment =
  | (AnyAttachment & { type: 'revision' | 'check' })
  | (AnyAttachment &
      Pick<PullHeader, 'branch' | 'base' | 'head' | 'from_fork'> &
      Pick<WatchedPull, 'after' | 'below' | 'queue' | 'ours' | 'deletes_branch'> & { type: 'delivery' });

export function attach(before: WatchedPull, run: Attachment, { time, config }: Context): WatchedPull {
  // The pull request has started this run itself.
  if (before.runs.some(({ id }) => id === run.run_id)) return before;
  const resumed = run.follow && { follow: true, stopped: null, counted_from: before.runs.length };
  const pull = { ...before, url: before.url ?? run.url, inherited: run.inherited, ...resumed };
  if (run.type !== 'delivery')
    return stale({ ...pull, runs: [...pull.runs, { id: run.run_id, type: run.type, head: null, end: null }] });

  const { run_id, url, branch, base, head, from_fork, after, below, queue, ours, deletes_branch } = run;
  const header = { state: 'open', url, branch, base, head, from_fork, draft: false, merge_commit: null } as const;
  if (pull.run_id !== null) return delivered(pull, { run_id, branch, head }, time);
  const first = delivered({ ...pull, after, below, queue, ours, deletes_branch }, { run_id, branch, head }, time);
  if (pull.header) return first;
  // The run has only just seen it.
  return { ...first, header, freshness: 'fresh', look_at: later(time, config.poll_s) };
}

function delivered(
  before: WatchedPull,
  { run_id, branch, head }: { run_id: string; branch: string; head: string },
  time: string,
): WatchedPull {
  const url = urlOf(before);
  const pull = stale({ ...before, run_id: before.run_id ?? run_id, tested: [...before.tested, head] });
  if (before.run_id !== null) return withFact(pull, { name: 'pull.revised', data: { url, head, run_id } }, time);
  return withFact(pull, { name: 'pull.opened', data: { url, branch, head } }, time);
}

function ended(pull: WatchedPull, { id: run_id, tested: head, pull_request }: RunView, time: string): WatchedPull {
  if (head === null) return pull;
  const isCheck = pull.runs.some(({ id, type }) => id === run_id && type === 'check');
  if (isCheck || pull_request === null) return { ...pull, tested: [...pull.tested, head] };
  const revised = delivered(pull, { run_id, branch: pull.header?.branch ?? '', head }, time);
  // The first revision of a person's pull request is where its events begin.
  return pull.run_id === null
    ? withFact(revised, { name: 'pull.revised', data: { url: urlOf(pull), head, run_id } }, time)
    : revised;
}

/** Takes in the runs that have ended. What was seen before may be from before their pushes and their answers. */
export function settlePullRuns(before: WatchedPull, context: Context): WatchedPull {
  const { item, ended: runs } = settleRuns(before, context);
  return runs.reduce((pull, run) => stale(ended(pull, run, context.time)), item);
}
