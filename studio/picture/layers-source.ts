import type { ImageLayer, Level, LevelLayer, TileLayer, Box } from 'polku';
import { sheetOf } from '../viewport/projection.js';
import type { Pictures } from './art.js';
import { grown, intersection, overlaps, union } from './boxes.js';
import type { Easel } from './cells.js';
import { colourOf, cssOf, FLOOR } from './colours.js';
import { latticeOfLayer, outlineOf, stepOnSheet } from './lattice.js';
import { drawObjectArt } from './object-art.js';
import { hasArt, ObjectSurvey, type Shown } from './objects.js';
import { areaOf, contextFor, type Patch } from './patch.js';
import { powerOfTwoFor } from './pyramid.js';
import { smoothFor, Sprites } from './sprites.js';
import { TileLayerPainter } from './tile-layer.js';
import { drawValueLayer } from './value-layer.js';

/** Tiled's other blend modes have the names that a canvas knows. */
const OPERATION_BY_MODE: Partial<Record<string, string>> = { normal: 'source-over', add: 'lighter' };

const SCENERY_OPACITY = 0.15;

interface Survey {
  objects: ObjectSurvey;
  bounds: Box;
  /** The layers that `bounds` holds. */
  layerCount: number;
  /** Whether nothing would show where the level is, as when it has only colliders. */
  isBare: boolean;
}

/** Draws a level's layers and the objects that have art. Cells and objects may change, if it is told. */
export class LayersSource {
  readonly scaleFor = powerOfTwoFor;
  readonly #level: Level;
  readonly #omitted?: LevelLayer['id'];
  #sprites: Sprites;
  #painters = new WeakMap<TileLayer, TileLayerPainter>();
  #survey?: Survey;

  /** `omitted` is a layer that something else shows. */
  constructor(level: Level, omitted?: LevelLayer['id']) {
    this.#level = level;
    this.#omitted = omitted;
    this.#sprites = new Sprites(level, new Map());
  }

  get bounds(): Box {
    return this.#surveyed().bounds;
  }

