import type { Surface } from '../../core/surface.js';
import { createLevel, type LevelOptions } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import { MOVING_AI_LEGEND, rowsOfMovingAiMap } from '../moving-ai-map.js';
import { onlyCellWith, rowsOfTextMap } from '../text-map.js';

/** A value, with the characters that stand for it. Its place in its list is its number. */
type Meaning = [characters: string, name: string, surface: Surface];

const TEXT_MEANINGS: readonly Meaning[] = [
  ['.SG', 'floor', {}],
  ['#', 'wall', { walkable: false }],
  ['>', 'east', { oneWay: 'east' }],
  ['v', 'south', { oneWay: 'south' }],
  ['<', 'west', { oneWay: 'west' }],
  ['^', 'north', { oneWay: 'north' }],
];

const MOVING_AI_NAMES = { '.G': 'floor', '@O': 'wall', T: 'tree', S: 'swamp', W: 'water' };

/** Its `S` and `G`, if there is one of each, become the objects `start` and `goal`. */
export function readTextLevel(text: string): Level {
  const rows = rowsOfTextMap(text);
  const objects = Object.entries({ start: 'S', goal: 'G' }).flatMap(([type, mark]) => {
    const cell = onlyCellWith(mark, rows);
    return cell ? [{ type, x: cell.x + 0.5, y: cell.y + 0.5 }] : [];
  });
  return createLevel({ ...cellsOf(rows, TEXT_MEANINGS), objects });
}

export function readMovingAiLevel(text: string): Level {
  const meanings = Object.entries(MOVING_AI_NAMES).map(([characters, name]): Meaning => [
    characters,
    name,
    MOVING_AI_LEGEND[characters[0]],
  ]);
  return createLevel(cellsOf(rowsOfMovingAiMap(text), meanings));
}

function cellsOf(rows: readonly string[], meanings: readonly Meaning[]): LevelOptions {
  const valueByCode = new Uint8Array(128);
  meanings.forEach(([characters], value) => {
    for (const character of characters) valueByCode[character.charCodeAt(0)] = value;
  });
  const [width, height] = [rows[0].length, rows.length];
  const values = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) values[y * width + x] = valueByCode[row.charCodeAt(x)];
  });
  return {
    width,
    height,
    values,
    legend: meanings.map(([, name, surface], value) => ({ value, name, surface: { ...surface } })),
  };
}
