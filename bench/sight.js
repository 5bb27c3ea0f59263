import { Random, visibleCells } from 'polku';
import { FOV } from 'rot-js';
import { gridOf, loadMap, MAP_NAMES, matrixOf } from './grid/maps.js';
import { garbageOf, geometricMean, timeInTurns, timeOf } from './measure.js';
import { bytes, duration, figure, heading, requireRight, table, target } from './report.js';

const RANGE = 20;
const VIEWERS = 1000;
const OPEN_SIDE = 256;

export function sightSpeed() {
  heading(`Sight: a field of view at radius ${RANGE}, and a line of sight within it`);
  const results = [...MAP_NAMES.map(publicMap), openGround()].map(measure);
  table(
    results.map(({ name, own, peer, ownCount, peerCount, line, garbage }) => ({
      map: name,
      visibleCells: duration(own),
      'rot-js': duration(peer),
      gain: `${figure(peer / own)}×`,
      'cells, Polku / rot-js': `${figure(ownCount)} / ${figure(peerCount)}`,
      hasLineOfSight: duration(line),
      'garbage a line': bytes(garbage),
    })),
  );
  const gains = results.map(({ own, peer }) => peer / own);
  target('Field of view against rot-js, geometric mean', geometricMean(gains), '×', { atLeast: 2 });
}

function publicMap(name) {
  const { costs, queries } = loadMap(name, VIEWERS);
  return { name, costs, viewers: queries.map(({ from }) => from) };
}

function openGround() {
  const random = new Random('viewers');
  const inside = () => random.integer(RANGE, OPEN_SIDE - RANGE - 1);
  const viewers = Array.from({ length: VIEWERS }, () => ({ x: inside(), y: inside() }));
  return { name: 'open ground', costs: matrixOf(OPEN_SIDE, OPEN_SIDE, () => 1), viewers };
}

function measure({ name, costs, viewers }) {
  const grid = gridOf(costs);
  const finders = [(cell) => visibleCells(grid, cell, { range: RANGE }), peerOn(costs)];
  const [ownCount, peerCount] = finders.map(
    (find) => viewers.reduce((count, cell) => count + find(cell).length, 0) / viewers.length,
  );
  for (const cell of viewers.filter((_, index) => index % 50 === 0))
    requireRight(matchesSight(grid, cell, finders[0](cell)), `a field of view on ${name}`);
  const trips = viewers.map((from) => ({ from }));
  const [own, peer] = timeInTurns(
    finders.map((find) => () => find),
    trips,
    15,
  );

  const random = new Random(name);
  const near = (value) => value + random.between(-RANGE, RANGE) * Math.SQRT1_2;
  const lines = viewers.map((cell) => [grid.cellCenter(cell), { x: near(cell.x), y: near(cell.y) }]);
  const look = () => lines.forEach((ends) => grid.hasLineOfSight(ends[0], ends[1]));
  const line = timeOf(look, { budget: 100 }) / lines.length;
  return { name, own, peer, ownCount, peerCount, line, garbage: garbageOf(look, 16) / lines.length };
}

/** It reads a flat typed array, and the cells that it reports twice are left in. */
function peerOn(costs) {
  const [width, height] = [costs[0].length, costs.length];
  const clear = Uint8Array.from(costs.flat());
  const fov = new FOV.RecursiveShadowcasting(
    (x, y) => x >= 0 && y >= 0 && x < width && y < height && clear[y * width + x] === 1,
  );
  return (cell) => {
    const cells = [];
    fov.compute(cell.x, cell.y, RANGE, (x, y) => cells.push({ x, y }));
    return cells;
  };
}

function matchesSight(grid, viewer, cells) {
  const sees = (cell) => grid.hasLineOfSight(grid.cellCenter(viewer), grid.cellCenter(cell));
  const floor = cells.filter((cell) => !grid.getCell(cell).opaque);
  const inSight = matrixOf(2 * RANGE + 1, 2 * RANGE + 1, (x, y) => ({
    x: viewer.x + x - RANGE,
    y: viewer.y + y - RANGE,
  }))
    .flat()
    .filter((cell) => Math.hypot(cell.x - viewer.x, cell.y - viewer.y) <= RANGE && sees(cell));
  return floor.length === inSight.length && floor.every(sees);
}
