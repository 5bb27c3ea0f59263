import fc from 'fast-check';
import { Random, type Cell, type Surface } from 'polku';
import { at } from './geometry.js';
import { DIAGONALS, Model, WALL } from './model.js';
import { listOf, seeds, times } from './property.js';
import { randomFootprint } from './shapes.js';

export const AREAS = ['mud', 'road', 'water'];

const COMPASS = ['east', 'south', 'west', 'north'] as const;
const DEAR_FACTORS = [1.5, 2, 3, 5, 20];
const ALL_FACTORS = [0.1, 0.5, 0.75, ...DEAR_FACTORS];

export const smallSides = fc.integer({ min: 1, max: 18 });

/** Rows are scanned 32 bits at a time and regions are kept in tiles of 32, so faults gather at these sizes. */
export const seamSides = fc.constantFrom(30, 31, 32, 33, 34, 62, 63, 64, 65, 66);

export const anySides = fc.oneof(
  { arbitrary: smallSides, weight: 12 },
  { arbitrary: fc.integer({ min: 30, max: 34 }), weight: 5 },
  { arbitrary: fc.integer({ min: 62, max: 66 }), weight: 2 },
  { arbitrary: fc.integer({ min: 127, max: 135 }), weight: 1 },
);

export const layouts = fc.constantFrom(
  { cellSize: 1, origin: at(0, 0) },
  { cellSize: 32, origin: at(-96, 40) },
  { cellSize: 0.25, origin: at(3, -7.5) },
  { cellSize: 0.1, origin: at(-0.7, 1.3) },
  { cellSize: 7.3, origin: at(1000.1, -333.3) },
);

/** Overrides for `recipes` that leave only walls and floor. */
export const WALLS_ONLY = { costs: 'none', areas: 'none', oneWay: false, links: false };

/** Descriptions of maps, which shrink towards small and plain. An override is an arbitrary or a fixed value. */
export function recipes(overrides = {}) {
  const chosen = Object.entries(overrides).map(([key, value]) => [
    key,
    value instanceof fc.Arbitrary ? value : fc.constant(value),
  ]);
  return fc.record(
    {
      seed: seeds,
      width: anySides,
      height: anySides,
      diagonals: fc.constantFrom(...DIAGONALS),
      layout: layouts,
      walls: fc.constantFrom('none', 'sparse', 'dense', 'blocks', 'rooms'),
      costs: fc.constantFrom('none', 'even', 'rare', 'patches', 'scattered'),
      belowOne: fc.boolean(),
      areas: fc.constantFrom('none', 'patches', 'scattered'),
      oneWay: fc.boolean(),
      links: fc.boolean(),
      ...Object.fromEntries(chosen),
    },
    { noNullPrototype: true },
  );
}

export function randomCell(random: Random, { width, height }: { width: number; height: number }): Cell {
  return at(random.integer(0, width - 1), random.integer(0, height - 1));
}

/** A cell that passes a test, unless such cells are rare or missing. */
export function likelyCell(random: Random, model: Model, isWanted: (cell: Cell) => boolean): Cell {
  let cell = randomCell(random, model);
  for (let tries = 0; tries < 30 && !isWanted(cell); tries++) cell = randomCell(random, model);
  return cell;
}

function randomPatch(random: Random, model: Model, share: number): Cell[] {
  const corner = randomCell(random, model);
  const width = random.integer(1, Math.ceil(model.width * share));
  const height = random.integer(1, Math.ceil(model.height * share));
  return listOf(width * height, (index) =>
    at(corner.x + (index % width) - (width >> 1), corner.y + Math.floor(index / width) - (height >> 1)),
  ).filter(({ x, y }) => model.contains(x, y));
}

/** Walls on a square lattice. Most stretches have a door, one to five cells wide. */
function roomWalls(random: Random, model: Model): Cell[] {
  const pitch = random.pick([4, 7, 11, 16]);
  const walls: Cell[] = [];
  for (const place of [at, (y: number, x: number) => at(x, y)]) {
    const { x: across, y: down } = place(model.width, model.height);
    for (let line = pitch - random.integer(0, 1); line < across; line += pitch) {
      for (let start = 0; start < down; start += pitch) {
        const door = random.integer(1, pitch - 2);
        const doorWidth = random.pick([0, 1, 1, 2, 2, 3, 5]);
        times(
          pitch,
          (step) => (step < door || step >= door + doorWidth) && walls.push(place(line, start + step)),
        );
      }
    }
  }
  return walls.filter(({ x, y }) => model.contains(x, y));
}

/** Groups of cells, each of which is to be painted alike. */
function groupsFor(style: string, random: Random, model: Model): Cell[][] {
  const singles = (share: number) => model.cells.filter(() => random.next() < share).map((cell) => [cell]);
  const styles = {
    none: () => [],
    even: () => [model.cells],
    rare: () => listOf(3, () => [randomCell(random, model)]),
    sparse: () => singles(random.between(0.005, 0.1)),
    dense: () => singles(random.between(0.2, 0.45)),
    scattered: () => singles(random.between(0.1, 0.8)),
    patches: () => listOf(random.integer(1, 4), () => randomPatch(random, model, 0.7)),
    blocks: () => listOf(random.integer(2, 9), () => randomPatch(random, model, 0.3)),
    rooms: () => [roomWalls(random, model)],
  };
  return styles[style]();
}

