import { checkCount } from '../checks.js';
import { PolkuError } from '../errors.js';

const MAX_SIDE = 65_536;
const MAX_SQUARE_SIDE = 8192;

export function checkGridSize(width: number, height: number): void {
  checkCount('width', width);
  checkCount('height', height);
  if (width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) return;
  throw new PolkuError(
    'too-large',
    `A grid of ${width}×${height} is too large: the limit is ${MAX_SQUARE_SIDE}×${MAX_SQUARE_SIDE} cells in all, ` +
      `and ${MAX_SIDE} a side. Use larger cells, or split the map.`,
  );
}
