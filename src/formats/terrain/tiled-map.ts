import type { LevelValue, ValueLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { entryOf } from '../../level/terrain/objects.js';
import type { Terrain } from '../../level/terrain/terrain.js';

/** Many more would make a map too slow to open, and at last too large for `readLevel`. */
const MOST_OBJECTS = 25_000;

/** The terrain's level, or if that is too crowded for Tiled, one with cells in place of what was scattered. */
export function levelForTiled(terrain: Terrain, onWarning?: (message: string) => void): Level {
  const { level } = terrain;
  if (level.objects.length <= MOST_OBJECTS) return level;
  const isScattered = (object: LevelObject): boolean => {
    const entry = entryOf(terrain, object);
    return entry !== undefined && (entry.place ?? 'scatter') === 'scatter' && !object.properties.pinned;
  };
  const [ground, ...others] = level.layers as [ValueLayer, ...Level['layers']];
  const first = Math.max(...ground.legend.map(({ value }) => value)) + 1;
  const blocks: LevelValue[] = [
    { value: first, name: 'low obstacle', color: '#8a8478', surface: { walkable: false, opaque: false } },
    { value: first + 1, name: 'obstacle', color: '#2f5a3c', surface: { walkable: false } },
  ];
  const values = ground.values.slice();
  for (const object of level.objects) {
    const { solid, opaque = solid } = object.properties;
    if (solid && isScattered(object)) cover(level, values, Footprint.of(object), first + (opaque ? 1 : 0));
  }
  const objects = level.objects.filter((object) => !isScattered(object));
  onWarning?.(
    `The terrain has over ${MOST_OBJECTS.toLocaleString('en-US')} objects, so the Tiled map has blocked cells in ` +
      `place of the ${(level.objects.length - objects.length).toLocaleString('en-US')} scattered ones. ` +
      'objects.json lists them all.',
  );
  return {
    ...level,
    layers: [{ ...ground, values, legend: [...ground.legend, ...blocks] }, ...others],
    objects,
  };
}

/** Raises to a value exactly the cells that a baked grid would block. */
function cover(
  { width, cellWidth }: Level,
  values: ValueLayer['values'],
  footprint: Footprint,
  value: number,
): void {
  const { left, top, right, bottom } = footprint.bounds;
  const firstAt = (place: number): number => Math.max(0, Math.floor(place / cellWidth));
  for (let row = firstAt(top); row < Math.min(width, bottom / cellWidth); row++) {
    for (let column = firstAt(left); column < Math.min(width, right / cellWidth); column++) {
      const centre = { x: (column + 0.5) * cellWidth, y: (row + 0.5) * cellWidth };
      if (new Footprint(centre, 0, cellWidth, cellWidth).gapTo(footprint) < 0)
        values[row * width + column] = Math.max(value, values[row * width + column]);
    }
  }
}
