import PF from 'pathfinding';
import { garbageOf, timeOf } from '../measure.js';
import { bytes, duration, heading, requireRight, table } from '../report.js';
import { pathfinding, polku } from './finders.js';
import { matrixOf, walkCost } from './maps.js';

/** As shares of the side. Both lie across the straight way from the start to the goal. */
const OBSTACLES = [
  { left: 0.25, top: 0.1, right: 0.4, bottom: 0.7 },
  { left: 0.6, top: 0.35, right: 0.75, bottom: 0.95 },
];

/** The comparison that engine plug-ins are usually given: A* across a small field, at three weights. */
export function plugInComparison() {
  heading('Plug-in comparison: A* across an open field, Polku / pathfinding');
  const rows = [100, 200].flatMap((side) =>
    [0, 1, 2].flatMap((obstacleCount) => compareOn(side, obstacleCount)),
  );
  table(rows);
}

function compareOn(side, obstacleCount) {
  const isWall = (x, y) =>
    OBSTACLES.slice(0, obstacleCount).some(
      (box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
    );
  const costs = matrixOf(side, side, (x, y) => Number(!isWall(x / side, y / side)));
  const query = { from: { x: side / 20, y: side / 5 }, to: { x: side - side / 20, y: side - side / 5 } };
  const best = lengthBy(pathfinding(costs, PF.AStarFinder), costs, query);

  return [0, 1, 2, 'auto'].map((weight) => {
    const isAuto = weight === 'auto';
    const ours = polku(
      costs,
      {},
      isAuto ? { turnsOnly: true } : { turnsOnly: true, algorithm: 'astar', heuristicWeight: weight },
    );
    const theirs = isAuto ? pathfinding(costs) : pathfinding(costs, PF.AStarFinder, weight);
    const own = measure(ours, costs, query, { repeats: 40, samplingInterval: 64 });
    const peer = measure(theirs, costs, query, { repeats: 2, samplingInterval: 4096 });
    requireRight(
      own.length <= best * (weight === 2 ? 2 : 1) + 1e-9,
      `the path at weight ${weight} is too long`,
    );
    const searched = theirs.clone();
    theirs.findOn(searched, query);
    return {
      grid: `${side}²`,
      obstacles: obstacleCount,
      weight: isAuto ? 'JPS' : weight,
      'nodes examined': `${ours.find(query).expanded} / ${searched.nodes.flat().filter((node) => node.closed).length}`,
      time: `${duration(own.ms)} / ${duration(peer.ms)}`,
      garbage: `${bytes(own.garbage)} / ${bytes(peer.garbage)}`,
      length: `${own.length.toFixed(1)} / ${peer.length.toFixed(1)}`,
    };
  });
}

function lengthBy({ find, turnsOf }, costs, query) {
  return walkCost(costs, turnsOf(find(query)), query);
}

function measure(finder, costs, query, { repeats, samplingInterval }) {
  const repeat = () => Array.from({ length: repeats }, () => finder.find(query));
  return {
    length: lengthBy(finder, costs, query),
    ms: timeOf(() => finder.find(query), { budget: 150 }),
    garbage: garbageOf(repeat, samplingInterval) / repeats,
  };
}