function addRandomLink(random: Random, model: Model, allowsOneWay: boolean): void {
  const end = () => likelyCell(random, model, ({ x, y }) => model.surfaceAt(x, y).walkable);
  const cost = random.pick([undefined, 0.5, 3, 12, 60]);
  model.addLink(end(), end(), { cost, oneWay: allowsOneWay && random.chance(0.4) });
}

/** The map that a recipe describes, and the random numbers to go on with. */
export function buildMap(recipe) {
  const { seed, width, height, diagonals, layout } = recipe;
  const random = new Random(seed);
  const model = new Model({ width, height, diagonals, ...layout });
  const surfaces = new Map<number, Surface>();
  const paint = (style: string, choose: () => Surface) => {
    for (const group of groupsFor(style, random, model)) {
      const surface = choose();
      for (const index of group.map((cell) => model.indexOf(cell))) {
        surfaces.set(index, { ...surfaces.get(index), ...surface });
      }
    }
  };
  paint(recipe.costs, () => ({ costFactor: random.pick(recipe.belowOne ? ALL_FACTORS : DEAR_FACTORS) }));
  paint(recipe.areas, () => ({ area: random.pick(AREAS) }));
  if (recipe.oneWay)
    paint(random.pick(['rare', 'sparse', 'blocks']), () => ({ oneWay: random.pick(COMPASS) }));
  paint(recipe.walls, () => WALL);
  for (const [index, surface] of surfaces) model.setCell(model.cells[index], surface);
  if (recipe.links) times(random.pick([1, 2, 4, 12]), () => addRandomLink(random, model, recipe.oneWay));
  return { model, random };
}

/** A surface with only such features as the recipe has. */
export function randomSurface(random: Random, recipe): Surface {
  const surface: Surface = {};
  if (random.chance(0.4)) surface.walkable = random.chance(0.2);
  if (random.chance(0.15)) surface.opaque = random.chance(0.5);
  if (recipe.costs !== 'none' && random.chance(0.4)) surface.costFactor = random.pick([1, ...ALL_FACTORS]);
  if (recipe.areas !== 'none' && random.chance(0.3)) surface.area = random.pick(AREAS);
  if (recipe.oneWay && random.chance(0.2)) surface.oneWay = random.pick(COMPASS);
  return surface;
}

export function editObstacles(random: Random, model: Model, recipe): void {
  const ids = [...model.obstacles.keys()];
  if (ids.length === 0 || random.chance(0.45)) {
    model.addObstacle(
      randomFootprint(random, model),
      random.chance(0.2) ? undefined : randomSurface(random, recipe),
    );
  } else if (random.chance(0.5)) {
    model.moveObstacle(random.pick(ids), randomFootprint(random, model));
  } else {
    model.removeObstacle(random.pick(ids));
  }
}

/** One edit of any kind. Edits to `hotCells`, such as the last path, are the likeliest to show stale data. */
export function editAtRandom(random: Random, model: Model, recipe, hotCells: readonly Cell[] = []): void {
  const roll = random.next();
  if (roll < 0.15) {
    editObstacles(random, model, recipe);
  } else if (roll < 0.25) {
    const surface = randomSurface(random, recipe);
    for (const cell of randomPatch(random, model, 0.3)) model.setCell(cell, surface);
  } else if (roll < 0.4 && recipe.links) {
    if (model.links.size > 0 && random.chance(0.5)) model.removeLink(random.pick([...model.links.keys()]));
    else addRandomLink(random, model, recipe.oneWay);
  } else {
    const cell =
      hotCells.length > 0 && random.chance(0.6) ? random.pick(hotCells) : randomCell(random, model);
    model.setCell(cell, randomSurface(random, recipe));
  }
}

export function randomAreaCosts(random: Random): Record<string, number> | undefined {
  if (random.chance(0.3)) return undefined;
  const priced = AREAS.filter(() => random.chance(0.6));
  return Object.fromEntries(priced.map((area) => [area, random.pick([0.25, 1, 2, 7, Infinity])]));
}

/** The options that say what a square unit is, and what it pays. */
export function randomUnit(random: Random, model: Model) {
  const crowd = random.integer(1, 2 + Math.min(model.cells.length >> 4, 30));
  return {
    size: random.pick([undefined, 1, 1, 1, 2, 2, 3]),
    diagonalCost: random.pick([undefined, undefined, undefined, undefined, 1, 1.5, 2, 0.6, 2.7]),
    areaCosts: randomAreaCosts(random),
    blockedCells: random.chance(0.3) ? listOf(crowd, () => randomCell(random, model)) : undefined,
  };
}
