import { generateTiles } from 'polku/generate';
import { test } from 'vitest';
import { times } from '../support/property.js';
import { expectPlayable } from './level-cells.js';

const SIZES = [
  [5, 5],
  [8, 8],
  [3, 30],
  [10, 10],
  [16, 11],
  [2, 2],
  [20, 1],
];

test.each(['rooms', 'islands', 'caves', 'pipes'])('%s is playable for a thousand seeds', (preset) => {
  times(1000, (seed) => {
    const [width, height] = seed === 0 ? [64, 64] : SIZES[seed % SIZES.length];
    expectPlayable(generateTiles({ seed, preset, width, height }));
  });
});
