import {
  connectWaypoints,
  Follower,
  Grid,
  HexGrid,
  prepareGrid,
  randomPoints,
  WaypointGraph,
  World,
} from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';

const SIDE = 48;
const CENTER = { x: 2.5, y: 2.5 };
const MUD = { legend: { ',': { area: 'mud', costFactor: 2 } } };

const textOf = (floor) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (x % 6 > 3 && y % 8 > 3 ? '#' : floor(x, y))).join(''),
  ).join('\n');

function createSpaces() {
  const [plain, muddy] = [textOf(() => '.'), textOf((x, y) => (x > 20 && y < 9 ? ',' : '.'))];
  const prepared = [plain, muddy].map((text) => Grid.fromText(text, MUD));
  prepared.forEach((grid) => prepareGrid(grid));
  const grid = Grid.fromText(muddy, MUD);
  const graph = new WaypointGraph();
  for (let x = 2; x < SIDE; x += 6)
    for (let y = 2; y < SIDE; y += 8) graph.addWaypoint(`${x},${y}`, { x, y });
  connectWaypoints(graph, grid, { maxDistance: 9 });
  return [grid, ...prepared, HexGrid.fromText(muddy, MUD), navMeshFromGrid(grid), graph];
}

/**
 * Plays a little on every kind of space. Code that has only ever met one kind is compiled for that kind alone,
 * which would flatter a section that is run by itself.
 */
export function useEverySpace() {
  const spaces = createSpaces();
  for (const space of spaces) {
    const points = randomPoints(space, CENTER, { count: 200, seed: 1, maxDistance: 2 * SIDE, radius: 0.4 });
    points.forEach((from, index) => {
      const to = points.at(index - 1);
      space.findPath(from, to, { radius: index % 2 ? 0.4 : 0 });
      space.findCellPath?.(space.cellAt(from), space.cellAt(to), { turnsOnly: index % 2 === 0 });
    });
    const world = new World({ space, sight: space instanceof WaypointGraph ? spaces[0] : space });
    const runner = new Follower(space, { position: points[0], speed: 4, radius: 0.4 });
    const target = world.addTarget({ position: runner.position });
    for (const position of points.slice(1, 40)) world.addGuard({ position, preset: 'zombie' });
    for (let step = 0; step < 300; step++) {
      if (step % 50 === 0) runner.moveTo(points[step / 50 + 1]);
      if (step % 50 === 25) world.makeNoise(target.position, 20);
      runner.step(0.05);
      target.setPosition(runner.position);
      world.step(0.05);
    }
  }
}
