import { NavMesh } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { hasPublicData, readPublicText } from '../public-data.js';
import { ensure } from '../support/assertions.js';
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
});
