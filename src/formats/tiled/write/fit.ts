import { PolkuError } from '../../../core/errors.js';
import { checkGridSize } from '../../../core/cells/size.js';
import type { Affine } from '../../../level/affine.js';
import { cellAt, cellCentre, type Geometry } from '../../../level/cells.js';
import type { LayerCells } from '../../../level/layers.js';
import type { Level } from '../../../level/level.js';
import { betweenUnits, geometryOfMap, type Extent, type RawGeometry } from '../geometry.js';
import type { Note, Span } from '../note.js';
import { isSame } from './same.js';

/** How a level lies in a Tiled map, which has one size of cell, in whole pixels. */
export interface Fit {
  raw: RawGeometry;
  extent: Extent;
  /** As a reader will find it. */
  geometry: Geometry;
  /** From the level's world to that. */
  toMap: Affine;
  units: Note['units'];
  /** Undefined for cells that are the map's own. */
  spanOf(cells: LayerCells): Span | undefined;
}

const MOST_PARTS = 1024;

export function fitLevel(level: Level): Fit {
  const grids = [level, ...level.layers.filter((layer) => 'cellWidth' in layer)];
  const cellWidth = commonMeasure(grids.map((grid) => grid.cellWidth));
  const cellHeight = commonMeasure(grids.map((grid) => grid.cellHeight));
  const across = (cells: LayerCells): number => Math.round(cells.cellWidth / cellWidth);
  const down = (cells: LayerCells): number => Math.round(cells.cellHeight / cellHeight);
  const width = grids.reduce((most, grid) => Math.max(most, grid.width * across(grid)), 0);
  const height = grids.reduce((most, grid) => Math.max(most, grid.height * down(grid)), 0);
  checkGridSize(width, height);
  const units = { cellWidth, cellHeight, origin: level.origin, layout: level.layout };
  const fine = { width, height, ...units };

  const raw = rawGeometryOf(level, fine);
  const extent = { x: 0, y: 0, width, height };
  if (level.infinite) {
    const first = cellAt(geometryOfMap(raw, extent), cellCentre(fine, 0, 0));
    const axis = 'axis' in level.layout ? level.layout.axis : undefined;
    if (axis) first[axis] -= first[axis] & 1;
    Object.assign(extent, first);
  }
  const geometry = geometryOfMap(raw, extent);
  return {
    raw,
    extent,
    geometry,
    toMap: betweenUnits(fine, geometry),
    units: isSame(fine, geometry) ? undefined : units,
    spanOf(cells) {
      const [x, y] = [across(cells), down(cells)];
      const span = { x, y, right: width - x * cells.width, bottom: height - y * cells.height };
      return x * y === 1 && span.right + span.bottom === 0 ? undefined : span;
    },
  };
}

/** The largest size that goes into all of them a whole number of times. */
function commonMeasure(sizes: readonly number[]): number {
  const least = sizes.reduce((one, other) => Math.min(one, other));
  for (let parts = 1; parts <= MOST_PARTS; parts++) {
    const measure = least / parts;
    if (sizes.every((size) => Math.abs(size / measure - Math.round(size / measure)) < 1e-9)) return measure;
  }
  throw new PolkuError(
    'invalid-argument',
    'The cell sizes of the layers have no common measure, which Tiled needs.',
  );
}

function rawGeometryOf(level: Level, { layout, height, cellWidth, cellHeight }: Geometry): RawGeometry {
  const sides = 'tileWidth' in layout ? [layout.tileWidth, layout.tileHeight] : [cellWidth, cellHeight];
  const [least, most] = [Math.min(...sides), Math.max(...sides)];
  // Art fixes the size of a cell, but the writer's own tiles must be large enough to see.
  const isOwnArt = level.tilesets.length === 0 && level.layers.some(({ kind }) => kind === 'values');
  const isKept = sides.every(Number.isInteger) && !(isOwnArt && (least < 8 || most > 256));
  const scale = isKept ? 1 : (layout.kind === 'orthogonal' ? 16 : 32) / least;
  const pixels = (length: number): number => Math.round(length * scale);
  const [tilewidth, tileheight] = sides.map(pixels);
  // An isometric map's height sets where it is drawn, and an infinite map's sets nothing else.
  const placingHeight =
    level.infinite && layout.kind === 'isometric' && Math.ceil((2 * layout.screenOrigin.x) / tilewidth);
  return {
    orientation: layout.kind,
    height: placingHeight && placingHeight > 0 ? placingHeight : height,
    tilewidth,
    tileheight,
    staggeraxis: 'axis' in layout ? layout.axis : 'y',
    staggerindex: 'index' in layout ? layout.index : 'odd',
    hexsidelength: 'side' in layout ? pixels(layout.side) : 0,
    skewx: 'skewX' in layout ? pixels(layout.skewX) : 0,
    skewy: 'skewY' in layout ? pixels(layout.skewY) : 0,
  };
}
