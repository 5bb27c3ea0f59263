import { Random } from 'polku';
import { NavMesh, navMeshFromGrid } from 'polku/navmesh';
import { init } from 'recast-navigation';
import { readIronHarvest } from '../../test/navmesh/iron-harvest.js';
import { readPublicText, sampleEvenly } from '../data.js';
import { gridOf, loadMap } from '../grid/maps.js';
import { sum, timeInTurns, timeOf } from '../measure.js';
import { duration, figure, heading, requireRight, table, target } from '../report.js';
import { buildRecast, extrude, navcatFinder, recastFinder } from './peers.js';

/** A peer's mesh is drawn on cells, so its path counts as arriving if it ends this near. */
const NEAR = 0.5;
const RADIUS = 0.5;
const MOVES = 200;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (points) => sum(points.slice(1).map((point, index) => gap(points[index], point)));

export async function navMeshSpeed() {
  await init();
  queries();
  building();
}

function queries() {
  heading('Iron Harvest: 2,000 queries on a navmesh');
  const { polygons, trips } = readIronHarvest(readPublicText);
  const geometry = extrude(polygons);
  const finderOf = (mesh, options) => (from, to) => mesh.findPath(from, to, options).points;
  const newFinder = (options) => finderOf(NavMesh.fromPolygons(polygons), options);
  const always = (find) => () => find;
  const makers = {
    'Polku, on a new mesh': newFinder,
    'Polku, once used': always(newFinder()),
    'recast-navigation': always(recastFinder(geometry, 0.125)),
    navcat: always(navcatFinder(geometry, 0.125)),
  };
  const rows = Object.entries(makers).map(([finder, make]) => ({ finder, ...qualityOf(make(), trips) }));
  const times = timeInTurns(Object.values(makers), trips);
  table(
    rows.map(({ finder, arrived, mean, worst }, index) => ({
      finder,
      query: duration(times[index]),
      arrived,
      'too long by': `${(100 * mean).toFixed(1)}%`,
      'at worst': `${(100 * worst).toFixed(1)}%`,
    })),
  );
  const [fresh, used, recast, navcat] = times;
  requireRight(
    rows[0].arrived === trips.length && rows[0].worstError < 1e-4,
    'a length is not the published one',
  );
  target('On a new mesh, against recast-navigation', recast / fresh, '×', { atLeast: 1 });
  target('On a new mesh, against navcat', navcat / fresh, '×', { atLeast: 4 });
  console.log(`Once used: ${figure(recast / used)}× recast-navigation, ${figure(navcat / used)}× navcat`);
  const disc = { radius: 0.25, snap: 1 };
  const [first] = timeInTurns([newFinder], sampleEvenly(trips, 20));
  const [freshDisc, usedDisc] = timeInTurns([() => newFinder(disc), always(newFinder(disc))], trips);
  console.log(`Building: ${duration(timeOf(newFinder))}. Each of the first 20 queries: ${duration(first)}`);
  console.log(
    `With radius ${disc.radius}: ${duration(freshDisc)} on a new mesh, ${duration(usedDisc)} once used`,
  );
}

function qualityOf(find, trips) {
  const done = trips
    .map((trip) => ({ ...trip, points: find(trip.from, trip.to) }))
    .filter(({ points, to }) => points.length > 0 && gap(points.at(-1), to) < NEAR);
  const excesses = done.map(({ points, length }) => lengthOf(points) / length - 1);
  return {
    arrived: done.length,
    mean: Math.abs(sum(excesses)) / done.length,
    worst: Math.max(...excesses),
    worstError: Math.max(...done.map(({ points, length }) => Math.abs(lengthOf(points) - length))),
  };
}

/** Polku leaves work to its queries, so each of its times includes one. */
function building() {
  heading(`Berlin_0_256: building a navmesh for radius ${RADIUS}, and moving an obstacle`);
  const { costs, queries: scenarios } = loadMap('Berlin_0_256', 1);
  const grid = gridOf(costs);
  const [from, to] = [scenarios[0].from, scenarios[0].to].map((cell) => grid.cellCenter(cell));
  const options = { radius: RADIUS };
  const square = (x, y) => [[0, 0], [1, 0], [1, 1], [0, 1]].map(([dx, dy]) => ({ x: x + dx, y: y + dy })); // prettier-ignore
  const cells = costs.flatMap((row, y) => row.flatMap((cost, x) => (cost ? [square(x, y)] : [])));
  const geometry = extrude(cells);

  const bare = timeOf(() => navMeshFromGrid(grid));
  const own = timeOf(() => navMeshFromGrid(grid).findPath(from, to, options));
  const recast = timeOf(() => buildRecast(geometry, 0.25, RADIUS).destroy());
  const mesh = navMeshFromGrid(grid);
  requireRight(mesh.findPath(from, to, options).status === 'found', 'there is no path across Berlin');

  const random = new Random('crates');
  const crates = Array.from({ length: MOVES }, () => ({
    kind: 'box',
    ...random.pick(cells)[0],
    width: 3,
    height: 3,
  }));
  const id = mesh.addObstacle(crates[0]);
  const timeMoves = (ask) =>
    timeOf(() => {
      for (const crate of crates) {
        mesh.moveObstacle(id, crate);
        ask();
      }
    }) / MOVES;
  const rebuild = timeMoves(() => mesh.nearest(from, options));
  const move = timeMoves(() => mesh.findPath(from, to, options));
  table([
    {
      work: 'build',
      Polku: duration(bare),
      'Polku, and a path': duration(own),
      'recast-navigation': duration(recast),
    },
    { work: 'move a box across the map', Polku: duration(rebuild), 'Polku, and a path': duration(move) },
  ]);
  target('A build and a path, against a build by recast-navigation', recast / own, '×', { atLeast: 5 });
  target('A move, as a share of a build', (100 * rebuild) / bare, '%', { atMost: 10 });
  target('The same with a path after each', (100 * move) / own, '%', { atMost: 10 });
}
