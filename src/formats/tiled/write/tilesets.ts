import { IDENTITY } from '../../../level/affine.js';
import type { LevelValue } from '../../../level/layers.js';
import { gridProjection } from '../../../level/placing.js';
import type { LevelImage, Tile, Tileset } from '../../../level/tiles.js';
import type { Note } from '../note.js';
import type { Raw } from '../xml.js';
import { numbersOf, writeObject } from './objects.js';
import type { Scribe } from './properties.js';

/** `art` holds the fields of a picture that the writer made for it. */
export function writeTileset(tileset: Tileset, scribe: Scribe, art?: Raw): Raw {
  const { sheet, isometricGrid: grid } = tileset;
  return {
    firstgid: tileset.firstId,
    name: tileset.name,
    class: tileset.type || undefined,
    tilewidth: tileset.tileWidth,
    tileheight: tileset.tileHeight,
    margin: sheet?.margin ?? 0,
    spacing: sheet?.spacing ?? 0,
    tilecount: sheet ? sheet.tileCount : tileset.tiles.length,
    columns: sheet ? sheet.columns : 0,
    ...writeImage(sheet, scribe),
    ...art,
    objectalignment: tileset.alignment,
    tilerendersize: tileset.fitsCell ? 'grid' : undefined,
    fillmode: tileset.keepsAspect ? 'preserve-aspect-fit' : undefined,
    tileoffset: tileset.offset,
    grid: grid && { orientation: 'isometric', ...grid },
    properties: scribe.properties(tileset, { artless: art && true }),
    tiles: tileset.tiles.map((tile) => writeTile(tile, tileset, scribe)),
  };
}

/** A tile for each value. Walls also get `collides`, which game engines look for. */
export function writeLegend(legend: readonly LevelValue[], fields: Raw, note: Note, scribe: Scribe): Raw {
  return {
    ...fields,
    margin: 0,
    spacing: 0,
    properties: scribe.properties({ properties: {} }, note),
    tiles: legend.map(({ name, value, surface, clears, color, group }, id) => ({
      id,
      type: name || undefined,
      properties: scribe.properties(
        { properties: surface?.walkable === false ? { collides: true } : {} },
        { value: { value, surface: surface && { ...surface }, clears, color, group } },
      ),
    })),
  };
}

export function writeImage(image: LevelImage | undefined, scribe: Scribe): Raw | undefined {
  return (
    image && {
      image: scribe.pathOf(image.path),
      imagewidth: image.width,
      imageheight: image.height,
      transparentcolor: image.transparentColor,
    }
  );
}

function writeTile(tile: Tile, { isometricGrid: grid }: Tileset, scribe: Scribe): Raw {
  const place = {
    plane: { projection: grid ? gridProjection(grid) : IDENTITY, isOnScreen: false },
    offset: { x: 0, y: 0 },
    scribe,
  };
  const objects = [...numbersOf(tile.objects ?? [])].map(([object, id]) => writeObject(object, id, place));
  return {
    id: tile.id,
    type: tile.type || undefined,
    ...tile.crop,
    ...tile.display,
    ...writeImage(tile.image, scribe),
    properties: scribe.properties(tile, { name: tile.name || undefined, tags: tile.tags, data: tile.data }),
    objectgroup: tile.objects && {
      type: 'objectgroup',
      name: '',
      draworder: 'index',
      opacity: 1,
      visible: true,
      x: 0,
      y: 0,
      objects,
    },
    animation: tile.animation?.map(({ id, duration }) => ({
      tileid: id,
      duration: Math.round(duration * 1000),
    })),
  };
}
