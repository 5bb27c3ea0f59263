import { Grid, Random, type PathOptions, type Shape, type Surface } from 'polku';
import { navMeshFromGrid, type NavMesh } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { NAVMESH_MIRROR } from '../../src/navmesh/mirror.js';
import { ensure, ensureClose, explaining } from '../support/assertions.js';
import { at, pairsOf } from '../support/geometry.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { ALL_KINDS, box, randomShape, Scene, SIZE, yard } from './scene.js';

const anywhere = (random: Random) => at(random.between(0, SIZE), random.between(0, SIZE));

/** Makes random edits, which it can make again on another mesh. */
function editor(random: Random, surfaces: Surface[], mayLink: boolean) {
  const shapesById = new Map<number, Shape>();
  const links: number[] = [];
  const history: ((mesh: NavMesh) => unknown)[] = [];
  const isAligned = random.chance(0.5);
  const edit = (mesh: NavMesh) => {
    const run = <Result>(action: (mesh: NavMesh) => Result) =>
      history[history.push(action) - 1](mesh) as Result;
    const shape = randomShape(
      random,
      isAligned,
      ALL_KINDS.filter((kind) => kind !== 'tangle' && kind !== 'star'),
    );
    const [roll, surface, from, to] = [
      random.next(),
      random.pick(surfaces),
      anywhere(random),
      anywhere(random),
    ];
    const id = shapesById.size > 0 ? random.pick([...shapesById.keys()]) : undefined;
    if (mayLink && roll < 0.1) {
      links.push(run((each) => each.addLink(from, to, { cost: 40 * roll, oneWay: from.x < to.x })));
    } else if (links.length > 0 && roll < 0.15) {
      const link = links.shift();
      run((each) => each.removeLink(link));
    } else if (!id || roll < 0.5) {
      shapesById.set(
        run((each) => each.addObstacle(shape, surface)),
        shape,
      );
    } else if (roll < 0.85) {
      run((each) => each.moveObstacle(id, shape));
      shapesById.set(id, shape);
    } else {
      run((each) => each.removeObstacle(id));
      shapesById.delete(id);
    }
  };
  return { edit, history, shapes: () => [...shapesById.values()] };
}

