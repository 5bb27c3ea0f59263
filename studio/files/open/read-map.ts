import type { Level } from 'polku';
import { imagesOf, readLevel } from 'polku/formats';
import type { Project } from '../../project/project.js';
import { extensionOf } from '../names.js';
import { blobOf } from '../snapshot.js';
import { beside, type Bundle } from './bundle.js';
import { contentOf, type GivenFile } from './given.js';

/** The library's limit for a level. */
const MOST_PIXELS = 8192 * 8192;

export type MapReading = { level: Level; warnings: string[] } | { missing: string };

/** Gives the level, or the first file that it needs and the bundle lacks. */
export async function readMap(file: GivenFile, bundle: Bundle, level?: string | number): Promise<MapReading> {
  const warnings: string[] = [];
  const content = await contentOf(file);
  const references: string[] = [];
  const read = async (name: string): Promise<Uint8Array | undefined> => {
    if (name === file.path) return content;
    references.push(name);
    const found = bundle.find(name);
    return found && contentOf(found);
  };
  const onWarning = (text: string): void => void warnings.push(text);
  const reading = readLevel(file.path, { read, level, onWarning });
  await Promise.allSettled([reading]);
  // Only now is it known whether two references of one name were given the same file.
  const missing = bundle.findAll(references).indexOf(undefined);
  return missing >= 0 ? { missing: references[missing] } : { level: await reading, warnings };
}

export function decodeImage({ path, blob }: GivenFile): Promise<ImageBitmap> {
  return createImageBitmap(blob).catch(() => {
    throw new Error(`${path}: This image is damaged, or of a kind that the browser cannot read.`);
  });
}

/** Any image that the browser decodes, in the one format that the library reads. */
export async function asPng(file: GivenFile): Promise<GivenFile> {
  if (extensionOf(file.path) === 'png') return file;
  const image = await decodeImage({ ...file, blob: blobOf(await contentOf(file)) });
  if (image.width * image.height > MOST_PIXELS)
    throw new Error(`${file.path}: The image has more pixels than 8192 × 8192, which is the limit.`);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return { path: file.path, blob: await canvas.convertToBlob() };
}

/** The paths of the pictures and ground textures that a project refers to, but lacks. */
export function missingArtOf({ level, terrain, art }: Pick<Project, 'level' | 'terrain' | 'art'>): string[] {
  const surfaces = Object.values(terrain?.recipe.surfaces ?? {});
  const paths = [
    ...imagesOf(level).map(({ path }) => path),
    ...surfaces.flatMap(({ texture = '', normalMap = '' }) => [texture, normalMap]),
  ];
  return [...new Set(paths)].filter((path) => path !== '' && !art.has(path));
}

/** Those of the pictures that the bundle has. They are copied, since a file on the disk may change or go. */
export async function findArt(
  paths: readonly string[],
  bundle: Bundle,
  mapPath = '',
): Promise<Map<string, Blob>> {
  const art = new Map<string, Blob>();
  const files = bundle.findAll(paths.map((path) => beside(mapPath, path)));
  for (const [index, file] of files.entries()) if (file) art.set(paths[index], blobOf(await contentOf(file)));
  return art;
}
