// Triangle t has the half-edges 4t, 4t + 1 and 4t + 2, and lies to the left of each. The spare slot makes
// `edge >> 2` the triangle.

export function next(edge: number): number {
  return (edge & 3) === 2 ? edge - 2 : edge + 1;
}

export function previous(edge: number): number {
  return (edge & 3) === 0 ? edge + 2 : edge - 1;
}