describe('edits', () => {
  it('leave the same paths as a mesh that was built that way', () => {
    forAll(seeds, { count: 30 }, (seed) => {
      const random = new Random(seed);
      const fixed = Scene.random(random).shapes;
      const mesh = yard(...fixed);
      const { edit, shapes } = editor(random, [{}], false);
      times(20, () => {
        edit(mesh);
        const scene = new Scene([...fixed, ...shapes()]);
        const fresh = yard(...scene.shapes);
        for (const radius of [0, 0, 0.4, 0.4]) {
          const [from, to, options] = [anywhere(random), anywhere(random), { radius }];
          const [path, expected] = [mesh, fresh].map((each) => each.findPath(from, to, options));
          explaining(scene, { from, to, radius, path, expected }, () => {
            ensureClose(path.cost, expected.cost, 'the cost', radius > 0 ? 1e-3 : 1e-8);
          });
        }
      });
    });
  });

  it('give exactly the same answers whatever was asked in between', () => {
    forAll(seeds, { count: 8 }, (seed) => {
      const random = new Random(seed);
      const fixed = Scene.random(random).shapes;
      const mesh = yard(...fixed);
      const { edit, history } = editor(
        random,
        [{}, { costFactor: 3 }, { costFactor: 0.5 }, { area: 'bog' }],
        true,
      );
      const kinds: PathOptions[] = [
        {},
        { radius: 0.3, snap: 2 },
        { areaCosts: { bog: Infinity }, partial: true },
      ];
      times(16, () => {
        edit(mesh);
        const cold = yard(...fixed);
        for (const action of history) action(cold);
        for (const options of kinds) {
          const [from, to] = [anywhere(random), anywhere(random)];
          expect(mesh.findPath(from, to, options)).toEqual(cold.findPath(from, to, options));
        }
      });
    });
  });

  it('leave short trips as short as a plain search finds, whatever earlier ones have kept', () => {
    forAll(seeds, { count: 10, mustSee: ['bent'] }, (seed, saw) => {
      const random = new Random(seed);
      const pebble = () => box(random.between(8, 12), random.between(8, 12), 0.1, random.pick([0.1, 0.5]));
      const pebbles = listOf(random.pick([25, 60]), pebble);
      const [mesh, plain] = listOf(2, () => yard(...pebbles));
      const radius = random.pick([0, 0.01, 0.04]);
      for (let trip = 0; trip < 400; trip++) {
        if (trip === 350) {
          const shape = pebble();
          for (const each of [mesh, plain]) each.addObstacle(shape);
        }
        const from = at(random.between(8, 12), random.between(8, 12));
        const reach = trip < 300 ? 0.3 : 1.7;
        const to = at(from.x + random.between(-reach, reach), from.y + random.between(-reach, reach));
        const { cost, points } = mesh.findPath(from, to, { radius });
        if (points.length > 2) saw('bent');
        ensureClose(cost, plain.findPath(from, to, { radius, algorithm: 'astar' }).cost, 'the cost', 1e-8);
      }
    });
  });

  it('join and part the same ground as on a grid, across many tiles', () => {
    forAll(seeds, { count: 4, mustSee: ['joined', 'apart'] }, (seed, saw) => {
      const random = new Random(seed);
      const grid = Grid.fromMatrix(listOf(48, () => listOf(48, () => Number(random.chance(0.2)))));
      const mesh = navMeshFromGrid(grid);
      expect(mesh.chart.atlas.mesh.tiling.count).toBeGreaterThan(4);
      const wall = () =>
        random.pick([
          box(random.integer(0, 47), 0, 1, 48),
          box(0, random.integer(0, 47), random.pick([24, 48]), 1),
        ]);
      const ids = listOf(2, wall).map((shape) => [grid.addObstacle(shape), mesh.addObstacle(shape)]);
      times(12, () => {
        const [[onGrid, onMesh], shape] = [random.pick(ids), wall()];
        grid.moveObstacle(onGrid, shape);
        mesh.moveObstacle(onMesh, shape);
        times(30, () => {
          const [from, to] = listOf(2, () => at(random.integer(0, 47) + 0.5, random.integer(0, 47) + 0.5));
          const isJoined = grid.isReachable(from, to);
          saw(isJoined ? 'joined' : 'apart');
          ensure(mesh.isReachable(from, to) === isJoined, 'they agree', from, to);
          if (!isJoined) ensure(mesh.findPath(from, to).expanded === 0, 'it takes no search', from, to);
        });
      });
    });
  });

  it('part the ground with a wall that fills whole tiles exactly, and join it again', () => {
    const pillar = (x: number, y: number) => Number(x % 3 === 1 && y % 3 === 1);
    const mesh = navMeshFromGrid(Grid.fromMatrix(listOf(60, (y) => listOf(60, (x) => pillar(x, y)))));
    const { xs } = mesh.chart.atlas.mesh.tiling.cuts;
    const isJoined = () => mesh.isReachable(at(0.5, 0.5), at(59.5, 59.5));
    for (const [left, right] of pairsOf(xs.slice(1, -1))) {
      expect(isJoined()).toBe(true);
      const id = mesh.addObstacle(box(left, -9, right - left, 80));
      expect(isJoined()).toBe(false);
      mesh.removeObstacle(id);
    }
    expect(xs.length).toBeGreaterThan(3);
  });

  it('reach a copy on another thread, whose answers are exactly the same', () => {
    forAll(seeds, { count: 10, mustSee: ['cut afresh'] }, (seed, saw) => {
      const random = new Random(seed);
      const mesh = yard(randomShape(random, false));
      const { edit } = editor(random, [{}, {}, { area: 'bog' }], true);
      const feed = NAVMESH_MIRROR.feed(mesh);
      let copy: NavMesh | undefined;
      times(12, () => {
        times(random.integer(1, 4), () => edit(mesh));
        const update = structuredClone(feed());
        if (copy && update.layout) saw('cut afresh');
        copy = NAVMESH_MIRROR.apply(copy, update);
        const trip = [anywhere(random), anywhere(random), { radius: 0.2, snap: 2, partial: true }] as const;
        expect(copy.findPath(...trip)).toStrictEqual(mesh.findPath(...trip));
        expect(copy.polygons()).toStrictEqual(mesh.polygons());
        expect(feed()).toBeUndefined();
      });
    });
  });

  it('rebuild only what is near', () => {
    const mesh = yard(
      ...listOf(100, (index) => box(2 * (index % 10) + 0.5, 2 * Math.floor(index / 10) + 0.5, 1, 1)),
    );
    const id = mesh.addObstacle(box(1.6, 1.6, 0.5, 0.5));
    const before = mesh.chart.atlas.mesh.trianglesByTile.slice();
    mesh.moveObstacle(id, box(1.7, 1.7, 0.5, 0.5));
    const rebuilt = mesh.chart.atlas.mesh.trianglesByTile.filter(
      (triangles, tile) => triangles !== before[tile],
    );
    expect(rebuilt.length).toBeGreaterThan(0);
    expect(rebuilt.length).toBeLessThan(before.length / 10);
  });

  it('are told to whatever follows the mesh', () => {
    const mesh = yard();
    const id = mesh.addObstacle(box(1, 2, 3, 4));
    const { revision } = mesh;
    mesh.moveObstacle(id, box(10, 10, 1, 1));
    expect(mesh.revision).toBe(revision + 1);
    expect(mesh.changesSince(revision)).toEqual([
      { left: 1, top: 2, right: 4, bottom: 6 },
      { left: 10, top: 10, right: 11, bottom: 11 },
    ]);
  });

  it('on every step neither stop a search from ending nor let it through a wall', () => {
    forAll(seeds, { count: 120, mustSee: ['found', 'many edits'] }, (seed, saw) => {
      const random = new Random(seed);
      const fixed = Scene.random(random).shapes;
      const mesh = yard(...fixed);
      const { edit, shapes } = editor(random, [{}], false);
      const radius = random.pick([0, 0.3]);
      const search = mesh.startSearch(anywhere(random), anywhere(random), { radius, snap: 3 });
      let [path, steps] = [search.step(2), 0];
      for (; !path; path = search.step(2)) {
        ensure(++steps < 3000, 'the search ends');
        edit(mesh);
      }
      saw(path.status);
      if (steps > 5) saw('many edits');
      const scene = new Scene([...fixed, ...shapes()]);
      for (const [a, b] of pairsOf(path.points)) scene.ensureOpen(a, b, radius);
    });
  });
});
