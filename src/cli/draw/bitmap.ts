import { encode } from 'fast-png';
import type { Png } from './size.js';

/** Pixels row by row, each a grey (1 channel), a colour (3) or a colour with alpha (4). */
export interface Bitmap {
  width: number;
  height: number;
  channels: number;
  data: Uint8ClampedArray;
}

export function blankBitmap(width: number, height: number, channels: number): Bitmap {
  return { width, height, channels, data: new Uint8ClampedArray(width * height * channels) };
}

export function pngOfBitmap(bitmap: Bitmap): Png {
  return { width: bitmap.width, height: bitmap.height, content: encode(bitmap) };
}
