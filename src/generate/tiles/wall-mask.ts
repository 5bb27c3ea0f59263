import { matrixTiles } from '../../core/cells/tiles.js';
import { checkFinite, checkList, checkObject } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { suggestion } from '../../core/names.js';
import { checkLevel } from '../../level/check.js';
import type { LevelValue, ValueLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import { checkMapSize } from '../settings.js';

/** A number or a flag for each cell, row by row. */
export interface WallMask {
  width: number;
  height: number;
  values: ArrayLike<number | boolean>;
}

/** A level with a layer of values, a mask, or `rows[y][x]`. */
export type WallSource = Level | WallMask | readonly ArrayLike<number | boolean>[];

/** `cells` has 1 for a wall, and a border of one cell all round. */
export interface PaddedMask {
  width: number;
  height: number;
  stride: number;
  cells: Uint8Array;
}

export function wallMaskOf(
  source: WallSource,
  walls: readonly (string | number)[] | undefined,
  wallsOutside: boolean,
): PaddedMask {
  checkObject('source', source);
  const ground = 'layers' in source ? groundOf(source) : 'width' in source ? source : maskOfRows(source);
  const { width, height, values } = ground;
  checkMapSize(width, height);
  checkObject('source.values', values);
  if (values.length !== width * height)
    throw invalidArgument(
      'source.values.length',
      values.length,
      `${width * height}, for ${width} × ${height} cells`,
    );
  const isWall = wallTest('legend' in ground ? (ground as ValueLayer).legend : [], walls);
  const stride = width + 2;
  const cells = new Uint8Array(stride * (height + 2)).fill(Number(wallsOutside));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = values[y * width + x];
      if (typeof value !== 'boolean' && !Number.isFinite(value))
        throw invalidArgument(`Cell ${x},${y} of source`, value, 'a number, true or false');
      cells[(y + 1) * stride + x + 1] = Number(isWall(Number(value)));
    }
  }
  return { width, height, stride, cells };
}

/** A level's lowest layer of values. */
export function groundOf(level: Level): ValueLayer {
  checkLevel(level);
  if ('axis' in level.layout)
    throw invalidArgument('level.layout.kind', level.layout.kind, 'one with plain rows of squares');
  const ground = level.layers.find((layer) => layer.kind === 'values');
  if (ground) return ground;
  throw new PolkuError(
    'invalid-argument',
    'The level has no layer of values to find walls in. Pass a mask instead.',
  );
}

function maskOfRows(rows: readonly ArrayLike<number | boolean>[]): WallMask {
  const given: unknown = rows;
  if (!Array.isArray(given)) throw invalidArgument('source', rows, 'a level, a mask or a list of rows');
  const width = matrixTiles(given as ArrayLike<number>[], {}).rows[0].length;
  const height = rows.length;
  const values = new Array<number | boolean>(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) values[y * width + x] = rows[y][x];
  return { width, height, values };
}

function wallTest(
  legend: readonly LevelValue[],
  walls?: readonly (string | number)[],
): (value: number) => boolean {
  if (walls === undefined) {
    const surfaceByValue = new Map(legend.map(({ value, surface }) => [value, surface]));
    return (value) => {
      const surface = surfaceByValue.get(value);
      return surface ? surface.walkable === false : value !== 0;
    };
  }
  checkList('walls', walls);
  const wanted = new Set(walls.flatMap((wall, index) => valuesOf(`walls[${index}]`, wall, legend)));
  return (value) => wanted.has(value);
}

function valuesOf(label: string, wall: string | number, legend: readonly LevelValue[]): number[] {
  if (typeof wall !== 'string') {
    checkFinite(label, wall);
    return [wall];
  }
  const values = legend.filter(({ name }) => name === wall).map(({ value }) => value);
  if (values.length > 0) return values;
  const names = legend.map(({ name }) => name);
  const advice = names.length > 0 ? suggestion(wall, names) : 'Use a number.';
  throw new PolkuError('invalid-argument', `${label} names no value: it is ${describe(wall)}. ${advice}`);
}
