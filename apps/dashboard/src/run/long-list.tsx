import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Fold } from '../parts/blocks';

const ROW_PX = 29;

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => number;
  /** What opens under the item's line, if anything does. */
  detailOf: (item: Item) => ReactNode;
  children: (item: Item) => ReactNode;
}

/** Draws only the rows in view. While it is scrolled to its end, it follows what is added. */
export function LongList<Item>({ label, items, keyOf, detailOf, children }: LongListProps<Item>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // A row is dropped when it leaves the view, and has to come back as it was.
  const [opened] = useState(new Set<number>());
  const following = useRef(false);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW_PX,
    overscan: 12,
  });
  useEffect(() => {
    if (following.current && items.length > 0) list.scrollToIndex(items.length - 1, { align: 'end' });
  }, [list, items.length]);
  return (
    <div
      ref={box}
      className="scroller long-list"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < ROW_PX;
      }}
    >
      <ol style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index]!;
          const [key, detail] = [keyOf(item), detailOf(item)];
          return (
            <li
              key={key}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ transform: `translateY(${start}px)` }}
            >
              {detail ? (
                <Fold
                  summary={children(item)}
                  open={opened.has(key)}
                  onToggle={(open) => (open ? opened.add(key) : opened.delete(key))}
                >
                  {detail}
                </Fold>
              ) : (
                children(item)
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
