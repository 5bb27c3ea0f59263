import { textTiles } from '../../core/cells/tiles.js';
import { defined } from '../../formats/files/json.js';
import { extensionOf } from '../../formats/files/paths.js';
import { readLevel } from '../../formats/index.js';
import type { TileKind, TileSettings } from '../../generate/index.js';
import type { LevelValue } from '../../index.js';
import { aboutFile } from '../../node/files.js';
import { valueLayerOf } from '../draw/legend.js';
import { readBytes, readTextFile, type Input } from '../files.js';
import { notingReader } from '../map/read.js';

/** Their numbers mean nothing but what the settings say. */
const NUMBER_EXTENSIONS = ['csv', 'tsv'];
const MAP_EXTENSIONS = [...NUMBER_EXTENSIONS, 'png', 'tmx', 'tmj', 'json', 'ldtk'];

/** `--preset` and `--sample` each replace whatever gave the rules in the settings file. */
export async function withSample(
  saved: object,
  flagged: Record<string, unknown>,
  inputs: Input[],
): Promise<object> {
  const { sample: file, ...flags } = flagged;
  if (file === undefined && flags.preset === undefined) return { ...saved, ...flags };
  const { sample, tiles } = typeof file === 'string' ? await readSample(file, inputs) : {};
  return defined({ tiles, ...saved, preset: undefined, pairs: undefined, sample, ...flags });
}

async function readSample(file: string, inputs: Input[]): Promise<Pick<TileSettings, 'sample' | 'tiles'>> {
  inputs.push({ file, role: 'the sample' });
  const extension = extensionOf(file);
  if (!MAP_EXTENSIONS.includes(extension)) return { sample: readTextFile(file, parseSample) };
  const bytes = aboutFile(file, () => readBytes(file));
  const level = await readLevel(file, { read: notingReader(file, bytes, inputs) });
  const { width, height, values, legend } = aboutFile(file, () => valueLayerOf(level));
  const sample = Array.from({ length: height }, (_, y) => values.subarray(y * width, (y + 1) * width));
  if (NUMBER_EXTENSIONS.includes(extension)) return { sample };
  const used = new Set(values);
  return { sample, tiles: legend.filter(({ value }) => used.has(value)).map(tileOf) };
}

function parseSample(text: string): string {
  const cells = textTiles(text, {}).rows.flatMap((row) => Array.from(row));
  // In a text map these mark the ends, and are no tiles to scatter about.
  const others = cells.filter((cell) => cell !== '.' && cell !== '#').sort();
  return /^G?S?$/.test(others.join('')) ? text.replace(/[SG]/g, '.') : text;
}

function tileOf({ value, name, color, surface = {} }: LevelValue): TileKind {
  const { walkable, opaque, costFactor, area } = surface;
  return defined({ name: name || String(value), symbol: value, color, walkable, opaque, costFactor, area });
}
