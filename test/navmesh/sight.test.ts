import { Random } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, explaining } from '../support/assertions.js';
import { along, at, distance } from '../support/geometry.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { box, line, randomShape, Scene, SIZE, yard } from './scene.js';

describe('sight', () => {
  it('is blocked by exactly what the line touches, and a ray stops at the first of that', () => {
    forAll(seeds, { count: 150, mustSee: ['clear', 'hit'] }, (seed, saw) => {
      const random = new Random(seed);
      const scene = Scene.random(random);
      const mesh = yard(...scene.shapes);
      times(20, () => {
        const [from, to] = listOf(2, () => scene.randomSpot(random, 0));
        const hit = mesh.raycast(from, to);
        saw(hit ? 'hit' : 'clear');
        explaining(scene, { from, to, hit }, () => {
          ensure(mesh.hasLineOfSight(from, to) === scene.gapOf(from, to) > 1e-12, 'sight agrees');
          ensure(mesh.hasLineOfSight(to, from) === !hit, 'it is the same both ways');
          if (!hit) return;
          const { point, normal } = hit;
          ensure(scene.gapOf(point) < 1e-7, 'the hit is on a wall');
          ensure(scene.gapOf(from, along(from, point, 1 - 1e-4)) > 0, 'nothing comes before it');
          ensure(Math.abs(distance(from, point) - hit.distance) < 1e-9, 'the distance is right');
          ensure(normal.x * (to.x - from.x) + normal.y * (to.y - from.y) < 1e-9, 'the normal faces the ray');
        });
      });
    });
  });

  it('agrees with a ray where lines graze corners, and ends lie on walls or a hair off them', () => {
    forAll(seeds, { count: 60, mustSee: ['clear', 'hit'] }, (seed, saw) => {
      const random = new Random(seed);
      const mesh = yard(...listOf(10, () => randomShape(random, true)));
      const coordinate = () => random.integer(1, SIZE - 1) + random.pick([0, 0, 0.5, 1e-10, -1e-10, 1e-7]);
      times(100, () => {
        const [from, to] = listOf(2, () => at(coordinate(), coordinate()));
        const hit = mesh.raycast(from, to);
        saw(hit ? 'hit' : 'clear');
        ensure(mesh.hasLineOfSight(from, to) === !hit, 'sight agrees', from, to);
      });
    });
  });

  it('gives the point and normal of a face', () => {
    const mesh = yard(box(8, 8, 4, 4), line(at(1, 15), at(5, 15)));
    expect(mesh.raycast(at(2, 10), at(18, 10))).toEqual({ point: at(8, 10), normal: at(-1, 0), distance: 6 });
    expect(mesh.raycast(at(10, 14), at(10, 1e300))).toEqual({
      point: at(10, 20),
      normal: at(0, -1),
      distance: 6,
    });
    expect(mesh.raycast(at(3, 18), at(3, 2))?.distance).toBeCloseTo(3, 6);
  });

  it('reaches a point on a wall, and leaves from one, but not through it', () => {
    const mesh = yard(box(8, 8, 4, 4));
    expect(mesh.hasLineOfSight(at(2, 9), at(8, 10))).toBe(true);
    expect(mesh.hasLineOfSight(at(8, 8), at(2, 3))).toBe(true);
    expect(mesh.raycast(at(8, 10), at(18, 10))).toEqual({ point: at(8, 10), normal: at(-1, 0), distance: 0 });
    expect(mesh.raycast(at(10, 10), at(10, 2))).toEqual({ point: at(10, 10), normal: at(0, 1), distance: 0 });
  });

  it('is apart from walking', () => {
    const [water, smoke] = [yard(), yard()];
    water.addObstacle(box(9, 0, 2, 20), { walkable: false, opaque: false });
    smoke.addObstacle(box(9, 0, 2, 20), { opaque: true });
    const ends = [at(2, 2), at(18, 2)] as const;
    expect([water.hasLineOfSight(...ends), water.isReachable(...ends)]).toEqual([true, false]);
    expect([smoke.hasLineOfSight(...ends), smoke.isReachable(...ends)]).toEqual([false, true]);
  });
});
