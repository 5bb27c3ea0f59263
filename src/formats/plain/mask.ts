import { createLevel } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import { decodePng } from './png.js';

const MOST_COLOURS = 256;
/** Stands for every pixel that is more than half transparent. */
const CLEAR = -1;

/**
 * Reads an image with a cell for each pixel. Dark is wall; light and transparent are floor. Each colour is a value
 * named `#rrggbb`, so that rules can pick it out. With too many colours for that, there is only floor and wall.
 */
export function readMaskLevel(bytes: Uint8Array): Level {
  const { width, height, pixels } = decodePng(bytes);
  const values = new Uint8Array(pixels.length);
  const valueByColour = new Map<number, number>();
  for (let index = 0; index < pixels.length && valueByColour.size <= MOST_COLOURS; index++) {
    if (index > 0 && pixels[index] === pixels[index - 1]) {
      values[index] = values[index - 1];
      continue;
    }
    const colour = colourOf(pixels[index]);
    if (!valueByColour.has(colour)) valueByColour.set(colour, valueByColour.size);
    values[index] = valueByColour.get(colour) ?? 0;
  }
  if (valueByColour.size > MOST_COLOURS) {
    for (let index = 0; index < pixels.length; index++)
      values[index] = isDark(colourOf(pixels[index])) ? 1 : 0;
    return createLevel({ width, height, values });
  }
  // One colour on nothing is a drawing of the walls, however light it is.
  const isStencil = valueByColour.size === 2 && valueByColour.has(CLEAR);
  const legend = [...valueByColour].map(([colour, value]) => {
    if (colour === CLEAR) return { value, name: 'transparent', surface: {} };
    const color = `#${colour.toString(16).padStart(6, '0')}`;
    return { value, name: color, color, surface: isStencil || isDark(colour) ? { walkable: false } : {} };
  });
  return createLevel({ width, height, values, legend });
}

function colourOf(pixel: number): number {
  return (pixel & 255) < 128 ? CLEAR : pixel >>> 8;
}

/** By Rec. 601 luma. */
function isDark(colour: number): boolean {
  return (
    colour !== CLEAR && 299 * (colour >> 16) + 587 * ((colour >> 8) & 255) + 114 * (colour & 255) < 127_500
  );
}
