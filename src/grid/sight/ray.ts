import { checkPoint } from '../../core/checks.js';
import { distance, pulledIn, type Cell, type Point } from '../../core/point.js';
import type { RayHit } from '../../core/sight.js';
import type { Board } from '../board.js';
import { cellOf, TOUCH } from '../geometry/capsule.js';
import { OPAQUE, type Cells } from '../map/cells.js';

/** A ray is cut to this length, which can be squared. */
const LONGEST = 1e100;

/** All that is off the map is opaque. */
export function isOpaque(cells: Cells, x: number, y: number): boolean {
  return !cells.contains(x, y) || (cells.traits[y * cells.width + x] & OPAQUE) > 0;
}

/**
 * Whether a segment touches an opaque cell anywhere but at its ends. Unless it starts inside a wall, the first
 * such cell is put in `struck`. It steps along its longer axis, u, and each step covers up to three cells of v.
 */
export function meetsOpaque({ frame, cells }: Board, from: Point, to: Point, struck?: Cell): boolean {
  checkPoint('from', from);
  checkPoint('to', to);
  to = pulledIn(to, from, LONGEST);
  const fromX = frame.column(from);
  const fromY = frame.row(from);
  const toX = frame.column(to);
  const toY = frame.row(to);
  if (
    isOpaque(cells, Math.floor(fromX), Math.floor(fromY)) &&
    isOpaque(cells, Math.ceil(fromX) - 1, Math.floor(fromY)) &&
    isOpaque(cells, Math.floor(fromX), Math.ceil(fromY) - 1) &&
    isOpaque(cells, Math.ceil(fromX) - 1, Math.ceil(fromY) - 1)
  )
    return true;
  const isSteep = Math.abs(toY - fromY) > Math.abs(toX - fromX);
  const fromU = isSteep ? fromY : fromX;
  const fromV = isSteep ? fromX : fromY;
  const toU = isSteep ? toY : toX;
  const toV = isSteep ? toX : toY;
  if (fromU === toU) return false;
  // These come out the same to the last bit from either end, and so the cells do too.
  const slope = (toV - fromV) / (toU - fromU);
  const offset = Math.abs(fromU) < Math.abs(toU) ? fromV - fromU * slope : toV - toU * slope;
  const low = offset + Math.min(slope, 0) - TOUCH;
  const high = offset + Math.max(slope, 0) + TOUCH;
  // They are the wrong way round for a segment along a grid line, which touches both sides.
  const oneEnd = cellOf(Math.floor(Math.min(fromV, toV)));
  const otherEnd = cellOf(Math.ceil(Math.max(fromV, toV)) - 1);
  const step = toU > fromU ? 1 : -1;
  for (
    let u = step > 0 ? Math.floor(fromU) : Math.ceil(fromU) - 1;
    step > 0 ? u < toU : u + 1 > toU;
    u += step
  ) {
    const first = Math.max(Math.floor(low + slope * u), Math.min(oneEnd, otherEnd));
    const last = Math.min(Math.floor(high + slope * u), Math.max(oneEnd, otherEnd));
    for (let count = 0; count <= last - first; count++) {
      const v = toV > fromV ? first + count : last - count;
      const x = isSteep ? v : u;
      const y = isSteep ? u : v;
      if (!isOpaque(cells, x, y)) continue;
      if (struck) [struck.x, struck.y] = [x, y];
      return true;
    }
  }
  return false;
}

export function castRay(board: Board, from: Point, to: Point): RayHit | undefined {
  const { frame, cells } = board;
  const struck = { x: NaN, y: NaN };
  if (!meetsOpaque(board, from, to, struck)) return undefined;
  to = pulledIn(to, from, LONGEST);
  const length = distance(from, to);
  const dx = length ? (to.x - from.x) / length : 1;
  const dy = length && (to.y - from.y) / length;
  const untilX = dx && (struck.x + Number(dx < 0) - frame.column(from)) / dx;
  const untilY = dy && (struck.y + Number(dy < 0) - frame.row(from)) / dy;
  const reach = Math.max(untilX, untilY, 0) * frame.cellSize || 0;
  const point = { x: from.x + reach * dx, y: from.y + reach * dy };
  // The faces at the point are between the cells round it. On a seam or a corner, the squarest to the ray wins.
  const [topLeft, topRight, bottomLeft, bottomRight] = [0, 1, 2, 3].map((corner) =>
    Number(
      isOpaque(
        cells,
        Math.floor(frame.column(point) + (corner & 1 ? TOUCH : -TOUCH) / 2),
        Math.floor(frame.row(point) + (corner & 2 ? TOUCH : -TOUCH) / 2),
      ),
    ),
  );
  const normal = [
    { x: topLeft - topRight, y: 0 },
    { x: bottomLeft - bottomRight, y: 0 },
    { x: 0, y: topLeft - bottomLeft },
    { x: 0, y: topRight - bottomRight },
  ]
    .filter(({ x, y }) => x || y)
    .sort((a, b) => (a.x - b.x) * dx + (a.y - b.y) * dy)
    .at(0);
  return { point, normal: normal ?? { x: 0 - dx, y: 0 - dy }, distance: reach };
}
