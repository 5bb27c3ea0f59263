import type { Terrain } from '../../level/terrain/terrain.js';
import { rounded } from './bytes.js';
import { textureSizeOf } from './ground/textures.js';
import { heightRangeOf } from './heightmaps.js';
import { CHANNELS } from './layers.js';

const MANIFEST_VERSION = 1;
const CENTIMETRES = 100;
/** At a Z scale of 100, Unreal's heights span this many metres, and 0 is in the middle. */
const UNREAL_SPAN = 512;

/** The names and sizes of the files for engines, and every figure that their importers ask for. */
export interface Manifest {
  format: 'polku-terrain-import';
  version: number;
  size: number;
  heightRange: number;
  unity: { heightmap: string; resolution: number; splatResolution: number; [figure: string]: unknown };
  unreal: { heightmap: string; resolution: number; [figure: string]: unknown };
  surfaces: { name: string; splat: string; layer: string; [figure: string]: unknown }[];
  details: { name: string; color: string; map: string }[];
}

export function manifestOf(
  { recipe, heights, splat, details }: Terrain,
  unity: number,
  unreal: number,
): Manifest {
  const { size } = recipe;
  const heightRange = heightRangeOf(heights);
  const across = rounded((size * CENTIMETRES) / (unreal - 1), 1e6);
  return {
    format: 'polku-terrain-import',
    version: MANIFEST_VERSION,
    size,
    heightRange,
    unity: {
      heightmap: 'heights.raw',
      resolution: unity,
      depth: 16,
      byteOrder: 'Windows',
      flipVertically: true,
      terrainSize: { x: size, y: heightRange, z: size },
      splatResolution: Math.min(unity - 1, powerOfTwoFrom(Object.values(splat)[0].width - 1)),
    },
    unreal: {
      heightmap: 'heights.png',
      resolution: unreal,
      scale: { x: across, y: across, z: (heightRange * CENTIMETRES) / UNREAL_SPAN },
      locationZ: (heightRange * CENTIMETRES) / 2,
    },
    surfaces: Object.keys(splat).map((name, index) => {
      const { color, texture, normalMap } = recipe.surfaces[name];
      return {
        name,
        color,
        texture,
        normalMap,
        textureSize: textureSizeOf(recipe, name),
        splat: `splat-${Math.floor(index / CHANNELS.length)}.png`,
        channel: CHANNELS[index % CHANNELS.length],
        layer: `layer-${name}.png`,
      };
    }),
    details: Object.keys(details).map((name) => ({
      name,
      color: recipe.details[name].color,
      map: `detail-${name}.png`,
    })),
  };
}

function powerOfTwoFrom(least: number): number {
  return 1 << (32 - Math.clz32(least - 1));
}
