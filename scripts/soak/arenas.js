// One map of rooms as each kind of space, and the edits that each takes.
import { Grid, HexGrid, prepareGrid, WaypointGraph } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { Roster } from './roster.js';

const ROOM = 8;
const ROOMS_A_SIDE = 3;
const SIDE = ROOM * ROOMS_A_SIDE + 1;
const STEADY_AREAS = ['mud', 'fire'];

const isDoorway = (along) => along % ROOM === 4 || along % ROOM === 5;
const isWall = (x, y) => (x % ROOM === 0 && !isDoorway(y)) || (y % ROOM === 0 && !isDoorway(x));
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => ({
  x: cell % SIDE,
  y: Math.floor(cell / SIDE),
}));
const FLOOR = CELLS.filter(({ x, y }) => !isWall(x, y));
const DOORWAYS = FLOOR.filter(({ x, y }) => x % ROOM === 0 || y % ROOM === 0);
const ROWS = Array.from({ length: SIDE }, (_, y) =>
  Array.from({ length: SIDE }, (_, x) => Number(isWall(x, y))),
);

/**
 * By name, the maker of: a `space`, the `sight` if it has no walls, `anywhere()` on its floor, `edit()`,
 * `undoEdits()`, and perhaps `tidy(pool)` for the start of each minute.
 * Edits come in `burstsAMinute` bursts, which are fewer where catching up with one costs more.
 */
export const ARENAS = {
  grid: (random) => cellArena(Grid.fromMatrix(ROWS), random),
  'prepared-grid': preparedArena,
  'hex-grid': (random) => cellArena(HexGrid.fromMatrix(ROWS), random),
  navmesh: meshArena,
  waypoints: graphArena,
};

/** Half are names that never come again. */
function anyArea(random) {
  return random.next() < 0.5 ? random.pick(STEADY_AREAS) : `zone ${random.next()}`;
}

function anySurface(random) {
  return { costFactor: random.between(1, 3), area: anyArea(random) };
}

function placesOn(grid, random) {
  return () => {
    const { x, y } = grid.cellCenter(random.pick(FLOOR));
    return { x: x + random.between(-0.05, 0.05), y: y + random.between(-0.05, 0.05) };
  };
}

function obstaclesOn(space, grid, random) {
  const anywhere = placesOn(grid, random);
  const boxAt = ({ x, y }, side) => ({
    kind: 'box',
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
  });
  const anyShape = () => boxAt(anywhere(), random.between(0.3, 1.5));
  const roster = (size, add) => new Roster(random, size, add, (id) => space.removeObstacle(id));
  const doors = roster(2, () =>
    space.addObstacle(boxAt(grid.cellCenter(random.pick(DOORWAYS)), random.between(0.7, 0.9))),
  );
  const crates = roster(2, () => space.addObstacle(anyShape()));
  const puddles = roster(2, () => space.addObstacle(anyShape(), anySurface(random)));
  const push = () => space.moveObstacle(crates.fill().any(), anyShape());
  return { rosters: [doors, crates, puddles], push };
}

function linksOn(space, random, join) {
  const add = () => join({ cost: random.between(10, 20), oneWay: random.next() < 0.5 });
  return new Roster(random, 1, add, (id) => space.removeLink(id));
}

function cellArena(space, random) {
  const { rosters, push } = obstaclesOn(space, space, random);
  const paint = () => {
    const cell = random.pick(FLOOR);
    space.setCell(cell, random.next() < 0.2 ? { walkable: false } : anySurface(random));
    return cell;
  };
  const painted = new Roster(random, 12, paint, (cell) => space.setCell(cell, {}));
  const links = linksOn(space, random, (options) =>
    space.addCellLink(random.pick(FLOOR), random.pick(FLOOR), options),
  );
  const arena = {
    space,
    burstsAMinute: 30,
    anywhere: placesOn(space, random),
    hasLinks: true,
    edit() {
      for (const roster of [...rosters, painted]) roster.turnOver();
      if (arena.hasLinks) links.turnOver();
      push();
    },
    undoEdits() {
      for (const roster of [...rosters, painted, links]) roster.clear();
    },
  };
  return arena;
}

/** An index is idle while there is a link that it has not seen, and does most on the map that it was built for. */
function preparedArena(random, tally) {
  const arena = cellArena(Grid.fromMatrix(ROWS), random);
  const { space } = arena;
  let minutes = 0;
  arena.tidy = async (pool) => {
    arena.undoEdits();
    arena.hasLinks = minutes % 3 === 1;
    if (minutes++ % 3 > 0) return;
    const { method } = minutes % 2 ? prepareGrid(space) : await pool.prepareGrid();
    tally('indexes built', Number(method !== 'none'));
  };
  return arena;
}

function meshArena(random) {
  const grid = Grid.fromMatrix(ROWS);
  const space = navMeshFromGrid(grid);
  const anywhere = placesOn(grid, random);
  const { rosters, push } = obstaclesOn(space, grid, random);
  const links = linksOn(space, random, (options) => space.addLink(anywhere(), anywhere(), options));
  return {
    space,
    burstsAMinute: 6,
    anywhere,
    edit() {
      for (const roster of [...rosters, links]) roster.turnOver();
      push();
    },
    undoEdits() {
      for (const roster of [...rosters, links]) roster.clear();
    },
  };
}

function graphArena(random) {
  const sight = Grid.fromMatrix(ROWS);
  const space = new WaypointGraph();
  const anywhere = placesOn(sight, random);
  const idOf = ({ x, y }) => `${x},${y}`;
  const posts = FLOOR.filter(({ x, y }) => x % 2 === 0 && y % 2 === 0);
  for (const post of posts) space.addWaypoint(idOf(post), sight.cellCenter(post));
  const lanes = posts
    .flatMap(({ x, y }) => [
      [idOf({ x, y }), idOf({ x: x + 2, y })],
      [idOf({ x, y }), idOf({ x, y: y + 2 })],
    ])
    .filter(([, to]) => space.getWaypoint(to));
  for (const [from, to] of lanes) space.connect(from, to);

  const pitchCamp = () => {
    const id = `camp ${random.next()}`;
    space.addWaypoint(id, anywhere(), { tags: ['camp', id] });
    for (const post of random.pick(lanes)) space.connect(id, post, { area: anyArea(random) });
    return id;
  };
  const shutDoor = () => {
    const lane = random.pick(lanes);
    space.setEdgeOpen(...lane, false);
    return lane;
  };
  const chargeToll = () => {
    const lane = random.pick(lanes);
    space.disconnect(...lane);
    space.connect(...lane, { cost: random.between(1, 6), area: anyArea(random) });
    return lane;
  };
  const camps = new Roster(random, 8, pitchCamp, (id) => space.removeWaypoint(id));
  const doors = new Roster(random, 6, shutDoor, (lane) => space.setEdgeOpen(...lane, true));
  const tolls = new Roster(random, 6, chargeToll, (lane) => space.connect(...lane));
  return {
    space,
    sight,
    burstsAMinute: 30,
    anywhere,
    edit() {
      for (const roster of [camps, doors, tolls]) roster.turnOver();
      space.moveWaypoint(camps.any(), anywhere());
      space.setTags(camps.any(), [`seen ${random.next()}`]);
    },
    undoEdits() {
      for (const roster of [camps, doors, tolls]) roster.clear();
    },
  };
}
