import { badFile, describe, PolkuError } from '../../../core/errors.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import { errorAt } from '../../files/problems.js';
import { Source, type ReadFile } from '../../files/source.js';
import { decodePng, isPng, type Picture } from '../../plain/png.js';

const DEFAULT_TEXTURE_SIZE = 4;
/** A baked map shows no more of a texture than this, so the rest need not be kept. */
const MOST_TEXELS = 512;

export const TEXTURE_ROLES = ['texture', 'normalMap'] as const;

export type TextureRole = (typeof TEXTURE_ROLES)[number];

/** By the name of the surface. */
export type Textures = Map<string, Partial<Record<TextureRole, Texture>>>;

/** An image that repeats over the ground, upright on the map. */
export class Texture {
  readonly #picture: Picture;
  /** Of one copy, in metres. */
  readonly #size: number;

  constructor(picture: Picture, size: number, mostTexels: number) {
    this.#picture = shrunk(picture, mostTexels);
    this.#size = size;
  }

  /** Averaged down to pixels of a size in metres, since finer detail would come out as false patterns. */
  forPixels(pixelSize: number): Texture {
    return new Texture(this.#picture, this.#size, Math.max(1, Math.floor(this.#size / pixelSize)));
  }

  /** Adds a share of its red, green and blue at a place to a sum. */
  addTo(sum: Float64Array, x: number, y: number, share: number): void {
    const { width, height, pixels } = this.#picture;
    const across = (x / this.#size + 1) * width - 0.5;
    const down = (y / this.#size + 1) * height - 0.5;
    const [column, row] = [Math.floor(across), Math.floor(down)];
    for (let corner = 0; corner < 4; corner++) {
      const right = corner & 1;
      const below = corner >> 1;
      const weight = share * Math.abs(1 - right - across + column) * Math.abs(1 - below - down + row);
      const pixel = pixels[((row + below) % height) * width + ((column + right) % width)];
      sum[0] += weight * (pixel >>> 24);
      sum[1] += weight * ((pixel >>> 16) & 255);
      sum[2] += weight * ((pixel >>> 8) & 255);
    }
  }
}

export function textureSizeOf({ surfaces }: TerrainRecipe, name: string): number {
  return surfaces[name].textureSize ?? DEFAULT_TEXTURE_SIZE;
}

export async function loadTextures(recipe: TerrainRecipe, read?: ReadFile): Promise<Textures> {
  const textures: Textures = new Map();
  for (const [name, surface] of Object.entries(recipe.surfaces)) {
    for (const role of TEXTURE_ROLES) {
      const path = surface[role];
      if (path === undefined) continue;
      const place = `The ${role} of the surface ${describe(name)}`;
      if (!read)
        throw new PolkuError('invalid-argument', `${place} is a file, so options.read must give its bytes.`);
      const picture = await Source.start({ name: path, read }, (bytes) => {
        if (!isPng(bytes)) throw badFile('This is not a PNG image. Save it as a PNG.');
        return Promise.resolve(decodePng(bytes));
      }).catch((error: unknown) => {
        throw errorAt(place, error);
      });
      const texture = new Texture(picture, textureSizeOf(recipe, name), MOST_TEXELS);
      textures.set(name, { ...textures.get(name), [role]: texture });
    }
  }
  return textures;
}

function shrunk(picture: Picture, mostTexels: number): Picture {
  const [width, height] = [Math.min(picture.width, mostTexels), Math.min(picture.height, mostTexels)];
  const sums = new Float64Array(4 * width * height);
  for (let y = 0; y < picture.height; y++) {
    const row = Math.floor(((y + 0.5) * height) / picture.height);
    for (let x = 0; x < picture.width; x++) {
      const at = 4 * (row * width + Math.floor(((x + 0.5) * width) / picture.width));
      const pixel = picture.pixels[y * picture.width + x];
      for (let channel = 0; channel < 3; channel++)
        sums[at + channel] += (pixel >>> (24 - 8 * channel)) & 255;
      sums[at + 3]++;
    }
  }
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => {
    const mean = (channel: number): number => Math.round(sums[4 * at + channel] / sums[4 * at + 3]);
    return (mean(0) << 24) | (mean(1) << 16) | (mean(2) << 8);
  });
  return { width, height, pixels };
}
