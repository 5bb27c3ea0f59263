import { clamp } from '../../core/maths.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { writeTiled, type LevelFile } from '../tiled/write/write.js';
import { bytesOf } from './bytes.js';
import { writeGlb } from './glb/write.js';
import { Scenery } from './ground/scenery.js';
import { loadTextures, type Textures } from './ground/textures.js';
import { pngHeightmap, rawHeightmap, UNITY_SIZES, UNREAL_SIZES } from './heightmaps.js';
import { bytesOfShares, splatPng, weightBytes } from './layers.js';
import { manifestOf, type Manifest } from './manifest.js';
import { writeObjectList } from './object-list.js';
import {
  checkRequest,
  checkView,
  GLB_KEYS,
  TERRAIN_PARTS,
  type RenderTerrainOptions,
  type ExportTerrainOptions,
  type TerrainGlbOptions,
  type TerrainPart,
  type TerrainView,
} from './options.js';
import { pngOf } from './png.js';
import { drawPart, drawPicture, type TerrainPicture } from './preview/picture.js';
import { levelForTiled } from './tiled-map.js';

const PREVIEW_SIZE = 1024;

/** One file, or a Tiled map with its picture. */
interface Job {
  name: string;
  /** Its rough share of the time. */
  effort: number;
  make: () => Uint8Array | LevelFile[];
}

/** A shaded picture of a terrain from above, with its objects and their shadows. */
export async function renderTerrain(
  terrain: Terrain,
  options: RenderTerrainOptions = {},
): Promise<TerrainPicture> {
  checkRequest(terrain, options, ['size', 'read']);
  const textures = await loadTextures(terrain.recipe, options.read);
  return drawPicture(new Scenery(terrain, textures), options.size ?? PREVIEW_SIZE);
}

/** Draws a part of a terrain as it is now. Parts of one scale fit together, and what is off the map is transparent. */
export type TerrainRenderer = (view: TerrainView) => TerrainPicture;

/**
 * For a view that pans and zooms: it draws as `renderTerrain` does, but any part at any scale, in a time that goes
 * by the part's size. It keeps the terrain and follows its polishing, but not a change of its recipe.
 */
export async function createTerrainRenderer(
  terrain: Terrain,
  options: Pick<RenderTerrainOptions, 'read'> = {},
): Promise<TerrainRenderer> {
  checkRequest(terrain, options, ['read']);
  const scenery = new Scenery(terrain, await loadTextures(terrain.recipe, options.read));
  return (view) => {
    checkView(view);
    scenery.refresh();
    return drawPart(scenery, view);
  };
}

/** A terrain as a binary glTF file: its land, its water and a low-poly model for every object. */
export async function writeTerrainGlb(
  terrain: Terrain,
  options: TerrainGlbOptions = {},
): Promise<Uint8Array> {
  checkRequest(terrain, options, GLB_KEYS);
  return glbOf(new Scenery(terrain, await loadTextures(terrain.recipe, options.read)), options);
}

/**
 * The files of a terrain, for one folder. Each is made only when it is asked for, so write it and let it go.
 * Bad options and unreadable textures are refused before the first.
 */
export async function* exportTerrain(
  terrain: Terrain,
  options: ExportTerrainOptions = {},
): AsyncGenerator<LevelFile, void> {
  const keys = ['parts', 'previewSize', 'unitySize', 'unrealSize', 'onProgress', 'onWarning'] as const;
  checkRequest(terrain, options, [...GLB_KEYS, ...keys]);
  const { parts = TERRAIN_PARTS, read, onProgress } = options;
  const isPainted = parts.includes('preview') || parts.includes('glb');
  const textures = isPainted ? await loadTextures(terrain.recipe, read) : (new Map() as Textures);
  const jobs = jobsOf(terrain, textures, parts, options);
  const total = jobs.reduce((sum, { effort }) => sum + effort, 0);
  let done = 0;
  // A job that has left the list no longer holds on to its memory.
  for (let job = jobs.shift(); job; job = jobs.shift()) {
    onProgress?.(done / total, job.name);
    const content = job.make();
    yield* Array.isArray(content) ? content : [{ name: job.name, content }];
    done += job.effort;
    if (jobs.length === 0) onProgress?.(1, job.name);
  }
}

