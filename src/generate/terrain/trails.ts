import { bakeGrid } from '../../bake/grid.js';
import { clamp } from '../../core/maths.js';
import { copyPoint, distance, type Cell, type Point } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import type { Grid } from '../../grid/grid.js';
import { createLevel } from '../../level/create.js';
import type { LevelObject } from '../../level/objects.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { GROUND, groundOf, paintCells, surveyGround } from '../../level/terrain/ground.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { noiseField } from '../noise/noise-field.js';
import { seedFrom } from './stage.js';

/** What a step costs a trail, by the value of `ground`. On a trail that is there already it costs 1. */
const COST_BY_GROUND = [2, 8, 4, 10, Infinity, 2];
/** Going that is this much harder in patches makes trails wander. */
const MOST_ROUGHNESS = 4;
const WALL = 255;
const SMOOTHING_ROUNDS = 8;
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
    this.#blockCells(level.objects);
    this.#grid = this.#coarseGrid(random);
  }

  canReach(goal: Point): boolean {
    const [from, to] = [this.#blockNear(this.#start), this.#blockNear(goal)];
    return !!from && !!to && this.#grid.isReachable(this.#grid.cellCenter(from), this.#grid.cellCenter(to));
  }

  /** A trail that ends at the goal, and begins at the start or on another trail. It is not laid yet. */
  find(goal: Point): Point[] | undefined {
    const [from, to] = [this.#blockNear(this.#start), this.#blockNear(goal)];
    if (!from || !to) return undefined;
    const { status, cells } = this.#grid.findCellPath(to, from, { heuristicWeight: 2.5 });
    if (status !== 'found') return undefined;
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
    for (const object of objects) {
      if (object.properties.solid === true)
        paintCells(this.#terrain.level, this.#cells, Footprint.of(object), GROUND.cliff);
    }
  }

  #coarseGrid(random: Random): Grid {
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
        values[block] = Math.min(cost + Math.round(MOST_ROUGHNESS * Math.max(going.values[block], 0)), WALL);
      }
    }
    const legend = Array.from({ length: 16 }, (_, cost) => ({
      value: cost + 1,
      name: '',
      surface: { costFactor: cost + 1 },
    }));
    const wall = { value: WALL, name: '', surface: { walkable: false } };
    return bakeGrid(createLevel({ width, height: width, cellSize, values, legend: [...legend, wall] }));
  }

  #isOpenBlock({ x, y }: Cell): boolean {
    const { width } = this.#grid;
    return x >= 0 && y >= 0 && x < width && y < width && this.#grid.getCell({ x, y }).walkable === true;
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

  #smoothed(points: Point[]): Point[] {
    for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
      for (let index = 1; index < points.length - 1; index++) {
        const [before, own, after] = points.slice(index - 1, index + 2);
        const moved = { x: (before.x + own.x + after.x) / 3, y: (before.y + own.y + after.y) / 3 };
        if (this.#isClear(before, moved) && this.#isClear(moved, after)) points[index] = moved;
      }
    }
    return points;
  }
}
