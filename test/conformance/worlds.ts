import { Grid, HexGrid, WaypointGraph, type HexGridLayout, type NavSpace, type Point } from 'polku';
import { NavMesh, navMeshFromGrid } from 'polku/navmesh';
import { ensure } from '../support/assertions.js';
import { at, cornersOf, pointToSegment, segmentToBox, type Box } from '../support/geometry.js';

// One world in every kind of space. Two rooms are joined by a near hall with a toll, and by a far one. Each hall
// has a door, and a closet in the east is joined to nothing.
const rectangle = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  top,
  right,
  bottom,
});
const FLOORS = [
  rectangle(0, 0, 16, 30),
  rectangle(24, 0, 40, 30),
  rectangle(16, 6, 24, 10),
  rectangle(16, 22, 24, 26),
  rectangle(44, 0, 48, 4),
];
const WALLS = [rectangle(16, -9, 24, 6), rectangle(16, 10, 24, 22), rectangle(16, 26, 24, 39)];
const DOORS = { near: rectangle(19, 6, 21, 10), far: rectangle(19, 22, 21, 26) };
const TOLL = FLOORS[2];

export const PLACES = {
  home: at(4, 4),
  shed: at(4, 26),
  nearWest: at(13, 8),
  nearEast: at(27, 8),
  farWest: at(13, 24),
  farEast: at(27, 24),
  work: at(36, 4),
  well: at(36, 26),
  closet: at(46, 2),
};
const STREETS = [
  ['home', 'nearWest'],
  ['home', 'shed'],
  ['nearWest', 'farWest'],
  ['shed', 'farWest'],
  ['nearEast', 'work'],
  ['nearEast', 'farEast'],
  ['farEast', 'well'],
  ['work', 'well'],
];

type Door = keyof typeof DOORS;

export interface World {
  readonly space: NavSpace;
  setShut(door: Door, isShut: boolean): void;
  /** That a disc may go straight from one point to another, as the doors now stand. */
  ensureOpen(from: Point, to: Point, radius?: number): void;
}

const shapeOf = ({ left, top, right, bottom }: Box) =>
  ({ kind: 'box', x: left, y: top, width: right - left, height: bottom - top }) as const;

function walled(space: Grid | HexGrid | NavMesh): World {
  const ids = new Map<Door, number>();
  space.addObstacle(shapeOf(TOLL), { area: 'toll' });
  return {
    space,
    setShut(door, isShut) {
      if (ids.has(door)) space.removeObstacle(ids.get(door));
      if (isShut) ids.set(door, space.addObstacle(shapeOf(DOORS[door])));
      else ids.delete(door);
    },
    ensureOpen(from, to, radius = 0) {
      const inset = 1e-6;
      for (const { left, top, right, bottom } of [...WALLS, ...[...ids.keys()].map((door) => DOORS[door])]) {
        const gap = segmentToBox(
          from,
          to,
          rectangle(left + inset, top + inset, right - inset, bottom - inset),
        );
        ensure(gap > radius, 'a leg is clear of walls', from, to);
      }
    },
  };
}

function grid(): Grid {
  const isFloor = (x: number, y: number) =>
    FLOORS.some(({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom);
  return Grid.fromMatrix(
    Array.from({ length: 30 }, (_, y) => Array.from({ length: 48 }, (_, x) => Number(!isFloor(x, y)))),
  );
}

/** Every hexagon that overlaps a wall is one, so the rooms are a little smaller. */
function hexGrid(layout: HexGridLayout, width: number, height: number): HexGrid {
  const space = new HexGrid({ ...layout, width, height, origin: at(-1, -1) });
  const outside = [
    rectangle(-9, -9, 0, 39),
    rectangle(-9, -9, 59, 0),
    rectangle(-9, 30, 59, 39),
    rectangle(40, -9, 44, 39),
    rectangle(44, 4, 59, 39),
    rectangle(48, -9, 59, 4),
  ];
  for (const wall of [...WALLS, ...outside]) space.addObstacle(shapeOf(wall));
  return space;
}

function town(): World {
  const space = new WaypointGraph();
  const shut = new Set<string>();
  for (const [id, point] of Object.entries(PLACES)) space.addWaypoint(id, point);
  for (const [from, to] of STREETS) space.connect(from, to);
  space.connect('nearWest', 'nearEast', { area: 'toll' });
  space.connect('farWest', 'farEast');
  return {
    space,
    setShut(door, isShut) {
      space.setEdgeOpen(`${door}West`, `${door}East`, !isShut);
      shut[isShut ? 'add' : 'delete'](door);
    },
    ensureOpen(from, to) {
      const halls = ['near', 'far']
        .filter((door) => !shut.has(door))
        .map((door) => [`${door}West`, `${door}East`]);
      const isOn = ([a, b]: string[]) =>
        [from, to].every((point) => pointToSegment(point, PLACES[a], PLACES[b]) < 1e-4);
      ensure([...STREETS, ...halls].some(isOn), 'a leg is along an open edge', from, to);
    },
  };
}

const SQUASHED: HexGridLayout = {
  orientation: 'flat',
  stagger: 'even',
  hexagon: { width: 1, height: 0.6, side: 0.4 },
};

/** A new kind of space joins the suite here. */
export const WORLDS: [string, () => World][] = [
  ['a grid', () => walled(grid())],
  ['pointy hexagons', () => walled(hexGrid({ cellSize: 0.8 }, 62, 46))],
  ['flat, squashed hexagons', () => walled(hexGrid(SQUASHED, 72, 54))],
  ['a navmesh from shapes', () => walled(NavMesh.fromShapes({ walkable: FLOORS.map(shapeOf) }))],
  ['a navmesh from polygons', () => walled(NavMesh.fromPolygons(FLOORS.map(cornersOf)))],
  ['a navmesh from a grid', () => walled(navMeshFromGrid(grid()))],
  ['a waypoint graph', town],
];

/** Which hall some points go through. */
export function hallOf(points: readonly Point[]): Door | undefined {
  const crossing = points.findIndex((point, index) => index > 0 && point.x > 20 !== points[index - 1].x > 20);
  return crossing < 0 ? undefined : points[crossing].y < 16 ? 'near' : 'far';
}
