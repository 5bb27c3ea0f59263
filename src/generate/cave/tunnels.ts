import type { Random } from '../../core/random.js';
import { cellOf, FLOOR, WALL, type Plan } from '../plan/plan.js';
import { Brush } from './brush.js';
import { Regions } from './regions.js';

const BORDER = -1;

/** Joins all the floor, of which there must be some, by winding tunnels where the rock is thinnest. */
export function digTunnels(plan: Plan, random: Random, width: number): void {
  const brush = new Brush(plan, random, FLOOR);
  const ends = tunnelEnds(plan);
  for (let end = 0; end < ends.length; end += 2)
    brush.stroke(cellOf(plan, ends[end]), cellOf(plan, ends[end + 1]), width);
}

/**
 * Pairs of floor cells. Regions spread through the rock at one pace and merge as they meet, which gives a spanning
 * tree of short gaps with no sorting. What is joined to the largest region stays still, so most rock is never visited.
 */
function tunnelEnds(plan: Plan): number[] {
  const { width, cells } = plan;
  const regions = new Regions(plan, FLOOR);
  if (regions.all.length === 1) return [];
  const main = regions.largest();
  const owners = new Int32Array(cells.length).fill(BORDER, 0, width).fill(BORDER, -width);
  for (let cell = width; cell < cells.length; cell += width) owners[cell - 1] = owners[cell] = BORDER;
  const origins = new Int32Array(cells.length);
  const originOf = (cell: number): number => origins[cell] || cell;
  const queue = new Int32Array(cells.length);
  let count = 0;
  regions.forEachRun((region, first, end) => {
    if (region !== main) for (let cell = first; cell < end; cell++) owners[(queue[count++] = cell)] = region;
  });

  const ends: number[] = [];
  const offsets = [1, width, -1, -width];
  for (let head = 0; head < count; head++) {
    const from = queue[head];
    const owner = owners[from];
    if (regions.find(owner) === regions.find(main)) continue;
    for (let side = 0; side < 4; side++) {
      const to = from + offsets[side];
      if (owners[to] === owner || owners[to] === BORDER) continue;
      if (owners[to] === 0 && cells[to] === WALL) {
        owners[to] = owner;
        origins[to] = originOf(from);
        queue[count++] = to;
      } else if (regions.merge(owner, owners[to] || main)) ends.push(originOf(from), originOf(to));
    }
  }
  return ends;
}
