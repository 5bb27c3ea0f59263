import { bakeGrid } from '../../bake/grid.js';
import type { BakeRules } from '../../bake/rules/rules.js';
import { checkCount } from '../../core/checks.js';
import type { Point } from '../../core/point.js';
import { checkKeys } from '../../core/settings.js';
import type { Level } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { Regions, removeSpecks } from '../cave/regions.js';
import { FLOOR, WALL, type Plan } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import { countDeadEnds } from './dead-ends.js';
import { planOfGrid } from './floor.js';

const IN_WALL = -1;

/** The settings of `measureLevel`. */
export interface MeasureOptions {
  /** For a level that needs rules to say what is wall. */
  rules?: BakeRules;
  /** For loops and dead ends, a wall that stands free and has fewer cells is only a pillar, and ignored. Default 1. */
  minIsland?: number;
  /** The side of the smallest square that is open ground, in cells. Default 5. */
  openSide?: number;
}

/** All are of the floor that is joined 4-way to the 'start', or else to the 'exit', or else of the largest piece. */
export interface LevelMeasures {
  /** The fewest 4-way steps from the 'start' to the 'exit', or 0 if there is no way. A missing end is a far cell. */
  routeLength: number;
  /** How many pockets are deeper than their mouths are wide. One with branches counts once for each such branch. */
  deadEnds: number;
  /** How many separate islands of wall can be walked right round. */
  loops: number;
  /** The share of the floor that lies in an empty square of `openSide`: 0 for corridors, 1 for a hall. */
  openness: number;
  /** The share of the whole map that this floor covers. */
  floor: number;
}

/** Measures any level that `bakeGrid` takes, in the cells of that grid. */
export function measureLevel(level: Level, options: MeasureOptions = {}): LevelMeasures {
  checkKeys('options', options, ['rules', 'minIsland', 'openSide']);
  const { rules, minIsland = 1, openSide = 5 } = options;
  checkCount('minIsland', minIsland);
  checkCount('openSide', openSide);
  const grid = bakeGrid(level, rules);
  const plan = planOfGrid(grid, 1);
  const { cells } = plan;
  if (!cells.includes(FLOOR)) return { routeLength: 0, deadEnds: 0, loops: 0, openness: 0, floor: 0 };

  const ends = ['start', 'exit'].flatMap((type) => {
    const object = level.objects.find((other) => other.type === type);
    if (!object) return [];
    const cell = grid.cellAt(middleOf(object));
    return grid.getCell(cell).walkable ? (cell.y + 1) * plan.width + cell.x + 1 : IN_WALL;
  });
  const { steps, order } = walkFrom(
    plan,
    ends.find((cell) => cell !== IN_WALL) ?? farCellOfLargestFloor(plan),
  );
  const routeLength = ends.includes(IN_WALL) ? 0 : Math.max(steps[ends.at(1) ?? order[order.length - 1]], 0);
  cells.fill(WALL);
  for (const cell of order) cells[cell] = FLOOR;
  const openness = openCellsOf(plan, openSide) / order.length;
  removeSpecks(plan, WALL, minIsland);
  const loops = new Regions(plan, WALL).all.length - 1;
  return {
    routeLength,
    deadEnds: countDeadEnds(plan, loops > 0),
    loops,
    openness,
    floor: order.length / (grid.width * grid.height),
  };
}

/** An editor places a box by its corner, which may well touch a wall. */
function middleOf({ x, y, shape }: LevelObject): Point {
  return shape?.kind === 'box' ? { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 } : { x, y };
}

function farCellOfLargestFloor(plan: Plan): number {
  const regions = new Regions(plan, FLOOR);
  const { order } = walkFrom(plan, regions.firstCellOf(regions.largest()));
  return order[order.length - 1];
}

function openCellsOf({ width, cells }: Plan, side: number): number {
  // First the largest empty square that ends at each cell, and then how far a large enough one still reaches.
  const sides = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] === FLOOR)
      sides[cell] = 1 + Math.min(sides[cell - 1], sides[cell - width], sides[cell - width - 1]);
  let count = 0;
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (cells[cell] !== FLOOR) continue;
    sides[cell] =
      sides[cell] >= side
        ? side
        : Math.max(sides[cell + 1], sides[cell + width], sides[cell + width + 1]) - 1;
    if (sides[cell] > 0) count++;
  }
  return count;
}
