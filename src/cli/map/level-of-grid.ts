import { createLevel, Grid, HexGrid, type Level, type LevelValue, type Surface } from '../../index.js';
import { badFlag } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { geometryOf, isCellForCell } from './cells.js';
import { kindOf, SPACE_NAMES, type OpenedMap } from './open.js';

/** A baked grid as one layer, with a value for each surface. Objects keep nothing that could make a wall again. */
export function levelOfGrid({ file, space, cells, level }: OpenedMap, terminal: Terminal): Level {
  if (!(space instanceof Grid || space instanceof HexGrid))
    throw badFlag(
      `${file}: A Tiled map cannot hold a ${SPACE_NAMES[kindOf(space)]}. Convert the level itself.`,
    );
  if (space.board.hopsByLink.size > 0)
    terminal.warn(`${file}: A Tiled map holds no links, so they are left out.`);
  const isAlike: boolean = isCellForCell(space, cells);
  const { width, height, cellWidth, cellHeight, origin, layout } = isAlike ? cells : geometryOf(space);
  const values = new Int32Array(width * height);
  const entryByKey = new Map<string, LevelValue>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const surface = space.getCell({ x, y });
      const key = JSON.stringify(surface);
      const entry = entryByKey.get(key) ?? { value: entryByKey.size + 1, name: nameOf(surface), surface };
      entryByKey.set(key, entry);
      values[y * width + x] = entry.value;
    }
  }
  const objects = level?.objects.map(({ name, type, x, y, shape }) => ({
    name,
    type,
    x,
    y,
    ...(shape && { shape }),
  }));
  const plain = createLevel({ width, height, origin, values, legend: [...entryByKey.values()], objects });
  const layers = plain.layers.map((layer) =>
    layer.kind === 'values' ? { ...layer, cellWidth, cellHeight } : layer,
  );
  return { ...plain, cellWidth, cellHeight, layout, layers };
}

function nameOf({ walkable, area, oneWay }: Surface): string {
  return walkable === false ? 'wall' : (area ?? oneWay ?? 'floor');
}
