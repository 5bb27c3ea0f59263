import { Grid, World, type Point } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { listOf } from '../support/property.js';

export const DT = 1 / 30;

export const SPACES = [
  ['a grid', (grid: Grid) => grid],
  ['a navmesh', navMeshFromGrid],
] as const;

const EVENTS = ['state', 'activity', 'attack', 'call', 'hear', 'phase', 'signal'] as const;

/** Every event of a world from now on. */
export function record(world) {
  const events = [];
  for (const type of EVENTS) world.on(type, (event) => events.push(event));
  return events;
}

/** A world from a sketch, in which `~` is water and each letter marks a place on the floor. */
export function stageOf(sketch: string, makeSpace: (grid: Grid) => unknown = (grid) => grid, options = {}) {
  const rows = sketch.trim().split(/\s+/);
  const at: Record<string, Point> = {};
  rows.forEach((row, y) => [...row].forEach((mark, x) => (at[mark] = { x: x + 0.5, y: y + 0.5 })));
  const legend = { '~': { walkable: false, opaque: false } };
  const grid = Grid.fromText(rows.join('\n').replace(/[a-z]/gi, '.'), { legend });
  const world = new World({ space: makeSpace(grid), seed: 1, ...options });
  const events = record(world);
  const eventsOf = (type: string, guard?) =>
    events.filter((event) => event.type === type && (!guard || event.guard === guard));
  return {
    world,
    grid,
    at,
    eventsOf,
    statesOf: (guard) => eventsOf('state', guard).map(({ to }) => to),
    activitiesOf: (guard) => eventsOf('activity', guard).map(({ to }) => to),
    /** Puts a wall on a marked cell, and gives its id. */
    shut: (mark: string) =>
      world.space.addObstacle({ kind: 'box', x: at[mark].x - 0.5, y: at[mark].y - 0.5, width: 1, height: 1 }),
    /** Steps for some seconds, and gives what `watch` returned after each step. */
    run: (seconds: number, watch: () => unknown = () => undefined) =>
      listOf(Math.round(seconds / DT), () => {
        world.step(DT);
        return watch();
      }),
    /** Steps until something is so, and gives the seconds that took. */
    until(isSo: () => unknown, limit = 30) {
      const start = world.time;
      while (!isSo()) {
        if (world.time - start > limit) throw new Error(`This never came true: ${isSo}`);
        world.step(DT);
      }
      return world.time - start;
    },
  };
}
