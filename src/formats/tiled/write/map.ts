import { fileUnder } from '../../../core/arrays.js';
import { PolkuError } from '../../../core/errors.js';
import type { Point } from '../../../core/point.js';
import { inverse, linearPart, mapPoint } from '../../../level/affine.js';
import { plainLayer, type LevelLayer, type TileLayer, type ValueLayer } from '../../../level/layers.js';
import type { Level } from '../../../level/level.js';
import { layerFinder, type LevelObject } from '../../../level/objects.js';
import type { Size } from '../../../level/placing.js';
import type { Described } from '../../../level/properties.js';
import { projectionOf } from '../../../level/screen.js';
import { tileFinder } from '../../../level/tiles.js';
import { completeLegend } from '../../values.js';
import { NOTE_VERSION, type Note } from '../note.js';
import { countOf } from '../numbering.js';
import { objectInUnits } from '../restore.js';
import { TILE_MASK } from '../tile-data.js';
import type { Raw } from '../xml.js';
import { paintSheet, type Paint } from './art.js';
import { numbersOfTiles, numbersOfValues, writeCells } from './cells.js';
import { fitLevel, type Fit } from './fit.js';
import { numbersOf, writeObject } from './objects.js';
import type { Scribe } from './properties.js';
import { isSame, tidiest } from './same.js';
import { writeImage, writeLegend, writeTileset } from './tilesets.js';

/** Keeps a picture that the writer made, and gives the name that the map knows it by. */
export type KeepPicture = (png: Uint8Array) => string;

/** Turns one level into a map in the shape of Tiled's JSON. */
export class MapWriter {
  readonly #level: Level;
  readonly #scribe: Scribe;
  readonly #keepPicture: KeepPicture;
  readonly #fit: Fit;
  readonly #tilesets: Raw[] = [];
  readonly #objectIds: Map<LevelObject, number>;
  readonly #findTile: ReturnType<typeof tileFinder>;
  #nextTile = 1;
  #nextLayer: number;

  constructor(level: Level, scribe: Scribe, keepPicture: KeepPicture) {
    this.#level = level;
    this.#scribe = scribe;
    this.#keepPicture = keepPicture;
    this.#fit = fitLevel(level);
    this.#objectIds = numbersOf(level.objects);
    this.#findTile = tileFinder(level);
    this.#nextLayer = level.layers.reduce((next, { id }) => Math.max(next, id + 1), 1);
  }

