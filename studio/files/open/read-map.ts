import { PolkuError, type Level } from 'polku';
import { imagesOf, readLevel } from 'polku/formats';
import { extensionOf } from '../names.js';
import { blobOf, bytesOf } from '../snapshot.js';
import { beside, contentOf, type Bundle, type GivenFile } from './bundle.js';

/** The library's limit for a level. */
const MOST_PIXELS = 8192 * 8192;

export type MapReading = { level: Level; warnings: string[] } | { missing: string };

/** Gives the level, or the first file that it needs and the bundle lacks. */
export async function readMap(file: GivenFile, bundle: Bundle, level?: string | number): Promise<MapReading> {
  const warnings: string[] = [];
  const content = await contentOf(file);
  let missing: string | undefined;
  const read = async (name: string): Promise<Uint8Array | undefined> => {
    if (name === file.path) return content;
    let found: GivenFile | undefined;
    try {
      found = bundle.find(name);
    } catch (error) {
      throw new PolkuError('invalid-file', (error as Error).message);
    }
    if (!found) missing = name;
    return found && contentOf(found);
  };
  try {
    const onWarning = (text: string): void => void warnings.push(text);
    return { level: await readLevel(file.path, { read, level, onWarning }), warnings };
  } catch (error) {
    if (missing === undefined) throw error;
    return { missing };
  }
}

/** Any image that the browser decodes, in the one format that the library reads. */
export async function asPng(file: GivenFile): Promise<GivenFile> {
  if (extensionOf(file.path) === 'png') return file;
  const image = await createImageBitmap(blobOf(await contentOf(file))).catch(() => {
    throw new Error(`${file.path}: This image is damaged, or of a kind that the browser cannot read.`);
  });
  if (image.width * image.height > MOST_PIXELS)
    throw new Error(`${file.path}: The image has more pixels than 8192 × 8192, which is the limit.`);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return { path: file.path, blob: await canvas.convertToBlob() };
}

export function missingArtOf({ level, art }: { level: Level; art: Map<string, unknown> }): string[] {
  return [...new Set(imagesOf(level).map(({ path }) => path))].filter(
    (path) => path !== '' && !art.has(path),
  );
}

/** Those of the pictures that the bundle has. They are copied, since a file on the disk may change or go. */
export async function findArt(
  paths: readonly string[],
  bundle: Bundle,
  mapPath = '',
): Promise<Map<string, Blob>> {
  const art = new Map<string, Blob>();
  for (const path of paths) {
    const file = unambiguous(bundle, beside(mapPath, path));
    if (file) art.set(path, blobOf(await bytesOf(file.blob)));
  }
  return art;
}

function unambiguous(bundle: Bundle, path: string): GivenFile | undefined {
  try {
    return bundle.find(path);
  } catch {
    return undefined;
  }
}
