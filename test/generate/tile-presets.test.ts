import { generateTiles } from 'polku/generate';
import { expect, test } from 'vitest';
import { times } from '../support/property.js';
import { expectPlayable, nameRows } from './level-cells.js';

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

test('the ends keep off slow ground, unless there is no other', () => {
  times(10, (seed) => {
    const level = generateTiles({ seed, preset: 'islands', width: 32, height: 32 });
    const names = nameRows(level);
    for (const { x, y } of level.objects) expect(['sand', 'grass']).toContain(names[y | 0][x | 0]);
  });
  const tiles = [{ name: 'mud', symbol: '~', costFactor: 2 }];
  expectPlayable(generateTiles({ seed: 1, width: 4, height: 4, sample: '~~~\n~~~\n~~~', tiles }));
});
