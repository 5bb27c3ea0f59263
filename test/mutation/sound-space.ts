/** Holds a loaded space to a plain search on what it shows. */
import { Grid, HexGrid, obstaclesOf, saveSpace, WaypointGraph } from 'polku';
import { Model as HexModel } from '../hex/model.js';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { CellOracle } from '../support/cell-oracle.js';
import { dijkstra } from '../support/dijkstra.js';
import { along, at, distance, isInPolygon, pairsOf, pointToSegment } from '../support/geometry.js';
import { Model } from '../support/model.js';
import { listOf, times } from '../support/property.js';
import { valueOf } from './trial.js';

const TRIPS = 3;
/** A small file may rightly hold a large plain grid, which is too slow to flood. */
const MOST_CELLS = 4096;

export const isFinitePoint = ({ x, y }) => Number.isFinite(x) && Number.isFinite(y);

/** Asks, then takes the obstacles away, and asks again. A path need be only a true one if `mayBeDearer`. */
export function useSpace(space, random, mayBeDearer = false): void {
  if (space instanceof WaypointGraph) return checkGraph(space, random);
  const check = space instanceof Grid || space instanceof HexGrid ? checkCells : checkMesh;
  check(space, random, mayBeDearer);
  const ids = [...obstaclesOf(space).keys()];
  for (const id of ids) space.removeObstacle(id);
  if (ids.length > 0) check(space, random, mayBeDearer);
}

/** No method lists them. */
function linksOf(space) {
  const saved = valueOf(saveSpace(space)).space;
  return (saved.grid ?? saved).links;
}

/** The models' rules, on this grid's cells in place of their own. */
function oracleOf(grid, cells, surfaces) {
  const { width, height, diagonals, orientation, stagger, hexagon } = grid;
  const links = new Map(linksOf(grid).map((link) => [link.id, link]));
  if (grid instanceof Grid) {
    const surfaceAt = (x, y) => surfaces[y * width + x];
    const model = { width, height, diagonals, cells, links, surfaceAt };
    return new CellOracle(Object.setPrototypeOf(model, Model.prototype));
  }
  // Far from the origin, the model could not tell one centre from another.
  const near = { width, height, stagger, hexagon, origin: at(0, 0), getCell: (cell) => grid.getCell(cell) };
  const model = { grid: near, cells, links, isFlat: orientation === 'flat' };
  return Object.setPrototypeOf(model, HexModel.prototype);
}

function checkCells(grid, random, mayBeDearer): void {
  const { width, height } = grid;
  if (width * height > MOST_CELLS) return;
  const cells = listOf(width * height, (index) => at(index % width, Math.floor(index / width)));
  const surfaces = cells.map((cell) => grid.getCell(cell));
  const oracle = oracleOf(grid, cells, surfaces);
  const floor = cells.filter((_, index) => surfaces[index].walkable);
  if (floor.length === 0) return;
  const from = random.pick(floor);
  const costs = oracle.costsFrom(from);
  times(mayBeDearer ? 4 * TRIPS : TRIPS, () => {
    const to = random.pick(floor);
    const least = costs[to.y * width + to.x];
    const path = grid.findCellPath(from, to);
    ensure((path.status === 'found') === least < Infinity, 'a path is found if there is one', from, to);
    if (least < Infinity) oracle.checkPath?.(path, from, to);
    if (!mayBeDearer) ensureClose(path.cost, least, 'the cost');
    const { points } = grid.findPath(grid.cellCenter(from), grid.cellCenter(to), { partial: true });
    ensure(points.every(isFinitePoint), 'points are finite', points);
  });
}

function checkGraph(graph, random): void {
  const waypoints = graph.waypoints();
  if (waypoints.length === 0) return;
  const ids = waypoints.map(({ id }) => id);
  const edges = graph.edges().filter(({ isOpen }) => isOpen);
  const start = random.integer(0, ids.length - 1);
  const costs = dijkstra(ids.length, start, (node, visit) => {
    for (const { from, to, cost, oneWay } of edges) {
      if (from === ids[node]) visit(ids.indexOf(to), cost);
      if (to === ids[node] && !oneWay) visit(ids.indexOf(from), cost);
    }
  });
  ids.forEach((id, index) => ensureClose(graph.findRoute(ids[start], id).cost, costs[index], 'the cost'));
  const { points } = graph.findPath(at(1, 1), random.pick(waypoints), { snap: Infinity, partial: true });
  ensure(points.every(isFinitePoint), 'points are finite', points);
}

/** The way by the middles of the triangles and their sides is a true one, so the best costs no more. */
function checkMesh(mesh, random): void {
  const floor = mesh.polygons().filter(({ surface }) => surface.walkable);
  if (floor.length === 0) return;
  const middles = floor.map(({ points: [a, b, c] }) => along(along(a, b, 1 / 2), c, 1 / 3));
  const sides = floor.map(({ points }) => pairsOf([...points, points[0]]));
  const gates = sides.map((own) => own.map(([a, b]) => at((a.x + b.x) / 2, (a.y + b.y) / 2)));
  const costTo = (gate, index) => distance(gate, middles[index]) * (floor[index].surface.costFactor ?? 1);
  const start = random.integer(0, floor.length - 1);
  const costs = dijkstra(floor.length, start, (node, visit) => {
    gates.forEach((others, other) => {
      const gate = gates[node].find(({ x, y }) => others.some((each) => each.x === x && each.y === y));
      if (gate) visit(other, costTo(gate, node) + costTo(gate, other));
    });
  });
  const size = Math.max(...middles.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  const isOnFloor = (point) =>
    floor.some(({ points }) => isInPolygon(point, points)) ||
    sides.flat().some(([a, b]) => pointToSegment(point, a, b) < 1e-6 * size);
  times(TRIPS, () => {
    const goal = random.integer(0, floor.length - 1);
    const { cost, points, links } = mesh.findPath(middles[start], middles[goal]);
    ensure(isAtMost(cost, costs[goal], 0.05), 'the path is no dearer than a known way', cost, costs[goal]);
    pairsOf(points).forEach(([from, to], leg) => {
      if (links.some(({ index }) => index === leg)) return;
      times(9, (step) => ensure(isOnFloor(along(from, to, step / 8)), 'a leg keeps to the floor', from, to));
    });
    mesh.findPath(middles[goal], middles[start], { radius: 0.2, snap: 1, partial: true });
  });
}
