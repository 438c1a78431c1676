import type { Feed } from '../client/feed';

interface Timed {
  time: string;
}

interface Shown<Item> {
  item: Item;
  show: () => void;
}

type Records<Item> = AsyncGenerator<Shown<Item>, undefined>;

interface Head {
  first: Shown<Timed> | undefined;
  rest: Records<Timed>;
}

/** A feed whose records know how they are shown, so that feeds of any kind can be read together. */
export interface Tap<Item extends Timed = Timed> {
  stored(): Records<Item>;
  live(signal: AbortSignal): Records<Item>;
}

export function tap<Item extends Timed>(
  feed: Pick<Feed<Item>, 'stored' | 'live'>,
  show: (item: Item) => void,
): Tap<Item> {
  async function* records(items: AsyncIterable<Item>): Records<Item> {
    for await (const item of items) yield { item, show: () => show(item) };
  }
  return { stored: () => records(feed.stored()), live: (signal) => records(feed.live(signal)) };
}

/** Shows what the taps have stored, oldest first. Showing a record may add taps at the end of the list. */
export async function pourInOrder(taps: () => readonly Tap[]): Promise<void> {
  const read = async (rest: Records<Timed>): Promise<Head> => ({ rest, first: (await rest.next()).value });
  const heads: Head[] = [];
  for (;;) {
    const added = taps().slice(heads.length);
    heads.push(...(await Promise.all(added.map((source) => read(source.stored())))));
    let oldest: Head | undefined;
    for (const head of heads)
      if (head.first && (!oldest?.first || head.first.item.time < oldest.first.item.time)) oldest = head;
    if (!oldest?.first) return;
    oldest.first.show();
    Object.assign(oldest, await read(oldest.rest));
  }
}