  /** How far the picture of a cell may reach from it. */
  get overhang(): number {
    return this.#level.layers.reduce((most, layer) => {
      if (layer.kind === 'tiles') return Math.max(most, this.#painterOf(layer).overhang);
      return layer.kind === 'values' ? Math.max(most, layer.cellWidth / 2, layer.cellHeight / 2) : most;
    }, 0);
  }

  /** Cells or objects have changed. `step` is the area of a step of a stroke, for which less is checked. */
  refresh(step?: Box): void {
    const survey = this.#survey;
    const holds = step && survey?.layerCount === this.#level.layers.length && survey.objects.holdsAfter(step);
    if (!holds) this.#survey = undefined;
  }

  /** Tells whether they differ from those that it had. */
  usePictures(pictures: Pictures): boolean {
    const old = this.#sprites.pictures;
    const isSame =
      old.size === pictures.size && [...old].every(([path, picture]) => pictures.get(path) === picture);
    if (!isSame) this.reset(pictures);
    return !isSame;
  }

  /** Anything may have changed. */
  reset(pictures = this.#sprites.pictures): void {
    this.#sprites = new Sprites(this.#level, pictures);
    this.#painters = new WeakMap();
    this.refresh();
  }

  draw(patch: Patch): ImageBitmap {
    const level = this.#level;
    const context = contextFor(patch);
    const easel = { context, patch };
    const area = areaOf(patch);
    const objects = this.#surveyed().objects.shown.filter(({ box }) => overlaps(box, area));
    if (level.display?.backgroundcolor) {
      const { x, y, width, height } = sheetOf(level);
      context.fillStyle = cssOf(colourOf(String(level.display.backgroundcolor)));
      context.fillRect(x, y, width, height);
    } else if (this.#surveyed().isBare) {
      for (const { x, y } of outlineOf(level)) context.lineTo(x, y);
      context.fillStyle = cssOf(FLOOR);
      context.fill();
    }
    for (const layer of level.layers.filter((layer) => this.#isShown(layer))) {
      const mode = String(layer.display?.mode ?? 'normal');
      context.save();
      context.globalAlpha = layer.opacity * (this.#isMereScenery(layer) ? SCENERY_OPACITY : 1);
      context.globalCompositeOperation = (OPERATION_BY_MODE[mode] ?? mode) as GlobalCompositeOperation;
      if (layer.kind === 'values') drawValueLayer(easel, level, layer);
      else if (layer.kind === 'tiles') this.#painterOf(layer).draw(easel);
      else if (layer.kind === 'image') this.#drawImage(easel, layer);
      else this.#drawObjects(easel, objects, layer);
      context.restore();
    }
    this.#drawObjects(easel, objects, undefined);
    return context.canvas.transferToImageBitmap();
  }

  /** As in LDtk, an IntGrid is shown by its auto-tiles. Without their art, its own colours say more. */
  #isShown(layer: LevelLayer): boolean {
    const { layers } = this.#level;
    if (!layer.visible || layer.id === this.#omitted) return false;
    if (layer.kind === 'values') {
      const autoTiles = layers.find(({ name }) => name === `${layer.name} (tiles)`);
      return !(autoTiles?.kind === 'tiles' && autoTiles.visible && this.#painterOf(autoTiles).hasArt);
    }
    if (layer.kind !== 'tiles') return true;
    const isAuto = layers.some(
      ({ kind, name, visible }) => kind === 'values' && visible && layer.name === `${name} (tiles)`,
    );
    return !isAuto || this.#painterOf(layer).hasArt;
  }

  /** In LDtk the IntGrids tell the level's shape, which placeholders for other layers would only blur. */
  #isMereScenery(layer: LevelLayer): boolean {
    const { placement, layers } = this.#level;
    if (!placement || layer.kind !== 'tiles' || this.#painterOf(layer).hasArt) return false;
    return layers.some((other) => other.kind === 'values' && other.legend.some(({ surface }) => !surface));
  }

  #drawObjects(easel: Easel, objects: Shown[], layer: LevelLayer | undefined): void {
    const own = objects.filter((shown) => shown.layer === layer);
    const spriteOf = this.#sprites.finder(layer?.display?.tintcolor as string | undefined);
    // Tiled sorts by the y that it saves, which on a staggered level is not the world's.
    const depthOf = ({ object }: Shown): number =>
      this.#level.layout.kind === 'staggered' ? object.x + object.y : object.y;
    if (layer?.display?.draworder !== 'index') own.sort((one, other) => depthOf(one) - depthOf(other));
    for (const shown of own) drawObjectArt(easel, this.#level, shown, spriteOf);
  }

  #drawImage({ context, patch }: Easel, layer: ImageLayer): void {
    const box = this.#boxOfImage(layer);
    const part = box && intersection(box, grown(areaOf(patch), 1 / patch.scale));
    if (!layer.image || !part) return;
    const picture = this.#sprites.whole(layer.image, layer.display?.tintcolor as string | undefined);
    const corner = stepOnSheet(this.#level, layer.offset);
    const isRepeated = layer.display?.repeatx || layer.display?.repeaty;
    context.translate(corner.x, corner.y);
    smoothFor(context, patch.scale);
    if (picture && !isRepeated) {
      context.drawImage(picture, 0, 0);
      return;
    }
    context.fillStyle = (picture && context.createPattern(picture, 'repeat')) ?? '#8892a222';
    context.fillRect(part.x - corner.x, part.y - corner.y, part.width, part.height);
  }

  /** One that repeats does so as far as the level's edges. */
  #boxOfImage({ image, offset, display }: ImageLayer): Box | undefined {
    const { width, height } = (image && this.#sprites.pictures.get(image.path)) ?? image ?? {};
    if (!width || !height) return undefined;
    const sheet = sheetOf(this.#level);
    const corner = stepOnSheet(this.#level, offset);
    return {
      ...(display?.repeatx ? { x: sheet.x, width: sheet.width } : { x: corner.x, width }),
      ...(display?.repeaty ? { y: sheet.y, height: sheet.height } : { y: corner.y, height }),
    };
  }

  #painterOf(layer: TileLayer): TileLayerPainter {
    const painter = this.#painters.get(layer) ?? new TileLayerPainter(this.#level, layer, this.#sprites);
    this.#painters.set(layer, painter);
    return painter;
  }

  #surveyed(): Survey {
    if (this.#survey) return this.#survey;
    const level = this.#level;
    const objects = new ObjectSurvey(level, hasArt);
    const boxes = level.layers.map((layer) => {
      if (layer.kind === 'image') return this.#boxOfImage(layer);
      if (layer.kind === 'objects' || layer.width * layer.height === 0) return undefined;
      return grown(
        latticeOfLayer(level, layer).bounds,
        layer.kind === 'tiles' ? this.#painterOf(layer).overhang : 0,
      );
    });
    const bounds = [...boxes, ...objects.shown.map(({ box }) => box)].reduce<Box>(
      (all, box) => union(all, box),
      sheetOf(level),
    );
    const isBare =
      this.#omitted === undefined && !level.layers.some(isGround) && !level.objects.some(({ tile }) => tile);
    return (this.#survey = { bounds, objects, layerCount: level.layers.length, isBare });
  }
}

/** A layer of values with nothing for 0, such as painted walls, leaves its other cells empty. */
function isGround(layer: LevelLayer): boolean {
  return layer.kind === 'values' ? layer.legend.some(({ value }) => value === 0) : layer.kind !== 'objects';
}
