import type { CellRuler } from './contracts.js';
import type { Polyline } from './polyline.js';
import type { Tolls } from './tolls.js';

/** Lays a ruler from one point of a line to another. */
export function lay(ruler: CellRuler, { xs, ys }: Polyline, from: number, to: number): void {
  ruler.fromX = xs[from];
  ruler.fromY = ys[from];
  ruler.toX = xs[to];
  ruler.toY = ys[to];
}

/** Fills in the costs of a line that is known to be open. */
export function price(ruler: CellRuler, line: Polyline, tolls: Tolls): void {
  for (let index = 1; index < line.length; index++) {
    lay(ruler, line, index - 1, index);
    ruler.walk(tolls, false);
    line.costs[index] = line.costs[index - 1] + ruler.cost;
  }
}

/** Whether the disc can go between the ruler's end and a node, in a step that sneaks into no one-way cell. */
export function isShortStep(ruler: CellRuler, node: number): boolean {
  const { lattice, toX, toY } = ruler;
  ruler.endAt(node);
  ruler.fromX = toX;
  ruler.fromY = toY;
  const isOpenThere = lattice.walls.cells.oneWayCount === 0 || ruler.isOpen();
  ruler.fromX = ruler.toX;
  ruler.fromY = ruler.toY;
  ruler.toX = toX;
  ruler.toY = toY;
  return isOpenThere && ruler.isOpen();
}
