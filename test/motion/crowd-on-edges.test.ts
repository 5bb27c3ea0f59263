import { Crowd, PathQueue, Random, type Mover, type Point, type WaypointGraph } from 'polku';
import { expect, test } from 'vitest';
import { statusesOf } from '../support/crowds.js';
import { at, distance, pairsOf } from '../support/geometry.js';
import { closestPair, copyOf, isUnderway } from '../support/movers.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { offsetFrom, placeOf, randomTown, square, streets, waysOf } from './streets.js';

const DT = 0.05;
const RADIUS = 0.5;

function send(crowd: Crowd, position: Point, goal: Point): Mover {
  const unit = crowd.add({ position, speed: 3, radius: RADIUS });
  unit.moveTo(goal);
  return unit;
}

/** Steps until all stand still, with none ever touching. The offset is the furthest from an edge, in radii. */
function settle(
  graph: WaypointGraph,
  crowd: Crowd,
  beforeStep?: (step: number) => void,
): { seconds: number; offset: number } {
  const units = [...crowd.units];
  const isRestless = (unit: Mover): boolean =>
    isUnderway(unit) || unit.velocity.x !== 0 || unit.velocity.y !== 0;
  const ways = waysOf(graph);
  let offset = 0;
  let step = 0;
  for (; step < 3000 && units.some(isRestless); step++) {
    beforeStep?.(step);
    crowd.step(DT);
    expect(closestPair(units)).toBeGreaterThan(1);
    if (step % 4 === 0)
      for (const unit of units) offset = Math.max(offset, offsetFrom(ways, unit.position) / RADIUS);
  }
  expect(units.some(isRestless), `restless, with statuses ${statusesOf(crowd).join()}`).toBe(false);
  return { seconds: step * DT, offset };
}

test.each([Infinity, 0.05])(
  'a lone unit with an acceleration of %d keeps to the very edges',
  (acceleration) => {
    const graph = square('a>b b>c c>d d>a');
    const crowd = new Crowd(graph);
    const unit = crowd.add({ position: at(8, 0), speed: 3, acceleration });
    unit.moveTo(at(2, 0));
    const { seconds, offset } = settle(graph, crowd);
    expect(offset).toBeLessThan(0.06);
    expect(seconds).toBeGreaterThan(33 / 3);
    expect(distance(unit.position, at(2, 0))).toBeLessThan(0.05);
  },
);

test('two that meet step aside, and are back on the edge well before its end', () => {
  const graph = streets({ a: [0, 0], b: [60, 0] }, 'a-b');
  const crowd = new Crowd(graph);
  const unit = send(crowd, at(0, 0), at(60, 0));
  send(crowd, at(10, 0), at(0, 0));
  const trail: Point[] = [];
  expect(settle(graph, crowd, () => trail.push(copyOf(unit.position))).offset).toBeLessThan(2);
  expect(Math.max(...trail.map(({ x, y }) => (x > 15 ? Math.abs(y) : 0)))).toBeLessThan(0.01);
  expect(statusesOf(crowd)).toEqual(['arrived']);
});

test('one that has stepped nearer to another edge, and is re-sent there, stays on its own', () => {
  const graph = streets(
    { a: [0, 0], b: [20, 0], c: [20, 0.6], d: [0, 0.6], e: [20, -0.6], f: [0, -0.6] },
    'a-b b-c c-d b-e e-f',
  );
  const crowd = new Crowd(graph);
  crowd.add({ position: at(6, 0), speed: 0 });
  const unit = send(crowd, at(0, 0), at(20, 0));
  while (unit.position.x < 6) crowd.step(DT);
  expect(Math.abs(unit.position.y)).toBeGreaterThan(0.6);
  unit.moveTo(at(0, 0.6 * Math.sign(unit.position.y)));
  expect(settle(graph, crowd).seconds).toBeGreaterThan(32 / 3);
});

test('re-sent in every step while it passes others, it never turns back', () => {
  const graph = streets({ a: [0, 0], b: [30, 0] }, 'a-b');
  const crowd = new Crowd(graph);
  const unit = send(crowd, at(0, 0), at(30, 0));
  times(3, (index) => send(crowd, at(10 + 2 * index, 0), at(2 * index, 0)));
  const xs: number[] = [];
  const { seconds } = settle(graph, crowd, (step) => {
    xs.push(unit.position.x);
    if (step < 150) unit.moveTo(at(30, 0), { maxCost: 100 + step });
  });
  expect(pairsOf(xs).filter(([before, after]) => after < before)).toEqual([]);
  expect(seconds).toBeLessThan(11);
});

