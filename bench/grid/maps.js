import { Grid, Random } from 'polku';
import { readMovingAiMap } from '../../dist/formats/moving-ai-map.js';
import { readScenario } from '../../dist/formats/scenario.js';
import { readPublicText, sampleEvenly } from '../data.js';

export const MAP_NAMES = ['den520d', 'brc202d', 'Aftershock', '16room_000', 'random512-20-0', 'maze512-4-0'];

/** A map as `costs[y][x]`, where 0 is a wall, and a sample of its scenarios. */
export function loadMap(name, queryCount) {
  const grid = readMovingAiMap(readPublicText('grids', `${name}.map`));
  const costs = matrixOf(grid.width, grid.height, (x, y) => Number(grid.getCell({ x, y }).walkable));
  const { queries } = readScenario(readPublicText('grids', `${name}.map.scen`));
  return { costs, queries: sampleEvenly(queries, queryCount) };
}

export function matrixOf(width, height, valueAt) {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));
}

export function gridOf(costs, options) {
  const legend = { 0: { walkable: false } };
  for (let costFactor = 1; costFactor <= 5; costFactor++) legend[costFactor] = { costFactor };
  return Grid.fromMatrix(costs, { ...options, legend });
}

/** Lays whole costs from 1 to 5 over the floor, from value noise with a random value every 48 cells. */
export function withCostPatches(costs) {
  const pitch = 48;
  const random = new Random('patches');
  const corners = matrixOf(2 + costs[0].length / pitch, 2 + costs.length / pitch, () => random.next());
  const blend = (a, b, share) => a + (b - a) * share * share * (3 - 2 * share);
  return matrixOf(costs[0].length, costs.length, (x, y) => {
    const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const across = (values) => blend(values[column], values[column + 1], x / pitch - column);
    return (
      costs[y][x] *
      (1 + Math.floor(5 * blend(across(corners[row]), across(corners[row + 1]), y / pitch - row)))
    );
  });
}

/** What it costs to walk a list of turns, or Infinity if that is no legal way to answer the query. */
export function walkCost(costs, turns, { from, to }) {
  const isAt = (cell, wanted) => cell?.x === wanted.x && cell?.y === wanted.y;
  if (!isAt(turns[0], from) || !isAt(turns.at(-1), to)) return Infinity;
  let { x, y } = from;
  let total = 0;
  for (const turn of turns) {
    while (x !== turn.x || y !== turn.y) {
      const [dx, dy] = [Math.sign(turn.x - x), Math.sign(turn.y - y)];
      if (!costs[y + dy][x + dx] || !costs[y][x + dx] || !costs[y + dy][x]) return Infinity;
      total += Math.hypot(dx, dy) * costs[(y += dy)][(x += dx)];
    }
  }
  return total;
}
