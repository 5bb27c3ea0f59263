import { createHash } from 'node:crypto';
import { basename, dirname, parse, resolve } from 'node:path';
import { badFile, PolkuError } from '../../core/errors.js';
import { imagesOf, loadStudioProject, loadTerrain, saveStudioProject } from '../../formats/index.js';
import type { StudioProject } from '../../formats/index.js';
import type { Level } from '../../index.js';
import { aboutFile, spelledAsOnDisk } from '../../node/files.js';
import { readLevelFile } from '../../node/index.js';
import { readBytes } from '../files.js';
import { badFlag } from '../flags.js';
import { isSavedSpace } from '../map/read.js';

/** The starts of PNG, JPEG, GIF, WebP and BMP files, in Latin-1. */
const IMAGE = /^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{12}[\f(48@l|]\0\0\0)/s;
/** Enough to hold any of those, or the name of a Polku file's format. */
const HEAD_BYTES = 36;

/**
 * A file that the studio was asked to open, as a studio project. That holds only what the readers understood and
 * art that is an image, so a level cannot get some other file served by naming it.
 */
export interface Offer {
  /** Stands for the file and its level, so that each has its own autosave. */
  key: string;
  /** Changes when the level or its art does. */
  fingerprint: string;
  name: string;
  warnings: string[];
  content: Uint8Array;
}

export async function readOffer(file: string, levelName?: string): Promise<Offer> {
  const bytes = aboutFile(file, () => readBytes(file));
  const warnings: string[] = [];
  const offer = (content: Uint8Array, levelId = ''): Offer => ({
    key: digestOf(`${resolve(file)}\0${levelId}`),
    fingerprint: digestOf(content),
    name: basename(file),
    warnings,
    content,
  });
  if (isSavedSpace(file, bytes)) {
    if (levelName !== undefined) throw badFlag(`--level is for LDtk projects, and ${file} is not one.`);
    return offer(aboutFile(file, () => projectFile(file, bytes)));
  }
  const level = await readLevelFile(file, { level: levelName, onWarning: (text) => warnings.push(text) });
  const name = level.placement ? `${parse(file).name} ${level.name}` : parse(file).name;
  const project = { ...plainProject(name, level), art: readArt(file, level) };
  return offer(
    aboutFile(file, () => saveStudioProject(project)),
    level.placement?.id,
  );
}

function projectFile(file: string, bytes: Uint8Array): Uint8Array {
  const head = headOf(bytes);
  if (head.includes('saved space'))
    throw badFile('A baked space cannot be edited. Open the level that it came from.');
  if (head.includes('terrain project')) {
    const terrain = loadTerrain(bytes);
    return saveStudioProject({ ...plainProject(parse(file).name, terrain.level), terrain });
  }
  loadStudioProject(bytes);
  return bytes;
}

function plainProject(name: string, level: Level): StudioProject {
  return { name, level, rules: {}, spaceKind: 'grid', graphs: new Map(), art: new Map() };
}

/** The studio itself tells of the art that is left out. */
function readArt(file: string, level: Level): StudioProject['art'] {
  const art: StudioProject['art'] = new Map();
  for (const path of new Set(imagesOf(level).map((image) => image.path))) {
    try {
      const bytes = aboutFile(path, () => readBytes(spelledAsOnDisk(resolve(dirname(file), path))));
      if (IMAGE.test(headOf(bytes))) art.set(path, bytes);
    } catch (error) {
      if (!(error instanceof PolkuError)) throw error;
    }
  }
  return art;
}

function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
}

function digestOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}