test.each([
  [180, 1.2, 4],
  [90, 1.3, 5],
  [30, 2.5, 8],
])(
  'opposed streams pass at a corner of %i° in %d times the free time, within %i radii',
  (degrees, delay, reach) => {
    const angle = (degrees * Math.PI) / 180;
    const onArm = (length: number): Point => at(length * Math.cos(angle), length * Math.sin(angle));
    const graph = streets({ a: [50, 0], b: [0, 0], c: [onArm(50).x, onArm(50).y] }, 'a-b b-c');
    const crowd = new Crowd(graph);
    times(12, (index) => {
      send(crowd, at(15 + 1.5 * index, 0), onArm(45 - 1.5 * index));
      send(crowd, onArm(15 + 1.5 * index), at(45 - 1.5 * index, 0));
    });
    const { seconds, offset } = settle(graph, crowd);
    expect(statusesOf(crowd)).toEqual(['arrived']);
    expect(seconds).toBeLessThan(20 * delay);
    expect(offset).toBeLessThan(reach);
  },
);

test.each([0.5, 1, 2, 3])('it gets round fixtures of radius %d, on an edge and on a waypoint', (radius) => {
  const graph = streets({ a: [0, 0], b: [25, 0], c: [20, 20] }, 'a-b b-c');
  const crowd = new Crowd(graph);
  for (const x of [10, 25]) crowd.add({ position: at(x, 0), speed: 0, radius });
  const unit = send(crowd, at(0, 0), at(20, 20));
  expect(settle(graph, crowd).seconds).toBeLessThan(22);
  expect([unit.status, distance(unit.position, at(20, 20)) < 0.05]).toEqual(['arrived', true]);
});

test.each(['goal', 'route'])('a file of units with a %s goes round an edge that closes', (order) => {
  const graph = square();
  const crowd = new Crowd(graph);
  const units = listOf(4, (index) => send(crowd, at(1 + 1.5 * index, 0), at(10, 10)));
  if (order === 'route') for (const unit of units) unit.follow([at(10, 0), at(10, 10)]);
  settle(graph, crowd, (step) => {
    if (step === 10) graph.setEdgeOpen('b', 'c', false);
    expect(units.filter(({ position }) => distance(position, at(10, 5)) < 2.5)).toEqual([]);
  });
  for (const { position } of units) expect(distance(position, at(10, 10))).toBeLessThan(2);
});

test('many with one goal all get their plans from a planner at once, and gather there', () => {
  const graph = streets({ o: [0, 0], a: [30, 0], b: [0, 30], c: [-20, -20] }, 'o-a o-b o-c');
  const planner = new PathQueue(graph);
  const crowd = new Crowd(graph, { planner });
  const units = listOf(30, (index) => {
    const { x, y } = placeOf(graph, 'abc'[index % 3]);
    return send(crowd, at((x * (index + 10)) / 40, (y * (index + 10)) / 40), at(0, 0));
  });
  planner.step();
  expect(statusesOf(crowd)).toEqual(['moving']);
  settle(graph, crowd);
  expect(statusesOf(crowd)).toEqual(['arrived']);
  expect(Math.max(...units.map(({ position }) => distance(position, at(0, 0))))).toBeLessThan(5);
});

test('in a busy town with changing orders, all stay by the streets, arrive and come to rest', () => {
  forAll(seeds, { count: 6 }, (seed) => {
    const random = new Random(seed);
    const graph = randomTown(random);
    const planner = random.chance(0.5) ? new PathQueue(graph) : undefined;
    const crowd = new Crowd(graph, { planner });
    const waypoints = graph.waypoints();
    const goals: Point[] = listOf(40, () => random.pick(waypoints));
    const units = goals.map((goal, index) => {
      const { x, y } = waypoints[index % waypoints.length];
      return send(crowd, at(x + 1.2 * Math.floor(index / waypoints.length), y), goal);
    });
    const { offset } = settle(graph, crowd, (step) => {
      const index = random.integer(0, units.length - 1);
      if (step < 200) units[index].moveTo((goals[index] = random.pick(waypoints)));
      if (step % 3 === 0) planner?.step();
    });
    expect(statusesOf(crowd)).toEqual(['arrived']);
    expect(offset).toBeLessThan(8);
    expect(Math.max(...units.map(({ position }, index) => distance(position, goals[index])))).toBeLessThan(4);
  });
});
