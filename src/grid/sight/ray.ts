import { isOpaque } from '../../core/cells/cells.js';
import { cellOf, TOUCH } from '../../core/cells/units.js';
import { distance, type Cell, type Point } from '../../core/point.js';
import type { RayHit } from '../../core/sight.js';
import type { SquareBoard } from '../board.js';

/**
 * Whether a segment touches an opaque cell anywhere but at its ends. Unless it starts inside a wall, the first
 * such cell is put in `struck`. It steps along its longer axis, u, and each step covers up to three cells of v.
 */
export function meetsOpaque(board: SquareBoard, from: Point, to: Point, struck?: Cell): boolean {
  const { frame, cells } = board;
  const fromX = frame.column(from);
  const fromY = frame.row(from);
  const toX = frame.column(to);
  const toY = frame.row(to);
  if (isOpaque(cells, cellOf(fromX), cellOf(fromY)) && opaqueRound(board, from) === 0b1111) return true;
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
  const oneEnd = cellOf(Math.min(fromV, toV));
  const otherEnd = cellOf(Math.ceil(Math.max(fromV, toV)) - 1);
  const isForward = toU > fromU;
  let u = cellOf(isForward ? fromU : Math.ceil(fromU) - 1);
  for (; isForward ? u < toU : u + 1 > toU; u += isForward ? 1 : -1) {
    const first = Math.max(cellOf(low + slope * u), Math.min(oneEnd, otherEnd));
    const last = Math.min(cellOf(high + slope * u), Math.max(oneEnd, otherEnd));
    for (let count = 0; count <= last - first; count++) {
      const v = toV > fromV ? first + count : last - count;
      const x = isSteep ? v : u;
      const y = isSteep ? u : v;
      if (!isOpaque(cells, x, y)) continue;
      if (struck) {
        struck.x = x;
        struck.y = y;
      }
      return true;
    }
  }
  return false;
}

export function castRay(board: SquareBoard, from: Point, to: Point): RayHit | undefined {
  const { frame } = board;
  const struck = { x: NaN, y: NaN };
  if (!meetsOpaque(board, from, to, struck)) return undefined;
  const length = distance(from, to);
  const dx = length ? (to.x - from.x) / length : 1;
  const dy = length && (to.y - from.y) / length;
  const untilX = dx && (struck.x + Number(dx < 0) - frame.column(from)) / dx;
  const untilY = dy && (struck.y + Number(dy < 0) - frame.row(from)) / dy;
  const reach = Math.max(untilX, untilY, 0) * frame.cellSize || 0;
  const point = { x: from.x + reach * dx, y: from.y + reach * dy };
  // Of the faces between the cells round the point, it strikes the one that faces it most squarely.
  const round = opaqueRound(board, point);
  let normal = { x: 0 - dx, y: 0 - dy };
  let least = Infinity;
  for (let face = 0; face < 4; face++) {
    const x = face < 2 ? ((round >> (2 * face)) & 1) - ((round >> (2 * face + 1)) & 1) : 0;
    const y = face < 2 ? 0 : ((round >> (face - 2)) & 1) - ((round >> face) & 1);
    if ((x || y) && x * dx + y * dy < least) [normal, least] = [{ x, y }, x * dx + y * dy];
  }
  return { point, normal, distance: reach };
}

/** A bit for each opaque cell at a point's top left, top right, bottom left and bottom right. They may be one cell. */
function opaqueRound({ frame, cells }: SquareBoard, point: Point): number {
  let bits = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = cellOf(frame.column(point) - (corner & 1 ? 0 : TOUCH / 2));
    const y = cellOf(frame.row(point) - (corner & 2 ? 0 : TOUCH / 2));
    if (isOpaque(cells, x, y)) bits |= 1 << corner;
  }
  return bits;
}
