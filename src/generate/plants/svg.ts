import { fileUnder } from '../../core/arrays.js';
import { checkEach, checkFinite, checkObject, checkPoint, checkText } from '../../core/checks.js';
import { cos, sin } from '../../core/maths.js';
import { checkBetween, checkKeys } from '../../core/settings.js';
import { checkColors, type Plant } from './plant.js';
import type { PlantLeaf } from './turtle.js';

/** The settings of `renderPlantSvg`. */
export interface RenderPlantSvgOptions {
  /** The longer side in pixels. Default 512. */
  size?: number;
  /** Any CSS colour. Default: none. */
  background?: string;
  /** Text for the document's `<title>`, which is escaped for you. Default: none. */
  title?: string;
}

/** A plant as an SVG document. Colours go in `color`, which unlike `fill` cannot make a viewer fetch a URL. */
export function renderPlantSvg(plant: Plant, options: RenderPlantSvgOptions = {}): string {
  checkPlant(plant);
  checkKeys('options', options, ['size', 'background', 'title']);
  const { size = 512, background = '', title = '' } = options;
  checkBetween('size', size, 1, 65_536);
  checkText('background', background);
  checkText('title', title);
  const { x: left, y: top, width: across, height: down } = plant.bounds;
  const margin = size / 32;
  const scale = (size - 2 * margin) / (Math.max(across, down) || 1);
  const pixels = (length: number): number => Math.round(100 * length) / 100;
  const at = (x: number, y: number): string =>
    `${pixels(margin + (x - left) * scale)} ${pixels(margin + (y - top) * scale)}`;
  const [width, height] = [across, down].map((side) => Math.ceil(pixels(side * scale + 2 * margin)));

  const stems = new Map<number, string[]>();
  for (const { from, to, width } of plant.segments)
    fileUnder(stems, Math.max(pixels(width * scale), 0.01), `M${at(from.x, from.y)}L${at(to.x, to.y)}`);
  const foliage = plant.leafColors.map((): string[] => []);
  for (const leaf of plant.leaves) {
    // Fewer leaves go to the front, or in thick foliage they would hide every other colour.
    const layer = Math.floor(leaf.shade * leaf.shade * foliage.length);
    foliage[Math.min(layer, foliage.length - 1)].push(outlineOf(leaf, at));
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    title && `<title>${escapeXml(title)}</title>`,
    background && `<rect width="100%" height="100%" fill="currentColor" color="${escapeXml(background)}"/>`,
    `<g fill="none" stroke="currentColor" stroke-linecap="round" color="${escapeXml(plant.stemColor)}">`,
    ...Array.from(stems, ([width, lines]) => `<path stroke-width="${width}" d="${lines.join('')}"/>`),
    '</g>',
    ...foliage.map(
      (leaves, index) =>
        leaves.length > 0 &&
        `<path fill="currentColor" color="${escapeXml(plant.leafColors[index])}" d="${leaves.join('')}"/>`,
    ),
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}

function outlineOf({ x, y, angle, size }: PlantLeaf, at: (x: number, y: number) => string): string {
  const [across, down] = [size * cos(angle), size * sin(angle)];
  const bulge = (side: number): string => at(x + 0.4 * across - side * down, y + 0.4 * down + side * across);
  return `M${at(x, y)}Q${bulge(0.45)} ${at(x + across, y + down)}Q${bulge(-0.45)} ${at(x, y)}`;
}

function checkPlant(plant: Plant): void {
  checkObject('plant', plant);
  checkColors(plant.stemColor, plant.leafColors);
  checkObject('plant.bounds', plant.bounds);
  for (const side of ['x', 'y', 'width', 'height'] as const)
    checkFinite(`plant.bounds.${side}`, plant.bounds[side]);
  checkEach('plant.segments', plant.segments, (name, segment) => {
    checkObject(name, segment);
    checkPoint(`${name}.from`, segment.from);
    checkPoint(`${name}.to`, segment.to);
    checkFinite(`${name}.width`, segment.width);
  });
  checkEach('plant.leaves', plant.leaves, (name, leaf) => {
    checkPoint(name, leaf);
    for (const key of ['angle', 'size', 'shade'] as const) checkFinite(`${name}.${key}`, leaf[key]);
  });
}

/** What XML cannot hold at all is replaced. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"']|[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, (character) =>
    `&<>"'`.includes(character) ? `&#${character.charCodeAt(0)};` : '\ufffd',
  );
}
