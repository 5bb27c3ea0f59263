import { uniformField, type Field } from '../../../core/field.js';
import { clamp } from '../../../core/maths.js';
import type { Random } from '../../../core/random.js';
import { resizeField } from '../../../core/resize.js';
import { eased } from '../../../level/terrain/eased.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { Automaton } from '../../automata/automaton.js';
import { blurField } from '../../field/blur.js';
import { distanceField } from '../../field/distance.js';
import { valueAtShare } from '../../field/threshold.js';
import { noiseField } from '../../noise/noise-field.js';
import { createNoise } from '../../noise/noise.js';
import { isRimmed, leanOf } from '../lean.js';
import { seedFrom, type StageTools } from '../stage.js';
import { bankOf, roomForStart } from './start.js';

/** A majority vote with the close results swapped, so that shores go on rounding off instead of freezing. */
const ANNEAL = 'B4678/S35678';
/** In metres, on maps of a usual size. */
const CELL_SIZE = 4;
/** How far the shape moves a cell's chance of starting as land from a half. More would leave the rule no say. */
const PULL = 0.17;
/** This share of the water, and of the land, is where the shape says whatever the automaton did. */
const CORE = 0.18;
const NEARLY_ALL = 0.95;

/** Makes the mask. Its lattice does not grow with the resolution, so every resolution shows one landscape. */
export function waterStage(terrain: Terrain, { random, warn }: StageTools): void {
  const { recipe } = terrain;
  if (recipe.water === 0 || recipe.water === 1) {
    terrain.mask = uniformField(recipe.water === 0 ? 1 : -1);
    return;
  }
  if (['lake', 'island'].includes(recipe.shape) && !isRimmed(recipe))
    warn(
      `With water at ${recipe.water}, the ${recipe.shape} is too large for the map, and runs off its edges.`,
    );
  else if (recipe.water >= NEARLY_ALL)
    warn(`With water at ${recipe.water}, there is hardly any land to furnish.`);
  const cells = clamp(Math.round(recipe.size / CELL_SIZE), 64, 256);
  const side = 2 * cells + 1;
  const lean = leanOf(recipe, cells, random.fork('shape'));
  const land = growLand(recipe, lean, random.fork('cells'));
  const inland = resizeField(blurField(signedDistances(land, recipe.size / cells), 0.7), side, side);
  const coves = covesOf(side, recipe.size / cells, random.fork('coves'));
  for (let index = 0; index < coves.length; index++) inland.values[index] += coves[index];
  settle(inland, lean, coves, recipe, homeOf(inland, recipe, random.fork('home')));
  const kept = Math.min(side, recipe.resolution);
  terrain.mask = maskOf(floodTo(resizeField(inland, kept, kept), recipe.water), recipe);
}

/** 1 for land. The same dice are thrown against a rising chance until the share of water is about right. */
function growLand({ water, generations }: TerrainRecipe, lean: Field, random: Random): Field {
  const { width, height } = lean;
  const [low, shore, high] = [0.3 * water, water, 1 - 0.3 * (1 - water)].map((share) =>
    valueAtShare(lean, share),
  );
  const dice = lean.values.map((value) => {
    const pull = (value - shore) / Math.max(value < shore ? shore - low : high - shore, 1e-9);
    return random.next() - PULL * clamp(pull, -1, 1);
  });
  const start = new Uint8Array(dice.length);
  let cells: Uint8Array = start;
  for (let step = 0.2, chance = 0.5; step > 0.002; step /= 2) {
    for (let index = 0; index < dice.length; index++) start[index] = dice[index] < chance ? 1 : 0;
    const automaton = new Automaton({ width, height, cells: start, rule: ANNEAL, edges: 'repeat' });
    cells = automaton.step(generations).cells;
    let dry = 0;
    for (let index = 0; index < cells.length; index++) dry += cells[index];
    chance += dry < (1 - water) * cells.length ? step : -step;
  }
  return { width, height, values: Float32Array.from(cells) };
}

/** In metres from the shore: above 0 on land, and below on water. */
function signedDistances(land: Field, cellSize: number): Field {
  const toLand = distanceField(land).values;
  const toWater = distanceField({ ...land, values: land.values.map((value) => 1 - value) }).values;
  const values = toLand.map((gap, index) => {
    const cells = gap > 0 ? 0.5 - gap : toWater[index] - 0.5;
    return cellSize * clamp(cells, -land.width, land.width);
  });
  return { ...land, values };
}

/** How far to move the shore at each sample, in metres, to hide the cells' steps under coves and points. */
function covesOf(side: number, cellSize: number, random: Random): Float32Array {
  const noise = { kind: 'perlin', seed: seedFrom(random), frequency: 0.07, octaves: 2 } as const;
  return noiseField({ ...noise, width: side, height: side }).values.map((value) => 0.7 * cellSize * value);
}

