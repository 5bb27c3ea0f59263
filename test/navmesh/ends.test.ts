import { Random, type Point } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, explaining, isAtMost } from '../support/assertions.js';
import { along, at, distance, pairsOf } from '../support/geometry.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { ALL_KINDS, box, Scene, SIZE, yard } from './scene.js';

function setUp(seed: number) {
  const random = new Random(seed);
  const scene = Scene.random(random, ALL_KINDS, 18);
  const radius = random.pick([0, 0, 0.5, random.between(0.01, 1.2)]);
  const anywhere = () => at(random.between(-3, SIZE + 3), random.between(-3, SIZE + 3));
  /** Open points spread over a disc. */
  const samples = (centre: Point, reach: number, count: number) =>
    listOf(count, () => {
      const [angle, gap] = [random.between(0, 7), reach * random.next() ** 0.2];
      return at(centre.x + gap * Math.cos(angle), centre.y + gap * Math.sin(angle));
    }).filter((point) => !scene.isInWall(point) && scene.gapOf(point, point, 1.005) > radius);
  return {
    random,
    scene,
    radius,
    anywhere,
    samples,
    mesh: yard(...scene.shapes),
    from: scene.randomSpot(random, radius),
  };
}

describe('the ends of a path', () => {
  it('may be any vertex, or any point on an edge', () => {
    forAll(seeds, { count: 40 }, (seed) => {
      const { random, scene, mesh } = setUp(seed);
      for (const { points } of listOf(30, () => random.pick(mesh.polygons()))) {
        const middle = along(along(points[0], points[1], 0.5), points[2], 1 / 3);
        for (const point of [random.pick(points), along(points[0], points[1], random.next())]) {
          explaining(scene, { point, middle }, () => {
            ensureClose(mesh.findPath(point, middle).cost, distance(point, middle), 'the cost from it', 1e-8);
            ensureClose(mesh.findPath(middle, point).cost, distance(point, middle), 'the cost to it', 1e-8);
          });
        }
      }
    });
  });

  it('nearest gives a valid end, and no open point is nearer', () => {
    forAll(seeds, { count: 150, mustSee: ['moved', 'kept'] }, (seed, saw) => {
      const { scene, mesh, radius, anywhere, samples } = setUp(seed);
      for (const point of listOf(6, anywhere)) {
        const spot = mesh.nearest(point, { radius });
        const gap = spot ? distance(point, spot) : 2 * SIZE;
        saw(gap > 0 ? 'moved' : 'kept');
        explaining(scene, { point, spot, radius }, () => {
          if (gap > 0) expect(samples(point, gap - 1e-6, 100)).toEqual([]);
          if (!spot) return;
          scene.ensureOpen(spot, spot, radius);
          expect(mesh.findPath(spot, spot, { radius })).toMatchObject({
            status: 'found',
            cost: 0,
            points: [spot],
          });
          expect(mesh.nearest(point, { radius, snap: gap * 1.001 })).toEqual(spot);
          if (gap > 1e-6) expect(mesh.nearest(point, { radius, snap: gap * 0.999 })).toBeUndefined();
        });
      }
    });
  });

  it('a path to where nearest has put a point is as short one way as the other', () => {
    forAll(seeds, { count: 150 }, (seed) => {
      const { scene, mesh, radius, anywhere } = setUp(seed);
      const spots = listOf(6, () => mesh.nearest(anywhere(), { radius })).filter(Boolean);
      for (const [from, to] of pairsOf(spots)) {
        const [there, back] = [mesh.findPath(from, to, { radius }), mesh.findPath(to, from, { radius })];
        explaining(scene, { from, to, radius, there, back }, () => {
          ensureClose(there.cost, back.cost, 'the cost', radius > 0 ? 2e-3 : 1e-8);
          for (const [a, b] of pairsOf(there.points)) scene.ensureOpen(a, b, radius);
          const smaller = mesh.findPath(from, to, { radius: radius * 1.0001, snap: 1e-3 * radius });
          ensure(!(there.cost > 1.003 * smaller.cost + 0.01), 'a larger disc does no better', smaller);
        });
      }
    });
  });

  it('a partial path ends as near the goal as any that can be reached', () => {
    forAll(seeds, { count: 200, mustSee: ['no-route', 'goal-blocked'] }, (seed, saw) => {
      const { scene, mesh, radius, anywhere, samples, from } = setUp(seed);
      for (const to of from ? listOf(4, anywhere) : []) {
        const path = mesh.findPath(from, to, { radius, partial: true });
        const end = path.points.at(-1);
        saw(path.reason);
        explaining(scene, { from, to, radius, path }, () => {
          expect(path.reason).toBe(mesh.findPath(from, to, { radius }).reason);
          ensureClose(path.cost, mesh.findPath(from, end, { radius }).cost, 'the cost', 1e-6);
          if (path.status === 'found') return;
          for (const point of samples(to, distance(to, end) - 1e-6, 40))
            ensure(!mesh.isReachable(from, point, { radius }), 'nothing nearer can be reached', point);
          const snapped = mesh.findPath(from, to, { radius, snap: distance(to, end) + 1e-6 });
          expect(snapped.status).toBe(path.reason === 'goal-blocked' ? 'found' : 'unreachable');
        });
      }
    });
  });

  it('stopWithin takes the cheapest way into its reach', () => {
    forAll(seeds, { count: 200, mustSee: ['found', 'unreachable'] }, (seed, saw) => {
      const { random, scene, mesh, radius, anywhere, samples, from } = setUp(seed);
      for (const to of from ? listOf(3, anywhere) : []) {
        const stopWithin = random.between(0.1, 5);
        const path = mesh.findPath(from, to, { radius, stopWithin });
        saw(path.status);
        explaining(scene, { from, to, radius, stopWithin, path }, () => {
          if (path.status === 'found')
            ensure(distance(path.points.at(-1), to) <= stopWithin, 'it ends in reach');
          for (const [a, b] of pairsOf(path.points)) scene.ensureOpen(a, b, radius);
          for (const point of samples(to, stopWithin, 30)) {
            const { cost } = mesh.findPath(from, point, { radius });
            ensure(
              isAtMost(path.cost, cost, radius > 0 ? 2e-3 : 1e-9),
              'no other end is cheaper',
              point,
              cost,
            );
          }
        });
      }
    });
  });

  it('of equally near places, a partial path takes the cheapest', () => {
    const mesh = yard(box(8, 8, 4, 4));
    for (const [from, end] of [
      [at(1, 10), at(8, 10)],
      [at(10, 19), at(10, 12)],
      [at(19, 10), at(12, 10)],
    ]) {
      const { points } = mesh.findPath(from, at(10, 10), { partial: true });
      expect(distance(points.at(-1), end)).toBeLessThan(1e-9);
    }
  });

  it('of equally near places to snap to, a start takes the best, and `nearest` the top left', () => {
    const mesh = yard(box(8, 8, 4, 4));
    for (const [to, start] of [
      [at(1, 10), at(8, 10)],
      [at(10, 19), at(10, 12)],
      [at(19, 10), at(12, 10)],
      [at(10, 1), at(10, 8)],
    ])
      expect(mesh.findPath(at(10, 10), to, { snap: 3 }).points).toEqual([start, to]);
    expect(mesh.nearest(at(10, 10))).toEqual(at(10, 8));
    expect(mesh.nearest(at(9, 11))).toEqual(at(8, 11));

    // The goal is in a wall too, and its nearest ground is on one side of it only.
    const split = yard(box(9, 0, 2, 20));
    for (const x of [9.5, 10.5])
      expect(split.findPath(at(10, 2), at(x, 19), { snap: 1 }).status).toBe('found');
  });

  it('a start in the middle of a wall is snapped to the side of its goal', () => {
    const mesh = yard(box(9, 0, 2, 20));
    expect(mesh.findPath(at(10, 5), at(2, 5)).reason).toBe('start-blocked');
    expect(mesh.findPath(at(10, 5), at(2, 5), { snap: 1 }).cost).toBeCloseTo(7, 9);
    expect(mesh.findPath(at(10, 5), at(18, 5), { snap: 1 }).cost).toBeCloseTo(7, 9);
  });

  it('stopWithin counts from where a goal is snapped to', () => {
    const path = yard(box(10, 0, 10, 20)).findPath(at(1, 5), at(15, 5), { snap: 6, stopWithin: 2 });
    expect(path.status).toBe('found');
    expect(path.cost).toBeCloseTo(7, 6);
  });

  it('a partial path that stops where two walls touch cannot go on through', () => {
    const mesh = yard(box(0, 10, 10, 10), box(10, 0, 10, 10));
    const end = mesh.findPath(at(2, 2), at(15, 15), { partial: true }).points.at(-1);
    expect(distance(end, at(10, 10))).toBeLessThan(1e-6);
    expect(mesh.findPath(end, at(15, 15)).reason).toBe('no-route');
  });

  it('maxCost refuses a dearer path, or cuts a partial one short', () => {
    const mesh = yard(box(9, 0, 2, 15));
    const [from, to] = [at(2, 2), at(18, 2)];
    const { cost } = mesh.findPath(from, to);
    expect(mesh.findPath(from, to, { maxCost: cost }).status).toBe('found');
    expect(mesh.findPath(from, to, { maxCost: cost - 0.01 })).toMatchObject({
      status: 'unreachable',
      reason: 'max-cost',
    });
    expect(mesh.isReachable(from, to, { maxCost: 20 })).toBe(false);
    const short = mesh.findPath(from, to, { maxCost: 20, partial: true });
    expect(short).toMatchObject({ status: 'partial', reason: 'max-cost' });
    expect(short.cost).toBeCloseTo(20, 6);
    expect(short.cost).toBeLessThanOrEqual(20);
  });

  it('maxCost gives the same reason whatever was asked before', () => {
    const slit = [box(5, 0, 1, 9.8), box(5, 10.2, 1, 9.8)];
    const mesh = yard(...slit, box(3, 10, 1, 1), box(16, 12, 1, 1));
    const reasonWithin = (maxCost: number) =>
      mesh.findPath(at(2, 10), at(9, 10), { radius: 0.5, maxCost }).reason;
    expect([15, Infinity, 15, 7.1].map(reasonWithin)).toEqual([
      'no-route',
      'no-route',
      'no-route',
      'max-cost',
    ]);
  });

  it('copes with points and radii of any size', () => {
    const mesh = yard(box(8, 8, 4, 4));
    expect(mesh.nearest(at(1e300, 1e300))).toEqual(at(20, 20));
    expect(mesh.nearest(at(-1.7e308, 5), { snap: 1e9 })).toBeUndefined();
    expect(mesh.findPath(at(1, 1), at(-1e308, -1e308), { partial: true }).points).toEqual([
      at(1, 1),
      at(0, 0),
    ]);
    expect(mesh.findPath(at(1, 1), at(1e300, 0), { stopWithin: Infinity }).cost).toBe(0);
    expect(mesh.findPath(at(1, 1), at(2, 2), { radius: 1e300, snap: Infinity }).reason).toBe('start-blocked');
    expect(mesh.findPath(at(1, 10), at(19, 10), { radius: 1e-300 }).cost).toBeCloseTo(
      4 + 2 * Math.hypot(7, 2),
      5,
    );
  });
});
