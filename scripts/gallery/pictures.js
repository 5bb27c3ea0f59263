// Pictures in the style of `polku generate`, by its own code. Each is { width, height, channels, data }.
import { renderTerrain } from 'polku/formats';
import { drawField } from '../../dist/cli/draw/field.js';
import { drawLevel } from '../../dist/cli/draw/level.js';
import { drawPlant } from '../../dist/cli/draw/plant.js';
import { Raster } from '../../dist/cli/draw/raster.js';
import { renderRaster } from '../../dist/cli/draw/render.js';
import { IDENTITY } from '../../dist/level/affine.js';

const COLUMNS = 4;
/** In pixels. */
const GAP = 12;
const CAPTION = 26;

/** Of a level, a plant, a terrain or a field, with at most `side` pixels each way if its cells allow. */
export async function pictureOf(made, side) {
  if (made.segments) return drawPlant(made, side, '#f6f3ea');
  if (made.heights) {
    const { width, height, pixels } = await renderTerrain(made, { size: side });
    return { width, height, channels: 4, data: pixels };
  }
  const scale = Math.max(1, Math.floor(side / Math.max(made.width, made.height)));
  return made.layers ? drawLevel(made, scale, { hasKey: false }) : drawField(made, scale, 'grey');
}

export function colourAt({ channels, data }, pixel) {
  const at = pixel * channels;
  return channels === 1 ? [data[at], data[at], data[at]] : [data[at], data[at + 1], data[at + 2]];
}

/** Rows of pictures, each standing over its caption. */
export function sheetOf(pictures, captions) {
  const across = GAP + Math.max(...pictures.map(({ width }) => width));
  const down = CAPTION + Math.max(...pictures.map(({ height }) => height));
  const sheet = new Raster(GAP + COLUMNS * across, GAP + Math.ceil(pictures.length / COLUMNS) * down);
  const items = pictures.map((picture, index) => {
    const middle = GAP / 2 + ((index % COLUMNS) + 0.5) * across;
    const foot = GAP + (Math.floor(index / COLUMNS) + 1) * down - CAPTION;
    paste(sheet, picture, Math.floor(middle - picture.width / 2), foot - picture.height);
    return { text: captions[index], x: middle, y: foot + CAPTION / 2 - 2 };
  });
  renderRaster(sheet, [{ name: 'caption', kind: 'labels', color: '#4b5563', size: 15, items }], IDENTITY);
  return { width: sheet.width, height: sheet.height, channels: 3, data: sheet.pixels };
}

function paste(sheet, picture, left, top) {
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++)
      sheet.pixels.set(colourAt(picture, y * picture.width + x), 3 * ((top + y) * sheet.width + left + x));
}
