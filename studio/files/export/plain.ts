import { encode } from 'fast-png';
import type { Point } from 'polku';
import type { StudioProject } from 'polku/formats';
import { gridOf } from './space.js';

const ONE_WAY = { east: '>', south: 'v', west: '<', north: '^' };
const MARKS = { S: ['start'], G: ['goal', 'exit'] };

/** The baked grid in the characters of `Grid.fromText`. */
export function textMapOf(project: StudioProject): string {
  const grid = gridOf(project);
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x): string => {
      const { walkable, oneWay } = grid.getCell({ x, y });
      return walkable === false ? '#' : oneWay ? ONE_WAY[oneWay] : '.';
    }),
  );
  for (const [mark, types] of Object.entries(MARKS)) {
    const place: Point | undefined = project.level.objects.find(({ type }) =>
      types.includes(type.toLowerCase()),
    );
    const cell = place && grid.cellAt(place);
    if (cell && rows[cell.y]?.[cell.x] === '.') rows[cell.y][cell.x] = mark;
  }
  return rows.map((row) => `${row.join('')}\n`).join('');
}

/** A PNG with a pixel for each cell of the baked grid: black for a wall, and white for floor. */
export function maskOf(project: StudioProject): Uint8Array {
  const grid = gridOf(project);
  const { width, height } = grid;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) data[y * width + x] = grid.getCell({ x, y }).walkable === false ? 0 : 255;
  return encode({ width, height, data, channels: 1 });
}
