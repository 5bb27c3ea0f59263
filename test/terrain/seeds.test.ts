import { generateTerrain } from 'polku/generate';
import { expect, test } from 'vitest';
import { faultsOf, ofType } from './promises.js';

const SHAPES = ['lake', 'island', 'river', 'free'];
const PRESETS = ['winter-lake', 'summer-archipelago', 'marsh'];
const SEEDS = 200;

// Each seed has one shape, unless POLKU_ALL_TERRAINS asks for all four, which takes minutes.
const seedsFor = (shape) =>
  Array.from({ length: SEEDS }, (_, seed) => seed).filter(
    (seed) => process.env.POLKU_ALL_TERRAINS || SHAPES[seed % SHAPES.length] === shape,
  );

test.each(SHAPES)(
  '%s: every seed keeps every promise',
  (shape) => {
    const faults = [];
    const counts = { dock: 0, shelter: 0 };
    const seeds = seedsFor(shape);
    for (const seed of seeds) {
      const water = 0.15 + 0.1 * (seed % 5);
      const preset = PRESETS[seed % PRESETS.length];
      const terrain = generateTerrain({ seed, shape, preset, water, size: 200, resolution: 101 });
      faults.push(...faultsOf(terrain).map((fault) => `seed ${seed}: ${fault}`));
      for (const type in counts) counts[type] += Math.min(1, ofType(terrain, type).length);
    }
    expect(faults).toEqual([]);
    // Leaving the landmarks out would keep the promises too.
    expect(Math.min(counts.dock, counts.shelter)).toBeGreaterThanOrEqual(0.95 * seeds.length);
  },
  600_000,
);
