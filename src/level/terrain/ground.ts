import type { Bounds } from '../../core/change-log.js';
import { valueAt } from '../../core/field.js';
import { clamp, cos, sin } from '../../core/maths.js';
import { plainLayer, type LevelValue, type ValueLayer } from '../layers.js';
import type { Level } from '../level.js';
import { Footprint } from './footprint.js';
import { entryOf, OBJECT_LAYER } from './objects.js';
import type { TerrainRecipe } from './recipe.js';
import { spacingOf, type Terrain } from './terrain.js';

/** The values of a terrain's `ground` layer. */
export const GROUND = { flat: 0, water: 1, slope: 2, steep: 3, cliff: 4, deck: 5 } as const;

/** Cells are a metre wide, until there would be more than this many along a side. */
const MOST_CELLS = 2048;

/** A level with flat ground and no objects. */
export function levelFor(recipe: TerrainRecipe): Level {
  const count = Math.min(Math.ceil(recipe.size), MOST_CELLS);
  const cellSize = recipe.size / count;
  const cells = { width: count, height: count, cellWidth: cellSize, cellHeight: cellSize };
  const values = new Uint8Array(count * count);
  return {
    name: '',
    type: '',
    properties: {},
    ...cells,
    origin: { x: 0, y: 0 },
    layout: { kind: 'orthogonal' },
    layers: [
      { kind: 'values', ...plainLayer(1, 'ground'), ...cells, values, legend: legendFor(recipe) },
      { kind: 'objects', ...plainLayer(OBJECT_LAYER.id, OBJECT_LAYER.name) },
    ],
    tilesets: [],
    objects: [],
  };
}

function legendFor({ frozen, season }: TerrainRecipe): LevelValue[] {
  const [flat, slope, steep] =
    season === 'winter' ? ['#f4f7fa', '#dde3ea', '#b9c0c9'] : ['#8fb268', '#7d9c5c', '#8c8b70'];
  return [
    { value: GROUND.flat, name: 'flat', color: flat, surface: {} },
    frozen
      ? { value: GROUND.water, name: 'ice', color: '#a9cde4', surface: { area: 'ice' } }
      : { value: GROUND.water, name: 'water', color: '#3f7fa6', surface: { walkable: false, opaque: false } },
    { value: GROUND.slope, name: 'slope', color: slope, surface: { costFactor: 1.5 } },
    { value: GROUND.steep, name: 'steep', color: steep, surface: { costFactor: 3 } },
    { value: GROUND.cliff, name: 'cliff', color: '#5d6066', surface: { walkable: false } },
    { value: GROUND.deck, name: 'deck', color: '#9a7650', surface: {} },
  ];
}

export function groundOf({ level }: Terrain): ValueLayer['values'] {
  return (level.layers[0] as ValueLayer).values;
}

/** Rise over run, for a slope in degrees. */
export function gradientOf(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  return degrees >= 90 ? Infinity : sin(angle) / cos(angle);
}

/** Works the `ground` layer out from the heights and the docks: all of it, or what an edit within bounds touches. */
export function surveyGround(terrain: Terrain, edited?: Bounds): void {
  const { level, heights, recipe } = terrain;
  const values = groundOf(terrain);
  const spacing = spacingOf(terrain, heights);
  const area = cellsNear(
    level,
    edited ?? { left: 0, top: 0, right: Infinity, bottom: Infinity },
    2 * spacing,
  );
  const step = level.cellWidth / spacing;
  const [slope, steep, cliff] = [recipe.slopes.slope, recipe.slopes.steep, recipe.slopes.cliff].map(
    (degrees) => gradientOf(degrees) * 2 * level.cellWidth,
  );
  // A cell's slope comes from the heights at the middles of its neighbours, so three rows of those are kept.
  const count = area.right - area.left + 1;
  const heightsOf = (row: number, into: Float64Array): Float64Array => {
    for (let index = 0; index < into.length; index++)
      into[index] = valueAt(heights, (area.left + index - 0.5) * step, (row + 0.5) * step);
    return into;
  };
  let [above, middle, below] = [-2, -1, 0].map((down) =>
    heightsOf(area.top + down, new Float64Array(count + 2)),
  );
  for (let row = area.top; row <= area.bottom; row++) {
    [above, middle, below] = [middle, below, heightsOf(row + 1, above)];
    for (let index = 1, at = row * level.width + area.left; index <= count; index++, at++) {
      const across = middle[index + 1] - middle[index - 1];
      const down = below[index] - above[index];
      const rise = Math.sqrt(across * across + down * down);
      if (middle[index] <= 0) values[at] = GROUND.water;
      else if (rise <= slope) values[at] = GROUND.flat;
      else values[at] = rise > cliff ? GROUND.cliff : rise > steep ? GROUND.steep : GROUND.slope;
    }
  }
  for (const object of level.objects) {
    if (entryOf(terrain, object)?.place === 'shore')
      paintCells(level, values, Footprint.of(object), GROUND.deck);
  }
}

/** Sets every cell that a footprint overlaps, and a few that it nearly does. */
export function paintCells(
  level: Level,
  values: ValueLayer['values'],
  footprint: Footprint,
  value: number,
): void {
  const { width, cellWidth } = level;
  const area = cellsNear(level, footprint.bounds, 0);
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++) {
      const gap = footprint.distanceTo((column + 0.5) * cellWidth, (row + 0.5) * cellWidth);
      if (gap <= cellWidth * Math.SQRT1_2) values[row * width + column] = value;
    }
  }
}

function cellsNear({ width, cellWidth }: Level, bounds: Bounds, margin: number): Bounds {
  const cellAt = (place: number): number => clamp(Math.floor(place / cellWidth), 0, width - 1);
  return {
    left: cellAt(bounds.left - margin - cellWidth),
    top: cellAt(bounds.top - margin - cellWidth),
    right: cellAt(bounds.right + margin + cellWidth),
    bottom: cellAt(bounds.bottom + margin + cellWidth),
  };
}
