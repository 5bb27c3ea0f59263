import { expect } from 'vitest';
import { listOf } from '../support/property.js';

/** The legend's entry for each cell, as `rows[y][x]`. */
export function entryRows({ width, height, layers: [{ values, legend }] }) {
  const byValue = new Map(legend.map((entry) => [entry.value, entry]));
  return listOf(height, (y) => listOf(width, (x) => byValue.get(values[y * width + x])));
}

export const nameRows = (level) => entryRows(level).map((row) => row.map(({ name }) => name));
export const floorRows = (level) =>
  entryRows(level).map((row) => row.map(({ surface }) => surface.walkable !== false));

/** How many 4-way pieces the true cells make. */
export function countPieces(rows) {
  const left = rows.map((row) => [...row]);
  let count = 0;
  left.forEach((row, top) =>
    row.forEach((isFloor, start) => {
      if (isFloor) count++;
      for (const stack = isFloor ? [[start, top]] : []; stack.length > 0;) {
        const [x, y] = stack.pop();
        if (!left[y]?.[x]) continue;
        left[y][x] = false;
        stack.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
      }
    }),
  );
  return count;
}

export function expectPlayable(level) {
  const floor = floorRows(level);
  const ends = ['start', 'exit'].map((wanted) => level.objects.find(({ type }) => type === wanted));
  expect(countPieces(floor)).toBe(1);
  expect(new Set(ends.map(({ x, y }) => `${x},${y}`)).size).toBe(2);
  expect(level.objects.every(({ type, x, y }) => type === 'room' || floor[y | 0][x | 0])).toBe(true);
}
