import type { Level } from 'polku';
import type { Field } from 'polku/generate';
import { channelsOf, colourOf, colourOfValue } from '../../picture/colours.js';

/** The colours at some values, in rising order. */
export type Ramp = readonly (readonly [value: number, color: string])[];

const MARK_COLORS = new Map(
  Object.entries({ start: '#1fa85c', exit: '#e0483e', door: '#3b7be0', key: '#e8a512' }),
);
const MOST_MARKS = 100;

export function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

export function bitmapOf(context: OffscreenCanvasRenderingContext2D): Promise<ImageBitmap> {
  return createImageBitmap(context.canvas);
}

/** A pixel a sample. Values from -1 to 1 are given 256 colours. */
export function pixelsOfField({ width, height, values }: Field, ramp: Ramp): ImageData {
  const colors = Array.from({ length: 256 }, (_, step) => colorAt(ramp, step / 127.5 - 1));
  return pixelsOf(
    width,
    height,
    (at) => colors[Math.round(127.5 * (Math.max(-1, Math.min(1, values[at])) + 1))],
  );
}

/** No larger than `size`, and no larger than it was. */
export function shrunk(pixels: ImageData, size: number): Promise<ImageBitmap> {
  const scale = Math.min(1, size / Math.max(pixels.width, pixels.height));
  const [resizeWidth, resizeHeight] = [pixels.width, pixels.height].map((side) => Math.ceil(side * scale));
  return createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: 'high' });
}

/** A generated level in flat colours, with its marks large enough to see in a thumbnail. */
export async function drawLevel(
  { width, height, layers, objects }: Level,
  size: number,
): Promise<ImageBitmap> {
  const { values, legend } = layers.filter((layer) => layer.kind === 'values')[0];
  const colors = new Map(legend.map((entry) => [entry.value, channelsOf(colourOfValue(entry))]));
  const cells = await shrunk(
    pixelsOf(width, height, (at) => colors.get(values[at]) ?? [0, 0, 0]),
    size,
  );
  const scale = size / Math.max(width, height);
  const context = canvasOf(Math.ceil(width * scale), Math.ceil(height * scale));
  context.imageSmoothingEnabled = false;
  context.drawImage(cells, 0, 0, context.canvas.width, context.canvas.height);
  for (const { type, x, y } of objects.filter(({ type }) => MARK_COLORS.has(type)).slice(0, MOST_MARKS)) {
    context.fillStyle = MARK_COLORS.get(type) ?? '';
    context.beginPath();
    context.arc(x * scale, y * scale, size / 30, 0, 2 * Math.PI);
    context.fill();
  }
  return bitmapOf(context);
}

function pixelsOf(width: number, height: number, colorAt: (index: number) => number[]): ImageData {
  const pixels = new ImageData(width, height);
  const data = pixels.data.fill(255);
  for (let index = 0; index < width * height; index++) {
    const color = colorAt(index);
    for (let channel = 0; channel < 3; channel++) data[4 * index + channel] = color[channel];
  }
  return pixels;
}

function colorAt(ramp: Ramp, value: number): number[] {
  const next = Math.max(
    1,
    ramp.findIndex(([stop]) => stop >= value),
  );
  const [[low, from], [high, to]] = [ramp[next - 1], ramp[next]];
  const share = (value - low) / (high - low);
  const [start, end] = [from, to].map((color) => channelsOf(colourOf(color)));
  return start.map((channel, index) => Math.round(channel + share * (end[index] - channel)));
}
