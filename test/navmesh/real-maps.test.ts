import { Follower } from 'polku';
import { NavMesh, navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { readMovingAiMap } from '../../src/formats/moving-ai-map.js';
import { readScenario } from '../../src/formats/scenario.js';
import { hasPublicData, readPublicText, sample } from '../public-data.js';
import { ensure } from '../support/assertions.js';
import { along, distance, lengthOf, pairsOf } from '../support/geometry.js';
import { depthInWalls, walk } from '../support/movers.js';
import { readIronHarvest } from './iron-harvest.js';

describe.skipIf(!hasPublicData('mesh'))('Iron Harvest', () => {
  it('matches every published length within 1e-4', () => {
    const { polygons, trips } = readIronHarvest(readPublicText);
    const mesh = NavMesh.fromPolygons(polygons);
    expect(trips).toHaveLength(2000);
    for (const { from, to, length } of trips) {
      const { cost } = mesh.findPath(from, to);
      ensure(Math.abs(cost - length) < 1e-4, 'the length is the published one', from, to, length, cost);
    }
  });

  it.each([0, 0.3])('a follower of radius %s walks the path that was found', (radius) => {
    const { polygons, trips } = readIronHarvest(readPublicText);
    const mesh = NavMesh.fromPolygons(polygons);
    for (const trip of sample(
      trips.filter((_, index) => index % 10 === 0),
      20,
    )) {
      const [from, to] = [trip.from, trip.to].map((point) => mesh.nearest(point, { radius }));
      const { status, cost } = mesh.findPath(from, to, { radius, partial: true });
      const hero = new Follower(mesh, { position: from, speed: 5, radius });
      hero.moveTo(to);
      const length = lengthOf(walk(hero));
      ensure(hero.status === (status === 'found' ? 'arrived' : 'blocked'), 'it ends as its path does', trip);
      ensure(length <= cost + 1e-6, 'it walks no further', trip, length, cost);
    }
  });
});

describe.skipIf(!hasPublicData('grids'))('tile maps', () => {
  it.each(['Berlin_0_256', 'den520d', '16room_000'])(
    '%s: a disc as wide as a cell beats the cell route',
    (name) => {
      const grid = readMovingAiMap(readPublicText('grids', `${name}.map`));
      const { queries } = readScenario(readPublicText('grids', `${name}.map.scen`));
      const mesh = navMeshFromGrid(grid);
      for (const query of sample(
        queries.filter((_, index) => index % 20 === 0),
        12,
      )) {
        const [from, to] = [query.from, query.to].map((cell) => grid.cellCenter(cell));
        const { points, cost } = mesh.findPath(from, to, { radius: 0.5 });
        ensure(cost <= grid.findCellPath(query.from, query.to).cost + 1e-6, 'it is no longer', query, cost);
        for (const [a, b] of pairsOf(points)) {
          for (let gone = 0; gone < distance(a, b); gone += 0.2)
            ensure(
              depthInWalls(grid, along(a, b, gone / distance(a, b)), 0.5) < 1e-7,
              'it keeps its distance',
              a,
              b,
            );
        }
      }
    },
  );
});
