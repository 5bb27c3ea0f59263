/** Each takes a matrix of costs, and gives `find(query)` to be timed and `turnsOf(answer)` to check it. */
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { gridOf } from './maps.js';

export function polku(costs, layout, options) {
  return finderOn(gridOf(costs, layout), options);
}

export function finderOn(grid, options = { turnsOnly: true }) {
  return { find: ({ from, to }) => grid.findCellPath(from, to, options), turnsOf: (path) => path.cells };
}

/** A search spoils its grid, so every query needs a clone. */
export function pathfinding(costs, Finder = PF.JumpPointFinder, weight = 1) {
  const grid = new PF.Grid(costs.map((row) => row.map((cost) => (cost ? 0 : 1))));
  const finder = new Finder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    // Its own `weight` option takes 0 for 1.
    heuristic: weight === 1 ? PF.Heuristic.octile : (dx, dy) => weight * PF.Heuristic.octile(dx, dy),
  });
  const findOn = (copy, { from, to }) => finder.findPath(from.x, from.y, to.x, to.y, copy);
  return {
    clone: () => grid.clone(),
    findOn,
    find: (query) => findOn(grid.clone(), query),
    turnsOf: (path) => path.map(([x, y]) => ({ x, y })),
  };
}

export function easystar(costs) {
  const finder = new EasyStar.js();
  const tiles = [1, 2, 3, 4, 5].filter((cost) => costs.some((row) => row.includes(cost)));
  finder.setGrid(costs);
  finder.setAcceptableTiles(tiles);
  for (const tile of tiles) finder.setTileCost(tile, tile);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  const find = ({ from, to }) => {
    let answer;
    finder.findPath(from.x, from.y, to.x, to.y, (path) => (answer = path));
    finder.calculate();
    return answer;
  };
  return { find, turnsOf: (path) => path ?? [] };
}

/** Gives the call that prepares the map. */
export function l1Planner(costs) {
  const [width, height] = [costs[0].length, costs.length];
  const walls = Uint8Array.from(costs.flat(), (cost) => (cost ? 0 : 1));
  return () => createPlanner(ndarray(walls, [width, height], [1, width]));
}

/** Four-way only, on a map that it has prepared and that cannot change. */
export function l1PathFinder(costs) {
  const planner = l1Planner(costs)();
  const find = ({ from, to }) => {
    const path = [];
    planner.search(from.x, from.y, to.x, to.y, path);
    return path;
  };
  return {
    find,
    turnsOf: (path) =>
      Array.from({ length: path.length / 2 }, (_, at) => ({ x: path[2 * at], y: path[2 * at + 1] })),
  };
}
