import type { Feed } from '../client/feed';

interface Timed {
  time: string;
}

interface ShowableRecord<Item> {
  item: Item;
  show: () => void;
}

type Records<Item> = AsyncGenerator<ShowableRecord<Item>, undefined>;

interface Cursor {
  first: ShowableRecord<Timed> | undefined;
  rest: Records<Timed>;
}

/** A feed whose records each carry the function that shows them, so that events and traces can be merged. */
export interface ShownFeed<Item extends Timed = Timed> {
  stored(): Records<Item>;
  live(signal: AbortSignal): Records<Item>;
}

export function showWith<Item extends Timed>(
  feed: Pick<Feed<Item>, 'stored' | 'live'>,
  show: (item: Item) => void,
): ShownFeed<Item> {
  async function* records(items: AsyncIterable<Item>): Records<Item> {
    for await (const item of items) yield { item, show: () => show(item) };
  }
  return { stored: () => records(feed.stored()), live: (signal) => records(feed.live(signal)) };
}

/** Shows the feeds' stored records, oldest first. Showing a record may add feeds at the end of the list. */
export async function showInOrder(feeds: () => readonly ShownFeed[]): Promise<void> {
  const read = async (rest: Records<Timed>): Promise<Cursor> => ({ rest, first: (await rest.next()).value });
  const cursors: Cursor[] = [];
  for (;;) {
    const added = feeds().slice(cursors.length);
    cursors.push(...(await Promise.all(added.map((source) => read(source.stored())))));
    let oldest: Cursor | undefined;
    for (const cursor of cursors)
      if (cursor.first && (!oldest?.first || cursor.first.item.time < oldest.first.item.time)) oldest = cursor;
    if (!oldest?.first) return;
    oldest.first.show();
    Object.assign(oldest, await read(oldest.rest));
  }
}