  /** All but the map's own properties, whose note must know what the rest holds. */
  write(): Raw {
    const level = this.#level;
    const { layout } = level;
    const { raw, extent } = this.#fit;
    this.#writeTilesets();
    const layers = this.#writeLayers();
    return {
      type: 'map',
      version: '1.10',
      class: level.type || undefined,
      orientation: raw.orientation,
      renderorder: 'right-down',
      width: extent.width,
      height: raw.height,
      tilewidth: raw.tilewidth,
      tileheight: raw.tileheight,
      infinite: level.infinite === true,
      ...('axis' in layout && { staggeraxis: raw.staggeraxis, staggerindex: raw.staggerindex }),
      ...('side' in layout && { hexsidelength: raw.hexsidelength }),
      ...('skewX' in layout && { skewx: raw.skewx, skewy: raw.skewy }),
      ...level.display,
      nextlayerid: this.#nextLayer,
      nextobjectid: [...this.#objectIds.values()].reduce((next, id) => Math.max(next, id + 1), 1),
      tilesets: this.#tilesets,
      layers,
    };
  }

  /** Call it after `write`. */
  writeProperties(escaped: boolean): Raw[] | undefined {
    const level = this.#level;
    const note: Note = {
      name: level.name || undefined,
      units: this.#fit.units,
      span: this.#fit.spanOf(level),
      placement: level.placement,
      escaped: escaped || undefined,
    };
    // A first try tells whether any note is needed, and so a version.
    const plain = this.#scribe.properties(level, note);
    return (
      this.#scribe.hasNotes ? this.#scribe.properties(level, { version: NOTE_VERSION, ...note }) : plain
    ) as Raw[] | undefined;
  }

  #writeTilesets(): void {
    const { tilesets } = this.#level;
    const inUse = [...numbersInUse(this.#level)];
    const stray = inUse.find((number) => number > TILE_MASK || !this.#findTile(number));
    if (stray)
      throw new PolkuError(
        'invalid-argument',
        `Tile ${stray} is in none of the level's tilesets, so it cannot be written.`,
      );
    tilesets.forEach((tileset, index) => {
      const end = tilesets.at(index + 1)?.firstId ?? Infinity;
      const count = inUse.reduce(
        (most, number) => (number < end ? Math.max(most, number - tileset.firstId + 1) : most),
        countOf(tileset),
      );
      const hasArt = tileset.sheet ?? tileset.tiles.some(({ image }) => image);
      const size = { width: Math.ceil(tileset.tileWidth), height: Math.ceil(tileset.tileHeight) };
      this.#tilesets.push(
        writeTileset(
          tileset,
          this.#scribe,
          hasArt ? undefined : this.#paint(count, () => ({ name: '' }), size),
        ),
      );
      this.#nextTile = tileset.firstId + count;
    });
  }

  #paint(count: number, paintOf: (id: number) => Paint, size: Size): Raw {
    const { png, width, height, columns } = paintSheet(count, paintOf, size, this.#fit.geometry.layout);
    return {
      tilecount: count,
      columns,
      image: this.#keepPicture(png),
      imagewidth: width,
      imageheight: height,
    };
  }

  /** Neighbouring layers with the same groups go back into them. */
  #writeLayers(): Raw[] {
    const top: Raw[] = [];
    const open: { group: Described; layers: Raw[] }[] = [];
    for (const [layer, objects] of this.#objectsByLayer()) {
      const shared = open.findIndex(({ group }, depth) => !isSame(group, layer.groups[depth]));
      if (shared >= 0) open.length = shared;
      for (const group of layer.groups.slice(open.length)) {
        const layers: Raw[] = [];
        const fields = {
          type: 'group',
          ...this.#described(this.#nextLayer++, group),
          opacity: 1,
          visible: true,
          layers,
        };
        (open.at(-1)?.layers ?? top).push(fields);
        open.push({ group, layers });
      }
      (open.at(-1)?.layers ?? top).push(this.#writeLayer(layer, objects));
    }
    return top;
  }

  /** Every layer in order, and then one for each name that only objects give. */
  #objectsByLayer(): Map<LevelLayer, LevelObject[]> {
    const objectsByLayer = new Map<LevelLayer, LevelObject[]>(this.#level.layers.map((layer) => [layer, []]));
    const layerOf = layerFinder(this.#level);
    const unlisted = new Map<string, LevelObject[]>();
    for (const object of this.#level.objects) {
      const layer = layerOf(object);
      if (layer) fileUnder(objectsByLayer, layer, object);
      else fileUnder(unlisted, object.layer, object);
    }
    for (const [name, objects] of unlisted)
      objectsByLayer.set({ kind: 'objects', ...plainLayer(this.#nextLayer++, name) }, objects);
    return objectsByLayer;
  }

  #described(id: number, described: Described, note?: Note): Raw {
    return {
      id,
      name: described.name,
      class: described.type || undefined,
      x: 0,
      y: 0,
      properties: this.#scribe.properties(described, note),
    };
  }

  #writeLayer(layer: LevelLayer, objects: LevelObject[]): Raw {
    const offset = mapPoint(linearPart(this.#fit.toMap), layer.offset);
    const toScreen = linearPart(projectionOf(this.#fit.geometry));
    const onScreen = mapPoint(toScreen, offset);
    const { x, y } = tidiest(
      (round) => ({ x: round(onScreen.x), y: round(onScreen.y) }),
      (point) => isSame(mapPoint(inverse(toScreen), point), offset),
    );
    const span = 'cellWidth' in layer ? this.#fit.spanOf(layer) : undefined;
    const fields = {
      ...this.#described(layer.id, layer, { span, legend: layer.kind === 'values' ? layer.id : undefined }),
      offsetx: x || undefined,
      offsety: y || undefined,
      opacity: layer.opacity,
      visible: layer.visible,
      ...layer.display,
    };
    if (layer.kind === 'image')
      return { type: 'imagelayer', ...fields, image: '', ...writeImage(layer.image, this.#scribe) };
    if (layer.kind === 'objects')
      return {
        type: 'objectgroup',
        draworder: 'topdown',
        ...fields,
        objects: this.#writeObjects(objects, offset),
      };
    const { extent } = this.#fit;
    const layerCount = this.#level.layers.filter((other) => 'cellWidth' in other).length;
    return {
      type: 'tilelayer',
      ...fields,
      ...writeCells(this.#numbersOf(layer), extent, this.#level.infinite === true, layerCount),
    };
  }

  #writeObjects(objects: LevelObject[], offset: Point): Raw[] {
    const { geometry, toMap, units } = this.#fit;
    const plane = { projection: projectionOf(geometry), isOnScreen: geometry.layout.kind === 'staggered' };
    const place = { plane, offset, scribe: this.#scribe };
    return objects.map((object) =>
      writeObject(
        units ? objectInUnits(object, toMap) : object,
        this.#objectIds.get(object) ?? 0,
        place,
        this.#findTile(object.tile ?? 0)?.tile,
      ),
    );
  }

  /** A layer of values gets a tileset of its own. */
  #numbersOf(layer: TileLayer | ValueLayer): Uint32Array {
    const { extent, raw } = this.#fit;
    const span = this.#fit.spanOf(layer);
    if (layer.kind === 'tiles') return numbersOfTiles(layer, extent, span);
    const legend = completeLegend(layer.legend, layer.values);
    const [firstgid, count] = [this.#nextTile, Math.max(1, legend.length)];
    const art = this.#paint(count, (id) => legend.at(id) ?? { name: '' }, {
      width: raw.tilewidth,
      height: raw.tileheight,
    });
    const fields = {
      firstgid,
      name: layer.name,
      tilewidth: raw.tilewidth,
      tileheight: raw.tileheight,
      ...art,
    };
    this.#tilesets.push(writeLegend(legend, fields, { legend: layer.id }, this.#scribe));
    this.#nextTile += count;
    return numbersOfValues(layer, legend, firstgid, extent, span);
  }
}

function numbersInUse({ layers, objects }: Level): Set<number> {
  const numbers = new Set(objects.map(({ tile = 0 }) => tile));
  for (const layer of layers)
    if (layer.kind === 'tiles') for (const number of layer.tiles) numbers.add(number);
  numbers.delete(0);
  return numbers;
}
