export interface Cell {
  column: number;
  row: number;
}

export interface Dependent {
  id: string;
  depends_on: string[];
}

/** Puts each node one column after the last that it depends on, in the plan's order. The server allows no cycle. */
export function layersOf(nodes: readonly Dependent[]): Map<string, Cell> {
  const needs = new Map(nodes.map(({ id, depends_on }) => [id, depends_on]));
  const columns = new Map<string, number>();
  const columnOf = (id: string): number => {
    const column = columns.get(id) ?? Math.max(-1, ...(needs.get(id) ?? []).map(columnOf)) + 1;
    columns.set(id, column);
    return column;
  };
  const heights: number[] = [];
  return new Map(
    nodes.map(({ id }) => {
      const column = columnOf(id);
      const row = heights[column] ?? 0;
      heights[column] = row + 1;
      return [id, { column, row }];
    }),
  );
}
