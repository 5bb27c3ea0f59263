import { fileUnder } from '../../core/arrays.js';
import { checkEach } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { suggestion } from '../../core/names.js';
import { checkKeys } from '../../core/settings.js';
import type { Compass } from '../../core/surface.js';
import { indexOfUnique, type TileKind } from './tiles.js';

type Pair = readonly [string, string];

/** The tiles that may be neighbours, by name. A tile may be beside itself only if that is listed. */
export interface TilePairs {
  /** On any side of each other. */
  any?: readonly Pair[];
  /** The first on the left of the second. */
  across?: readonly Pair[];
  /** The first above the second. */
  down?: readonly Pair[];
}

/** What the solver chooses among: squares of tiles, and which may be a step from which. */
export interface Model {
  tiles: readonly TileKind[];
  /** The side of a pattern. With 1, each pattern is a tile. */
  size: number;
  /** The indexes of each pattern's tiles, row by row. */
  patterns: (readonly number[])[];
  weights: number[];
  /** For each pattern, those that may be to the east of it, and to the south. */
  follows: [number[][], number[][]];
}

/** Finds the index of a tile by its name. */
export function tileNamer(tiles: readonly TileKind[]): (label: string, name: string) => number {
  const names = tiles.map(({ name }) => name);
  const indexByName = indexOfUnique('name', names);
  return (label, name) => {
    const index = indexByName.get(name);
    if (index !== undefined) return index;
    const problem = `${label} names no tile: it is ${describe(name)}.`;
    throw new PolkuError('invalid-argument', `${problem} ${suggestion(name, names)}`);
  };
}

/** A tile of weight 0 is kept to its fixed cells by other means, and must be possible there. */
export function weightOf({ weight }: TileKind): number {
  return weight || 1;
}

export function modelOfTiles(tiles: readonly TileKind[], follows: Model['follows']): Model {
  return {
    tiles,
    size: 1,
    patterns: tiles.map((_, index) => [index]),
    weights: tiles.map(weightOf),
    follows,
  };
}

export function modelOfPairs(tiles: readonly TileKind[], pairs: TilePairs): Model {
  checkKeys('pairs', pairs, ['any', 'across', 'down']);
  const indexOf = tileNamer(tiles);
  const [east, south] = [0, 1].map(() => tiles.map((): number[] => []));
  for (const key of ['any', 'across', 'down'] as const) {
    checkEach(`pairs.${key}`, pairs[key] ?? [], (label, pair: readonly string[]) => {
      if (!Array.isArray(pair) || pair.length !== 2)
        throw invalidArgument(label, pair, 'a list of two names');
      const [first, second] = [0, 1].map((place) => indexOf(`${label}[${place}]`, pair[place] as string));
      for (const follows of { any: [east, south], across: [east], down: [south] }[key]) {
        follows[first].push(second);
        if (key === 'any') follows[second].push(first);
      }
    });
  }
  return modelOfTiles(tiles, [east, south]);
}

export function modelOfSockets(tiles: readonly TileKind[]): Model {
  const edges = tiles.map(({ name, sockets }) => {
    if (sockets) return sockets;
    const remedy = 'Give every tile sockets, or give pairs or a sample';
    throw new PolkuError('invalid-argument', `Nothing says where tile ${describe(name)} may lie. ${remedy}.`);
  });
  const on = (side: Compass): (string | number)[] => edges.map((sockets) => sockets[side]);
  return modelOfTiles(tiles, [matching(on('east'), on('west')), matching(on('south'), on('north'))]);
}

/** For each far edge, the indexes of the near edges that are the same. */
export function matching(far: readonly (string | number)[], near: readonly (string | number)[]): number[][] {
  const indexesByEdge = new Map<string, number[]>();
  near.forEach((edge, index) => fileUnder(indexesByEdge, String(edge), index));
  return far.map((edge) => indexesByEdge.get(String(edge)) ?? []);
}
