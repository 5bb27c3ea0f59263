import { unzipSync } from 'fflate';
import { baseName, extensionOf, listOf } from '../names.js';
import { blobOf, bytesOf } from '../snapshot.js';

export interface GivenFile {
  /** With forward slashes. A file that was picked alone has only its name. */
  path: string;
  blob: Blob;
}

export const MOST_FILES = 20_000;
const MEBIBYTE = 1024 * 1024;
const MOST_FILE_MEBIBYTES = 128;
const MOST_ZIP_MEBIBYTES = 512;
/** What file managers, version control and package managers leave in a folder. */
const CLUTTER = /(^|\/)(__MACOSX|node_modules|\.git|\._[^/]*|\.DS_Store)(\/|$)/;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function checkFileCount(count: number): void {
  if (count > MOST_FILES)
    throw new Error(`There are over ${MOST_FILES.toLocaleString('en-US')} files, which is the limit.`);
}

/** The file's content, unless it is too large. */
export async function contentOf({ path, blob }: GivenFile): Promise<Uint8Array> {
  if (blob.size > MOST_FILE_MEBIBYTES * MEBIBYTE)
    throw new Error(`${path}: The file is larger than ${MOST_FILE_MEBIBYTES} MiB, which is the limit.`);
  return bytesOf(blob);
}

/** Puts the files of each zip in its place. Zips within folders or other zips are left alone. */
export async function unzipAll(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const all: GivenFile[][] = [];
  for (const file of files) {
    const isZip = extensionOf(file.path) === 'zip' && !file.path.includes('/');
    all.push(isZip ? unzip(file.path, await contentOf(file)) : [file]);
  }
  return all.flat().filter(({ path }) => !isClutter(path));
}

function unzip(name: string, bytes: Uint8Array): GivenFile[] {
  let [count, size] = [0, 0];
  const entries = (
    filter: NonNullable<Parameters<typeof unzipSync>[1]>['filter'],
  ): [string, Uint8Array][] => {
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch {
      throw new Error(`${name}: This zip is damaged, cut off or locked with a password.`);
    }
  };
  // The sizes are read first, with nothing unpacked.
  entries(({ originalSize }) => {
    count++;
    size += originalSize;
    return false;
  });
  checkFileCount(count);
  if (size > MOST_ZIP_MEBIBYTES * MEBIBYTE)
    throw new Error(`${name}: This zip unpacks to over ${MOST_ZIP_MEBIBYTES} MiB, which is the limit.`);
  return entries((entry) => !entry.name.endsWith('/')).map(([path, content]) => ({
    path: path.replaceAll('\\', '/'),
    blob: blobOf(content),
  }));
}

/** Files that were given together, and the way from a reference to one of them. */
export class Bundle {
  readonly #filesByName = new Map<string, Map<string, GivenFile>>();

  /** Of two with one path, the later counts. */
  constructor(files: readonly GivenFile[]) {
    for (const file of files) {
      const name = folded(baseName(file.path));
      this.#filesByName.set(
        name,
        (this.#filesByName.get(name) ?? new Map<string, GivenFile>()).set(file.path, file),
      );
    }
  }

  /** The file at that path or, failing that, the one whose path ends most like it. It throws if several do. */
  find(reference: string): GivenFile | undefined {
    const path = normalised(reference);
    const namesakes = [...(this.#filesByName.get(folded(baseName(path)))?.values() ?? [])];
    const scores = namesakes.map((file) => likeness(file.path, path));
    const best = Math.max(...scores);
    const found = namesakes.filter((_, index) => scores[index] === best);
    if (found.length > 1) throw new Error(`It could mean any of ${listOf(found.map((file) => file.path))}.`);
    return found.at(0);
  }
}

/** Where a path that a level gives leads, from the level's own file. */
export function beside(file: string, path: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1) + path;
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Counts the last parts that two paths share. Letter case only breaks ties. */
function likeness(path: string, wanted: string): number {
  const [parts, wantedParts] = [path, wanted].map((each) => folded(each).split('/').reverse());
  const differing = parts.findIndex((part, index) => part !== wantedParts[index]);
  const shared = differing < 0 ? parts.length : differing;
  const isWhole = shared === parts.length && shared === wantedParts.length;
  return (
    8 * shared +
    4 * Number(isWhole) +
    2 * Number(path === wanted) +
    Number(baseName(path) === baseName(wanted))
  );
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}
