import type { Field } from '../../core/field.js';
import type { Point } from '../../core/point.js';
import type { Level } from '../level.js';
import type { TerrainRecipe } from './recipe.js';

/**
 * A square landscape as plain data, in metres, with (0, 0) at its top left. Whatever its size, each field spans
 * the whole map, with its first and last samples on the edges.
 */
export interface Terrain {
  /** Every setting that it was made with, the defaults too. */
  recipe: TerrainRecipe;
  /** What the heights were multiplied by: 0 or less on water, and up to 1 inland. Polishing leaves it alone. */
  mask: Field;
  /** Water is exactly 0, and all land is higher. */
  heights: Field;
  /** The weight of each of the recipe's surfaces. At each sample they sum to 1. */
  splat: Record<string, Field>;
  /** The density of each of the recipe's details, from 0 to 1. */
  details: Record<string, Field>;
  /** The middle lines of the trodden paths. Together they lead from the start to every landmark. */
  trails: Point[][];
  /** The objects, and a layer named `ground` of water, slopes and decks. It bakes with no rules. */
  level: Level;
  /** What could not be made as it was asked for. */
  warnings: TerrainWarning[];
}

/** Something that could not be made as asked, such as a dock that found no room. */
export interface TerrainWarning {
  /** The stage that gave it. Running that stage again drops its old warnings. */
  stage: TerrainStageName;
  /** What fell short, in words for a person to read. */
  message: string;
}

export const STAGE_NAMES = [
  ...['water', 'heights', 'start', 'landmarks'],
  ...['buildings', 'scatter', 'surfaces'],
] as const;

/** The stages run in the order water, heights, start, landmarks, buildings, scatter and surfaces. */
export type TerrainStageName = (typeof STAGE_NAMES)[number];

/** In metres, from one sample of a terrain's field to the next. */
export function spacingOf({ recipe }: Terrain, { width }: Field): number {
  return recipe.size / (width - 1);
}
