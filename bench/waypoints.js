import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import { Random, WaypointGraph } from 'polku';
import { timeInTurns, timeOf } from './measure.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const COLUMNS = 400;
const ROWS = 250;
const SPACING = 10;
const ROUTES = 30;
const ROUNDS = 5;
const POINTS = 1000;
const BRIEF = { budget: 200, fewestRounds: 1 };

const gap = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** A street plan: a jittered lattice that lacks a fifth of its streets, and has a few diagonal ones. */
function streetPlan(random) {
  const points = [];
  const streets = [];
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const [x, y] = [column, row].map((place) => SPACING * (place + random.between(-0.35, 0.35)));
      const index = points.push({ x, y }) - 1;
      if (column > 0 && random.chance(0.8)) streets.push([index - 1, index]);
      if (row > 0 && random.chance(0.8)) streets.push([index - COLUMNS, index]);
      if (row > 0 && column > 0 && random.chance(0.1)) streets.push([index - COLUMNS - 1, index]);
    }
  }
  return { points, streets };
}

function polkuGraphOf({ points, streets }) {
  const graph = new WaypointGraph();
  points.forEach((point, index) => graph.addWaypoint(String(index), point));
  for (const [from, to] of streets) graph.connect(String(from), String(to));
  return graph;
}

/** Both of its exact finders, at their best: with number ids, and with each length worked out beforehand. */
function ngraphFindersOf({ points, streets }) {
  const graph = createGraph();
  points.forEach((point, index) => graph.addNode(index, point));
  for (const [from, to] of streets) graph.addLink(from, to, gap(points[from], points[to]));
  const options = { distance: (a, b, link) => link.data, heuristic: (a, b) => gap(a.data, b.data) };
  const costOf = (nodes) =>
    nodes.length === 0
      ? Infinity
      : nodes.slice(1).reduce((cost, node, index) => cost + gap(nodes[index].data, node.data), 0);
  return Object.entries({ 'NBA*': nba, 'A*': aStar }).map(([name, create]) => {
    const finder = create(graph, options);
    return { name: `ngraph.path ${name}`, costOf: (from, to) => costOf(finder.find(from, to)) };
  });
}

/** Milliseconds a route for each finder. Checking their answers first also warms the engine up. */
function race(finders, trips) {
  for (const { from, to, cost } of trips) {
    for (const { name, costOf } of finders)
      requireRight(
        Math.abs(costOf(from, to) - cost) <= 1e-9 * cost,
        `${name} and Polku disagree on the cost of a route`,
      );
  }
  return timeInTurns(
    finders.map(
      ({ costOf }) =>
        () =>
          costOf,
    ),
    trips,
    ROUNDS,
  );
}

function timeOnce(action) {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

function reportOverheads(graph, { points }, random, buildTime) {
  const spots = Array.from({ length: POINTS }, () => ({
    x: random.between(0, SPACING * COLUMNS),
    y: random.between(0, SPACING * ROWS),
  }));
  const [indexTime] = timeOnce(() => graph.nearest(spots[0]));
  const each = (action) => duration(timeOf(() => spots.forEach(action), BRIEF) / POINTS);
  const nudge = (_, index) => graph.moveWaypoint(String(index * 97), points[index * 97]);
  table([
    { task: 'Adding every waypoint and edge', time: duration(buildTime) },
    { task: 'The first point query, which builds the index', time: duration(indexTime) },
    { task: 'nearest', time: each((spot) => graph.nearest(spot)) },
    {
      task: 'findPath over five streets',
      time: each(({ x, y }) =>
        graph.findPath({ x, y }, { x: x + 5 * SPACING, y }, { maxCost: 20 * SPACING }),
      ),
    },
    { task: 'moveWaypoint', time: each(nudge) },
  ]);
}

export function waypointSpeed() {
  const random = new Random('streets');
  const plan = streetPlan(random);
  heading(
    `Waypoints: routes among ${figure(plan.points.length)} waypoints and ${figure(plan.streets.length)} edges`,
  );
  const [buildTime, graph] = timeOnce(() => polkuGraphOf(plan));
  const polku = { name: 'Polku', costOf: (from, to) => graph.findRoute(String(from), String(to)).cost };
  const trips = [];
  while (trips.length < ROUTES) {
    const [from, to] = [0, 1].map(() => random.integer(0, plan.points.length - 1));
    const cost = polku.costOf(from, to);
    if (cost < Infinity) trips.push({ from, to, cost });
  }
  const finders = [polku, ...ngraphFindersOf(plan)];
  const times = race(finders, trips);
  table(
    finders.map(({ name }, index) => ({
      finder: name,
      'a route': duration(times[index]),
      'against Polku': `${figure(times[index] / times[0])}×`,
    })),
  );
  reportOverheads(graph, plan, random, buildTime);
  target("Routes against ngraph.path's faster finder", Math.min(...times.slice(1)) / times[0], '×', {
    atLeast: 5,
  });
}
