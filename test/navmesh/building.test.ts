import { Grid, Random, type Shape } from 'polku';
import { NavMesh, navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { deepFreeze, ensure, ensureClose, explaining } from '../support/assertions.js';
import { along, at, cornersOf, distance, side } from '../support/geometry.js';
import { BAD_SHAPES, expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { ALL_KINDS, box, line, polygon, randomShape, Scene, SIZE, windsRound, yard } from './scene.js';

const rectangle = (left: number, right: number, top: number, bottom: number) =>
  cornersOf({ left, right, top, bottom });
const areaOf = (mesh: NavMesh) =>
  mesh.polygons().reduce((sum, { points: [a, b, c] }) => sum + side(a, b, c) / 2, 0);

/** Every triangle has area, and every half-edge that is not on the rim has a twin that runs the other way. */
function ensureSound(navMesh: NavMesh): void {
  const { mesh } = navMesh.chart.atlas;
  const { left, top, right, bottom } = mesh.tiling.bounds;
  let area = 0;
  for (const triangle of mesh.trianglesByTile.flat()) {
    const edges = listOf(3, (corner) => 4 * triangle + corner);
    const [a, b, c] = edges.map((edge) => mesh.startOf(edge));
    ensure(mesh.sideOf(edges[0], c) > 0, 'a triangle has area', a, b, c);
    area += side(a, b, c) / 2;
    for (const edge of edges) {
      const twin = mesh.twins[edge];
      const isPaired =
        twin >= 0 && mesh.twins[twin] === edge && distance(mesh.startOf(twin), mesh.endOf(edge)) === 0;
      ensure(isPaired || (twin < 0 && !mesh.grounds[triangle].walkable), 'an edge has its twin', a, b, c);
    }
  }
  ensureClose(area / ((right - left) * (bottom - top)), 1, 'the share that is covered');
}

describe('building', () => {
  it('finds the way through the nearer of two gaps, where a search over polygons takes the other', () => {
    const rooms = [
      rectangle(0, 10, 0, 100),
      rectangle(20, 30, 0, 100),
      rectangle(10, 20, 0, 4),
      rectangle(10, 20, 10, 100),
    ];
    const walkable = rooms.map((points) => polygon(...points));
    for (const mesh of [
      NavMesh.fromPolygons(deepFreeze(rooms)),
      NavMesh.fromShapes(deepFreeze({ walkable })),
    ]) {
      const path = mesh.findPath(at(5, 5), at(25, 5));
      expect(path.points).toEqual([at(5, 5), at(10, 4), at(20, 4), at(25, 5)]);
      expect(path.cost).toBeCloseTo(20.198, 3);
    }
  });

  it('turns at the corners of a grid', () => {
    const path = navMeshFromGrid(Grid.fromText('S....\n####.\n.....\n.####\n....G')).findPath(
      at(0.5, 0.5),
      at(4.5, 4.5),
    );
    expect(path.points.slice(1, -1)).toEqual([at(4, 1), at(4, 2), at(1, 3), at(1, 4)]);
    expect(path.cost).toBeCloseTo(12.233, 3);
  });

  it.each([2.02, 2])('passes a gap of %s radii between any two things, but no narrower one', (width) => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const [radius, angle] = [random.between(0.05, 2), random.between(0, 7)];
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      const turned = (x: number, y: number) => at(10 + x * cos - y * sin, 10 + x * sin + y * cos);
      const jaws = [1, -1].map((way) => {
        const [lip, tip] = [random.pick([0, 0.5]), (way * width * radius) / 2];
        return polygon(turned(-lip, tip), turned(lip, tip), turned(1, way * 30), turned(-1, way * 30));
      });
      const [from, to] = [-5, 5].map((x) => turned(x, random.between(-4, 4)));
      const path = yard(...jaws).findPath(from, to, { radius });
      expect(path.status).toBe('found');
      path.points
        .slice(1)
        .forEach((point, index) => new Scene(jaws).ensureOpen(path.points[index], point, radius));
      expect(yard(...jaws).findPath(from, to, { radius: 0.5001 * width * radius }).reason).toBe('no-route');
    });
  });

  it('makes the floor the union of its shapes', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const scene = Scene.random(random, ['box', 'turned box', 'triangle', 'star', 'tangle']);
      const mesh = NavMesh.fromShapes({ walkable: [box(-9, -9, 1, 1), ...scene.shapes] });
      const ready = NavMesh.fromPolygons([rectangle(-9, -8, -9, -8), ...scene.rings]);
      for (const point of listOf(100, () => at(random.between(0, SIZE), random.between(0, SIZE)))) {
        const isFloor = scene.rings.some((ring) => windsRound(ring, point));
        for (const each of [mesh, ready])
          expect(each.nearest(point, { snap: 0 })).toEqual(isFloor ? point : undefined);
      }
    });
  });

  it('is sound for any heap of shapes, at any scale, however nearly they coincide', () => {
    forAll(seeds, { count: 150 }, (seed) => {
      const random = new Random(seed);
      const [scale, shift] = [random.pick([1, 1e-6, 1e6]), random.pick([0, 0, 1e5])];
      const jitter = random.pick([0, 1e-15, 1e-12, 1e-10, 3e-10, 1e-9, 1e-7]);
      const nudge = (value: number) => (value + shift + jitter * random.between(-1, 1)) * scale;
      const move = ({ x, y }) => at(nudge(x), nudge(y));
      const hub = at(random.between(5, 15), random.between(5, 15));
      const originals = listOf(random.integer(2, 12), () => {
        const end = at(random.between(0, SIZE), random.between(0, SIZE));
        const spokes = [line(end, along(end, hub, 2)), polygon(end, along(end, hub, 2), at(end.y, end.x))];
        return random.pick([...spokes, randomShape(random, true, ['triangle', 'tangle', 'line', 'star'])]);
      });
      const shapes = listOf(25, () => random.pick(originals)).map((shape) => ({
        ...shape,
        points: shape.points.map(move),
      }));
      explaining(new Scene(shapes), { scale, shift }, () => {
        const mesh = NavMesh.fromShapes({
          walkable: [polygon(...rectangle(0, SIZE, 0, SIZE).map(move))],
          obstacles: shapes.slice(5),
        });
        for (const shape of shapes.slice(0, 5)) mesh.addObstacle(shape, random.pick([{}, { costFactor: 2 }]));
        ensureSound(mesh);
        const [from, to] = listOf(2, () => move(at(random.between(0, SIZE), random.between(0, SIZE))));
        const path = mesh.findPath(from, to, { snap: Infinity, partial: true });
        ensure(path.cost < Infinity || mesh.polygons().length === 0, 'there is an answer', path);
      });
    });
  });

  it('is sound with shapes that end exactly on the lines between its tiles', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const fixed = listOf(10, () => randomShape(random, false, ALL_KINDS));
      const mesh = yard(...fixed);
      const { xs, ys } = mesh.chart.builder.cuts;
      const on = (cuts: number[]) =>
        (random.chance(0.8) ? random.pick(cuts) : random.between(0, SIZE)) +
        random.pick([0, 0, 1e-10, -1e-12]);
      const point = () => at(on(xs), on(ys));
      const added = listOf(4, () =>
        random.pick([polygon(point(), point(), point()), line(point(), point())]),
      );
      for (const shape of added) {
        mesh.addObstacle(shape);
        ensureSound(mesh);
      }
      ensureClose(areaOf(mesh), areaOf(yard(...fixed, ...added)), 'the open area', 1e-8);
    });
  });

  it('takes a self-crossing polygon as all that it winds round, and one with no area as a thin wall', () => {
    expect(areaOf(yard(polygon(at(0, 0), at(10, 10), at(10, 0), at(0, 10))))).toBeCloseTo(350, 6);
    for (const wall of [polygon(at(10, -1), at(10, 5), at(10, 21)), box(10, 0, 0, 20)])
      expect(yard(wall).findPath(at(2, 2), at(18, 2)).reason).toBe('no-route');
  });

  it('refuses by name what it cannot build', () => {
    const build = (walkable: Shape[], obstacles?: Shape[]) => () =>
      NavMesh.fromShapes({ walkable, obstacles });
    const floor = box(0, 0, 9, 9);
    const scribble = polygon(...listOf(2000, (index) => at(Math.sin(index * index), Math.cos(7 * index))));
    expectMisuse(build([]), ['walkable', 'no area'], 'invalid-map');
    expectMisuse(build([box(0, 0, 5, 0)]), ['walkable', 'no area'], 'invalid-map');
    expectMisuse(build([floor], [floor, scribble]), ['obstacles[1]', 'crosses itself'], 'too-large');
    expectMisuse(build([floor, box(1e13, 0, 1, 1)]), ['walkable[1]'], 'too-large');
    expectMisuse(build(floor), ['walkable', 'a list']);
    expectMisuse(() => NavMesh.fromShapes(), ['shapes']);
    expectMisuse(() => NavMesh.fromPolygons([]), ['polygons', 'no area'], 'invalid-map');
    expectMisuse(() => NavMesh.fromPolygons([[at(0, 0), at(1, 1)]]), ['polygons[0]', '3 points']);
    expectMisuse(() => NavMesh.fromPolygons([[at(0, 0), at(1, NaN), at(2, 0)]]), ['polygons[0][1].y']);
    for (const [field, shape] of BAD_SHAPES) expectMisuse(build([floor], [shape]), [`obstacles[0].${field}`]);
  });

  it('changes nothing when it refuses an edit', () => {
    const mesh = yard();
    const id = mesh.addObstacle(box(1, 1, 2, 2));
    const before = [mesh.revision, mesh.polygons()];
    for (const [field, shape] of BAD_SHAPES) {
      expectMisuse(() => mesh.addObstacle(shape), [`shape.${field}`]);
      expectMisuse(() => mesh.moveObstacle(id, shape), [`shape.${field}`]);
    }
    expectMisuse(() => mesh.addObstacle(box(0, 0, 1, 1), { oneWay: 'east' }), ['oneWay', 'link']);
    for (const unknown of [-1, 0, 99])
      expectMisuse(() => mesh.removeObstacle(unknown), ['obstacle'], 'unknown-id');
    expectMisuse(() => mesh.removeLink(id), ['link'], 'unknown-id');
    expectMisuse(() => mesh.addLink(at(1, 1), at(99, 1)), ['to'], 'out-of-bounds');
    expectMisuse(() => mesh.addLink(at(1, 1), at(2, 1), { cost: -1 }), ['cost']);
    expect([mesh.revision, mesh.polygons()]).toEqual(before);
    expect(mesh.addObstacle(box(5, 5, 1, 1))).toBe(id + 1);
  });
});

