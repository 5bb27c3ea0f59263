import { PolkuError, type Level, type LevelObject, type LevelValue } from '../../index.js';
import type { ValueLayer } from '../../level/layers.js';

export const FLOOR_COLOUR = '#f3ecd9';

/** For the values of a town, and any others that say what they look like. */
const COLOUR_BY_NAME = new Map([
  ['floor', FLOOR_COLOUR],
  ['wall', '#2b3040'],
  ['lane', '#e9dfc6'],
  ['road', '#faf4e4'],
  ['yard', '#c3cc9c'],
  ['square', '#d8c29a'],
  ['park', '#86b56b'],
  ['building', '#b9654a'],
]);
const OPEN_COLOURS = ['#8fbf6a', '#e3c078', '#7fb8dc', '#b9a0de', '#e39a8a', '#7fcdbd', '#d9a0c6'];
const SOLID_COLOURS = ['#343a4a', '#35608f', '#5a4636', '#2f5a3c', '#5d3a5c'];

/** The cells of a generated level, or of one from a file that has such a layer. */
export function valueLayerOf({ layers }: Level): ValueLayer {
  const layer = layers.find((candidate) => candidate.kind === 'values');
  if (layer) return layer;
  throw new PolkuError('invalid-map', 'It has no layer of values. Export a tile layer as CSV, and use that.');
}

export function isWall({ surface }: LevelValue): boolean {
  return surface?.walkable === false;
}

export function colourOfValue(entry: LevelValue, index: number): string {
  const spare = isWall(entry) ? SOLID_COLOURS : OPEN_COLOURS;
  return entry.color ?? COLOUR_BY_NAME.get(entry.name) ?? spare[index % spare.length];
}

export function objectsOfType({ objects }: Level, wanted: string): LevelObject[] {
  return objects.filter(({ type }) => type === wanted);
}

/** What lies about on the floor, such as chests and monsters, by type. */
export function contentsOf({ objects }: Level): [type: string, objects: LevelObject[]][] {
  const byType = new Map<string, LevelObject[]>();
  for (const object of objects) {
    if (object.shape || ['start', 'exit', 'key'].includes(object.type)) continue;
    if (!byType.get(object.type)?.push(object)) byType.set(object.type, [object]);
  }
  return [...byType].sort(([one], [other]) => (one < other ? -1 : 1));
}
