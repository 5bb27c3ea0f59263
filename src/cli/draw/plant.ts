import { invalidArgument } from '../../core/errors.js';
import type { Plant } from '../../generate/index.js';
import { createLevel, type Level, type Point } from '../../index.js';
import { blankBitmap, type Bitmap } from './bitmap.js';
import { Raster } from './raster.js';
import { spell } from './text.js';

/** Half of a leaf's outline, as shares of its length: how far along, and how far aside. It is that of the SVG. */
const LEAF_SIDE = [0, 1, 2, 3, 4, 5].map((step) => {
  const share = step / 6;
  const pull = 2 * share * (1 - share);
  return { x: 0.4 * pull + share * share, y: 0.45 * pull };
});
const LEAF = [...LEAF_SIDE, { x: 1, y: 0 }, ...LEAF_SIDE.map(({ x, y }) => ({ x, y: -y })).reverse()];
/** Thinner stems would fade out of sight. In pixels. */
const LEAST_RADIUS = 0.15;
const MOST_TEXT_ROWS = 30;
const [AIR, STEM, LEAVES] = [0, 1, 2];
/** How much of a cell a plant must cover to show there, out of 255. */
const LEAST_COVER = 100;
/** The bit of each dot in a Braille character, row by row. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Laid out as by `renderPlantSvg`, with `size` pixels along the longer side. With no background it is see-through. */
export function drawPlant(plant: Plant, size: number, background?: string): Bitmap {
  const stem = hexOf('stemColor', plant.stemColor);
  const leaves = plant.leafColors.map((colour) => hexOf('leafColors', colour));
  const ground = background === undefined ? '#000000' : hexOf('--background', background);
  const { width, height, pixels } = paintPlant(plant, size, ground, stem, leaves);
  if (background !== undefined) return { width, height, channels: 3, data: pixels };
  // On black, a white plant gives the alpha, and the coloured one is its colour times that.
  const cover = paintPlant(plant, size, ground, '#ffffff', leaves.fill('#ffffff')).pixels;
  const bitmap = blankBitmap(width, height, 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const alpha = (bitmap.data[4 * pixel + 3] = cover[3 * pixel]);
    for (let channel = 0; alpha > 0 && channel < 3; channel++)
      bitmap.data[4 * pixel + channel] = (255 * pixels[3 * pixel + channel]) / alpha;
  }
  return bitmap;
}

/** In Braille dots, which are two across and four down in a character. */
export function drawPlantText(plant: Plant, columns: number, hasColour: boolean): string[] {
  const size = Math.min(2 * columns, 4 * MOST_TEXT_ROWS);
  const { width, height, values } = cellsOfPlant(plant, size);
  const lines: string[] = [];
  for (let top = 0; top < height; top += 4) {
    const looks = [];
    for (let left = 0; left < width; left += 2) {
      let [dots, leafiness] = [0, 0];
      DOTS.forEach((bit, index) => {
        const [x, y] = [left + (index % 2), top + (index >> 1)];
        if (x >= width || y >= height || values[y * width + x] === AIR) return;
        dots |= bit;
        leafiness += values[y * width + x] === LEAVES ? 1 : -1;
      });
      const colour = leafiness > 0 ? '32' : '33';
      looks.push(
        dots === 0 ? { glyph: ' ', colour: '' } : { glyph: String.fromCharCode(0x2800 + dots), colour },
      );
    }
    lines.push(spell(looks, hasColour).trimEnd());
  }
  return lines;
}

/** Seen from the side, with `size` cells along the longer side. Its stems are solid. */
export function levelOfPlant(plant: Plant, size: number): Level {
  const legend = [
    { value: AIR, name: 'air', color: '#dcecf7', surface: {} },
    { value: STEM, name: 'stem', color: '#5b4130', surface: { walkable: false } },
    { value: LEAVES, name: 'leaves', color: '#43853c', surface: {} },
  ];
  return createLevel({ ...cellsOfPlant(plant, size), legend });
}

function cellsOfPlant(plant: Plant, size: number): { width: number; height: number; values: Uint8Array } {
  const { width, height, pixels } = paintPlant(plant, size, '#000000', '#ff0000', ['#00ff00']);
  const values = new Uint8Array(width * height).map((_, cell) => {
    const [stem, leaf] = [pixels[3 * cell], pixels[3 * cell + 1]];
    if (stem + leaf <= LEAST_COVER) return AIR;
    return leaf > stem ? LEAVES : STEM;
  });
  return { width, height, values };
}

function paintPlant(
  plant: Plant,
  size: number,
  ground: string,
  stem: string,
  leaves: readonly string[],
): Raster {
  const { x: left, y: top, width: across, height: down } = plant.bounds;
  const margin = size / 32;
  const scale = (size - 2 * margin) / (Math.max(across, down) || 1);
  const [width, height] = [across, down].map((side) =>
    Math.max(1, Math.ceil(side * scale + 2 * margin - 0.005)),
  );
  const place = ({ x, y }: Point): Point => ({
    x: margin + (x - left) * scale,
    y: margin + (y - top) * scale,
  });
  const raster = new Raster(width, height);
  raster.stroke({ x: 0, y: 0 }, { x: 0, y: 0 }, 2 * size);
  raster.paint(ground);
  for (const segment of plant.segments)
    raster.stroke(
      place(segment.from),
      place(segment.to),
      Math.max(LEAST_RADIUS, (segment.width * scale) / 2),
    );
  raster.paint(stem);
  leaves.forEach((colour, index) => {
    for (const leaf of plant.leaves) {
      if (Math.floor(leaf.shade * leaf.shade * leaves.length) !== index) continue;
      const [across, down] = [leaf.size * Math.cos(leaf.angle), leaf.size * Math.sin(leaf.angle)];
      raster.fill(
        LEAF.map(({ x, y }) =>
          place({ x: leaf.x + x * across - y * down, y: leaf.y + x * down + y * across }),
        ),
      );
    }
    raster.paint(colour);
  });
  return raster;
}

function hexOf(name: string, colour: string): string {
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  if (/^#[\da-f]{3}$/i.test(colour)) return colour.replace(/\w/g, '$&$&');
  throw invalidArgument(`For a PNG, ${name}`, colour, 'written as #rrggbb');
}
