import { Grid, type Crowd } from 'polku';
import { expect } from 'vitest';
import { at } from './geometry.js';
import { closestPair, depthInWalls, isUnderway } from './movers.js';
import { listOf } from './property.js';

export const DT = 0.05;
/** A little over the share of its radius by which a unit may sink into a wall. */
export const WALL_GIVE = 0.021;
export const DOOR = box(20, 9, 1, 2);
export const GOAL = at(32, 10);

export function box(x, y, width, height) {
  return { kind: 'box' as const, x, y, width, height };
}

/** Two rooms, with a door two cells wide between them. */
export function rooms(cellSize = 1) {
  const grid = new Grid({ width: 40, height: 20, cellSize });
  for (const y of [0, 11]) grid.addObstacle(box(20 * cellSize, y * cellSize, cellSize, 9 * cellSize));
  return grid;
}

export const placeOf = (index, left = 2) => at(left + 2 * (index % 5), 2 + 2 * Math.floor(index / 5));

export function group(crowd: Crowd, count, options = {}) {
  return listOf(count, (index) => crowd.add({ position: placeOf(index), speed: 3, ...options }));
}

export const statusesOf = (crowd: Crowd) => [...new Set([...crowd.units].map(({ status }) => status))];

/** Steps until none is under way and all stand still, and returns the worst that happened meanwhile. */
export function settle(grid, crowd: Crowd, { dt = DT, seconds = 120, beforeStep = undefined } = {}) {
  const worst = { closest: Infinity, depth: 0 };
  let isRestless = true;
  for (let step = 0; step * dt < seconds && isRestless; step++) {
    beforeStep?.(step);
    crowd.step(dt);
    const units = [...crowd.units];
    isRestless = units.some((unit) => isUnderway(unit) || unit.velocity.x !== 0 || unit.velocity.y !== 0);
    worst.closest = Math.min(worst.closest, closestPair(units));
    for (const { position, radius } of units)
      worst.depth = Math.max(worst.depth, depthInWalls(grid, position, radius) / radius);
  }
  expect(isRestless, `still restless, with statuses ${statusesOf(crowd).join()}`).toBe(false);
  return worst;
}

/** Also holds every step to the rules: no unit touches another or enters a wall. */
export function settleCleanly(grid, crowd, options?) {
  const { closest, depth } = settle(grid, crowd, options);
  expect(closest).toBeGreaterThan(1);
  expect(depth).toBeLessThan(WALL_GIVE);
}
