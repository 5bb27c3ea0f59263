import { checkObject, checkPositive } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { NO_OPTIONS } from '../../core/space.js';
import { Extent } from '../bounds.js';
import { checkDrawing, checkView, hasMethod } from '../checks.js';
import type { Box } from '../../core/box.js';
import type { DrawingLayer, LayerOf } from '../drawing.js';
import { COLORS } from '../palette.js';
import { FONT, HALO, LabelRoom } from './labels.js';
import { dashesOf, isShown, traceShapes, type ShapeLayer, type Viewport } from './shapes.js';

/** What Polku uses of a `CanvasRenderingContext2D`. That of an `OffscreenCanvas` fits too. It may gain members. */
export interface CanvasContext {
  readonly canvas: { readonly width: number; readonly height: number };
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  textBaseline: string;
  save(): void;
  restore(): void;
  getTransform(): { a: number; b: number; c: number; d: number; e: number; f: number };
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  setLineDash(segments: number[]): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
}

/** The settings of `renderCanvas`. */
export interface RenderCanvasOptions {
  /** Fits this part of the world into the canvas. By default the context's own transform is the camera. */
  view?: Box;
  /** Canvas pixels for each pixel of a line or label: pass `devicePixelRatio` if the canvas is sized by it. Default 1. */
  pixelRatio?: number;
}

type Matrix = ReturnType<CanvasContext['getTransform']>;

/** Paints a drawing over what is on a canvas, at the context's `globalAlpha`, and leaves its settings as they were. */
export function renderCanvas(
  context: CanvasContext,
  drawing: readonly DrawingLayer[],
  options: RenderCanvasOptions = NO_OPTIONS,
): void {
  if (!hasMethod(context, 'getTransform')) {
    throw invalidArgument('context', context, "the result of canvas.getContext('2d')");
  }
  checkDrawing(drawing);
  checkObject('options', options);
  const { pixelRatio = 1 } = options;
  checkPositive('pixelRatio', pixelRatio);
  if (options.view !== undefined) checkView(options.view);
  const { canvas, globalAlpha } = context;
  const matrix = options.view ? fitting(options.view, canvas) : context.getTransform();
  const { a, b, c, d, e, f } = matrix;
  // A canvas with no size, or a camera that flattens the world, shows nothing.
  if (a * d === b * c) return;
  const view = viewportOf(matrix, canvas, pixelRatio);
  const room = new LabelRoom(canvas.width / pixelRatio, canvas.height / pixelRatio, ({ x, y }) => ({
    x: (a * x + c * y + e) / pixelRatio,
    y: (b * x + d * y + f) / pixelRatio,
  }));
  context.save();
  context.lineCap = context.lineJoin = 'round';
  for (const layer of drawing) {
    if (!isShown(layer, view)) continue;
    // A context ignores a colour that it cannot read, and would go on in that of the layer before.
    context.fillStyle = context.strokeStyle = '#000000';
    context.fillStyle = context.strokeStyle = layer.color;
    context.globalAlpha = globalAlpha * (layer.opacity ?? 1);
    context.setLineDash([]);
    if (layer.kind === 'labels') {
      context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
      paintLabels(context, layer, room);
    } else {
      context.setTransform(a, b, c, d, e, f);
      paintShapes(context, layer, view);
    }
  }
  context.restore();
}

function fitting(view: Box, { width, height }: CanvasContext['canvas']): Matrix {
  const scale = Math.min(width / view.width, height / view.height);
  const e = width / 2 - (view.x + view.width / 2) * scale;
  const f = height / 2 - (view.y + view.height / 2) * scale;
  return { a: scale, b: 0, c: 0, d: scale, e, f };
}

function viewportOf(
  matrix: Matrix,
  { width, height }: CanvasContext['canvas'],
  pixelRatio: number,
): Viewport {
  const { a, b, c, d, e, f } = matrix;
  const determinant = a * d - b * c;
  const extent = new Extent();
  for (const x of [-e, width - e]) {
    for (const y of [-f, height - f]) {
      extent.add({ x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant });
    }
  }
  const { left, top, right, bottom } = extent;
  return { left, top, right, bottom, pixel: pixelRatio / Math.sqrt(Math.abs(determinant)) };
}

function paintShapes(context: CanvasContext, layer: ShapeLayer, view: Viewport): void {
  context.beginPath();
  traceShapes(layer, view, {
    box: (x, y, width, height) => context.rect(x, y, width, height),
    // Filling closes each outline, and `closePath` takes longer the more of them there are.
    line(points) {
      context.moveTo(points[0].x, points[0].y);
      for (let index = 1; index < points.length; index++) context.lineTo(points[index].x, points[index].y);
    },
    circle(x, y, radius) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    },
  });
  if (layer.kind !== 'lines') {
    context.fill();
    return;
  }
  context.lineWidth = layer.width * view.pixel;
  if (layer.dashed) context.setLineDash(dashesOf(layer).map((length) => length * view.pixel));
  context.stroke();
}

function paintLabels(context: CanvasContext, layer: LayerOf<'labels'>, room: LabelRoom): void {
  context.font = `${layer.size}px ${FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.strokeStyle = COLORS.paper;
  context.lineWidth = HALO;
  for (const { x, y, text } of room.place(layer)) {
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
}
