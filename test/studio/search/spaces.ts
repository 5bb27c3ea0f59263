import { Grid, HexGrid, Random, WaypointGraph } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';

export const ENDS = { start: { x: 1, y: 0.6 }, goal: { x: 16.5, y: 10.4 } };

function scattered<Map extends Grid | HexGrid>(grid: Map, seed: number): Map {
  const random = new Random(seed);
  for (let y = 2; y < 9; y++) {
    for (let x = 3; x < 15; x++) {
      const roll = random.next();
      if (roll < 0.2) grid.setCell({ x, y }, { walkable: false });
      else if (roll < 0.35) grid.setCell({ x, y }, { area: 'mud' });
    }
  }
  return grid;
}

function town(seed: number) {
  const random = new Random(seed);
  const graph = new WaypointGraph();
  for (let index = 0; index < 48; index++) {
    graph.addWaypoint(`${index}`, {
      x: 2.3 * (index % 8) + random.next(),
      y: 2 * (index >> 3) + random.next(),
    });
    for (const other of [index % 8 ? index - 1 : -1, index - 8].filter((each) => each >= 0))
      graph.connect(`${other}`, `${index}`, random.next() < 0.3 ? { area: 'mud' } : {});
  }
  return graph;
}

const SIZE = { width: 18, height: 14 };

export const SPACES = {
  grid: (seed) => scattered(new Grid(SIZE), seed),
  hex: (seed) => scattered(new HexGrid(SIZE), seed),
  navmesh: (seed) => navMeshFromGrid(scattered(new Grid(SIZE), seed)),
  graph: town,
};

/** Does paused work all at once. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
