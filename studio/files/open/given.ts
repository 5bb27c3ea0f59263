import { bytesOf } from '../snapshot.js';

export interface GivenFile {
  /** With forward slashes. A file that was picked alone has only its name. */
  path: string;
  blob: Blob;
}

const MOST_FILES = 20_000;
export const MEBIBYTE = 1024 * 1024;
const MOST_FILE_MEBIBYTES = 128;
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
