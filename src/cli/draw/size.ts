import { PolkuError } from '../../index.js';
import { writeOutputs, type Input } from '../files.js';
import type { Terminal } from '../terminal.js';

/** In pixels or in cells. */
interface Size {
  width: number;
  height: number;
}

/** The bytes of a PNG file, and its size. */
export interface Png extends Size {
  content: Uint8Array;
}

/** Refuses a scale that makes more pixels of these cells than a square of some side has. */
export function checkScale(scale: number, { width, height }: Size, side: number): void {
  const largest = Math.floor(side / Math.sqrt(width * height));
  if (scale <= largest) return;
  const problem = `--scale ${scale} makes a picture of ${Math.ceil(width * scale)}×${Math.ceil(height * scale)} pixels`;
  const remedy = largest > 0 ? `Use at most ${largest} for this map` : 'Leave it out for this map';
  throw new PolkuError('too-large', `${problem}, and the limit is ${side}×${side} in all. ${remedy}.`);
}

export function writePng(name: string, png: Png, inputs: readonly Input[], terminal: Terminal): void {
  writeOutputs([{ name, content: png.content }], inputs);
  terminal.remark(`Wrote ${name} (${png.width}×${png.height} pixels).`);
}
