import { Random, type Path, type Point } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, explaining, isSamePoint } from '../support/assertions.js';
import { at, lengthOf, pairsOf } from '../support/geometry.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { VisibilityGraph } from './oracle.js';
import { ALL_KINDS, box, Scene, yard } from './scene.js';

function ensureWalkable(scene: Scene, path: Path, from: Point, to: Point, radius: number): void {
  ensure(
    isSamePoint(path.points[0], from) && isSamePoint(path.points.at(-1), to),
    'it has the given ends',
    path,
  );
  ensureClose(path.cost, lengthOf(path.points), 'its cost');
  for (const [a, b] of pairsOf(path.points)) scene.ensureOpen(a, b, radius);
}

function tripsIn(scene: Scene, random: Random, radius: number) {
  const [from, ...goals] = listOf(7, () => scene.randomSpot(random, radius)).filter(Boolean);
  const costs = from ? new VisibilityGraph(scene, radius).costs(from, goals) : [];
  return costs.map((cost, index) => ({ from, to: goals[index], cost }));
}

describe('against a visibility graph', () => {
  it('a point takes the shortest path, among walls that touch, overlap, cross themselves or have no area', () => {
    forAll(seeds, { count: 150, mustSee: ['found', 'unreachable'] }, (seed, saw) => {
      const random = new Random(seed);
      const scene = Scene.random(random, undefined, 20);
      const mesh = yard(...scene.shapes);
      for (const { from, to, cost } of tripsIn(scene, random, 0)) {
        const path = mesh.findPath(from, to);
        saw(path.status);
        explaining(scene, { from, to, path }, () => {
          ensureClose(path.cost, cost, 'the cost', 5e-5);
          ensure(mesh.isReachable(from, to) === cost < Infinity, 'isReachable agrees');
          if (cost < Infinity) ensureWalkable(scene, path, from, to, 0);
        });
      }
    });
  });

  it('a disc keeps its distance, and is as good as the graph to within 0.5%', () => {
    forAll(seeds, { count: 80, mustSee: ['found', 'unreachable'] }, (seed, saw) => {
      const random = new Random(seed);
      const scene = Scene.random(random, ALL_KINDS);
      const mesh = yard(...scene.shapes);
      for (const radius of [random.pick([0.25, 0.5, 1]), random.between(0.001, 1.5)]) {
        for (const { from, to, cost } of tripsIn(scene, random, radius)) {
          const path = mesh.findPath(from, to, { radius });
          saw(path.status);
          explaining(scene, { from, to, radius, path }, () => {
            ensure(path.cost <= 1.005 * cost, 'it is short enough', cost);
            if (path.status === 'found') ensureWalkable(scene, path, from, to, radius);
          });
        }
      }
    });
  });

  it('a short trip is the same in slices as at once, even where ways tie', () => {
    const pillars = listOf(400, (index) =>
      box(0.5 * (index % 20) + 5, 0.5 * Math.floor(index / 20) + 5, 0.125, 0.125),
    );
    const mesh = yard(...pillars);
    forAll(seeds, { count: 1000, mustSee: ['bent'] }, (seed, saw) => {
      const random = new Random(seed);
      const from = at(random.integer(128, 192) / 16, random.integer(128, 192) / 16);
      const [length, way] = [
        random.integer(4, 26) / 16,
        random.pick([at(1, 0), at(0, -1), at(1, 1), at(1, 0.5)]),
      ];
      const to = at(from.x + length * way.x, from.y + length * way.y);
      const options = { radius: random.pick([0, 0.0625]) };
      const path = mesh.findPath(from, to, options);
      if (path.points.length > 2) saw('bent');
      const search = mesh.startSearch(from, to, options);
      let sliced = search.step(1);
      while (!sliced) sliced = search.step(1);
      expect(sliced).toEqual(path);
    });
  });

  it('other algorithms arrive too, and a weight bounds the cost', () => {
    forAll(seeds, { count: 100 }, (seed) => {
      const random = new Random(seed);
      const scene = Scene.random(random, ALL_KINDS);
      const mesh = yard(...scene.shapes);
      const radius = random.pick([0, 0.3]);
      const [from, to] = listOf(2, () => scene.randomSpot(random, radius));
      if (!from || !to) return;
      const best = mesh.findPath(from, to, { radius });
      for (const [options, most] of [
        [{ algorithm: 'dijkstra' }, 1.002],
        [{ algorithm: 'astar', heuristicWeight: 0.5 }, 1.002],
        [{ heuristicWeight: 1.5 }, 1.5],
        [{ algorithm: 'greedy' }, Infinity],
        [{ algorithm: 'bfs' }, Infinity],
      ] as const) {
        const path = mesh.findPath(from, to, { ...options, radius });
        explaining(scene, { from, to, radius, options, path }, () => {
          ensure(path.status === best.status && !(path.cost > most * best.cost), 'it is in bounds', best);
          if (path.status === 'found') ensureWalkable(scene, path, from, to, radius);
        });
      }
    });
  });
});
