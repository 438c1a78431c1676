import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useRef } from 'react';

const ROW_PX = 29;

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => number;
  children: (item: Item) => ReactNode;
}

/** Draws only the rows in view. While it is scrolled to its end, it follows what is added. */
export function LongList<Item>({ label, items, keyOf, children }: LongListProps<Item>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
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
          return (
            <li
              key={keyOf(item)}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ transform: `translateY(${start}px)` }}
            >
              {children(item)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
