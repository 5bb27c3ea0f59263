import { readFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkObject } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { ReadFile } from '../formats/files/source.js';
import {
  readLevel,
  readLevels,
  type ReadLevelOptions,
  type ReadLevelsOptions,
} from '../formats/read-level.js';
import { writeTiled } from '../formats/tiled/write/write.js';
import type { Level } from '../level/level.js';
import { checkReadable, inPlainWords, spelledAsOnDisk, writeWholeFiles } from './files.js';

/** The settings of `writeLevelFile`. */
export interface WriteLevelFileOptions {
  /** The file that the level was read from. Give it when writing to another folder, so that the art is still found. */
  readFrom?: string | URL;
}

/** `readLevel` from the disk. A reference whose letter case differs from its file's is still followed. */
export async function readLevelFile(
  path: string | URL,
  options: Omit<ReadLevelOptions, 'read'> = {},
): Promise<Level> {
  checkObject('options', options);
  const name = nameOf('path', path);
  return readLevel(name, { ...options, read: diskReader(name) });
}

/** `readLevels` from the disk. */
export async function readLevelsFile(
  path: string | URL,
  options: Omit<ReadLevelsOptions, 'read'> = {},
): Promise<Level[]> {
  checkObject('options', options);
  const name = nameOf('path', path);
  return readLevels(name, { ...options, read: diskReader(name) });
}

/** Writes a level as a Tiled map and its pictures, all or none, and gives their paths. The folder must exist. */
export async function writeLevelFile(
  path: string | URL,
  level: Level,
  options: WriteLevelFileOptions = {},
): Promise<string[]> {
  checkObject('options', options);
  const name = nameOf('path', path);
  const { readFrom } = options;
  const artFolder =
    readFrom === undefined ? '' : relative(dirname(name), dirname(nameOf('readFrom', readFrom)));
  const files = writeTiled(level, name, { artFolder });
  writeWholeFiles(files);
  return Promise.resolve(files.map((file) => file.name));
}

function nameOf(argument: string, path: string | URL): string {
  if (typeof path === 'string') return path;
  if (path instanceof URL && path.protocol === 'file:') return fileURLToPath(path);
  throw invalidArgument(argument, path, 'a string or a file URL');
}

/** `onFile` is told of each file that the first refers to, as it is spelled on the disk. */
export function diskReader(first: string, onFile?: (file: string) => void): ReadFile {
  return async (name) => {
    try {
      const file = name === first ? name : spelledAsOnDisk(name);
      if (name !== first) onFile?.(file);
      checkReadable(file);
      return await readFile(file);
    } catch (error) {
      throw inPlainWords(error);
    }
  };
}
