import type { Cell, Point } from '../../core/point.js';
import type { Affine } from '../../level/affine.js';
import { cellCentre, type Geometry } from '../../level/cells.js';
import type { LevelLayout } from '../../level/level.js';
import type { RawMap } from './schema.js';

/** A rectangle of cells, as Tiled numbers them. */
export type Extent = Cell & { width: number; height: number };

export type RawGeometry = Pick<
  RawMap,
  | 'orientation'
  | 'height'
  | 'tilewidth'
  | 'tileheight'
  | 'staggeraxis'
  | 'staggerindex'
  | 'hexsidelength'
  | 'skewx'
  | 'skewy'
>;

/** Where Tiled draws the cells of an extent, which must begin on an even row or column if those are staggered. */
export function geometryOfMap(map: RawGeometry, { x, y, width, height }: Extent): Geometry {
  const whole = { width, height, origin: { x: 0, y: 0 }, ...cellsOf(map) };
  const [first, zero] = [cellCentre(whole, x, y), cellCentre(whole, 0, 0)];
  return { ...whole, origin: { x: first.x - zero.x, y: first.y - zero.y } };
}

function cellsOf(map: RawGeometry): Pick<Geometry, 'cellWidth' | 'cellHeight' | 'layout'> {
  const {
    orientation: kind,
    tilewidth: width,
    tileheight: height,
    staggeraxis: axis,
    staggerindex: index,
  } = map;
  const sized = (cellWidth: number, cellHeight: number, layout: LevelLayout): ReturnType<typeof cellsOf> => ({
    cellWidth,
    cellHeight,
    layout,
  });
  // Tiled halves in whole pixels, so a staggered cell of odd size is drawn a pixel smaller.
  const drawn = (size: number, side = 0): number => side + 2 * Math.trunc((size - side) / 2);
  switch (kind) {
    case 'orthogonal':
      return sized(width, height, { kind });
    case 'oblique':
      return sized(width, height, { kind, skewX: map.skewx, skewY: map.skewy });
    case 'isometric': {
      const screenOrigin = { x: Math.floor((map.height * width) / 2), y: 0 };
      return sized(height, height, { kind, tileWidth: width, tileHeight: height, screenOrigin });
    }
    case 'staggered': {
      const [tileWidth, tileHeight] = [drawn(width), drawn(height)];
      const shift = index === 'even' ? 0.5 : 0;
      const screenOrigin =
        axis === 'y' ? { x: tileWidth * (0.5 + shift), y: 0 } : { x: tileWidth / 2, y: tileHeight * shift };
      return sized(height, height, { kind, tileWidth, tileHeight, screenOrigin, axis, index });
    }
    case 'hexagonal': {
      const side = map.hexsidelength;
      return sized(drawn(width, axis === 'x' ? side : 0), drawn(height, axis === 'y' ? side : 0), {
        kind,
        axis,
        index,
        side,
      });
    }
  }
}

/** Takes each cell of one geometry to the same cell of another. */
export function betweenUnits(from: Geometry, to: Geometry): Affine {
  const [x, y] = [pitchOf(to).x / pitchOf(from).x, pitchOf(to).y / pitchOf(from).y];
  return [x, 0, 0, y, to.origin.x - x * from.origin.x, to.origin.y - y * from.origin.y];
}

function pitchOf({ layout, cellWidth: x, cellHeight: y }: Geometry): Point {
  if (layout.kind !== 'hexagonal') return { x, y };
  return layout.axis === 'x' ? { x: (x + layout.side) / 2, y } : { x, y: (y + layout.side) / 2 };
}
