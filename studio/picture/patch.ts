import type { Box } from 'polku';
import { scaled } from './boxes.js';

/** Whole pixels of the sheet as it is drawn at `scale` pixels a unit. */
export interface Patch extends Box {
  scale: number;
}

export type Context = OffscreenCanvasRenderingContext2D;

/** The part of the sheet that a patch shows. */
export function areaOf(patch: Patch): Box {
  return scaled(patch, 1 / patch.scale);
}

/** It is kept off the GPU: its pixels are read back, and its time must be spent where it can be measured. */
export function blankContext({ width, height }: { width: number; height: number }): Context {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Context;
}

/** A blank canvas for a patch, to be drawn on in the sheet's units. */
export function contextFor(patch: Patch): Context {
  const context = blankContext(patch);
  context.setTransform(patch.scale, 0, 0, patch.scale, -patch.x, -patch.y);
  return context;
}

export function canvasOf(pixels: Uint8ClampedArray | Uint32Array, width: number): OffscreenCanvas {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width);
  const context = blankContext(image);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Lays a canvas of the patch's size over the patch. */
export function cover(context: Context, patch: Patch, canvas: OffscreenCanvas): void {
  const { x, y, width, height } = areaOf(patch);
  context.drawImage(canvas, x, y, width, height);
}
