import { createLevel } from 'polku';
import {
  Automaton,
  evolveLevel,
  evolveSettings,
  generateCave,
  generateDungeon,
  generatePlant,
  generateTerrain,
  generateTiles,
  generateTown,
  GrowingDungeon,
  measureLevel,
  noiseField,
} from 'polku/generate';

const BIOMES = [
  { value: 0, name: 'grass', surface: {}, color: '#9cc56e' },
  { value: 1, name: 'forest', surface: {}, color: '#3f7a4c' },
  { value: 2, name: 'water', surface: { walkable: false, opaque: false }, color: '#5b9bd9' },
];
const NAMED_ROOMS = [
  { name: 'treasure', at: 'dead-end' },
  { name: 'boss', at: 'exit' },
];
const NOISES = {
  ...Object.fromEntries(['perlin', 'simplex', 'value', 'worley'].map((kind) => [kind, { kind }])),
  white: { kind: 'white', frequency: 1 / 4 },
  ...Object.fromEntries(
    ['second', 'border', 'cell'].map((feature) => [`worley-${feature}`, { kind: 'worley', feature }]),
  ),
  fractal: { frequency: 1 / 96, octaves: 6 },
  ridged: { frequency: 1 / 96, octaves: 5, ridged: true },
  warped: { frequency: 1 / 96, octaves: 4, warp: 1 },
  tileable: { octaves: 4, period: 128 },
};

/** One subject for each choice of a setting. */
function each(group, key, choices, generate, settings = {}) {
  return Object.fromEntries(
    choices.map((choice) => [`${group}-${choice}`, (seed) => generate({ seed, [key]: choice, ...settings })]),
  );
}

function automaton(settings, generations, options) {
  return (seed) =>
    new Automaton({ seed, width: 96, height: 64, ...settings }).step(generations).toLevel(options);
}

/** The generations of a one-dimensional rule, one below another. */
function history(seed) {
  const [width, height] = [96, 64];
  const line = new Automaton({ seed, width, rule: 110, edges: 'wrap' });
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) values.set(line.step().cells, y * width);
  return createLevel({ width, height, values });
}

function grown(seed) {
  const dungeon = new GrowingDungeon({ seed, width: 64, height: 64 });
  dungeon.growNear(dungeon.start, 18);
  return dungeon.toLevel();
}

/** By the name of its sheet, what makes a level, a field, a plant or a terrain from a seed. */
export const SUBJECTS = {
  cave: (seed) => generateCave({ seed }),
  'cave-tunnels': (seed) => generateCave({ seed, width: 96, height: 64, fill: 0.58 }),
  ...each('dungeon', 'method', ['bsp', 'blind', 'look-ahead', 'leader', 'templates'], generateDungeon, {
    locks: 2,
  }),
  'dungeon-rules': (seed) => generateDungeon({ seed, locks: 2, rules: { rooms: 10, named: NAMED_ROOMS } }),
  'dungeon-growing': grown,
  town: (seed) => generateTown({ seed }),
  ...Object.fromEntries(
    Object.entries(NOISES).map(([name, settings]) => [
      `noise-${name}`,
      (seed) => noiseField({ seed, ...settings }),
    ]),
  ),
  'automaton-life': automaton({ rule: 'B3/S23', edges: 'wrap' }, 40),
  'automaton-maze': automaton({ rule: 'B3/S12345', fill: 0.1 }, 150),
  'automaton-biomes': automaton({ rule: 'majority', fill: [1, 1, 1] }, 12, { legend: BIOMES }),
  'automaton-line': history,
  ...each('plant', 'preset', ['tree', 'blossom', 'willow', 'pine', 'bush', 'fern'], generatePlant),
  ...each('tiles', 'preset', ['rooms', 'islands', 'caves', 'pipes'], generateTiles),
  'evolved-map': (seed) => evolveLevel({ seed, fitness: (level) => measureLevel(level).routeLength }).best,
  'evolved-settings': (seed) =>
    evolveSettings({
      seed,
      generate: generateCave,
      vary: { fill: { min: 0.4, max: 0.6 }, generations: { min: 2, max: 8, whole: true } },
      generations: 5,
      fitness: (level) => measureLevel(level).deadEnds,
    }).best,
  ...each('terrain', 'preset', ['winter-lake', 'summer-archipelago', 'marsh'], generateTerrain),
};
