import { Random, traceSearch } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at, cornersOf, distance, pairsOf, pointToSegment } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { box, line, yard } from './scene.js';

describe('a thin wall', () => {
  it('can be reached, left and seen from either side, but not passed', () => {
    const mesh = yard(line(at(10, 0), at(10, 20)));
    const onIt = at(10, 7);
    for (const [near, far] of [
      [3, 17],
      [17, 3],
    ].map((xs) => xs.map((x) => at(x, 7)))) {
      const path = mesh.findPath(near, onIt);
      expect(path.cost).toBeCloseTo(7, 6);
      expect(mesh.findPath(onIt, near).cost).toBeCloseTo(7, 6);
      expect([mesh.hasLineOfSight(near, onIt), mesh.hasLineOfSight(onIt, near)]).toEqual([true, true]);
      expect(mesh.isReachable(path.points.at(-1), far)).toBe(false);
    }
  });

  it('may be touched by a disc, which passes a door or a lane of its own width', () => {
    const cost = (radius: number, from, to, ...walls) => yard(...walls).findPath(from, to, { radius }).cost;
    const door = [line(at(10, 0), at(10, 9)), line(at(10, 11), at(10, 20))];
    const lane = [line(at(9, 2), at(9, 18)), line(at(11, 2), at(11, 18))];
    expect(cost(1, at(9, 3), at(11, 17), ...door)).toBeCloseTo(12 + Math.PI, 1);
    expect(cost(1.00001, at(3, 3), at(17, 17), ...door)).toBe(Infinity);
    expect(cost(1, at(10, 5), at(10, 19), ...lane)).toBeCloseTo(14, 6);
    expect(cost(1, at(3, 1), at(17, 1), line(at(10, 2), at(10, 20)))).toBeCloseTo(14, 6);
  });
});

describe('curves', () => {
  it('of a thick line cover what is within its radius, as a wall or as a floor, however it bends', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const align = random.pick([Math.round, Number]);
      const points = listOf(random.integer(2, 7), () =>
        at(align(random.between(7, 12)), align(random.between(7, 12))),
      );
      const shape = { kind: 'line', points, radius: random.between(0.1, 5) } as const;
      const [walled, paved] = [yard(shape), NavMesh.fromShapes({ walkable: [shape] })];
      times(100, () => {
        const point = at(random.between(0, 20), random.between(0, 20));
        const depth =
          Math.min(...pairsOf(points).map(([a, b]) => pointToSegment(point, a, b))) / shape.radius;
        const [isOpen, isPaved] = [walled, paved].map((mesh) => !!mesh.nearest(point, { snap: 0 }));
        ensure(depth < 1 ? !isOpen : isOpen || depth < 1.005, 'the wall is right', shape, point);
        ensure(depth > 1 ? !isPaved : isPaved || depth > 0.995, 'the floor is right', shape, point);
      });
    });
  });

  it('of a long river add only a few triangles for each point', () => {
    const points = listOf(400, (index) => at(index / 20, 10 + 3 * Math.sin(index / 40)));
    expect(yard({ kind: 'line', points, radius: 1 }).chart.atlas.mesh.grounds.length).toBeLessThan(30 * 400);
  });

  it('of large circles leave a gap open that is a five-thousandth of the map wider than the disc', () => {
    times(20, (angle) => {
      const centres = [5.102, -5.102].map((gap) =>
        at(10 + gap * Math.cos(angle), 10 + gap * Math.sin(angle)),
      );
      const [from, to] = [3, -3].map((gap) => at(10 + gap * Math.sin(angle), 10 - gap * Math.cos(angle)));
      const mesh = yard(...centres.map((centre) => ({ kind: 'circle', ...centre, radius: 5 }) as const));
      expect(mesh.findPath(from, to, { radius: 0.0999 }).cost).toBeCloseTo(6, 2);
    });
  });
});

describe('ends', () => {
  it('stopWithin that just reaches open ground ends there', () => {
    times(40, (step) => {
      const left = 10 + step / 10;
      const path = yard(box(left, 0, 9, 20)).findPath(at(1, 3), at(left + 1.3, 7), {
        radius: 0.4,
        stopWithin: 1.7,
      });
      expect(distance(path.points.at(-1), at(left + 1.3, 7))).toBeCloseTo(1.7, 6);
    });
  });

  it('maxCost does not change where a goal is snapped to', () => {
    const mesh = yard(box(8, 4, 4, 12));
    for (const stopWithin of [0, 0.1]) {
      const find = (maxCost: number) =>
        mesh.findPath(at(2, 10), at(11.6, 10), { snap: 4, stopWithin, maxCost });
      expect(find(8).reason).toBe('max-cost');
      expect(find(find(Infinity).cost).points).toEqual(find(Infinity).points);
    }
  });
});

describe('on a large, plain map', () => {
  const plain = (size: number) => NavMesh.fromShapes({ walkable: [box(0, 0, size, size)] });

  it.each([200, 5000, 100_000])('of size %i, a short trip takes a road beside it', (size) => {
    for (const road of [box(20, 100, 100, 4), box(0, 100, size, 4)]) {
      const mesh = plain(size);
      mesh.addObstacle(road, { costFactor: 0.2 });
      expect(mesh.findPath(at(50, 97), at(90, 97)).cost / (8 + 6 * Math.sqrt(0.96))).toBeCloseTo(1, 2);
    }
  });

  it('cheap ground that is far away takes no search', () => {
    const mesh = plain(1000);
    mesh.addObstacle(box(90, 80, 20, 40));
    const before = mesh.findPath(at(50, 100), at(150, 100));
    mesh.addObstacle(box(900, 900, 5, 5), { costFactor: 0.5 });
    expect(mesh.findPath(at(50, 100), at(150, 100))).toMatchObject({
      points: before.points,
      expanded: before.expanded,
    });
  });
});

it('polygons in single precision join where a vertex of one is on an edge of another', () => {
  const rooms = [[0, 0, 10, 20], [10, 0, 20, 7], [10, 7, 20, 20]]; // prettier-ignore
  times(50, (angle) => {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const turned = ({ x, y }) => at(Math.fround(x * cos - y * sin), Math.fround(x * sin + y * cos));
    const mesh = NavMesh.fromPolygons(
      rooms.map(([left, top, right, bottom]) => cornersOf({ left, top, right, bottom }).map(turned)),
    );
    expect(mesh.findPath(turned(at(5, 7)), turned(at(15, 7)), { radius: 4 }).cost).toBeCloseTo(10, 4);
  });
});

it('a floor that is too small for its coordinates is refused', () => {
  for (const floor of [box(0, 0, 1e-100, 1e-100), box(1e11, 0, 1, 1)])
    expectMisuse(() => NavMesh.fromShapes({ walkable: [floor] }), ['walkable', 'across'], 'invalid-map');
});

it('a trace can be read after the corners in it have gone', () => {
  const mesh = yard();
  const id = mesh.addObstacle(box(8, 8, 4, 4));
  const search = traceSearch(mesh, at(2, 10), at(18, 10));
  search.step(Infinity);
  const nodes = search.nodes();
  mesh.removeObstacle(id);
  mesh.findPath(at(2, 10), at(18, 10));
  expect(nodes.length).toBeGreaterThan(3);
  expect(search.nodes()).toEqual(nodes);
});
