import { generateTiles } from 'polku/generate';
import { test } from 'vitest';
import { times } from '../support/property.js';
import { expectPlayable } from './level-cells.js';

const SIZES = [
  [5, 5],
  [8, 8],
  [3, 30],
  [10, 10],
  [24, 11],
  [2, 2],
  [16, 16],
];

test.each(['rooms', 'islands', 'caves', 'pipes'])('%s is playable for 250 seeds', (preset) => {
  times(250, (seed) => {
    const [width, height] = seed === 0 ? [64, 64] : SIZES[seed % SIZES.length];
    expectPlayable(generateTiles({ seed, preset, width, height }));
  });
});
