import { checkEach, checkObject, checkPositive } from '../core/checks.js';
import type { Point } from '../core/point.js';
import { checkLevel } from './check.js';
import { plainLayer, type LevelLayer, type LevelValue, type ValueLayer } from './layers.js';
import type { Level } from './level.js';
import type { LevelObject } from './objects.js';

/** The settings of `createLevel`. All but `values` is copied. */
export interface LevelOptions {
  /** In cells: the one at (x, y) is `values[y * width + x]`. */
  width: number;
  /** In cells. `values` must have `width` × `height` numbers. */
  height: number;
  /** The side of a cell in world units. Default 1. */
  cellSize?: number;
  /** Default (0, 0). */
  origin?: Point;
  /** A number for each cell, row by row. The level takes the array over. */
  values: ValueLayer['values'];
  /** What the numbers mean. Default: 0 is `floor` and 1 is `wall`. */
  legend?: LevelValue[];
  /** By default they are numbered from 1, and on a layer named `objects`. */
  objects?: (Partial<LevelObject> & Pick<LevelObject, 'type' | 'x' | 'y'>)[];
  /** The level's own, as plain values. It gets a copy. Default `{}`. */
  properties?: Record<string, unknown>;
}

export type NewObject = NonNullable<LevelOptions['objects']>[number];

/** An orthogonal level with one layer of values, named `ground`. It bakes with no rules. */
export function createLevel(options: LevelOptions): Level {
  checkObject('options', options);
  const { cellSize = 1, objects = [] } = options;
  checkPositive('cellSize', cellSize);
  checkEach('objects', objects, checkObject);
  return levelWith(structuredClone(objects), options);
}

/** As `createLevel`, but it takes over what the objects hold. To copy it would be most of the work. */
export function levelWith(objects: NewObject[], options: Omit<LevelOptions, 'objects'>): Level {
  const { width, height, values, cellSize = 1, legend = floorAndWall() } = options;
  const cells = { width, height, cellWidth: cellSize, cellHeight: cellSize };
  const layers: LevelLayer[] = [
    { kind: 'values', ...plainLayer(1, 'ground'), ...cells, values, legend: structuredClone(legend) },
  ];
  const layerIdOf = (name: string): number => {
    const known = layers.find((layer) => layer.kind === 'objects' && layer.name === name);
    return known?.id ?? layers.push({ kind: 'objects', ...plainLayer(layers.length + 1, name) });
  };
  let lastId = objects.reduce((last, { id }) => (typeof id === 'number' ? Math.max(last, id) : last), 0);
  const level: Level = {
    name: '',
    type: '',
    ...cells,
    origin: { x: options.origin?.x ?? 0, y: options.origin?.y ?? 0 },
    layout: { kind: 'orthogonal' },
    properties: structuredClone(options.properties ?? {}),
    layers,
    tilesets: [],
    objects: objects.map((object) => {
      const { id = ++lastId, name = '', layer = 'objects', rotation = 0, properties = {} } = object;
      const whole = { id, name, layer, rotation, properties, ...object, layerId: layerIdOf(layer) };
      // Again, for keys that are there but undefined. To leave them out with `...rest` is several times slower.
      return Object.assign(whole, { id, name, layer, rotation, properties });
    }),
  };
  checkLevel(level);
  return level;
}

function floorAndWall(): LevelValue[] {
  return [
    { value: 0, name: 'floor', surface: {} },
    { value: 1, name: 'wall', surface: { walkable: false } },
  ];
}
