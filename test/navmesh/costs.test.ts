import { Random, type Point } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, explaining } from '../support/assertions.js';
import { dijkstra } from '../support/dijkstra.js';
import { along, at, distance, pairsOf, side } from '../support/geometry.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { pointsOf } from '../support/shapes.js';
import { VisibilityGraph } from './oracle.js';
import { box, randomShape, Scene, windsRound, yard } from './scene.js';

const KINDS = ['box', 'turned box', 'triangle', 'star'];
/** Between the oracle's nodes on a border. */
const PITCH = 0.4;

interface Area {
  ring: Point[];
  factor: number;
}

/** Exactly, by cutting the leg at every border. The newest area counts. */
function costOf(areas: Area[], from: Point, to: Point): number {
  const shares = [0, 1];
  for (const { ring } of areas) {
    ring.forEach((a, index) => {
      const b = ring[(index + 1) % ring.length];
      const [first, last] = [side(a, b, from), side(a, b, to)];
      if (first * last < 0 && side(from, to, a) * side(from, to, b) <= 0) shares.push(first / (first - last));
    });
  }
  return pairsOf(shares.sort((a, b) => a - b)).reduce((sum, [low, high]) => {
    const middle = along(from, to, (low + high) / 2);
    const factor = areas.findLast(({ ring }) => windsRound(ring, middle))?.factor ?? 1;
    return sum + factor * (high - low) * distance(from, to);
  }, 0);
}

const totalOf = (areas: Area[], points: Point[]) =>
  pairsOf(points).reduce((sum, [a, b]) => sum + costOf(areas, a, b), 0);

/** The cheapest paths over the visibility graph and close rows of nodes on both sides of every border. */
function sampledCosts(scene: Scene, areas: Area[], radius: number, from: Point, goals: Point[]): number[] {
  const graph = new VisibilityGraph(scene, radius);
  const borders = areas.flatMap(({ ring }) =>
    pairsOf([...ring, ring[0]]).flatMap(([a, b]) => {
      const count = Math.ceil(distance(a, b) / PITCH);
      return listOf(2 * count, (index) => {
        const { x, y } = along(a, b, (index >> 1) / count);
        const step = (index % 2 ? 1e-7 : -1e-7) / distance(a, b);
        return at(x + step * (a.y - b.y), y + step * (b.x - a.x));
      });
    }),
  );
  const nodes = [
    from,
    ...goals,
    ...graph.nodes,
    ...borders.filter((node) => !scene.isInWall(node) && graph.sees(node, node)),
  ];
  const least = Math.min(1, ...areas.map(({ factor }) => factor));
  const best = nodes.map((_, index) => (index ? Infinity : 0));
  const costs = dijkstra(nodes.length, 0, (node, visit) => {
    nodes.forEach((other, index) => {
      if (best[node] + least * distance(nodes[node], other) >= best[index]) return;
      const cost = costOf(areas, nodes[node], other);
      if (best[node] + cost >= best[index] || !graph.sees(nodes[node], other)) return;
      best[index] = best[node] + cost;
      visit(index, cost);
    });
  });
  return costs.slice(1, 1 + goals.length);
}

