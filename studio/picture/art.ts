import type { Level, LevelImage } from 'polku';

/** Files by the paths that a level gives for them. */
export type Art = ReadonlyMap<string, Blob>;

/** Decoded pictures by their paths. Those that are missing or broken are left out. */
export type Pictures = ReadonlyMap<string, ImageBitmap>;

const decodings = new WeakMap<Blob, Promise<ImageBitmap | undefined>>();

/** Those of the files that a level refers to. */
export function filesOf({ tilesets, layers }: Level, art: Art): Art {
  const files = new Map<string, Blob>();
  const images: (LevelImage | undefined)[] = [
    ...tilesets.flatMap(({ sheet, tiles }) => [sheet, ...tiles.map(({ image }) => image)]),
    ...layers.map((layer) => (layer.kind === 'image' ? layer.image : undefined)),
  ];
  for (const image of images) {
    const file = image && art.get(image.path);
    if (file) files.set(image.path, file);
  }
  return files;
}

export async function decodeAll(files: Art): Promise<Pictures> {
  const decoded = await Promise.all(
    [...files].map(async ([path, file]) => [path, await decode(file)] as const),
  );
  return new Map(decoded.flatMap(([path, picture]) => (picture ? [[path, picture]] : [])));
}

function decode(file: Blob): Promise<ImageBitmap | undefined> {
  // Editors and engines ignore colour profiles, and a transparent colour must match exactly.
  const decoding =
    decodings.get(file) ?? createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => undefined);
  decodings.set(file, decoding);
  return decoding;
}
