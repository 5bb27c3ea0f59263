import type { PathOptions, WaypointGraph } from 'polku';
import { describe, expect, it } from 'vitest';
import { WAYPOINT_MIRROR } from '../../src/waypoints/mirror.js';
import { forAll, seeds, times } from '../support/property.js';
import { poolOf, useThreads } from '../workers/harness.js';
import { latticeOf, Model } from './model.js';

describe('a copy of a waypoint graph', () => {
  useThreads();

  it('breaks every tie as the original does, though it has another history and a colder index', () => {
    forAll(seeds, { count: 120, mustSee: ['edits', 'whole again'] }, (seed, saw) => {
      const model = new Model(seed, { isLattice: true, size: 30 });
      const { graph, random } = model;
      graph.nearest(model.anyPoint());
      const nextUpdate = WAYPOINT_MIRROR.feed(graph);
      let copy: WaypointGraph | undefined;
      times(4, () => {
        times(random.chance(0.03) ? 1500 : 30, () => model.edit());
        const update = structuredClone(nextUpdate())!;
        if (copy) saw(Array.isArray(update) ? 'edits' : 'whole again');
        copy = WAYPOINT_MIRROR.apply(copy, update);
        expect(nextUpdate()).toBeUndefined();
        times(5, () => {
          const [from, to] = [0, 1].map(() => ({
            x: 12.5 * random.integer(0, 8),
            y: 12.5 * random.integer(0, 8),
          }));
          const options: PathOptions = {
            areaCosts: model.anyAreaCosts(),
            partial: true,
            stopWithin: random.pick([0, 25]),
            maxCost: random.pick([50, Infinity]),
          };
          expect(copy!.findPath(from, to, options)).toEqual(graph.findPath(from, to, options));
        });
      });
    });
  });

  it('serves a worker pool, edits included', async () => {
    const graph = latticeOf(8, 2);
    const pool = poolOf(graph);
    const trip = [
      { x: 0.5, y: -1 },
      { x: 7, y: 0 },
    ] as const;
    expect((await pool.findPath(...trip)).cost).toBe(6.5);
    graph.setEdgeOpen('3,0', '4,0', false);
    expect(await pool.findPath(...trip)).toEqual({ ...graph.findPath(...trip), cost: 8.5 });
  });
});