describe('area costs', () => {
  it('come near a densely sampled oracle, and never cost more than the shortest path', () => {
    const ratios: number[] = [];
    forAll(seeds, { count: 16 }, (seed) => {
      const random = new Random(seed);
      const scene = new Scene(listOf(random.integer(0, 6), () => randomShape(random, false, KINDS)));
      const mesh = yard(...scene.shapes);
      const areaCosts = {};
      const areas = listOf(random.integer(3, 7), (index) => {
        const shape = randomShape(random, false, KINDS);
        mesh.addObstacle(shape, { area: `area ${index}` });
        return {
          ring: pointsOf(shape),
          factor: (areaCosts[`area ${index}`] = random.pick([0.3, 1.5, 3, 10, 100])),
        };
      });
      const radius = random.pick([0, 0, 0.4]);
      const [from, ...goals] = listOf(21, () => scene.randomSpot(random, radius));
      sampledCosts(scene, areas, radius, from, goals).forEach((cost, index) => {
        const path = mesh.findPath(from, goals[index], { radius, areaCosts });
        const shortest = mesh.findPath(from, goals[index], { radius });
        explaining(scene, { from, to: goals[index], radius, path, cost }, () => {
          expect(path.status).toBe(shortest.status);
          if (path.status !== 'found') return;
          for (const [a, b] of pairsOf(path.points)) scene.ensureOpen(a, b, radius);
          ensureClose(path.cost, totalOf(areas, path.points), 'its cost', 1e-5);
          ensure(path.cost <= totalOf(areas, shortest.points) + 1e-6, 'the shortest path is no cheaper');
          if (cost > 0 && cost < Infinity) ratios.push(path.cost / cost);
        });
      });
    });
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
    expect(Math.max(...ratios)).toBeLessThan(1.1);
  });

  it('make a forbidden area exactly a wall', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const scene = Scene.random(random);
      const [mesh, walled] = [yard(), yard(...scene.shapes)];
      for (const shape of scene.shapes) mesh.addObstacle(shape, { area: 'lava' });
      for (const radius of [0, 0.4]) {
        const [from, to] = listOf(2, () => scene.randomSpot(random, 0));
        const path = mesh.findPath(from, to, { radius, areaCosts: { lava: Infinity } });
        ensureClose(path.cost, walled.findPath(from, to, { radius }).cost, 'the cost', 1e-3);
        for (const [a, b] of pairsOf(path.points)) scene.ensureOpen(a, b, radius);
      }
    });
  });

  it('bend a path as Snell says', () => {
    const mesh = yard();
    mesh.addObstacle(box(0, 10, 20, 10), { costFactor: 2 });
    const exact = Math.min(
      ...listOf(20_001, (step) => Math.hypot(step / 1000 - 2, 8) + 2 * Math.hypot(18 - step / 1000, 8)),
    );
    const path = mesh.findPath(at(2, 2), at(18, 18));
    expect(path.points).toHaveLength(3);
    expect(path.cost).toBeCloseTo(exact, 3);
  });

  it('multiply with the factor of the ground, where the highest of several wins', () => {
    const mesh = yard();
    mesh.addObstacle(box(0, 0, 20, 20), { costFactor: 3 });
    mesh.addObstacle(box(0, 0, 20, 20), { costFactor: 2, area: 'toString' });
    expect(mesh.findPath(at(1, 1), at(11, 1)).cost).toBeCloseTo(30, 9);
    expect(mesh.findPath(at(1, 1), at(11, 1), { areaCosts: { toString: 0.5 } }).cost).toBeCloseTo(15, 9);
  });
});

describe('links', () => {
  it('are taken when they are cheaper, one-way ones only forwards', () => {
    forAll(seeds, { count: 100, mustSee: ['linked', 'two links'] }, (seed, saw) => {
      const random = new Random(seed);
      const scene = Scene.random(random);
      const mesh = yard(...scene.shapes);
      const radius = random.pick([0, 0, 0.3]);
      const spots = listOf(10, () => scene.randomSpot(random, radius));
      const hops = listOf(random.pick([2, 5, 70]), () => {
        const [from, to, cost, oneWay] = [
          random.pick(spots),
          scene.randomSpot(random, radius),
          random.between(0, 6),
          random.chance(0.5),
        ];
        const id = mesh.addLink(from, to, { cost, oneWay });
        return [{ id, from, to, cost }, ...(oneWay ? [] : [{ id, from: to, to: from, cost }])];
      }).flat();
      const [from, ...goals] = spots;
      new VisibilityGraph(scene, radius).costs(from, goals, hops).forEach((cost, index) => {
        const path = mesh.findPath(from, goals[index], { radius });
        if (path.links.length > 0) saw(path.links.length > 1 ? 'two links' : 'linked');
        explaining(scene, { from, to: goals[index], radius, path, hops }, () => {
          ensureClose(path.cost, cost, 'the cost', radius > 0 ? 0.02 : 1e-4);
          const legs = pairsOf(path.points).map(([a, b], leg) => {
            const id = path.links.find((link) => link.index === leg)?.id;
            if (id)
              return hops.find((hop) => hop.id === id && distance(hop.from, a) + distance(hop.to, b) === 0)
                .cost;
            scene.ensureOpen(a, b, radius);
            return distance(a, b);
          });
          if (cost < Infinity)
            ensureClose(
              path.cost,
              legs.reduce((sum, leg) => sum + leg, 0),
              'the sum of its legs',
            );
        });
      });
    });
  });

  it('are still taken when dozens that are of no use lie nearer the goal', () => {
    const mesh = yard();
    const link = mesh.addLink(at(1, 2), at(19, 10), { cost: 4 });
    for (let count = 0; count < 60; count++) mesh.addLink(at(19, 11), at(19, 13), { oneWay: true });
    expect(mesh.findPath(at(1, 10), at(19, 10))).toMatchObject({ cost: 12, links: [{ index: 1, id: link }] });
  });

  it('are shut while an end is covered, or too tight for the unit', () => {
    const mesh = yard(box(9, 0, 2, 20));
    const link = mesh.addLink(at(8, 5), at(12, 5), { cost: 1 });
    const reaches = (radius = 0) => mesh.isReachable(at(3, 5), at(17, 5), { radius });
    expect([reaches(), reaches(1), reaches(1.1)]).toEqual([true, true, false]);
    const lid = mesh.addObstacle(box(11.5, 4, 1, 2));
    expect(reaches()).toBe(false);
    mesh.removeObstacle(lid);
    expect(reaches()).toBe(true);
    mesh.removeLink(link);
    expect(reaches()).toBe(false);
  });
});
