import { bakeGrid } from '../../bake/grid.js';
import { clamp } from '../../core/maths.js';
import { copyPoint, distance, type Cell, type Point } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import type { Grid } from '../../grid/grid.js';
import { createLevel } from '../../level/create.js';
import type { ValueLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { eased } from '../../level/terrain/eased.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { GROUND, groundOf, paintCells, surveyGround } from '../../level/terrain/ground.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { noiseField } from '../noise/noise-field.js';
import { createNoise } from '../noise/noise.js';
import { FLOOR, WALL } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import { seedFrom } from './stage.js';

/** What a step costs a trail, by the value of `ground`. On a trail that is there already it costs 1. */
const COST_BY_GROUND = [2, 8, 4, 10, Infinity, 2];
/** Going that is this much harder in patches makes trails wander. */
const MOST_ROUGHNESS = 4;
/** Added along the map's edge, where the flat beach would otherwise draw a trail along a ruler. */
const EDGE_COST = 6;
const DEAREST = Math.max(...COST_BY_GROUND.filter(Number.isFinite)) + MOST_ROUGHNESS + EDGE_COST;
const SHUT = 255;
const SMOOTHING_ROUNDS = 8;
/** In metres: the most that a trail sways from the straight runs of the search, and the length of one bend. */
const SWAY = 6;
const BEND = 34;
/** In blocks: how far from a point a trail may join the coarse grid. */
const LINK_REACH = 3;

/**
 * Finds trails from the start. It searches a coarse grid, whose blocks are open only if all of their cells are,
 * and then rounds the route off. A trail touches no cell of the baked level that cannot be walked on.
 */
export class Trails {
  readonly #terrain: Terrain;
  readonly #start: Point;
  /** The `ground` layer, with all that blocks the way as cliff. */
  readonly #cells: Uint8Array;
  readonly #grid: Grid;
  /** From the start, or -1 where there is no way. */
  readonly #stepsByBlock: Int32Array;
  readonly #bends: (x: number, y: number) => number;
  /** For each block that a trail crosses, a point of that trail in it. */
  readonly #junctionByBlock = new Map<number, Point>();

  constructor(terrain: Terrain, start: Point, random: Random) {
    const { level, recipe } = terrain;
    surveyGround(terrain);
    this.#terrain = terrain;
    this.#start = copyPoint(start);
    this.#cells = Uint8Array.from(groundOf(terrain));
    if (!recipe.frozen)
      this.#cells.forEach((value, index, cells) => value === GROUND.water && (cells[index] = GROUND.cliff));
    this.#blockCells(level.objects.filter(({ properties }) => properties.solid === true));
    const blocks = this.#coarseLevel(random);
    this.#grid = bakeGrid(blocks);
    this.#stepsByBlock = stepsOver(blocks, this.#blockNear(start));
    this.#bends = createNoise({ kind: 'perlin', seed: seedFrom(random), frequency: 1 / BEND });
  }

  /** A quick test, which leaves out what has been laid since the beginning. */
  canReach(goal: Point): boolean {
    const block = this.#blockNear(goal);
    return !!block && this.#stepsByBlock[block.y * this.#grid.width + block.x] >= 0;
  }

  /** A trail that ends at the goal, and begins at the start or on another trail. It is not laid yet. */
  find(goal: Point): Point[] | undefined {
    const [from, to] = [this.#blockNear(this.#start), this.#blockNear(goal)];
    if (!from || !to) return undefined;
    const routeTo = (end: Cell): Cell[] | undefined => {
      const { status, cells } = this.#grid.findCellPath(to, end, { heuristicWeight: 2.5 });
      return status === 'found' ? cells : undefined;
    };
    const join = this.#nearestJoin(to, from);
    const cells = routeTo(join) ?? (join === from ? undefined : routeTo(from));
    if (!cells) return undefined;
    const points = [copyPoint(goal)];
    for (const block of cells) {
      points.push(this.#grid.cellCenter(block));
      const junction = this.#junctionByBlock.get(block.y * this.#grid.width + block.x);
      if (junction) return this.#smoothed([...points, copyPoint(junction)].reverse());
    }
    return this.#smoothed([...points, copyPoint(this.#start)].reverse());
  }

  /** Adds a trail for later ones to join, and the objects at its end for them to go round. */
  lay(trail: Point[], objects: readonly LevelObject[]): void {
    const grid = this.#grid;
    this.#terrain.trails.push(trail);
    this.#blockCells(objects);
    for (const point of trail) {
      const block = grid.cellAt(point);
      if (!this.#isOpenBlock(block)) continue;
      grid.setCell(block, {});
      this.#junctionByBlock.set(block.y * grid.width + block.x, point);
    }
    // Grown by the cells that are blocked round each, so that no open block holds one of those.
    for (const object of objects) {
      const { x, y, reach } = Footprint.of(object);
      const radius = reach + 1.5 * this.#terrain.level.cellWidth;
      if (object.properties.solid === true) grid.addObstacle({ kind: 'circle', x, y, radius });
      else grid.addObstacle({ kind: 'circle', x, y, radius: reach }, { costFactor: 30 });
    }
  }

  #blockCells(objects: readonly LevelObject[]): void {
    for (const object of objects)
      paintCells(this.#terrain.level, this.#cells, Footprint.of(object), GROUND.cliff);
  }

  #coarseLevel(random: Random): Level {
    const { width: side, cellWidth } = this.#terrain.level;
    const stride = clamp(Math.ceil(side / 256), 1, 4);
    const [width, cellSize] = [Math.floor(side / stride), stride * cellWidth];
    const going = noiseField({
      kind: 'perlin',
      seed: seedFrom(random),
      width,
      height: width,
      frequency: cellSize / 30,
    });
    const values = new Uint8Array(width * width);
    const cells = this.#cells;
    for (let row = 0, block = 0; row < width; row++) {
      for (let column = 0; column < width; column++, block++) {
        let cost = 0;
        for (let y = row * stride; y < (row + 1) * stride; y++) {
          for (let x = column * stride; x < (column + 1) * stride; x++)
            cost = Math.max(cost, COST_BY_GROUND[cells[y * side + x]]);
        }
        if (Math.min(column, row, width - 1 - column, width - 1 - row) < width / 30) cost += EDGE_COST;
        values[block] = Math.min(cost + Math.round(MOST_ROUGHNESS * Math.max(going.values[block], 0)), SHUT);
      }
    }
    const legend = Array.from({ length: DEAREST }, (_, cost) => ({
      value: cost + 1,
      name: '',
      surface: { costFactor: cost + 1 },
    }));
    const wall = { value: SHUT, name: '', surface: { walkable: false } };
    return createLevel({ width, height: width, cellSize, values, legend: [...legend, wall] });
  }

  #isOpenBlock({ x, y }: Cell): boolean {
    const { width } = this.#grid;
    return x >= 0 && y >= 0 && x < width && y < width && this.#grid.getCell({ x, y }).walkable === true;
  }

  /** The nearest block of a trail, or else the start's. Making for it keeps trails from running side by side. */
  #nearestJoin(goal: Cell, start: Cell): Cell {
    const grid = this.#grid;
    let nearest = start;
    for (const index of this.#junctionByBlock.keys()) {
      const block = { x: index % grid.width, y: Math.floor(index / grid.width) };
      if (distance(block, goal) >= distance(nearest, goal)) continue;
      const { walkable, costFactor } = grid.getCell(block);
      if (walkable && costFactor === 1) nearest = block;
    }
    return nearest;
  }

  /** The nearest open block that a straight walk from a point comes to. */
  #blockNear(point: Point): Cell | undefined {
    const own = this.#grid.cellAt(point);
    let [nearest, least] = [undefined as Cell | undefined, Infinity];
    for (let y = own.y - LINK_REACH; y <= own.y + LINK_REACH; y++) {
      for (let x = own.x - LINK_REACH; x <= own.x + LINK_REACH; x++) {
        const centre = this.#grid.cellCenter({ x, y });
        const gap = distance(point, centre);
        if (gap < least && this.#isOpenBlock({ x, y }) && this.#isClear(point, centre))
          [nearest, least] = [{ x, y }, gap];
      }
    }
    return nearest;
  }

  /** Sweeps a square of half a cell along the line, in steps no longer than its side, so no cell is missed. */
  #isClear(from: Point, to: Point): boolean {
    const { width, cellWidth } = this.#terrain.level;
    const steps = Math.ceil((2 * distance(from, to)) / cellWidth) || 1;
    for (let step = 0; step <= steps; step++) {
      const x = (from.x + ((to.x - from.x) * step) / steps) / cellWidth;
      const y = (from.y + ((to.y - from.y) * step) / steps) / cellWidth;
      for (let corner = 0; corner < 4; corner++) {
        const column = Math.floor(x + (corner & 1 ? 0.25 : -0.25));
        const row = Math.floor(y + (corner & 2 ? 0.25 : -0.25));
        if (column < 0 || row < 0 || column >= width || row >= width) return false;
        if (this.#cells[row * width + column] === GROUND.cliff) return false;
      }
    }
    return true;
  }

  #isWet({ x, y }: Point): boolean {
    const { width, cellWidth } = this.#terrain.level;
    return (
      groundOf(this.#terrain)[Math.floor(y / cellWidth) * width + Math.floor(x / cellWidth)] === GROUND.water
    );
  }

  /** Each round evens out the corners and adds a little of the sway, where the way stays clear and as dry. */
  #smoothed(points: Point[]): Point[] {
    const sways = points.map(({ x, y }, index) => {
      const fromEnd = Math.min(index, points.length - 1 - index) * this.#grid.cellSize;
      const reach = (eased(fromEnd / (BEND / 2)) * SWAY) / SMOOTHING_ROUNDS;
      return { x: reach * this.#bends(x, y), y: reach * this.#bends(-y, x) };
    });
    for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
      for (let index = 1; index < points.length - 1; index++) {
        const [before, own, after] = points.slice(index - 1, index + 2);
        const even = { x: (before.x + own.x + after.x) / 3, y: (before.y + own.y + after.y) / 3 };
        const swayed = { x: even.x + sways[index].x, y: even.y + sways[index].y };
        const moved = this.#isWet(swayed) && !this.#isWet(own) ? even : swayed;
        if (this.#isClear(before, moved) && this.#isClear(moved, after)) points[index] = moved;
      }
    }
    return points;
  }
}

/** The outermost blocks count as shut, so that the walk cannot wrap round from one row to the next. */
function stepsOver({ width, layers }: Level, start: Cell | undefined): Int32Array {
  const { values } = layers[0] as ValueLayer;
  if (!start) return new Int32Array(values.length).fill(-1);
  const cells = new Uint8Array(values.length).fill(WALL);
  for (let row = 1; row < width - 1; row++) {
    for (let block = row * width + 1; block < (row + 1) * width - 1; block++)
      if (values[block] !== SHUT) cells[block] = FLOOR;
  }
  return walkFrom({ width, cells }, start.y * width + start.x).steps;
}
