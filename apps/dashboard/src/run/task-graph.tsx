import { Graph, layout } from '@dagrejs/dagre';
import { type ReactNode, useMemo } from 'react';
import type { Mark } from '../model/words';
import { Scroller } from '../parts/blocks';
import { Icon } from '../parts/marks';

const NODE = { width: 190, height: 62 };

interface Point {
  x: number;
  y: number;
}

export interface GraphNode {
  id: string;
  title: string;
  depends_on: string[];
  mark: Mark;
}

type Shape = [id: string, needs: string[]][];

function arrange(shape: Shape): { size: { width: number; height: number }; centres: Point[]; edges: Point[][] } {
  const size = { rankdir: 'LR' as const, nodesep: 14, ranksep: 44, marginx: 2, marginy: 2, width: 0, height: 0 };
  const graph = new Graph().setGraph(size);
  // Ids are somebody's text, and the library keeps its nodes in plain objects.
  const keys = new Map(shape.map(([id], index) => [id, `n${index}`]));
  const centres = shape.map(() => ({ ...NODE, x: 0, y: 0 }));
  const edges: { points: Point[] }[] = [];
  centres.forEach((centre, index) => graph.setNode(`n${index}`, centre));
  shape.forEach(([, needs], index) => {
    for (const from of new Set(needs.flatMap((need) => keys.get(need) ?? []))) {
      const edge = { points: [] };
      edges.push(edge);
      graph.setEdge(from, `n${index}`, edge);
    }
  });
  // It fills in the objects that it was given. Without the heuristic, tasks keep the plan's order.
  layout(graph, { disableOptimalOrderHeuristic: true });
  return { size: { width: size.width, height: size.height }, centres, edges: edges.map(({ points }) => points) };
}

export function TaskGraph({ nodes }: { nodes: GraphNode[] }): ReactNode {
  // Each refresh brings new objects, and only a new shape needs a new layout.
  const shape = JSON.stringify(nodes.map(({ id, depends_on }) => [id, depends_on]));
  const { size, centres, edges } = useMemo(() => arrange(JSON.parse(shape) as Shape), [shape]);
  return (
    <Scroller label="Task graph" className="graph">
      <div style={size}>
        <svg {...size} aria-hidden="true">
          <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <path d="M0 0l8 4-8 4z" />
          </marker>
          {edges.map((points, index) => (
            <polyline key={index} points={points.map(({ x, y }) => `${x},${y}`).join(' ')} markerEnd="url(#arrow)" />
          ))}
        </svg>
        {nodes.map(({ id, title, mark }, index) => {
          const { x, y } = centres[index]!;
          return (
            <div
              key={id}
              className={`node ${mark.tone}`}
              style={{ ...NODE, left: x - NODE.width / 2, top: y - NODE.height / 2 }}
              title={title}
            >
              <span className="verdict">
                <Icon tone={mark.tone} />
                <span className="clipped">
                  {id} · {mark.label}
                </span>
              </span>
              <span className="clipped">{title}</span>
            </div>
          );
        })}
      </div>
    </Scroller>
  );
}
