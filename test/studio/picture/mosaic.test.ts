import { expect, test } from 'vitest';
import { Mosaic, Stamp } from '../../../studio/picture/mosaic.js';
import { listOf } from '../../support/property.js';

const plain = (side, colour) =>
  new Stamp({
    width: side,
    height: side,
    data: Uint8ClampedArray.from(listOf(side * side, () => colour).flat()),
  });

test.each([2, 4, 8, 16])('tiles that share pixels leave no seams when shrunk by %i', (factor) => {
  const mosaic = new Mosaic({ x: -3, y: -2, width: 6, height: 5 }, factor);
  const stamp = plain(7, [10, 200, 30, 255]);
  for (let y = -70; y < 70; y += 7) for (let x = -70; x < 70; x += 7) mosaic.lay(stamp, x, y);
  expect([...mosaic.toPixels()]).toEqual(listOf(30, () => [10, 200, 30, 255]).flat());
});

test('a pixel is the mean of what it covers, and a later tile hides an earlier one', () => {
  const mosaic = new Mosaic({ x: 0, y: 0, width: 3, height: 1 }, 4);
  mosaic.lay(plain(4, [0, 0, 200, 255]), 0, 0);
  mosaic.lay(plain(4, [200, 0, 0, 255]), 3, 0);
  expect([...mosaic.toPixels()]).toEqual([50, 0, 150, 255, 200, 0, 0, 191, 0, 0, 0, 0]);
});