function jobsOf(
  terrain: Terrain,
  textures: Textures,
  parts: readonly TerrainPart[],
  options: ExportTerrainOptions,
): Job[] {
  const resolution = terrain.heights.width;
  const {
    unitySize = UNITY_SIZES.find((size) => size >= resolution) ?? 4097,
    // Unreal's sizes fall just short of Unity's.
    unrealSize = UNREAL_SIZES.find((size) => size >= 0.98 * resolution) ?? 4033,
  } = options;
  const manifest = manifestOf(terrain, unitySize, unrealSize);
  const tiled = 'level.tmj';
  const byPart: Record<TerrainPart, Job[]> = {
    ...paintedJobs(new Scenery(terrain, textures), options),
    unity: unityJobs(terrain, manifest),
    unreal: unrealJobs(terrain, manifest),
    details: manifest.details.map(({ name, map }) => {
      const side = manifest.unity.splatResolution;
      return { name: map, effort: 1, make: () => pngOf(bytesOfShares(terrain.details[name], side), side, 1) };
    }),
    objects: [{ name: 'objects.json', effort: 2, make: () => writeObjectList(terrain) }],
    tiled: [
      { name: tiled, effort: 6, make: () => writeTiled(levelForTiled(terrain, options.onWarning), tiled) },
    ],
  };
  const jobs = TERRAIN_PARTS.flatMap((part) => (parts.includes(part) ? byPart[part] : []));
  if (parts.includes('unity') || parts.includes('unreal'))
    jobs.push({
      name: 'import.json',
      effort: 0,
      make: () => bytesOf(`${JSON.stringify(manifest, null, 2)}\n`),
    });
  return jobs;
}

function paintedJobs(scenery: Scenery, options: ExportTerrainOptions): Record<'preview' | 'glb', Job[]> {
  const { previewSize = PREVIEW_SIZE } = options;
  return {
    preview: [{ name: 'preview.png', effort: 14, make: () => previewPng(drawPicture(scenery, previewSize)) }],
    glb: [{ name: 'terrain.glb', effort: 14, make: () => glbOf(scenery, options) }],
  };
}

function unityJobs({ heights, splat }: Terrain, { unity, heightRange, surfaces }: Manifest): Job[] {
  const layers = weightBytes(Object.values(splat), unity.splatResolution);
  return [
    { name: unity.heightmap, effort: 1, make: () => rawHeightmap(heights, unity.resolution, heightRange) },
    ...[...new Set(surfaces.map((surface) => surface.splat))].map((name) => ({
      name,
      effort: 2,
      make: () => splatPng(layers, unity.splatResolution),
    })),
  ];
}

function unrealJobs({ heights, splat }: Terrain, { unreal, heightRange, surfaces }: Manifest): Job[] {
  const layers = weightBytes(Object.values(splat), unreal.resolution);
  return [
    { name: unreal.heightmap, effort: 3, make: () => pngHeightmap(heights, unreal.resolution, heightRange) },
    ...surfaces.map(({ layer }) => ({
      name: layer,
      effort: 1,
      make: () => pngOf(layers.next().value as Uint8Array, unreal.resolution, 1),
    })),
  ];
}

function glbOf(scenery: Scenery, options: TerrainGlbOptions): Uint8Array {
  const { size } = scenery.terrain.recipe;
  const {
    meshResolution = clamp(Math.round(size / 2) + 1, 129, 513),
    mapSize = size > 1024 || scenery.textures.size > 0 ? 2048 : 1024,
    instanced = true,
  } = options;
  return writeGlb(scenery, { meshResolution, mapSize, instanced });
}

/** Without the alpha, which is all 255. */
function previewPng({ width, height, pixels }: TerrainPicture): Uint8Array {
  const data = pixels.subarray(0, 3 * width * height);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = pixels[from];
    data[to + 1] = pixels[from + 1];
    data[to + 2] = pixels[from + 2];
  }
  return pngOf(data, width, 3);
}
