import { clamp } from '../../core/maths.js';
import { colourOf } from '../../formats/terrain/colour.js';
import type { Field } from '../../generate/index.js';
import { blankBitmap, type Bitmap } from './bitmap.js';
import { MAX_ROWS } from './view.js';

export const PALETTES = ['grey', 'land'] as const;

export type Palette = (typeof PALETTES)[number];

/** The colours at some values. The shore is at 0. */
const LAND: [value: number, colour: string][] = [
  [-1, '#16335f'],
  [-0.3, '#2c66a5'],
  [-0.001, '#7cc0de'],
  [0, '#ecdca4'],
  [0.08, '#9cc56e'],
  [0.35, '#3f7f4a'],
  [0.58, '#85755f'],
  [0.8, '#f4f4f2'],
  [1, '#ffffff'],
];
const SHADES = ' .:-=+*#%@';
/** The run of greys among a terminal's 256 colours. */
const GREYS = { first: 232, count: 24 };

/** Values from -1 to 1. In grey they run evenly from black to white, so the picture serves as a heightmap. */
export function drawField({ width, height, values }: Field, scale: number, palette: Palette): Bitmap {
  const colours = Array.from({ length: 256 }, (_, step) =>
    palette === 'grey' ? [step] : landAt(step / 127.5 - 1),
  );
  const bitmap = blankBitmap(width * scale, height * scale, colours[0].length);
  for (let y = 0, at = 0; y < bitmap.height; y++) {
    const row = Math.floor(y / scale) * width;
    for (let x = 0; x < bitmap.width; x++) {
      const colour = colours[Math.round(127.5 * (values[row + Math.floor(x / scale)] + 1))];
      for (let channel = 0; channel < colour.length; channel++) bitmap.data[at++] = colour[channel];
    }
  }
  return bitmap;
}

function landAt(value: number): number[] {
  const next = Math.max(
    1,
    LAND.findIndex(([stop]) => stop >= value),
  );
  const [[low, from], [high, to]] = [LAND[next - 1], LAND[next]];
  const share = (value - low) / (high - low);
  return colourOf(from).map((channel, index) => channel + share * (colourOf(to)[index] - channel));
}

/** A character is two squares, one above the other. With colour each has its own grey. */
export function drawFieldText(
  { width, height, values }: Field,
  columns: number,
  hasColour: boolean,
): string[] {
  const step = Math.ceil(Math.max(width / columns, height / MAX_ROWS / 2));
  const stepAt = (x: number, y: number, count: number): number =>
    clamp(Math.floor((count * (values[Math.min(y, height - 1) * width + x] + 1)) / 2), 0, count - 1);
  const lines: string[] = [];
  for (let y = 0; y < height; y += 2 * step) {
    let line = '';
    for (let x = 0; x < width; x += step) {
      const [upper, lower] = [y, y + step].map((row) => GREYS.first + stepAt(x, row, GREYS.count));
      line += hasColour ? `\u001b[38;5;${upper};48;5;${lower}m▀` : SHADES[stepAt(x, y, SHADES.length)];
    }
    lines.push(hasColour ? `${line}\u001b[0m` : line.trimEnd());
  }
  return lines;
}
