import { Random } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensureClose, explaining } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { VisibilityGraph } from './oracle.js';
import { box, line, Scene, yard } from './scene.js';

describe('sound among shapes', () => {
  it('goes the shortest way, whatever the costs, links and earlier noises', () => {
    forAll(seeds, { count: 60, mustSee: ['true', 'false'] }, (seed, saw) => {
      const random = new Random(seed);
      const scene = Scene.random(random, undefined, 9);
      const [source, ...listeners] = listOf(12, () => scene.randomSpot(random, 0));
      const mesh = yard(...scene.shapes);
      mesh.addLink(source, listeners[0]);
      mesh.addObstacle(box(3, 3, 9, 9), { costFactor: 5 });
      const lengths = new VisibilityGraph(scene, 0).costs(source, listeners);
      const query = [source, listeners, random.pick([Infinity, random.between(3, 25)])] as const;
      const heard = mesh.acoustics.distancesFrom(...query);
      explaining(scene, { query }, () =>
        lengths.forEach((length, index) => {
          saw(String(heard[index] < Infinity));
          ensureClose(heard[index], length > query[2] ? Infinity : length, 'the distance', 1e-4);
        }),
      );
      mesh.acoustics.distancesFrom(listeners[1], listeners, Infinity);
      expect(mesh.acoustics.distancesFrom(...query)).toEqual(heard);
    });
  });

  it('follows a door', () => {
    const mesh = yard(box(9, 0, 2, 9), box(9, 11, 2, 9));
    const { acoustics } = mesh;
    const hear = () => acoustics.distancesFrom(at(6, 5), [at(14, 5)], 20)[0];
    expect(hear()).toBeCloseTo(12, 9);
    const door = mesh.addObstacle(box(9, 9, 2, 2));
    expect(hear()).toBe(Infinity);
    mesh.removeObstacle(door);
    expect(hear()).toBeCloseTo(12, 9);
  });

  it('counts walls of no thickness, and keeps an impact on one to its own side', () => {
    const mesh = yard(
      line(at(5, 0), at(6, 20)),
      line(at(10, 0), at(10, 20)),
      box(12, 8, 2, 4),
      box(13, 8, 2, 4),
    );
    const { acoustics } = mesh;
    expect(acoustics.wallsBetween(at(1, 10), at(19, 10))).toBe(3);
    const sides = [at(1, 7), at(8, 9)];
    sides.forEach((shooter, index) => {
      const { point } = mesh.raycast(shooter, sides[1 - index]);
      expect(acoustics.distancesFrom(point, sides, 20).map(Number.isFinite)).toEqual([
        index === 0,
        index === 1,
      ]);
      expect(sides.map((side) => acoustics.wallsBetween(point, side))).toEqual([index, 1 - index]);
    });
  });
});
