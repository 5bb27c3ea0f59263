import { encode } from 'fast-png';
import { PolkuError } from '../../../core/errors.js';
import type { LevelValue } from '../../../level/layers.js';
import type { LevelLayout } from '../../../level/level.js';
import type { Size } from '../../../level/placing.js';

const MAX_PIXELS = 8192 * 8192;
const FLOOR = '#f0ead8';
const WALL = '#343a4a';
const OTHERS = ['#8fbf6a', '#d9a85b', '#9b7fd1', '#5bbfb0', '#d97b6c', '#c9c15a', '#c77fb3', '#8a9bb0'];
/** For the names that say what they look like. */
const COLOUR_BY_NAME = new Map([
  ['water', '#5b9bd9'],
  ['tree', '#3f7a4c'],
  ['swamp', '#9aa86a'],
]);
/** A darker rim shows the cells. */
const RIM_SHADE = 0.9;
const ARROW_SHADE = 0.55;

/** How one tile is painted. */
export type Paint = Pick<LevelValue, 'name' | 'color' | 'surface'>;

export interface Art extends Size {
  columns: number;
  png: Uint8Array;
}

/** A sheet of plain tiles, each in the shape of a cell. */
export function paintSheet(
  count: number,
  paintOf: (id: number) => Paint,
  tile: Size,
  layout: LevelLayout,
): Art {
  const columns = Math.min(count, Math.max(8, Math.ceil(Math.sqrt(count))));
  const [width, height] = [columns * tile.width, Math.ceil(count / columns) * tile.height];
  if (width * height > MAX_PIXELS) {
    throw new PolkuError(
      'too-large',
      `A picture for ${count} tiles of ${tile.width}×${tile.height} would pass the limit of 8192×8192 pixels.`,
    );
  }
  const data = new Uint8Array(4 * width * height);
  const isInside = outlineTest(tile, layout);
  for (let id = 0; id < count; id++) {
    const paint = paintOf(id);
    const colour = parseInt(colourOf(paint, id).slice(1), 16);
    const [left, top] = [(id % columns) * tile.width, Math.floor(id / columns) * tile.height];
    for (let y = 0; y < tile.height; y++) {
      for (let x = 0; x < tile.width; x++) {
        if (!isInside(x, y)) continue;
        const isRim = !isInside(x + 1, y) || !isInside(x, y + 1);
        const shade = isInArrow(paint, (x + 0.5) / tile.width - 0.5, (y + 0.5) / tile.height - 0.5)
          ? ARROW_SHADE
          : isRim
            ? RIM_SHADE
            : 1;
        data.set(
          [(colour >> 16) * shade, ((colour >> 8) & 255) * shade, (colour & 255) * shade, 255],
          4 * ((top + y) * width + left + x),
        );
      }
    }
  }
  return { width, height, columns, png: encode({ width, height, data, channels: 4 }) };
}

function colourOf({ name, color, surface }: Paint, id: number): string {
  if (color && /^#[\da-f]{6}$/i.test(color)) return color;
  const isPlain = surface && (surface.costFactor ?? 1) === 1 && surface.area === undefined;
  const usual = surface?.walkable === false ? WALL : isPlain ? FLOOR : OTHERS[id % OTHERS.length];
  return COLOUR_BY_NAME.get(name.toLowerCase()) ?? usual;
}

function outlineTest({ width, height }: Size, layout: LevelLayout): (x: number, y: number) => boolean {
  return (x, y) => {
    // Both are 0 in the middle and 1 at the edge.
    const [across, down] = [Math.abs((2 * x + 1) / width - 1), Math.abs((2 * y + 1) / height - 1)];
    if (across > 1 || down > 1) return false;
    if (layout.kind !== 'hexagonal') return !('tileWidth' in layout) || across + down <= 1;
    return layout.axis === 'y'
      ? down <= 1 - across * (1 - layout.side / height)
      : across <= 1 - down * (1 - layout.side / width);
  };
}

/** `x` and `y` are from the middle of a tile of side 1. */
function isInArrow({ surface }: Paint, x: number, y: number): boolean {
  if (!surface?.oneWay) return false;
  const [ahead, aside] = { east: [x, y], south: [y, x], west: [-x, y], north: [-y, x] }[surface.oneWay];
  return ahead > -0.2 && 2 * Math.abs(aside) < 0.3 - ahead;
}
