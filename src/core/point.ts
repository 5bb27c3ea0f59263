/** A position in world units. Any object with `x` and `y` will do, such as a sprite; x grows right, y down. */
export interface Point {
  x: number;
  y: number;
}

/** The whole-number column and row of a grid cell. */
export interface Cell {
  x: number;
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
