// Ties a run to its pull request: one that has delivered it, or one that revises or checks it.
import type { PullHeader } from '@slipway/contracts';
import { later, type Context } from '../context';
import { stale, withReply } from '../item';
import { settleRuns } from '../item-runs';
import type { Judged, RunView } from '../run-view';
import { answerKey, urlOf, withFact, type Inherited, type WatchedPull } from './state';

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
      Pick<WatchedPull, 'after' | 'below' | 'queue' | 'ours' | 'deletes_branch'> & {
        type: 'delivery';
        tested: Judged;
      });

export function attach(before: WatchedPull, run: Attachment, context: Context): WatchedPull {
  const isKnown = before.run_id === run.run_id || before.runs.some(({ id }) => id === run.run_id);
  const { inherited } = run.follow || before.inherited === null ? run : before;
  const resumed = run.follow && { follow: true, stopped: null, counted_from: before.runs.length };
  const pull = { ...before, url: before.url ?? run.url, ...resumed };
  // The pull request has started this run itself, or the run has been given `--follow` since.
  if (isKnown) return pull;
  if (run.type === 'delivery') return attachDelivery({ ...pull, inherited }, run, context);
  const open = { id: run.run_id, type: run.type, by: null, head: null, end: null };
  // The options of a check were meant for that check.
  const kept = run.type === 'check' && !run.follow ? before.inherited : inherited;
  return stale({ ...pull, inherited: kept, runs: [...pull.runs, open] });
}

function attachDelivery(
  pull: WatchedPull,
  run: Attachment & { type: 'delivery' },
  { time, config }: Context,
): WatchedPull {
  const { run_id, url, branch, base, head, from_fork, after, below, queue, ours, deletes_branch, tested } = run;
  if (pull.run_id !== null) {
    const end = { state: 'completed', reason: '', usd: 0 } as const;
    const known = {
      ...pull,
      runs: [...pull.runs, { id: run_id, type: 'revision' as const, by: null, head: null, end }],
    };
    return stale(revised(judged(known, tested), { run_id, head }, time));
  }
  const first = opened(
    judged({ ...pull, after, below, queue, ours, deletes_branch }, tested),
    { run_id, branch, head },
    time,
  );
  if (pull.header) return stale(first);
  // The run has only just seen it.
  const header = { state: 'open', url, branch, base, head, from_fork, draft: false, merge_commit: null } as const;
  return { ...first, header, freshness: 'fresh', look_at: later(time, config.poll_s) };
}

/** The latest verdict on a commit is the one that counts, as it is on the forge. */
function judged(pull: WatchedPull, { head, base, on, passed }: Judged): WatchedPull {
  const others = pull.tested.filter((one) => one.head !== head || one.base !== base);
  return { ...pull, tested: passed ? [...others, { head, base, on }] : others };
}

function opened(
  pull: WatchedPull,
  { run_id, branch, head }: Record<'run_id' | 'branch' | 'head', string>,
  time: string,
): WatchedPull {
  return withFact({ ...pull, run_id }, { name: 'pull.opened', data: { url: urlOf(pull), branch, head } }, time);
}

function revised(pull: WatchedPull, { run_id, head }: Record<'run_id' | 'head', string>, time: string): WatchedPull {
  return withFact(pull, { name: 'pull.revised', data: { url: urlOf(pull), head, run_id } }, time);
}

function ended(before: WatchedPull, run: RunView, time: string): WatchedPull {
  if (!run.judged) return before;
  const { by = null } = before.runs.find(({ id }) => id === run.id) ?? {};
  const pull = judged(by !== null && run.summary !== null ? withReply(before, by, run.summary) : before, run.judged);
  if (run.pull_request === null) return pull;
  const delivery = { run_id: run.id, branch: pull.header?.branch ?? '', head: run.judged.head };
  // The events of a person's pull request begin with its first revision.
  return withRestOfComments(revised(pull.run_id === null ? opened(pull, delivery, time) : pull, delivery, time), run);
}

/** A revision takes only so many comments. Those that it has left start the next one. */
function withRestOfComments(pull: WatchedPull, { comments }: RunView): WatchedPull {
  if (comments.length === 0) return pull;
  const left = (pull.activity?.comments ?? []).flatMap(({ id }) => (comments.includes(id) ? [] : [answerKey(id)]));
  return { ...pull, done: pull.done.filter((key) => !left.includes(key)) };
}

/** Takes in the runs that have ended. What was seen before may be from before their pushes and their answers. */
export function settlePullRuns(before: WatchedPull, context: Context): WatchedPull {
  const { item, ended: runs } = settleRuns(before, context);
  return runs.reduce((pull, run) => stale(ended(pull, run, context.time)), item);
}
