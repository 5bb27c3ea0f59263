import { FLOOR, WALL, type Plan } from '../plan/plan.js';

/**
 * Counts the pockets that are deeper than their mouths are wide. The floor, which must be joined, is thinned to its
 * middle lines, and each loose end is then drawn in until it has come further than the passage is wide.
 */
export function countDeadEnds(plan: Plan, hasLoops: boolean): number {
  const widths = widthsOf(plan);
  const lines = middleLinesOf(plan);
  const offsets = [1, plan.width, -1, -plan.width];
  const nextTo = (cell: number): number[] =>
    offsets.map((offset) => cell + offset).filter((other) => lines[other] === FLOOR);
  const depths = new Int32Array(lines.length);
  const isCounted = new Uint8Array(lines.length);
  const ends: number[] = [];
  for (let cell = lines.indexOf(FLOOR); cell >= 0; cell = lines.indexOf(FLOOR, cell + 1)) {
    const next = nextTo(cell);
    if (next.length !== 1) continue;
    ends.push(cell);
    // Thinning has taken up to half the width off the end.
    const outwards = cell - next[0];
    while (2 * depths[cell] < widths[cell] && plan.cells[cell + depths[cell] * outwards] === FLOOR)
      depths[cell]++;
  }
  let count = 0;
  for (const cell of ends) {
    if (!isCounted[cell] && depths[cell] > widths[cell]) {
      isCounted[cell] = 1;
      count++;
    }
    lines[cell] = WALL;
    for (const next of nextTo(cell)) {
      depths[next] = Math.max(depths[next], depths[cell] + 1);
      isCounted[next] |= isCounted[cell];
      if (nextTo(next).length === 1) ends.push(next);
    }
  }
  // With no loop to lead to, the mouth of a lone pocket is also that of another.
  return count === 1 && !hasLoops ? 2 : count;
}

/** For each floor cell, the shorter of the straight runs across and down that it lies in. */
function widthsOf({ width, cells }: Plan): Int32Array {
  const widths = new Int32Array(cells.length).fill(cells.length);
  for (const step of [1, width]) {
    for (let first = step; first < cells.length; first++) {
      if (cells[first] !== FLOOR || cells[first - step] === FLOOR) continue;
      let length = 1;
      while (cells[first + length * step] === FLOOR) length++;
      for (let cell = first; cells[cell] === FLOOR; cell += step)
        widths[cell] = Math.min(widths[cell], length);
    }
  }
  return widths;
}

/** Peels a layer from each side in turn, keeping every connection, loop and loose end (Rosenfeld's thinning). */
function middleLinesOf({ width, cells }: Plan): Uint8Array {
  const lines = cells.slice();
  const ring = Int32Array.of(-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width);
  const sides = [-width, width, 1, -1];
  // A cell is looked at from all four sides after each change beside it, and then left alone.
  const lastPass = new Int32Array(lines.length).fill(sides.length - 1);
  let watched: number[] = [];
  for (let cell = 0; cell < lines.length; cell++) if (lines[cell] === FLOOR) watched.push(cell);
  for (let pass = 0; watched.length > 0; pass++) {
    const side = sides[pass % sides.length];
    const peeled = watched.filter((cell) => lines[cell + side] === WALL && isSpare(lines, cell, ring));
    for (const cell of peeled) lines[cell] = WALL;
    for (const cell of peeled) {
      for (const offset of ring) {
        if (lines[cell + offset] === WALL) continue;
        if (lastPass[cell + offset] < pass) watched.push(cell + offset);
        lastPass[cell + offset] = pass + sides.length;
      }
    }
    watched = watched.filter((cell) => lines[cell] === FLOOR && lastPass[cell] > pass);
  }
  return lines;
}

/** Whether a cell has two or more neighbours, which are all joined round it. */
function isSpare(lines: Uint8Array, cell: number, ring: Int32Array): boolean {
  let neighbours = 0;
  let joins = 0;
  for (let side = 0; side < 8; side += 2) {
    if (lines[cell + ring[side]] === WALL) continue;
    neighbours++;
    if (lines[cell + ring[side + 1]] === FLOOR && lines[cell + ring[(side + 2) & 7]] === FLOOR) joins++;
  }
  return neighbours >= 2 && neighbours - joins === 1;
}
