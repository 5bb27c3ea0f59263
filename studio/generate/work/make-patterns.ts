import { createLevel, type Level, type LevelValue } from 'polku';
import { Automaton, generatePartition, leavesOf, noiseField, thresholdField } from 'polku/generate';
import type {
  AutomatonSettings,
  Field,
  NoiseFieldSettings,
  Partition,
  PartitionSettings,
} from 'polku/generate';
import { stepsBetween, type Made, type Stage } from './made.js';
import { factsOf, levelStage } from './make-maps.js';
import { canvasOf, pixelsOfField, shrunk, type Ramp } from './pictures.js';

const PALETTES = new Map<unknown, Ramp>([
  [
    'grey',
    [
      [-1, '#000000'],
      [1, '#ffffff'],
    ],
  ],
  [
    'land',
    [
      [-1, '#16335f'],
      [-0.3, '#2c66a5'],
      [-0.001, '#7cc0de'],
      [0, '#ecdca4'],
      [0.08, '#9cc56e'],
      [0.35, '#3f7f4a'],
      [0.58, '#85755f'],
      [0.8, '#f4f4f2'],
      [1, '#ffffff'],
    ],
  ],
]);
const COLORS = ['#8fbf6a', '#e3c078', '#7fb8dc', '#b9a0de', '#e39a8a', '#7fcdbd', '#d9a0c6', '#c9c36a'];
const MOST_GENERATIONS = 1_000_000;

export function makeNoise({
  palette = 'grey',
  walls,
  ...settings
}: NoiseFieldSettings & { palette?: unknown; walls?: unknown }): Made {
  const ramp = PALETTES.get(palette);
  if (!ramp) throw new Error("palette must be 'grey' or 'land'.");
  if (walls !== undefined && !(typeof walls === 'number' && walls >= 0 && walls <= 1))
    throw new Error('walls must be a number from 0 to 1.');
  const field = noiseField(settings);
  const { width, height, values } = field;
  const { octaves: allOctaves = 1 } = settings;
  const fieldOf = (octaves: number): Field =>
    octaves === allOctaves ? field : noiseField({ ...settings, octaves });
  const stages = stepsBetween(1, allOctaves).map((octaves): Stage => ({
    label: octaves === 1 ? '1 octave' : `${octaves} octaves`,
    draw: (size) => shrunk(pixelsOfField(fieldOf(octaves), ramp), size),
  }));
  const level =
    walls === undefined
      ? undefined
      : createLevel({ width, height, values: new Uint8Array(thresholdField(field, walls).values) });
  return {
    stages: level ? [...stages, levelStage('Walls', level)] : stages,
    facts: {
      ...(level ? factsOf(level) : { Size: `${width} × ${height} cells` }),
      Lowest: values.reduce((one, other) => Math.min(one, other)),
      Highest: values.reduce((one, other) => Math.max(one, other)),
    },
    file() {
      const context = canvasOf(width, height);
      context.putImageData(pixelsOfField(field, ramp), 0, 0);
      return context.canvas.convertToBlob();
    },
  };
}

export function makeAutomaton({
  generations = 0,
  ...settings
}: AutomatonSettings & { generations?: number }): Made {
  if (!Number.isInteger(generations) || generations < 0 || generations > MOST_GENERATIONS)
    throw new Error(`generations must be a whole number from 0 to ${MOST_GENERATIONS}.`);
  const automaton = new Automaton(settings.cells ? { ...settings, seed: undefined } : settings);
  const legend = legendOfStates(automaton.cells.reduce((most, state) => Math.max(most, state), 1));
  const levels = stepsBetween(0, generations).map((generation) => ({
    label: `Generation ${generation}`,
    level: automaton.step(generation - automaton.generation).toLevel({ legend }),
  }));
  const stages = levels.map(({ label, level }) => levelStage(label, level));
  return { stages, facts: factsOf(levels[levels.length - 1].level) };
}

/** State 1 is wall, and any other is floor. */
function legendOfStates(highest: number): LevelValue[] | undefined {
  if (highest === 1) return undefined;
  return Array.from({ length: highest + 1 }, (_, value) => ({
    value,
    name: `state ${value}`,
    ...(value === 1
      ? { color: '#3f5a4c', surface: { walkable: false } }
      : { color: COLORS[value % COLORS.length], surface: {} }),
  }));
}

export function makePartition({
  walls = 'parts',
  ...settings
}: PartitionSettings & { walls?: unknown }): Made {
  if (walls !== 'parts' && walls !== 'gaps') throw new Error("walls must be 'parts' or 'gaps'.");
  const tree = generatePartition(settings);
  const leaves = leavesOf(tree);
  const deepest = leaves.reduce((most, { depth }) => Math.max(most, depth), 0);
  // Without gaps, solid parts would leave no floor.
  const arePartsSolid = walls === 'parts' && Boolean(settings.gap);
  const depths = stepsBetween(Math.min(1, deepest), deepest);
  const levels = depths.map((depth) => levelOfParts(tree, depth, arePartsSolid));
  return {
    stages: levels.map((level, index) => levelStage(`Depth ${depths[index]}`, level)),
    facts: { ...factsOf(levels[levels.length - 1]), Parts: leaves.length },
  };
}

function levelOfParts(tree: Partition, depth: number, arePartsSolid: boolean): Level {
  const { width, height } = tree;
  const values = new Uint8Array(width * height);
  const fill = (part: Partition): void => {
    if (part.depth < depth && part.children.length > 0) {
      part.children.forEach(fill);
      return;
    }
    // A colour that nothing above or to the left has, so that parts which touch can be told apart.
    const taken = new Set<number>();
    for (let x = part.x; x < part.x + part.width; x++) taken.add(values[(part.y - 1) * width + x]);
    for (let y = part.y; y < part.y + part.height; y++) taken.add(values[y * width + part.x - 1]);
    const choices = COLORS.map((_, index) => 1 + ((index + 3 * part.x + 5 * part.y) % COLORS.length));
    const value = choices.find((choice) => !taken.has(choice)) ?? choices[0];
    for (let y = part.y; y < part.y + part.height; y++)
      values.fill(value, y * width + part.x, y * width + part.x + part.width);
  };
  fill(tree);
  const surfaceOf = (isSolid: boolean): LevelValue['surface'] => (isSolid ? { walkable: false } : {});
  const legend = [
    { value: 0, name: arePartsSolid ? 'floor' : 'wall', surface: surfaceOf(!arePartsSolid) },
    ...COLORS.map((color, index) => ({
      value: index + 1,
      name: `part ${index + 1}`,
      color,
      surface: surfaceOf(arePartsSolid),
    })),
  ];
  return createLevel({ width, height, values, legend });
}
