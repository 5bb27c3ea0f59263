// Runs in any engine, so it uses nothing but the language.
import * as generate from '../../src/generate/index.ts';

const { Automaton, createNoise, generateCave, generateDungeon, generatePlant, generateTiles } = generate;
const { measureLevel, noiseField, Random } = generate;

const SEEDS = [7, -0.25, 'Pöllö 🦉'];
const NOISE_KINDS = ['perlin', 'simplex', 'value', 'white', 'worley'];
const NOISE_FORMS = {
  plain: {},
  fractal: { octaves: 4, gain: 0.6, lacunarity: 2.3 },
  ridged: { octaves: 3, ridged: true },
  warped: { octaves: 2, warp: 0.8 },
  tileable: { octaves: 2, period: 24 },
  far: { offset: { x: -1e9, y: 12345.5 } },
};

function draws(random) {
  const letters = [...'abcdefgh'];
  return Array.from({ length: 50 }, (_, turn) => [
    ...[random.next(), random.between(-3, 1e9), random.integer(-5, 1000), random.chance(0.3)],
    ...[random.pick(letters), random.pickWeighted([1, 2, 3], [0.1, 2, 0.7]), random.shuffle(letters)],
    ...[random.fork(turn).next(), Random.restore(random.snapshot()).next()],
  ]);
}

/** Points keep all 64 bits, which a field rounds away. */
function noise(settings) {
  const field = { frequency: 0.17, width: 24, height: 16, ...settings };
  const at = createNoise(field);
  const most = settings.kind === 'simplex' || settings.kind === 'worley' ? 3 : 4;
  const points = Array.from({ length: 80 }, (_, step) =>
    at(...[step * 0.73, -step * 1.31, step / 7, 5 - step].slice(0, 1 + (step % most))),
  );
  return [noiseField(field), points];
}

function grown(seed) {
  const dungeon = new generate.GrowingDungeon({ seed, width: 64, height: 64 });
  return [dungeon.growNear(dungeon.start, 15), dungeon.toLevel()];
}

const hills = (seed) => noiseField({ seed, width: 40, height: 30, octaves: 3, frequency: 0.1 });
const routeLength = (level) => measureLevel(level).routeLength;

function each(group, choices, make) {
  return Object.fromEntries(choices.map((choice) => [`${group} ${choice}`, (seed) => make(seed, choice)]));
}

const MAKERS = {
  random: (seed) => draws(new Random(seed)),
  ...Object.assign(
    ...Object.entries(NOISE_FORMS).map(([name, form]) =>
      each(`${name} noise`, NOISE_KINDS, (seed, kind) => noise({ seed, kind, ...form })),
    ),
  ),
  ...each('fade', ['linear', 'cubic'], (seed, fade) => noise({ seed, fade })),
  ...each('worley', ['second', 'border', 'cell'], (seed, feature) =>
    noise({ seed, kind: 'worley', feature }),
  ),
  blurField: (seed) => generate.blurField(hills(seed), 2.3),
  distanceField: (seed) => generate.distanceField(hills(seed), 0.2),
  remapField: (seed) => generate.remapField(hills(seed), { to: [-3, 10] }),
  resizeField: (seed) => [
    generate.resizeField(hills(seed), 67, 41),
    generate.resizeField(hills(seed), 17, 9),
  ],
  sampleField: (seed) => generate.sampleField(hills(seed), 3.3, 7.9),
  slopeField: (seed) => generate.slopeField(hills(seed), 0.7),
  thresholdField: (seed) => [
    generate.thresholdField(hills(seed), 0.3),
    generate.valueAtShare(hills(seed), 0.3),
  ],
  ...each('automaton', ['B3/S23', 110, 'majority'], (seed, rule) => {
    const fill = rule === 'majority' ? [1, 2, 1] : 0.4;
    return new Automaton({ seed, width: 45, height: 30, rule, fill, edges: 'wrap' }).step(6).cells;
  }),
  ...each('cave', [0.48, 0.62], (seed, fill) => generateCave({ seed, fill })),
  ...each('dungeon', ['bsp', 'blind', 'look-ahead', 'leader', 'templates', 'rules'], (seed, method) =>
    generateDungeon({ seed, method, locks: 2 }),
  ),
  'dungeon with named rooms': (seed) =>
    generateDungeon({ seed, locks: 2, rules: { rooms: 10, named: [{ name: 'treasure', at: 'dead-end' }] } }),
  'growing dungeon': grown,
  town: (seed) => generate.generateTown({ seed }),
  partition: (seed) => generate.generatePartition({ seed, width: 90, height: 60 }),
  allocator(seed) {
    const allocator = new generate.SpaceAllocator({ seed, width: 90, height: 60 });
    return Array.from({ length: 20 }, () => allocator.allocate(7, 5));
  },
  ...each('plant', ['tree', 'blossom', 'willow', 'pine', 'bush', 'fern'], (seed, preset) => {
    const plant = generatePlant({ seed, preset });
    return [plant, generate.renderPlantSvg(plant)];
  }),
  'L-system': (seed) =>
    generate.expandLSystem({ seed, axiom: 'A', rules: { A: ['AB', 'BA', 'AA'] }, generations: 30 }),
  ...each('tiles', ['rooms', 'islands', 'caves', 'pipes'], (seed, preset) =>
    generateTiles({ seed, preset, width: 32, height: 28 }),
  ),
  autotile: (seed) => generate.autotile(generateCave({ seed }), { seed, floor: [47, 48, 49] }),
  evolveLevel: (seed) => generate.evolveLevel({ seed, population: 8, generations: 4, fitness: routeLength }),
  evolveSettings: (seed) =>
    generate.evolveSettings({
      ...{ seed, population: 6, generations: 3, generate: generateCave, fitness: routeLength },
      vary: { fill: { min: 0.4, max: 0.6 } },
    }),
  ...each('terrain', ['winter-lake', 'summer-archipelago', 'marsh'], (seed, preset) =>
    generate.generateTerrain({ seed, preset, size: 192, resolution: 65 }),
  ),
};

/** Of every key in its order, every character, and every bit of every number. */
export function hashOf(whole) {
  const number = new Float64Array(1);
  const words = new Int32Array(number.buffer);
  let hash = 0;
  const mix = (word) => {
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  };
  const add = (value) => {
    if (typeof value === 'number') {
      number[0] = value;
      words.forEach(mix);
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) value.forEach(add);
    else if (value instanceof Object) Object.entries(value).forEach(add);
    else for (const character of String(value)) mix(character.codePointAt(0));
    mix(1);
  };
  add(whole);
  return hash >>> 0;
}

/** For each generator, a hash for each seed. */
export function generatorHashes() {
  return Object.fromEntries(
    Object.entries(MAKERS).map(([name, make]) => [name, SEEDS.map((seed) => hashOf(make(seed)))]),
  );
}
