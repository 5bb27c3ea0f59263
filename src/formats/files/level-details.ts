import * as v from 'valibot';
import { PolkuError } from '../../core/errors.js';
import type { Level } from '../../level/level.js';
import { ALIGNMENTS } from '../../level/tiles.js';
import { conform } from './json.js';

/** Past this, cells could not be told apart. */
const FURTHEST = 1e15;

const IN_RANGE = 'a number within 1e15 of 0';
const NUMBER = v.pipe(v.number(), v.minValue(-FURTHEST, IN_RANGE), v.maxValue(FURTHEST, IN_RANGE));
const TEXT = v.string();
const FLAG = v.boolean();
const POINT = { x: NUMBER, y: NUMBER };
const SIZE = { width: NUMBER, height: NUMBER };
const CELL = { cellWidth: NUMBER, cellHeight: NUMBER };
const DISPLAY = v.record(TEXT, v.union([TEXT, v.number(), FLAG]));

const TYPES: v.GenericSchema = v.record(
  TEXT,
  record({}, { kind: TEXT, name: TEXT, members: v.lazy(() => TYPES) }),
);
const COMMON = { propertyTypes: TYPES, display: DISPLAY };
const PICTURE = { ...SIZE, transparentColor: TEXT };
const IMAGE = record({ path: TEXT }, PICTURE);

const OBJECT = record(POINT, {
  ...{ ...COMMON, ...SIZE, layerId: NUMBER, figure: TEXT, tile: NUMBER, flips: NUMBER },
  ...{ colliders: v.array(record({}, COMMON)), text: DISPLAY, tags: v.array(TEXT) },
});

const TILE = record(
  { id: NUMBER },
  {
    ...{ ...COMMON, objects: v.array(OBJECT), tags: v.array(TEXT), data: TEXT, image: IMAGE },
    crop: record({ ...POINT, ...SIZE }),
    animation: v.array(record({ id: NUMBER, duration: NUMBER })),
  },
);

const TILESET = record(
  { firstId: NUMBER, tileWidth: NUMBER, tileHeight: NUMBER, tiles: v.array(TILE) },
  {
    ...{ ...COMMON, offset: record(POINT), isometricGrid: record(SIZE) },
    ...{ alignment: v.picklist(ALIGNMENTS), fitsCell: FLAG, keepsAspect: FLAG },
    sheet: record(
      { path: TEXT, margin: NUMBER, spacing: NUMBER },
      { ...PICTURE, columns: NUMBER, tileCount: NUMBER },
    ),
  },
);

const LAYER = record(
  { offset: record(POINT), visible: FLAG, opacity: NUMBER, groups: v.array(record({}, COMMON)) },
  { ...COMMON, ...CELL, image: IMAGE, legend: v.array(record({}, { color: TEXT, group: TEXT })) },
);

const NEIGHBOUR = record({ id: TEXT, direction: TEXT });
const PLACEMENT = record({ ...POINT, id: TEXT, world: TEXT, depth: NUMBER, neighbors: v.array(NEIGHBOUR) });

const LEVEL = record(
  {
    ...CELL,
    origin: record(POINT),
    layers: v.array(LAYER),
    tilesets: v.array(TILESET),
    objects: v.array(OBJECT),
  },
  { ...COMMON, infinite: FLAG, placement: PLACEMENT },
);

/** What `checkLevel` takes on trust, and a file cannot be trusted with. The level must hold no cycle. */
export function checkLevelDetails(level: Level): void {
  try {
    conform(LEVEL, level);
  } catch (error) {
    // Saving checks this too, and then there is no file to blame.
    throw error instanceof PolkuError ? new PolkuError('invalid-argument', `level.${error.message}`) : error;
  }
}

function record(needed: v.ObjectEntries, optional: Record<string, v.GenericSchema> = {}): v.GenericSchema {
  const others = Object.entries(optional).map(([key, schema]) => [key, v.optional(schema)] as const);
  return v.object({ ...needed, ...Object.fromEntries(others) });
}
