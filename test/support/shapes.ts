import type { Cell, Point, Random, Shape } from 'polku';
import { at, cellBox, cornersOf, isInPolygon, pairsOf, segmentToBox } from './geometry.js';
import type { Model } from './model.js';
import { listOf } from './property.js';

export const SHAPE_KINDS = ['box', 'turned box', 'circle', 'polygon', 'line', 'capsule'] as const;

/** In cells: an overlap this deep must count, and one as shallow as rounding must not. */
const CLEAR_OVERLAP = 1e-6;
const ROUNDING = 1e-11;

/** A shape on or near the map. An aligned one has its measures on half cells, so it often just touches a cell. */
export function randomShape(
  random: Random,
  model: Model,
  kind = random.pick(SHAPE_KINDS),
  isAligned = false,
): Shape {
  const align = (value: number) => (isAligned ? Math.round(2 * value) / 2 : value);
  const length = (most: number) => align(random.between(isAligned ? 0.5 : 0.05, most)) * model.cellSize;
  const centre = at(random.between(-2, model.width + 1), random.between(-2, model.height + 1));
  const around = (angle: number, reach: number) =>
    model.toWorld(at(align(centre.x + reach * Math.cos(angle)), align(centre.y + reach * Math.sin(angle))));

  if (kind === 'circle') return { kind, ...around(0, 0), radius: length(4) };
  if (kind === 'box' || kind === 'turned box') {
    const turn = isAligned ? (random.integer(-4, 4) * Math.PI) / 2 : random.between(-7, 7);
    const box = { kind: 'box', ...around(0, 0), width: length(7), height: length(7) } as const;
    return kind === 'box' ? box : { ...box, rotation: turn };
  }
  if (kind === 'polygon') {
    // Corners in order of their angle round a centre make an outline that is often concave but never crossed.
    const count = random.integer(4, 7);
    const angles = listOf(count, (index) => ((index + random.between(0.2, 0.8)) * 2 * Math.PI) / count);
    const points = angles.map((angle) => around(angle, random.between(1.5, 7)));
    return { kind, points: random.chance(0.5) ? points : points.reverse() };
  }
  const points = listOf(random.integer(2, 4), () => around(random.between(0, 7), random.between(0, 7)));
  return kind === 'line' ? { kind, points } : { kind: 'line', points, radius: length(2) };
}

export function pointsOf(shape: Shape): Point[] {
  if (shape.kind === 'circle') return [shape, shape];
  if (shape.kind !== 'box') return shape.points;
  const { x, y, width, height, rotation = 0 } = shape;
  const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
  return cornersOf({ left: -width / 2, top: -height / 2, right: width / 2, bottom: height / 2 }).map(
    (corner) =>
      at(x + width / 2 + corner.x * cos - corner.y * sin, y + height / 2 + corner.x * sin + corner.y * cos),
  );
}

/** Judges by brute force whether a shape covers a cell: 'yes', 'no', or 'either' where both are allowed. */
export function coverageOf(model: Model, shape: Shape, margin = 0) {
  const points = pointsOf(shape).map((point) => model.toCells(point));
  const isFilled = shape.kind === 'box' || shape.kind === 'polygon';
  const edges = pairsOf(isFilled ? [...points, points[0]] : points);
  const radius = (('radius' in shape ? shape.radius : 0) + Math.max(margin, 0)) / model.cellSize;
  const depth = Math.max(-margin, 0) / model.cellSize;
  const reaches = (cell: Cell, inset: number, reach: number) =>
    edges.some(([a, b]) => segmentToBox(a, b, cellBox(cell, Math.min(inset, 0.5))) <= reach) ||
    (isFilled && isInPolygon(at(cell.x + 0.5, cell.y + 0.5), points));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - radius - 2, Math.max(...xs) + radius + 1];
  const [top, bottom] = [Math.min(...ys) - radius - 2, Math.max(...ys) + radius + 1];

  return (cell: Cell) => {
    if (cell.x < left || cell.x > right || cell.y < top || cell.y > bottom) return 'no';
    if (reaches(cell, depth + CLEAR_OVERLAP, radius)) return 'yes';
    if (reaches(cell, depth + ROUNDING, radius)) return 'either';
    // So that it cannot leak, a line may also take any cell that it touches, whatever the margin.
    return shape.kind === 'line' && reaches(cell, -CLEAR_OVERLAP, 0) ? 'either' : 'no';
  };
}

/** A random shape that leaves no cell in doubt, and the cells that it covers. */
export function randomFootprint(random: Random, model: Model): { shape: Shape; cells: Cell[] } {
  for (;;) {
    const kind = random.pick(SHAPE_KINDS);
    const shape = randomShape(random, model, kind, kind === 'box' && random.chance(0.5));
    const verdicts = model.cells.map(coverageOf(model, shape));
    if (!verdicts.includes('either')) {
      return { shape, cells: model.cells.filter((_, index) => verdicts[index] === 'yes') };
    }
  }
}
