import { fileUnder } from '../../core/arrays.js';
import { describe } from '../../core/errors.js';
import type { Shape } from '../../core/shape.js';
import { mapShape, shifting } from '../../level/affine.js';
import { cellCentre, geometryOf, type Geometry } from '../../level/cells.js';
import { checkLevel } from '../../level/check.js';
import type { LevelLayer, TileLayer, ValueLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import { layerFinder, type LevelObject } from '../../level/objects.js';
import { cellColliders } from '../../level/placing.js';
import { checkRules } from '../rules/check.js';
import { Judge, nothingIsSolid } from '../rules/judge.js';
import type { BakeRules } from '../rules/rules.js';
import { ofCollider, Things, type Thing } from '../rules/things.js';
import { clearUnder } from './clearing.js';
import { Palette, PLAIN } from './palette.js';
import { fillsFirstCell, FLIP_COUNT, sheetOf, type Look, type Piece, type Sheet } from './sheets.js';

/** What a level comes to under some rules, for any kind of space. */
export interface Survey {
  readonly palette: Palette;
  /** What lies on the level's plain floor, the lowest first. */
  readonly coats: readonly (Sheet | Piece)[];
  /** What rules can choose: all that is placed in the level, and all that it defines. */
  readonly placed: readonly Thing[];
  readonly declared: readonly Thing[];
}

export function checkBaking(level: Level, rules: BakeRules): void {
  checkLevel(level);
  checkRules(rules);
}

/** The level and the rules must have been checked. */
export function surveyLevel(level: Level, rules: BakeRules): Survey {
  const surveyor = new Surveyor(level, new Judge(rules));
  const findLayer = layerFinder(level);
  const objectsByLayer = new Map<LevelLayer | undefined, LevelObject[]>();
  for (const object of level.objects) fileUnder(objectsByLayer, findLayer(object), object);
  const sheets: Sheet[] = [];
  const coats = [...level.layers, undefined].flatMap((layer): (Sheet | Piece)[] => {
    if (layer?.kind !== 'tiles' && layer?.kind !== 'values')
      return (objectsByLayer.get(layer) ?? []).flatMap((object) => surveyor.piecesOf(object));
    if (layer.kind === 'values' && rules.conventions !== false)
      clearUnder(layer, geometryOf(level, layer), sheets);
    const sheet = surveyor.sheetOf(layer);
    if (sheet) sheets.push(sheet);
    return sheet ? [sheet] : [];
  });
  const { palette, judge, things, seen } = surveyor;
  const declared = things.declared();
  const all = [...seen, ...declared];
  judge.checkAgainst(all);
  if (palette.surfaces.every(({ walkable }) => walkable)) rules.onWarning?.(nothingIsSolid(all));
  return { palette, coats, placed: seen, declared };
}

/** Warns of each layer of walls whose cells are not those of a grid. */
export function warnOfMisfits(
  { coats, palette }: Survey,
  { onWarning }: BakeRules,
  fits: (geometry: Geometry) => boolean,
  remedy: string,
): void {
  for (const coat of coats) {
    if ('shape' in coat || fits(coat.geometry)) continue;
    if (coat.looks.every(({ surface }) => palette.surfaces[surface].walkable)) continue;
    const effect = 'so its walls grow to fill each cell that they overlap';
    onWarning?.(`Layer ${describe(coat.name)} does not line up with the grid, ${effect}. ${remedy}`);
  }
}

class Surveyor {
  readonly palette = new Palette();
  readonly things: Things;
  readonly judge: Judge;
  /** All that is placed in the level, each kind of cell once. */
  readonly seen: Thing[] = [];
  readonly #level: Level;

  constructor(level: Level, judge: Judge) {
    this.things = new Things(level);
    this.judge = judge;
    this.#level = level;
  }

  sheetOf(layer: TileLayer | ValueLayer): Sheet | undefined {
    const geometry = geometryOf(this.#level, layer);
    if (layer.kind === 'tiles')
      return sheetOf(layer, geometry, (key) => this.#lookOfTile(layer, geometry, key));
    const entryByValue = new Map(layer.legend.map((entry) => [entry.value, entry]));
    return sheetOf(layer, geometry, (value) => ({
      surface: this.#surfaceOf(this.things.ofValue(layer, value, entryByValue.get(value))),
      pieces: [],
    }));
  }

  piecesOf(object: LevelObject): Piece[] {
    const { shape, text, colliders = [] } = object;
    const thing = this.things.ofObject(object);
    const parts: [Shape, number][] = colliders.map((collider) => [
      collider.shape,
      this.#surfaceOf(ofCollider(thing, collider)),
    ]);
    if (shape && !text) parts.unshift([shape, this.#surfaceOf(thing, colliders.length > 0)]);
    else this.seen.push(thing);
    return parts.flatMap(([part, surface]) => (surface === PLAIN ? [] : [{ shape: part, surface }]));
  }

  #lookOfTile(layer: TileLayer, geometry: Geometry, key: number): Look {
    const thing = this.things.ofTile(layer, Math.floor(key / FLIP_COUNT));
    const colliders = thing.tile ? cellColliders(geometry, 0, 0, thing.tile, key % FLIP_COUNT) : [];
    const centre = cellCentre(geometry, 0, 0);
    let surface = this.#surfaceOf(thing, colliders.length > 0);
    const pieces: Piece[] = [];
    for (const collider of colliders) {
      const own = this.#surfaceOf(ofCollider(thing, collider));
      // Whole cells merge into long outlines, which keeps a navmesh small.
      if (fillsFirstCell(collider.shape, geometry)) surface = this.palette.blend(surface, own);
      else if (own !== PLAIN)
        pieces.push({ shape: mapShape(shifting(-centre.x, -centre.y), collider.shape), surface: own });
    }
    return { surface, pieces };
  }

  /** Where a tile has collision shapes, only those block the way or the view. */
  #surfaceOf(thing: Thing, hasColliders = false): number {
    this.seen.push(thing);
    const surface = this.judge.surfaceOf(thing);
    return this.palette.numberOf(hasColliders ? { ...surface, walkable: true, opaque: false } : surface);
  }
}
