import type { ReactNode } from 'react';
import { type Cell, type Dependent, layersOf } from '../model/layers';
import type { Mark } from '../model/words';
import { Scroller } from '../parts/blocks';
import { Icon } from '../parts/marks';

const NODE = { width: 200, height: 58 };
const GAP = { x: 56, y: 16 };

const cornerOf = ({ column, row }: Cell): { left: number; top: number } => ({
  left: column * (NODE.width + GAP.x),
  top: row * (NODE.height + GAP.y),
});

const bend = (x: number, from: number, to: number): string =>
  `C${x + GAP.x / 2} ${from} ${x + GAP.x / 2} ${to} ${x + GAP.x} ${to}`;

/** An edge that passes other columns runs between their rows, so that it seems to touch none of their nodes. */
function edge(from: Cell, to: Cell): string {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const [x, y, endY] = [start.left + NODE.width, start.top + NODE.height / 2, end.top + NODE.height / 2];
  if (to.column === from.column + 1) return `M${x} ${y}${bend(x, y, endY)}`;
  const between = start.top + NODE.height + GAP.y / 2;
  return `M${x} ${y}${bend(x, y, between)}H${end.left - GAP.x}${bend(end.left - GAP.x, between, endY)}`;
}

export function TaskGraph({ nodes }: { nodes: (Dependent & { title: string; mark: Mark })[] }): ReactNode {
  const cells = layersOf(nodes);
  const corners = [...cells.values()].map(cornerOf);
  const size = {
    width: Math.max(...corners.map(({ left }) => left)) + NODE.width,
    height: Math.max(...corners.map(({ top }) => top)) + NODE.height + GAP.y,
  };
  const edgesTo = ({ id, depends_on }: Dependent): string[] =>
    depends_on.flatMap((need) => cells.get(need) ?? []).map((from) => edge(from, cells.get(id)!));
  return (
    <Scroller label="Task graph" className="graph">
      <div style={size}>
        <svg {...size} aria-hidden="true">
          <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6">
            <path d="M0 0l8 4-8 4z" />
          </marker>
          {nodes.map((node) => (
            <path key={node.id} className="edge" d={edgesTo(node).join('')} markerEnd="url(#arrow)" />
          ))}
        </svg>
        {nodes.map(({ id, title, mark }) => (
          <div key={id} className={`node ${mark.tone}`} style={{ ...NODE, ...cornerOf(cells.get(id)!) }} title={title}>
            <span className="verdict">
              <Icon tone={mark.tone} />
              <span className="clipped">
                {id} · {mark.label}
              </span>
            </span>
            <span className="clipped">{title}</span>
          </div>
        ))}
      </div>
    </Scroller>
  );
}
