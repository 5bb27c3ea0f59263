import type { Point } from '../core/point.js';
import {
  chain,
  IDENTITY,
  inverse,
  mapPoint,
  mapShape,
  scaling,
  shifting,
  turning,
  type Affine,
} from './affine.js';
import { cellCentre, type Geometry } from './cells.js';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, TURN_120 } from './layers.js';
import type { LevelObject, TileCollider } from './objects.js';
import { projectionOf } from './screen.js';
import { ALIGNMENTS, type FoundTile } from './tiles.js';

export interface Size {
  width: number;
  height: number;
}

/**
 * The collision shapes of the tile in cell (x, y), in world units. `geometry` is its layer's. In any other cell,
 * the same tile with the same flips has the same shapes, moved as far as the centre of the cell.
 */
export function cellColliders(
  geometry: Geometry,
  x: number,
  y: number,
  found: FoundTile,
  flips: number,
): TileCollider[] {
  const { layout, cellWidth, cellHeight } = geometry;
  const projection = projectionOf(geometry);
  const centre = mapPoint(projection, cellCentre(geometry, x, y));
  const cell =
    'tileWidth' in layout
      ? { width: layout.tileWidth, height: layout.tileHeight }
      : { width: cellWidth, height: cellHeight };
  const skew = layout.kind === 'oblique' ? layout : { skewX: 0, skewY: 0 };
  // Tiles are drawn upright, from the bottom left corner of the cell.
  const left = centre.x + (skew.skewX - cell.width) / 2;
  const bottom = centre.y + (cell.height - skew.skewY) / 2;
  const size = found.tileset.fitsCell ? cell : sizeOfTile(found);
  const inBox = intoBox(found, size, flips, layout.kind === 'hexagonal');
  return collidersOf(found, chain(inBox, shifting(left, bottom - size.height), inverse(projection)));
}

/** The box and the collision shapes of a tile object, in world units. */
export function tileObjectShapes(
  geometry: Geometry,
  object: Point & Size & Pick<LevelObject, 'rotation' | 'flips'>,
  found: FoundTile,
): Pick<LevelObject, 'shape'> & { colliders: TileCollider[] } {
  const { width, height, rotation, flips = 0 } = object;
  const { kind } = geometry.layout;
  const projection = projectionOf(geometry);
  const anchor = mapPoint(projection, object);
  const spot = ALIGNMENTS.indexOf(
    found.tileset.alignment ?? (kind === 'isometric' ? 'bottom' : 'bottomleft'),
  );
  const toWorld = chain(
    shifting((-width * (spot % 3)) / 2, (-height * Math.floor(spot / 3)) / 2),
    turning(rotation),
    shifting(anchor.x, anchor.y),
    inverse(projection),
  );
  const inBox = (tileFlips: number): Affine =>
    chain(intoBox(found, object, tileFlips, kind === 'hexagonal'), toWorld);
  return {
    // Mirroring leaves the box where it is.
    shape: mapShape(inBox(flips & (FLIP_DIAGONAL | TURN_120)), {
      kind: 'box',
      x: 0,
      y: 0,
      ...sizeOfTile(found),
    }),
    colliders: collidersOf(found, inBox(flips)),
  };
}

/** In the pixels of its art. */
export function sizeOfTile({ tileset, tile }: FoundTile): Size {
  const picture = tile?.crop ?? tile?.image;
  return { width: picture?.width ?? tileset.tileWidth, height: picture?.height ?? tileset.tileHeight };
}

/** From a tile's own pixels to the screen, when it is drawn in a box whose top left corner is at (0, 0). */
function intoBox(found: FoundTile, box: Size, flips: number, isHexagonal: boolean): Affine {
  const { width, height } = sizeOfTile(found);
  const { offset = { x: 0, y: 0 }, keepsAspect } = found.tileset;
  let [scaleX, scaleY] = [box.width / width, box.height / height];
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const isSwapped = !isHexagonal && (flips & FLIP_DIAGONAL) !== 0;
  const sixths = isHexagonal ? (flips & FLIP_DIAGONAL ? 1 : 0) + (flips & TURN_120 ? 2 : 0) : 0;
  // A tile on its side keeps its bottom left corner.
  const drift = isSwapped ? (box.height - box.width) / 2 : 0;
  return chain(
    shifting(-width / 2, -height / 2),
    scaling(scaleX, scaleY),
    isSwapped ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    scaling(flips & FLIP_HORIZONTAL ? -1 : 1, flips & FLIP_VERTICAL ? -1 : 1),
    turning((sixths * Math.PI) / 3),
    shifting(box.width / 2 + offset.x * scaleX + drift, box.height / 2 + offset.y * scaleY + drift),
  );
}

function collidersOf(found: FoundTile, toWorld: Affine): TileCollider[] {
  const grid = found.tileset.isometricGrid;
  const fromShapes = grid
    ? chain(gridProjection(grid), shifting(0, sizeOfTile(found).height - grid.height), toWorld)
    : toWorld;
  return (found.tile?.objects ?? []).flatMap(({ name, type, properties, shape }) =>
    shape ? [{ name, type, properties, shape: mapShape(fromShapes, shape) }] : [],
  );
}

/** From the units of a tileset's isometric grid to the box round one diamond. */
export function gridProjection({ width, height }: Size): Affine {
  return [width / height / 2, 0.5, -width / height / 2, 0.5, width / 2, 0];
}