/** Moves the shore to the share of water, while the shape's cores and some room for the start stay as they must. */
function settle(
  inland: Field,
  lean: Field,
  coves: Float32Array,
  recipe: TerrainRecipe,
  home: Float32Array,
): void {
  const { size, water } = recipe;
  const { width, values } = inland;
  const outside = (share: number): Float32Array => {
    const level = valueAtShare(lean, share);
    const higher = { ...lean, values: lean.values.map((value) => (value >= level ? 1 : 0)) };
    const blur = Math.min(1, (Math.min(share, 1 - share) * lean.width) / 6);
    return resizeField(blurField(signedDistances(higher, (2 * size) / lean.width), blur), width, width)
      .values;
  };
  // A core that is too thin for the lattice would let a narrow river break up.
  const coreOf = (share: number): number => Math.max(CORE * share, Math.min(0.8 * share, 4 / lean.width));
  const [most, least] = [outside(coreOf(water)), outside(1 - coreOf(1 - water))];
  const spacing = size / (width - 1);
  if (isRimmed(recipe)) {
    if (recipe.shape === 'lake') holdEdge({ ...inland, values: least }, coves, spacing, 1, 1 - water);
    else holdEdge({ ...inland, values: most }, coves, spacing, -1, water);
  }
  for (let round = 0; round < 3; round++) {
    floodTo(inland, water);
    for (let index = 0; index < values.length; index++)
      values[index] = Math.max(clamp(values[index], least[index], most[index]), home[index]);
  }
}

/** The least that each sample is inland for the start to have room: a disc, with headlands that hide its form. */
function homeOf(inland: Field, recipe: TerrainRecipe, random: Random): Float32Array {
  const { size, water, start } = recipe;
  const { width } = inland;
  const spacing = size / (width - 1);
  const roomFor = (across: number): number => roomForStart(recipe, across) + bankOf(recipe) + spacing;
  const affordable = size * Math.min(1 / 7, Math.sqrt(1 - water) / 3);
  const room = Math.max(
    roomFor(start.minSize),
    Math.min(roomFor((start.minSize + start.maxSize) / 2), affordable),
  );
  const home = deepestInland(inland, Math.ceil(room / spacing));
  const headlands = createNoise({ kind: 'perlin', seed: seedFrom(random), frequency: 1 / room, octaves: 2 });
  const reach = Math.min(room, Math.max(1.6 * affordable - room, 0));
  const values = new Float32Array(width * width);
  for (let row = 0, index = 0; row < width; row++) {
    for (let column = 0; column < width; column++, index++) {
      const [across, down] = [spacing * (column - home.x), spacing * (row - home.y)];
      values[index] = room - Math.sqrt(across * across + down * down);
      if (values[index] > -2 * room)
        values[index] += 0.9 * reach * eased(0.4 + 1.6 * headlands(spacing * column, spacing * row));
    }
  }
  return values;
}

/**
 * Keeps a thin rim of land (1) or of water (-1) round the map, with little of the share that there is of it. A rim
 * without coves would be ruler-straight, and would flood a whole row of samples at once.
 */
function holdEdge(limits: Field, coves: Float32Array, spacing: number, sign: 1 | -1, share: number): void {
  const { width, values } = limits;
  const rim = (width * Math.min(share, 0.25)) / 10;
  const waviness = Math.min(2, rim / 3);
  for (let row = 0, index = 0; row < width; row++) {
    for (let column = 0; column < width; column++, index++) {
      const within = 2 * spacing * (rim - Math.min(column, row, width - 1 - column, width - 1 - row));
      values[index] = sign * Math.max(sign * values[index], within + sign * waviness * coves[index]);
    }
  }
}

function deepestInland({ width, values }: Field, border: number): { x: number; y: number } {
  const margin = Math.min(border, width >> 1);
  let best = margin * width + margin;
  for (let row = margin; row < width - margin; row++) {
    for (let index = row * width + margin; index < (row + 1) * width - margin; index++)
      if (values[index] > values[best]) best = index;
  }
  return { x: best % width, y: Math.floor(best / width) };
}

function floodTo(inland: Field, water: number): Field {
  const level = valueAtShare(inland, water);
  for (let index = 0; index < inland.values.length; index++) inland.values[index] -= level;
  return inland;
}

/**
 * The land, less its shores, blurred and brought down to 0 at the waterline. Taking the shores off first sets a
 * pond in a broad hollow rather than a pit, and keeps small islands low.
 */
function maskOf({ width, height, values }: Field, { size, shoreBlur }: TerrainRecipe): Field {
  const interior = { width, height, values: values.map((inland) => clamp(inland / shoreBlur, 0, 1)) };
  const mask = blurField(interior, Math.min(width, (shoreBlur / 4) * ((width - 1) / size)));
  for (let index = 0; index < values.length; index++) {
    const beach = values[index] / (shoreBlur / 6);
    const lift = 0.03 + 0.97 * eased(mask.values[index]);
    mask.values[index] = (lift * beach) / Math.sqrt(1 + beach * beach);
  }
  return mask;
}
