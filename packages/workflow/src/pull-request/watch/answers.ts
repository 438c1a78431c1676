// What the answers to `poll` and `compare` mean.
import type { JobOutput } from '@slipway/contracts';
import { later, type Context } from '../context';
import { stale } from '../item';
import { newsAfterPoll, soonestPollAt } from './pace';
import { isItem, tipOf, withItem, withPull, type Watch, type WatchedItem, type Asked } from './state';

export function afterPoll(before: Watch, asked: Asked<'poll'>, found: JobOutput<'poll'>, context: Context): Watch {
  const { time } = context;
  const tips = new Map(found.tips.map(({ branch, sha }) => [branch, sha]));
  const wasPushedTo = (item: WatchedItem): boolean =>
    item.kind === 'pull' &&
    item.header?.state === 'open' &&
    !item.header.from_fork &&
    (tips.get(item.header.branch) ?? item.header.head) !== item.header.head;
  const bases = new Set(before.items.map((item) => item.kind === 'pull' && item.header?.base));
  const cursor = [before.cursor, ...found.changed.map(({ updated_at }) => updated_at)].sort().at(-1) ?? before.cursor;
  let watch: Watch = {
    ...before,
    cursor,
    news_at: newsAfterPoll(before, cursor !== before.cursor, context),
    listed_label: asked.intake_label ?? before.listed_label,
    tips: found.tips.filter(({ branch }) => bases.has(branch)),
    poll_at: before.poll_at === null ? later(time, context.config.poll_s) : soonestPollAt(context),
    items: before.items.map((item) => (wasPushedTo(item) ? stale(item) : item)),
  };
  for (const { updated_at, ...ref } of found.changed) {
    const known = watch.items.find(isItem(ref));
    if (known ? known.listed_at === updated_at : !context.intake) continue;
    watch = withItem(watch, ref, time, (item) => stale({ ...item, listed_at: updated_at, quiet_since: time }));
  }
  return found.labelled.reduce((soFar, number) => withItem(soFar, { kind: 'issue', number }, time, stale), watch);
}

export function afterCompare(
  before: Watch,
  asked: Asked<'compare'>,
  { compared }: JobOutput<'compare'>,
  { time }: Pick<Context, 'time'>,
): Watch {
  const positions = new Map(compared.map(({ number, position }) => [number, position]));
  const tips = new Map(before.tips.map(({ branch, sha }) => [branch, sha]));
  for (const { number, base } of asked.pulls) {
    const tip = positions.get(number)?.tip;
    if (tip) tips.set(base, tip);
  }
  const watch = { ...before, tips: [...tips].map(([branch, sha]) => ({ branch, sha })) };
  return asked.pulls.reduce((soFar, { number, head, base, reviewed_on }) => {
    const position = positions.get(number) ?? null;
    const tip = position?.tip ?? tipOf(watch, base);
    return withPull(soFar, number, time, (pull) => ({ ...pull, compared: { head, base, tip, reviewed_on, position } }));
  }, watch);
}
