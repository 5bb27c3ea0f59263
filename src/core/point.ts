/** A position in world units. Any object with `x` and `y` will do, such as a sprite; x grows right, y down. */
export interface Point {
  /** Grows to the right. */
  x: number;
  /** Grows downwards. */
  y: number;
}

/** The whole-number column and row of a grid cell. */
export interface Cell {
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function copyPoint({ x, y }: Point): Point {
  return { x, y };
}

/** The point that is a share of the way from a to b. Either end comes out exactly. */
export function between(a: Point, b: Point, share: number): Point {
  return share === 1 ? { x: b.x, y: b.y } : { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** The point itself, unless it is further than a limit from the centre on some axis: then one that far off. */
export function pulledIn(point: Point, centre: Point, limit: number): Point {
  // Halves, so that the difference of two huge numbers cannot overflow.
  const x = point.x / 2 - centre.x / 2;
  const y = point.y / 2 - centre.y / 2;
  const far = Math.max(Math.abs(x), Math.abs(y));
  return 2 * far <= limit ? point : { x: centre.x + (x / far) * limit, y: centre.y + (y / far) * limit };
}

/** Points this near to each other are the same place. It covers the rounding of a point on a slanted edge. */
export function toleranceAt({ x, y }: Point): number {
  return Math.max(1e-9, 1e-13 * Math.max(Math.abs(x), Math.abs(y)));
}
