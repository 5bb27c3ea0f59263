import {
  checkCallback,
  checkChoice,
  checkEach,
  checkFlag,
  checkObject,
  checkPositive,
} from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { checkField, type Field } from '../../core/field.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import { checkLevel } from '../../level/check.js';
import { checkRecipe } from '../../level/terrain/check.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import type { ReadFile } from '../files/source.js';
import { UNITY_SIZES, UNREAL_SIZES } from './heightmaps.js';

export const TERRAIN_PARTS = ['preview', 'glb', 'unity', 'unreal', 'details', 'objects', 'tiled'] as const;

/** A group of files that `exportTerrain` can make. 'unity' and 'unreal' each bring `import.json` too. */
export type TerrainPart = (typeof TERRAIN_PARTS)[number];

/** The settings of `renderTerrain`. */
export interface RenderTerrainOptions {
  /** Pixels along a side, from 16 to 8192. Default 1024. */
  size?: number;
  /** Gives the PNG file that a surface names as its `texture` or `normalMap`. */
  read?: ReadFile;
}

/** A rectangle of whole pixels, out of a picture of the whole map that has `scale` pixels in a metre. */
export interface TerrainView {
  /** Its left edge, in pixels from the map's. It may be off the map. */
  x: number;
  /** Its top edge, in pixels from the map's. It may be off the map. */
  y: number;
  /** In pixels, from 1 to 8192. */
  width: number;
  /** In pixels, from 1 to 8192. */
  height: number;
  /** Pixels in a metre: above 0, and at most 1024. */
  scale: number;
}

/** The settings of `writeTerrainGlb`, and of the 'glb' part of an export. */
export interface TerrainGlbOptions extends Pick<RenderTerrainOptions, 'read'> {
  /** Vertices along a side of the ground, from 2 to 1025. Default: one every 2 m, from 129 to 513. */
  meshResolution?: number;
  /** Pixels along a side of the ground's maps, from 16 to 4096. Default 1024, or 2048 with textures or over 1 km. */
  mapSize?: number;
  /** False gives each object a node of its own, for importers without EXT_mesh_gpu_instancing. Default true. */
  instanced?: boolean;
}

/** The settings of `exportTerrain`. An unknown key is refused. */
export interface ExportTerrainOptions extends TerrainGlbOptions {
  /** Default: all of them. */
  parts?: readonly TerrainPart[];
  /** Pixels along a side of `preview.png`, from 16 to 8192. Default 1024. */
  previewSize?: number;
  /** Samples along a side of Unity's heightmap. Default: the least that holds the terrain's `resolution`. */
  unitySize?: (typeof UNITY_SIZES)[number];
  /** Samples along a side of Unreal's heightmap. Default: the size that best matches the terrain's. */
  unrealSize?: (typeof UNREAL_SIZES)[number];
  /** Gets the share of the work that is done, rising from 0 to 1, and the file that is being made. */
  onProgress?: (share: number, file: string) => void;
  /** Hears of anything that was left out, a line at a time. */
  onWarning?: (message: string) => void;
}

type Options = RenderTerrainOptions & ExportTerrainOptions;

export const GLB_KEYS = ['read', 'meshResolution', 'mapSize', 'instanced'] as const;

export function checkRequest(terrain: Terrain, options: Options, keys: readonly (keyof Options)[]): void {
  checkKeys('options', options, keys);
  checkExportOptions(options);
  checkTerrain(terrain);
}

export function checkExportOptions(options: Options): void {
  for (const name of ['read', 'onProgress', 'onWarning'] as const)
    if (options[name] !== undefined) checkCallback(name, options[name]);
  for (const [name, least, most] of [
    ['size', 16, 8192],
    ['previewSize', 16, 8192],
    ['meshResolution', 2, 1025],
    ['mapSize', 16, 4096],
  ] as const)
    if (options[name] !== undefined) checkWholeBetween(name, options[name], least, most);
  checkSize('unitySize', options.unitySize, UNITY_SIZES);
  checkSize('unrealSize', options.unrealSize, UNREAL_SIZES);
  checkFlag('instanced', options.instanced);
  if (options.parts !== undefined)
    checkEach('parts', options.parts, (name, part) => checkChoice(name, part, TERRAIN_PARTS));
}

export function checkView(view: TerrainView): void {
  checkKeys('view', view, ['x', 'y', 'width', 'height', 'scale']);
  for (const name of ['x', 'y'] as const) checkWholeBetween(name, view[name], -1e9, 1e9);
  for (const name of ['width', 'height'] as const) checkWholeBetween(name, view[name], 1, 8192);
  checkPositive('scale', view.scale);
  checkBetween('scale', view.scale, 0, 1024);
}

function checkSize(name: string, size: number | undefined, sizes: readonly number[]): void {
  if (size !== undefined && !sizes.includes(size))
    throw invalidArgument(name, size, `one of ${sizes.join(', ')}`);
}

function checkTerrain(terrain: Terrain): void {
  checkObject('terrain', terrain);
  const { recipe, heights, mask, splat, details, level } = terrain;
  checkObject('terrain.recipe', recipe);
  checkRecipe(recipe);
  checkSquare('terrain.heights', heights);
  checkSquare('terrain.mask', mask);
  for (const [group, fields, covers] of [
    ['splat', splat, recipe.surfaces],
    ['details', details, recipe.details],
  ] as const) {
    checkKeys(`terrain.${group}`, fields, Object.keys(covers));
    for (const name of Object.keys(covers))
      checkSquare(`terrain.${group}.${name}`, fields[name], splat[Object.keys(recipe.surfaces)[0]]);
  }
  checkLevel(level);
}

function checkSquare(name: string, field: Field, like = field): void {
  checkField(name, field);
  const { width, height, values } = field;
  const side = Math.max(like.width, 2);
  if (width !== side || height !== side)
    throw invalidArgument(`The size of ${name}`, `${width} × ${height}`, `${side} × ${side}`);
  for (let at = 0; at < values.length; at++)
    if (!Number.isFinite(values[at]))
      throw invalidArgument(`${name}.values[${at}]`, values[at], 'a finite number');
}
