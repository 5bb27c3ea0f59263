import { checkObject, checkPositive, checkText } from '../../core/checks.js';
import { clamp } from '../../core/maths.js';
import { NO_OPTIONS } from '../../core/space.js';
import { boundsOf } from '../bounds.js';
import { checkDrawing, checkView } from '../checks.js';
import type { Box } from '../../core/box.js';
import type { DrawingLayer, LayerOf } from '../drawing.js';
import { COLORS } from '../palette.js';
import { FONT, HALO, LabelRoom, widthOf } from './labels.js';
import { dashesOf, isShown, traceShapes, type ShapeLayer, type Viewport } from './shapes.js';

/** The settings of `renderSvg`. */
export interface RenderSvgOptions {
  /** The part of the world to show. By default all of the drawing, with a margin. */
  view?: Box;
  /** Pixels for each world unit. By default the longer side takes 800, and the margin comes on top. */
  scale?: number;
  /** A CSS colour, or 'transparent'. Default white. */
  background?: string;
}

/** In pixels. */
const LONGER_SIDE = 800;
const MARGIN = 12;

/** Writes a number with no more digits than can be seen. */
type Format = (value: number) => string;

/** A drawing as a whole SVG document, whose coordinates are world units. */
export function renderSvg(drawing: readonly DrawingLayer[], options: RenderSvgOptions = NO_OPTIONS): string {
  checkObject('options', options);
  if (options.view !== undefined) {
    checkView(options.view);
    checkDrawing(drawing);
  }
  const content = options.view ?? boundsOf(drawing);
  const { scale = LONGER_SIDE / Math.max(content.width, content.height), background = COLORS.paper } =
    options;
  checkPositive('scale', scale);
  checkText('background', background);
  const { x, y, width, height } = options.view ?? withMargins(content, drawing, scale);
  const view = { left: x, top: y, right: x + width, bottom: y + height, pixel: 1 / scale };
  const format = formatTo(view.pixel / 50);
  const room = new LabelRoom(width * scale, height * scale, (point) => ({
    x: (point.x - x) * scale,
    y: (point.y - y) * scale,
  }));
  const [left, top, across, down] = [x, y, width, height].map(format);
  const size = `width="${inPixels(width * scale)}" height="${inPixels(height * scale)}"`;
  const elements = drawing
    .filter((layer) => isShown(layer, view))
    .map((layer) => (layer.kind === 'labels' ? textOf(layer, view, room) : pathOf(layer, view, format)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${left} ${top} ${across} ${down}" fill="currentColor" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect x="${left}" y="${top}" width="${across}" height="${down}" color="${escape(background)}"/>`,
    ...elements.filter((element) => element !== ''),
    '</svg>\n',
  ].join('\n');
}

/** Leaves room for what is measured in pixels, so that a name at the edge is not cut off. */
function withMargins(content: Box, drawing: readonly DrawingLayer[], scale: number): Box {
  let across = 0;
  let down = 0;
  for (const layer of drawing) {
    if (layer.kind !== 'labels') continue;
    for (const { x, y, text } of layer.items) {
      const toSide = Math.min(x - content.x, content.x + content.width - x) * scale;
      const toEnd = Math.min(y - content.y, content.y + content.height - y) * scale;
      across = Math.max(across, widthOf(text, layer.size) / 2 - toSide);
      down = Math.max(down, Math.abs(layer.rise ?? 0) + layer.size / 2 - toEnd);
    }
  }
  const [side, end] = [across, down].map((pixels) => (MARGIN + Math.ceil(pixels)) / scale);
  const { x, y, width, height } = content;
  return { x: x - side, y: y - end, width: width + 2 * side, height: height + 2 * end };
}

function pathOf(layer: ShapeLayer, view: Viewport, format: Format): string {
  let data = '';
  traceShapes(layer, view, {
    box(x, y, width, height) {
      data += `M${format(x)} ${format(y)}h${format(width)}v${format(height)}h${format(-width)}z`;
    },
    line(points, isClosed) {
      data += `M${points.map(({ x, y }) => `${format(x)} ${format(y)}`).join(' ')}${isClosed ? 'z' : ''}`;
    },
    circle(x, y, radius) {
      const rounded = Number(format(radius));
      const arc = `a${rounded} ${rounded} 0 0 1 `;
      data += `M${format(x - rounded)} ${format(y)}${arc}${2 * rounded} 0${arc}${-2 * rounded} 0`;
    },
  });
  if (data === '') return '';
  let stroke = '';
  if (layer.kind === 'lines') {
    const dashes = dashesOf(layer).map((length) => format(length * view.pixel));
    stroke = ` fill="none" stroke="currentColor" stroke-width="${format(layer.width * view.pixel)}"`;
    if (layer.dashed) stroke += ` stroke-dasharray="${dashes.join(' ')}"`;
  }
  return `<path ${attributesOf(layer)}${stroke} d="${data}"/>`;
}

/** Text is laid out in pixels, because viewers garble fonts that are a fraction of a unit high. */
function textOf(layer: LayerOf<'labels'>, { left, top, pixel }: Viewport, room: LabelRoom): string {
  const labels = room
    .place(layer)
    .map(({ x, y, text }) => `<text x="${inPixels(x)}" y="${inPixels(y)}" dy=".35em">${escape(text)}</text>`);
  if (labels.length === 0) return '';
  const font = `font-family="${FONT}" font-size="${layer.size}" text-anchor="middle"`;
  const halo = `stroke="${COLORS.paper}" stroke-width="${HALO}" paint-order="stroke"`;
  const transform = `transform="translate(${left} ${top}) scale(${pixel})"`;
  return `<g ${attributesOf(layer)} ${font} ${halo} ${transform}>${labels.join('')}</g>`;
}

/** Unlike `fill` and `stroke`, `color` takes no `url(…)`, so a colour from a file cannot make a viewer fetch one. */
function attributesOf({ name, color, opacity = 1 }: DrawingLayer): string {
  return `data-layer="${escape(name)}" color="${escape(color)}"${opacity < 1 ? ` opacity="${opacity}"` : ''}`;
}

/** XML has no way at all to write most control characters, or half of a surrogate pair. */
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function formatTo(precision: number): Format {
  const perUnit = 10 ** clamp(Math.ceil(-Math.log10(precision)), 0, 20);
  return (value) => String(Math.round(value * perUnit) / perUnit);
}

function inPixels(value: number): number {
  return Math.round(value * 10) / 10;
}
