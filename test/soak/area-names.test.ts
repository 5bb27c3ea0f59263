import { Grid, HexGrid, loadSpace, Random, saveSpace, WaypointGraph } from 'polku';
import { describe, expect, test } from 'vitest';
import { MIRRORS } from '../../src/workers/mirrors.js';
import { forAll, listOf, seeds, times } from '../support/property.js';

const SIDE = 5;
const CELLS = listOf(SIDE * SIDE, (cell) => ({ x: cell % SIDE, y: Math.floor(cell / SIDE) }));
const OFF_THE_MAP = { x: -50, y: -50 };

describe.each([Grid, HexGrid].map((Space) => [Space.name, Space]))('a %s', (_, Space) => {
  const create = () => new Space({ width: SIDE, height: SIDE });
  const dotOn = (grid, cell) => ({ kind: 'box', ...grid.cellCenter(cell), width: 0.1, height: 0.1 });

  test('takes more area names than it can hold at once, and its saved form does not grow', () => {
    const grid = create();
    const burn = (index) => {
      grid.setCell(CELLS[0], { area: `ash ${index}` });
      if (index % 100 === 0)
        grid.removeObstacle(grid.addObstacle(dotOn(grid, CELLS[0]), { area: `fire ${index}` }));
    };
    times(10, burn);
    const early = saveSpace(grid).length;
    times(66_000, burn);
    expect(grid.getCell(CELLS[0]).area).toBe('ash 65999');
    expect(saveSpace(grid).length).toBeLessThan(early + 20);
  });

  test('keeps every name that is in use, even out of sight, as do its restored and mirrored copies', () => {
    forAll(seeds, { count: 6, mustSee: ['hidden', 'off the map', 'patch'] }, (seed, saw) => {
      const random = new Random(seed);
      const grid = create();
      const mirror = MIRRORS.find((each) => each.serves(grid));
      const nextUpdate = mirror.feed(grid);
      let [restored, mirrored] = [create(), undefined];
      const onBoth = (edit) => [grid, restored].map(edit)[0];
      const areaByCell = new Map();
      const obstacles = [];
      const anyPlace = () => (random.chance(0.3) ? OFF_THE_MAP : random.pick(CELLS.slice(0, 4)));
      const areaAt = (cell) =>
        obstacles.findLast((obstacle) => obstacle.cell === cell)?.area ?? areaByCell.get(cell);

      times(100, () => {
        const area = `zone ${random.integer(0, 40)}`;
        const obstacle = obstacles.length > 0 && random.pick(obstacles);
        const cell = anyPlace();
        if (random.chance(0.5) && cell !== OFF_THE_MAP) {
          onBoth((each) => each.setCell(cell, { area }));
          areaByCell.set(cell, area);
          if (areaAt(cell) !== area) saw('hidden');
        } else if (obstacles.length < 3) {
          obstacles.push({ cell, area, id: onBoth((each) => each.addObstacle(dotOn(each, cell), { area })) });
        } else if (random.chance(0.5)) {
          if (obstacle.cell === OFF_THE_MAP) saw('off the map');
          onBoth((each) => each.moveObstacle(obstacle.id, dotOn(each, cell)));
          obstacle.cell = cell;
        } else {
          onBoth((each) => each.removeObstacle(obstacle.id));
          obstacles.splice(obstacles.indexOf(obstacle), 1);
        }
        if (!random.chance(0.2)) return;

        if (mirrored) saw('patch');
        mirrored = mirror.apply(mirrored, structuredClone(nextUpdate()));
        expect(saveSpace(restored).join()).toBe(saveSpace(grid).join());
        for (const copy of [grid, restored, mirrored]) {
          expect(CELLS.map((each) => copy.getCell(each).area)).toEqual(CELLS.map(areaAt));
          for (const goal of CELLS.slice(0, 4)) {
            for (const shunned of [area, areaAt(goal) ?? area]) {
              const { reason } = copy.findCellPath(CELLS.at(-1), goal, {
                areaCosts: { [shunned]: Infinity },
              });
              expect(reason === 'goal-blocked').toBe(areaAt(goal) === shunned);
            }
          }
        }
        restored = loadSpace(saveSpace(grid));
      });
      expect(grid.board.cells.areaByName.size).toBeLessThanOrEqual(4 + 3 + 1);
    });
  });
});

test('a waypoint graph forgets an area with its last edge, and prices only the areas that it has', () => {
  const graph = new WaypointGraph();
  ['a', 'b', 'c'].forEach((id, x) => graph.addWaypoint(id, { x, y: 0 }));
  graph.connect('a', 'b', { area: 'road' });
  times(1000, (index) => {
    graph.connect('b', 'c', { area: index % 3 ? `toll ${index}` : 'road' });
    const areaCosts = { road: 2, [`toll ${index}`]: 5, [`toll ${index - 1}`]: Infinity };
    expect(graph.findRoute('a', 'c', { areaCosts }).cost).toBe(index % 3 ? 7 : 4);
  });
  expect(graph.edges().map(({ area }) => area)).toEqual(['road', 'road']);
  expect(graph.atlas.network.prices.areaNames.length).toBeLessThanOrEqual(3);
});