describe('navMeshFromGrid', () => {
  it('keeps the surface of every cell, and joins the same cells', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const [width, height] = listOf(2, () => random.integer(1, 14));
      const grid = new Grid({ width, height, cellSize: random.pick([1, 0.1, 32]), origin: at(-3.3, 70) });
      const surfaces = [
        { walkable: false },
        { walkable: false, opaque: false },
        { costFactor: 2 },
        { area: 'road' },
      ];
      const anyCell = () => at(random.integer(0, width - 1), random.integer(0, height - 1));
      times(width * height - 1, () => grid.setCell(anyCell(), random.pick(surfaces)));
      const mesh = navMeshFromGrid(grid);
      const seen = listOf(width * height, (cell) => grid.getCell(at(cell % width, Math.floor(cell / width))));
      ensureClose(areaOf(mesh) / grid.cellSize ** 2, seen.filter(({ opaque }) => !opaque).length, 'the area');
      for (const { points, surface } of mesh.polygons())
        expect(surface).toEqual(
          grid.getCell(grid.cellAt(along(along(points[0], points[1], 0.5), points[2], 1 / 3))),
        );
      times(10, () => {
        const [from, to] = listOf(2, () => grid.cellCenter(anyCell()));
        const options = { radius: random.pick([0, 0.3, 0.5]) * grid.cellSize };
        expect(mesh.isReachable(from, to, options)).toBe(grid.isReachable(from, to, options));
      });
    });
  });

  it('keeps links with their ids, and refuses one-way cells', () => {
    const grid = Grid.fromText('.#.');
    const id = grid.addCellLink(at(0, 0), at(2, 0), { cost: 7, oneWay: true });
    const mesh = navMeshFromGrid(grid);
    expect(mesh.findPath(at(0.5, 0.5), at(2.5, 0.5))).toMatchObject({ cost: 7, links: [{ index: 0, id }] });
    expect(mesh.isReachable(at(2.5, 0.5), at(0.5, 0.5))).toBe(false);
    expect(mesh.addObstacle(box(0, 0, 0.1, 0.1))).toBeGreaterThan(id);
    expectMisuse(() => navMeshFromGrid(Grid.fromText('..\n.>')), ['(1, 1)', 'one-way'], 'invalid-map');
    expectMisuse(() => navMeshFromGrid({}), ['grid']);
  });
});
