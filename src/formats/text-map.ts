import type { Cell } from '../core/point.js';
import { checkSizeAt } from './header.js';
import { lineError, LineReader, type Line } from './lines.js';
import { checkRow, type Alphabet } from './rows.js';

const ALPHABET: Alphabet = {
  stranger: /[^.#SG><^v]/u,
  advice: 'A text map has . for floor, # for walls, S and G for the ends and > v < ^ for one-way cells.',
};

/** Of a map drawn in the characters of `Grid.fromText`, one line a row. */
export function rowsOfTextMap(text: string): string[] {
  const lines = new LineReader(text);
  const first = lines.expect('the first row');
  const width = first.text.length;
  const rows: string[] = [];
  for (let line: Line | undefined = first; line; line = lines.next()) {
    const number = first.number + rows.length;
    if (line.number !== number) throw lineError({ number }, 'is blank, inside the map. Remove it.');
    checkRow(line, rows.length, ALPHABET, width, 'the first row has');
    checkSizeAt(line, width, rows.length + 1);
    rows.push(line.text);
  }
  return rows;
}

export function onlyCellWith(mark: string, rows: readonly string[]): Cell | undefined {
  const drawing = rows.join('');
  const index = drawing.indexOf(mark);
  if (index < 0 || index !== drawing.lastIndexOf(mark)) return undefined;
  return { x: index % rows[0].length, y: Math.floor(index / rows[0].length) };
}
