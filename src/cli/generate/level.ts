import { extensionOf } from '../../formats/files/paths.js';
import { writeTiled } from '../../formats/index.js';
import { PolkuError, type Cell, type Level } from '../../index.js';
import { pngOfBitmap } from '../draw/bitmap.js';
import { contentsOf, isWall, objectsOfType, valueLayerOf } from '../draw/legend.js';
import { sketchOfLevel } from '../draw/level-text.js';
import { drawLevel } from '../draw/level.js';
import { cellScale } from '../draw/png.js';
import { drawText } from '../draw/text.js';
import { cellText, counted } from '../wording.js';
import type { Product } from './generator.js';

export const LEVEL_EXTENSIONS = ['png', 'txt', 'tmx', 'tmj', 'json'];
const LONGEST_JSON_SIDE = 2048;

export interface LevelFlags {
  scale?: number;
}

export function levelProduct(level: Level, { scale }: LevelFlags): Product {
  const { width, height, objects, properties } = level;
  const { values, legend } = valueLayerOf(level);
  const walls = new Set(legend.filter(isWall).map(({ value }) => value));
  let walkableCells = 0;
  for (const value of values) if (!walls.has(value)) walkableCells++;
  const [start, exit] = [cellOf(level, 'start'), cellOf(level, 'exit')];
  const [rooms, buildings, locks] = ['room', 'building', 'key'].map(
    (type) => objectsOfType(level, type).length,
  );
  const summary = [
    `${width}×${height} cells`,
    `${Math.round((100 * walkableCells) / values.length)}% walkable`,
    rooms > 0 && counted(rooms, 'room'),
    buildings > 0 && counted(buildings, 'building'),
    locks > 0 && counted(locks, 'lock'),
    start && exit && `start at ${cellText(start)} and exit at ${cellText(exit)}`,
  ];
  return {
    summary: summary.filter(Boolean).join(', '),
    facts: { width, height, walkableCells, start, exit, rooms, buildings, locks },
    contents: () => ({ values: listOfValues(values), legend, objects, properties }),
    draw: ({ columns, hasColour }) => drawText(sketchOfLevel(level), columns, hasColour, '--out map.png'),
    files(name, terminal) {
      const extension = extensionOf(name);
      if (extension === 'png') {
        const bitmap = drawLevel(level, cellScale(level, scale), { isBare: scale === 1 });
        return [{ name, content: pngOfBitmap(bitmap).content }];
      }
      if (extension !== 'txt') return writeTiled(level, name);
      const lost = lostInText(level);
      if (lost.length > 0)
        terminal.warn(
          `${name}: A text map holds only walls, the start and the exit. Write a .tmx file to keep the ${lost.join(', and the ')}.`,
        );
      return [{ name, content: textOfLevel(level, walls) }];
    },
  };
}

export function listOfValues(values: ArrayLike<number>): number[] {
  if (values.length <= LONGEST_JSON_SIDE ** 2) return Array.from(values);
  const limit = `${LONGEST_JSON_SIDE}×${LONGEST_JSON_SIDE}`;
  throw new PolkuError(
    'too-large',
    `--json prints at most ${limit} cells. Add --out to write more to a file.`,
  );
}

function cellOf(level: Level, type: string): Cell | undefined {
  const object = objectsOfType(level, type).at(0);
  return object && { x: Math.floor(object.x), y: Math.floor(object.y) };
}

/** In the characters that `readLevel` and `Grid.fromText` take. */
function textOfLevel(level: Level, walls: ReadonlySet<number>): Uint8Array {
  const { width, height } = level;
  const { values } = valueLayerOf(level);
  const [floor, wall, start, exit] = Buffer.from('.#SG');
  const text = Buffer.alloc((width + 1) * height, '\n');
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      text[y * (width + 1) + x] = walls.has(values[y * width + x]) ? wall : floor;
  for (const [type, character] of Object.entries({ start, exit })) {
    const cell = cellOf(level, type);
    if (cell) text[cell.y * (width + 1) + cell.x] = character;
  }
  return text;
}

/** What a game would miss. The boxes of rooms are not worth a warning. */
function lostInText(level: Level): string[] {
  const { legend } = valueLayerOf(level);
  const isVaried = legend.some(({ name }) => name !== 'floor' && name !== 'wall');
  return [
    objectsOfType(level, 'key').length > 0 && 'keys and doors',
    contentsOf(level).length > 0 && 'contents of the rooms',
    isVaried && 'kinds of ground',
  ].filter((loss) => loss !== false);
}
