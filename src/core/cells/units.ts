/** In cells. Shapes that overlap by less than this merely touch, whatever rounding did to them. */
export const TOUCH = 1e-9;

/** Undoes rounding at cell edges: 0.3 / 0.1 is just under 3, but the user meant cell 3. */
export function onEdge(value: number): number {
  const edge = Math.round(value);
  return Math.abs(value - edge) < TOUCH ? edge + 0 : value;
}

/** The row or column that holds a coordinate. Off any grid it is -1 or a million, so it stays a small integer. */
export function cellOf(coordinate: number): number {
  return coordinate < 0 ? -1 : coordinate < 1e6 ? coordinate | 0 : 1e6;
}
