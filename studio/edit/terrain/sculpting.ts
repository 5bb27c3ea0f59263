import type { LevelObject, Point } from 'polku';
import {
  flattenTerrain,
  lowerTerrain,
  paintTerrain,
  raiseTerrain,
  smoothTerrain,
  terrainHeightAt,
  type Field,
  type Terrain,
  type TerrainEdit,
} from 'polku/generate';
import { grown, union } from '../../picture/boxes.js';
import type { Project } from '../../project/project.js';
import { between, distance } from '../geometry.js';
import { areaOf } from '../objects/edits.js';
import { Transaction } from '../transaction.js';
import { isProp, lendLevel } from './props.js';

export type Effect =
  | { kind: 'raise' | 'lower' | 'flatten' | 'smooth' }
  | { kind: 'surface'; surface: string }
  | { kind: 'detail'; detail: string; erase: boolean };

export interface Brush {
  /** In metres. */
  radius: number;
  /** Both from 0 to 1. */
  strength: number;
  hardness: number;
}

const LABELS = {
  raise: 'raising the ground',
  lower: 'lowering the ground',
  flatten: 'flattening the ground',
  smooth: 'smoothing the ground',
  surface: 'painting a surface',
  detail: 'painting a detail',
};
/** At full strength, one touch adds this share of the radius. */
const RISE = 0.03;
/** At full strength, one touch goes this share of the way to a height or a cover. */
const APPROACH = 0.6;
/** Touches along a drag are this share of the radius apart. */
const SPACING = 0.25;
/** A wider brush would take too long over each touch. */
const MOST_RADIUS_SAMPLES = 128;

export function mostRadiusOf({ recipe, heights }: Terrain): number {
  return Math.ceil(recipe.size * Math.min(1 / 4, MOST_RADIUS_SAMPLES / (heights.width - 1)));
}

/** One stroke of a terrain brush. */
export class Sculpting {
  readonly #edit: Transaction;
  readonly #terrain: Terrain;
  readonly #effect: Effect;
  readonly #brush: Brush;
  /** Flattening levels to the height where the stroke began. */
  readonly #firstHeight: number;
  readonly #stranded = new Set<LevelObject>();
  #last: Point;

  constructor(project: Project, effect: Effect, brush: Brush, start: Point) {
    this.#edit = new Transaction(project, 'level');
    this.#terrain = project.terrain as Terrain;
    this.#effect = effect;
    this.#brush = brush;
    this.#firstHeight = terrainHeightAt(this.#terrain, start);
    this.#last = start;
    if (effect.kind !== 'surface' && effect.kind !== 'detail') lendLevel(this.#edit);
  }

  /** Touches at even steps along the way. */
  dragTo(point: Point): void {
    const step = this.#brush.radius * SPACING;
    for (let gap = distance(this.#last, point); gap >= step; gap -= step)
      this.touch(between(this.#last, point, step / gap));
  }

  touch(point: Point): void {
    const { project } = this.#edit;
    const { recipe, heights, level } = this.#terrain;
    this.#last = point;
    for (const field of this.#fields()) this.#keep(field, point);
    const { bounds, removed, stranded } = this.#apply(point);
    if (!bounds) return;
    // A cell's slope comes from the heights round it.
    const margin = 2 * (recipe.size / (heights.width - 1) + level.cellWidth);
    const changed = grown(bounds, margin);
    this.#edit.show(removed.map((object) => areaOf(project, object)).reduce(union, changed));
    for (const object of stranded) if (isProp(project, object)) this.#stranded.add(object);
  }

  /** Gives the buildings and the like that it has drowned or left dry. */
  commit(): LevelObject[] {
    this.#edit.commitIfPainted(LABELS[this.#effect.kind]);
    return [...this.#stranded];
  }

  cancel(): void {
    this.#edit.cancel();
  }

  /** Those that a touch can change. A moving shore changes the covers too. */
  #fields(): Field[] {
    const { heights, splat, details } = this.#terrain;
    const effect = this.#effect;
    if (effect.kind === 'detail') return [details[effect.detail]];
    if (effect.kind === 'surface') return Object.values(splat);
    return effect.kind === 'smooth'
      ? [heights]
      : [heights, ...Object.values(splat), ...Object.values(details)];
  }

  #keep({ values, width }: Field, { x, y }: Point): void {
    const { recipe, heights } = this.#terrain;
    const spacing = recipe.size / (width - 1);
    // A small brush is widened to the gap between samples, and the shore moves as far as the next height.
    const reach = this.#brush.radius + spacing + (2 * recipe.size) / (heights.width - 1);
    const [left, top, right, bottom] = [x - reach, y - reach, x + reach, y + reach].map(
      (side) => side / spacing,
    );
    this.#edit.backupOf(values, width).keep({ left, top, right, bottom });
  }

  #apply(point: Point): TerrainEdit {
    const terrain = this.#terrain;
    const effect = this.#effect;
    const { radius, hardness, strength } = this.#brush;
    const shifting = { radius, hardness, amount: strength * radius * RISE };
    const approaching = { radius, hardness, strength: strength * APPROACH };
    switch (effect.kind) {
      case 'raise':
        return raiseTerrain(terrain, point, shifting);
      case 'lower':
        return lowerTerrain(terrain, point, shifting);
      case 'flatten':
        return flattenTerrain(terrain, point, { ...approaching, height: this.#firstHeight });
      case 'smooth':
        return smoothTerrain(terrain, point, { radius, hardness, strength });
      case 'surface':
        return paintTerrain(terrain, point, { ...approaching, surface: effect.surface });
      case 'detail':
        return paintTerrain(terrain, point, { ...approaching, detail: effect.detail, erase: effect.erase });
    }
  }
}
