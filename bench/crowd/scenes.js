/** Scenes for crowds, which the tests use too. Each is a grid and its units: `MoverOptions` and a `goal`. */
import { Crowd, Grid, Random } from 'polku';

export const DT = 1 / 20;

const walker = (x, y, goalX, goalY) => ({
  position: { x, y },
  goal: { x: goalX, y: goalY },
  radius: 0.5,
  speed: 3.5,
});
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
const addWall = (grid, x, y, width, height) => grid.addObstacle({ kind: 'box', x, y, width, height });

/** A thousand units before a four-cell door, each with its own goal beyond it; or several such, stacked. */
export function doorway(copies = 1) {
  const grid = new Grid({ width: 200, height: 100 * copies });
  const units = listOf(copies, (copy) => {
    const random = new Random('doorway');
    const top = 100 * copy;
    addWall(grid, 99, top, 2, 48);
    addWall(grid, 99, top + 52, 2, 48);
    const places = listOf(1000, (index) => ({ index, order: random.next() })).sort(
      (a, b) => a.order - b.order,
    );
    return places.map(({ index }, unit) =>
      walker(
        95 - 1.3 * (unit % 32),
        top + 30 + 1.3 * (unit >> 5),
        115 + 1.8 * (index % 32),
        top + 22 + 1.8 * (index >> 5),
      ),
    );
  });
  return { grid, units: units.flat() };
}

export function circle() {
  const units = listOf(200, (index) => {
    const [x, y] = [45 * Math.cos((index * Math.PI) / 100), 45 * Math.sin((index * Math.PI) / 100)];
    return walker(60 + x, 60 + y, 60 - x, 60 - y);
  });
  return { grid: new Grid({ width: 120, height: 120 }), units };
}

/** Two groups of a hundred, which swap rooms through a six-cell corridor. */
export function corridor() {
  const grid = new Grid({ width: 120, height: 40 });
  addWall(grid, 40, 0, 40, 17);
  addWall(grid, 40, 23, 40, 17);
  const units = listOf(100, (index) => {
    const [column, row] = [index % 10, Math.floor(index / 10)];
    return [
      walker(35 - 1.3 * column, 14 + 1.3 * row, 95 + 1.8 * column, 12 + 1.8 * row),
      walker(85 + 1.3 * column, 14 + 1.3 * row, 25 - 1.8 * column, 12 + 1.8 * row),
    ];
  });
  return { grid, units: units.flat() };
}

/** The same, but both groups start inside the corridor, and fill it from wall to wall. */
export function packedCorridor() {
  const units = listOf(100, (index) => {
    const [x, y] = [1.3 * (index >> 2), 1.05 + 1.3 * (index % 4)];
    const [goalX, goalY] = [1.8 * Math.floor(index / 3), 1.2 + 1.8 * (index % 3)];
    return [walker(60 - x, y, 98 + goalX, goalY), walker(100 + x, y, 62 - goalX, goalY)];
  });
  return { grid: new Grid({ width: 160, height: 6 }), units: units.flat() };
}

/** Units of mixed radius and speed, sent round a wall to one point. */
export function gathering() {
  const grid = new Grid({ width: 100, height: 60 });
  addWall(grid, 45, 20, 3, 25);
  const random = new Random('gathering');
  const units = listOf(200, (index) => ({
    ...walker(5 + 1.6 * (index % 14), 18 + 1.6 * Math.floor(index / 14), 75, 30),
    radius: random.between(0.3, 0.7),
    speed: random.between(2, 4),
  }));
  return { grid, units };
}

export function crowdOf({ grid, units }, options) {
  const crowd = new Crowd(grid, options);
  for (const unit of units) {
    const mover = crowd.add(unit);
    if (unit.goal) mover.moveTo(unit.goal);
  }
  return crowd;
}
