import { between, distance } from '../../core/point.js';
import type { LayerOf } from '../../debug/drawing.js';
import type { DrawingLayer } from '../../debug/index.js';
import { dashesOf, isShown, traceShapes } from '../../debug/render/shapes.js';
import type { Point } from '../../index.js';
import { mapPoint, type Affine } from '../../level/affine.js';
import { letter } from './lettering.js';
import type { Raster } from './raster.js';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** As shares of a label's size. */
const LETTER_HEIGHT = 0.72;
const PEN_RADIUS = 0.055;

/** Paints a drawing whose colours are all `#rrggbb`. Discs stay round under a slanting camera. */
export function renderRaster(raster: Raster, drawing: readonly DrawingLayer[], camera: Affine): void {
  const [a, b, c, d] = camera;
  const view = { ...EVERYWHERE, pixel: 1 / Math.sqrt(Math.abs(a * d - b * c)) };
  const project = (point: Point): Point => mapPoint(camera, point);
  for (const layer of drawing) {
    if (!isShown(layer, view)) continue;
    if (layer.kind === 'labels') {
      for (const label of layer.items) write(raster, layer, label.text, project(label));
    } else {
      traceShapes(layer, view, {
        box(x, y, width, height) {
          const [right, bottom] = [x + width, y + height];
          raster.fill(
            [
              { x, y },
              { x: right, y },
              { x: right, y: bottom },
              { x, y: bottom },
            ].map(project),
          );
        },
        line(points) {
          if (layer.kind !== 'lines') raster.fill(points.map(project));
          else if (layer.dashed) dash(raster, points.map(project), layer);
          else trace(raster, points.map(project), layer.width / 2);
        },
        circle: (x, y, radius) => raster.stroke(project({ x, y }), project({ x, y }), radius / view.pixel),
      });
    }
    raster.paint(layer.color, layer.opacity);
  }
}

export function widthOfLabel(text: string, size: number): number {
  return letter(text, size * LETTER_HEIGHT).width;
}

function write(raster: Raster, { size, rise = 0 }: LayerOf<'labels'>, text: string, middle: Point): void {
  const { lines, width } = letter(text, size * LETTER_HEIGHT);
  const place = ({ x, y }: Point): Point => ({ x: middle.x + x - width / 2, y: middle.y + y - rise });
  for (const line of lines) trace(raster, line.map(place), size * PEN_RADIUS);
}

function trace(raster: Raster, points: readonly Point[], radius: number): void {
  for (let index = 1; index < points.length; index++) raster.stroke(points[index - 1], points[index], radius);
}

function dash(raster: Raster, points: readonly Point[], layer: LayerOf<'lines'>): void {
  const [ink, gap] = dashesOf(layer);
  let walked = 0;
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const length = distance(from, to);
    for (let start = -(walked % (ink + gap)); length > 0 && start < length; start += ink + gap) {
      const [first, last] = [Math.max(start, 0) / length, Math.min(start + ink, length) / length];
      if (last > first) raster.stroke(between(from, to, first), between(from, to, last), layer.width / 2);
    }
    walked += length;
  }
}
