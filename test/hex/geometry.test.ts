import { HexGrid } from 'polku';
import { expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at, distance, isInPolygon, pairsOf, side } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { pointsOf, randomShape } from '../support/shapes.js';
import { Model } from './model.js';

const PLAIN = { walls: 0, costs: false, oneWay: false, links: false };

test('cells lie where Tiled puts them', () => {
  const hexagon = { width: 14, height: 12, side: 6 };
  const pointy = new HexGrid({ width: 9, height: 9, hexagon });
  expect([at(0, 0), at(1, 1)].map((cell) => pointy.cellCenter(cell))).toEqual([at(7, 6), at(28, 15)]);
  expect(pointy.cellCorners(at(0, 0))).toEqual([
    at(14, 3),
    at(14, 9),
    at(7, 12),
    at(0, 9),
    at(0, 3),
    at(7, 0),
  ]);
  expect(pointy.cellNeighbors(at(1, 1))).toEqual([
    at(2, 1),
    at(2, 2),
    at(1, 2),
    at(0, 1),
    at(1, 0),
    at(2, 0),
  ]);
  const flat = new HexGrid({ width: 9, height: 9, hexagon, orientation: 'flat', stagger: 'even' });
  expect([at(0, 0), at(1, 1)].map((cell) => flat.cellCenter(cell))).toEqual([at(7, 12), at(17, 18)]);
  expect(flat.cellNeighbors(at(1, 1))).toEqual([at(2, 1), at(1, 2), at(0, 1), at(0, 0), at(1, 0), at(2, 0)]);
});

test('centres, corners, neighbours and distances agree with plain geometry', () => {
  forAll(seeds, { count: 150 }, (seed) => {
    const model = new Model(seed, PLAIN);
    const { grid } = model;
    for (const cell of model.withBorder()) {
      const [centre, corners] = [grid.cellCenter(cell), grid.cellCorners(cell)];
      ensure(distance(centre, model.centreOf(cell)) < 1e-9, 'the centre is right', cell);
      expect(grid.cellAt(centre)).toEqual(cell);
      for (const corner of model.cornersOf(cell))
        ensure(
          corners.some((other) => distance(corner, other) < 1e-9),
          'a corner is listed',
          cell,
        );
      ensure(
        pairsOf(corners).every(([a, b]) => side(a, b, centre) > 0),
        'corners go clockwise',
        cell,
      );
    }
    times(10, () => {
      const [point, from, to] = [model.anyPoint(true), model.anyCell(), model.anyCell()];
      ensure(model.clip(point, point, grid.cellAt(point), 1e-8), 'a point is in its cell', point);
      expect(grid.cellDistance(from, to)).toBe(model.stepsBetween(from, to));
      const around = model.around(from).filter((cell) => model.indexOf(cell) >= 0);
      expect(new Set(grid.cellNeighbors(from))).toEqual(new Set(around));
    });
    const steps = model
      .around(at(0, 0))
      .map((cell) => distance(model.centreOf(cell), model.centreOf(at(0, 0))));
    expect(grid.cellSize).toBeCloseTo(Math.max(...steps), 9);
  });
});

test('an obstacle covers the cells that it overlaps, and is within the rectangles of its change', () => {
  forAll(seeds, { count: 400, mustSee: ['box', 'circle', 'polygon', 'line'] }, (seed, saw) => {
    const model = new Model(seed, PLAIN);
    const { grid, random, cellSize } = model;
    const shape = randomShape(random, model as never, undefined, random.chance(0.3));
    const points = pointsOf(shape);
    const isFilled = shape.kind === 'box' || shape.kind === 'polygon';
    const edges = pairsOf(isFilled ? [...points, points[0]] : points);
    const radius = shape['radius'] ?? 0;
    const { revision } = grid;
    const id = grid.addObstacle(shape);
    const changes = grid.changesSince(revision);
    for (const cell of model.cells) {
      const gap = Math.min(...edges.map(([a, b]) => model.gapTo(a, b, cell)));
      const isInside = isFilled && isInPolygon(model.centreOf(cell), points);
      const isEntered = edges.some(([a, b]) => model.clip(a, b, cell, -1e-6));
      if (grid.getCell(cell).walkable) {
        ensure(
          !isInside && !isEntered && gap >= radius - 1e-6 * cellSize,
          'a free cell is clear',
          cell,
          shape,
        );
        continue;
      }
      saw(shape.kind);
      ensure(isInside || gap <= radius + 1e-8 * cellSize, 'a covered cell is reached', cell, shape);
      for (const { x, y } of model.cornersOf(cell)) {
        const holds = ({ left, top, right, bottom }) =>
          Math.min(x - left, right - x, y - top, bottom - y) > -1e-9;
        ensure(changes.some(holds), 'the change is told', cell);
      }
    }
    grid.removeObstacle(id);
    ensure(
      model.cells.every((cell) => grid.getCell(cell).walkable),
      'removal restores the ground',
    );
  });
});

test("a cell's own outline covers it alone, and a huge shape covers all", () => {
  forAll(seeds, { count: 60 }, (seed) => {
    const model = new Model(seed, PLAIN);
    const covered = () => model.cells.filter((cell) => !model.grid.getCell(cell).walkable);
    const cell = model.anyCell();
    const id = model.grid.addObstacle({ kind: 'polygon', points: model.cornersOf(cell) });
    expect(covered()).toEqual([cell]);
    model.grid.moveObstacle(id, { kind: 'circle', ...model.centreOf(cell), radius: 0 });
    expect(covered()).toEqual([cell]);
    model.grid.moveObstacle(id, { kind: 'circle', x: 0, y: 0, radius: 1e300 });
    expect(covered()).toEqual(model.cells);
    model.grid.moveObstacle(id, { kind: 'box', x: -1e12, y: -1e12, width: 1e13, height: 1e13 });
    expect(covered()).toEqual(model.cells);
    model.grid.moveObstacle(id, { kind: 'box', x: 1e300, y: 0, width: 5, height: 5 });
    expect(covered()).toEqual([]);
  });
});

test('a thin line never leaks, even along sides and through corners', () => {
  forAll(seeds, { count: 300, mustSee: ['parted'] }, (seed, saw) => {
    const model = new Model(seed, PLAIN);
    const corners = model.cornersOf(model.anyCell());
    const [a, b] = model.random.chance(0.5)
      ? [model.anyPoint(true), model.anyPoint(true)]
      : corners.slice(seed % 5);
    if (distance(a, b) < 1e-6) return;
    const far = (100 * model.cellSize) / distance(a, b);
    const points = [-far, far].map((share) => at(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)));
    model.grid.addObstacle({ kind: 'line', points });
    const start = model.anyCell();
    const reached = model.costsFrom(start);
    const sideOf = (cell) => Math.sign(side(a, b, model.centreOf(cell)));
    for (const cell of model.cells.filter((each) => sideOf(each) !== sideOf(start))) {
      saw('parted');
      ensure(reached[model.indexOf(cell)] === Infinity, 'the far side is cut off', cell, points);
    }
  });
});

test('text may be spaced out to look staggered, and a matrix reads as for a Grid', () => {
  const legend = { '~': { costFactor: 3 }, 2: { costFactor: 3 } };
  const grids = [
    HexGrid.fromText('. # .\r\n ~ . #\r\n', { legend }),
    HexGrid.fromText('.#.\n~.#', { legend }),
    HexGrid.fromMatrix(
      [
        [0, 1, 0],
        [2, 0, 1],
      ],
      { legend },
    ),
  ];
  for (const grid of grids) {
    expect(grid).toMatchObject({ width: 3, height: 2, cellSize: 1, orientation: 'pointy', stagger: 'odd' });
    expect(grid.findCellPath(at(0, 0), at(2, 0)).cost).toBe(5);
  }
});

test('misuse is refused by name', () => {
  const make = (options) => () => new HexGrid({ width: 3, height: 3, ...options });
  const hexagon = { width: 4, height: 6, side: 5 };
  expectMisuse(make({ orientation: 'y' }), ['orientation', 'pointy']);
  expectMisuse(make({ stagger: 1 }), ['stagger']);
  expectMisuse(make({ cellSize: 0 }), ['cellSize']);
  expectMisuse(make({ diagonals: 'never' }), ['diagonals']);
  expectMisuse(make({ cellSize: 2, hexagon }), ['cellSize', 'hexagon']);
  expectMisuse(make({ hexagon, orientation: 'flat' }), ['hexagon.side', 'width']);
  expectMisuse(make({ hexagon: { ...hexagon, height: 900 } }), ['hexagon.height']);
  expectMisuse(make({ width: 70_000 }), ['too large'], 'too-large');
  const grid = make({})();
  expectMisuse(() => grid.cellDistance(at(0, 0), at(0.5, 0)), ['to.x']);
  expectMisuse(() => grid.setCell(at(3, 0), {}), ['(3, 0)'], 'out-of-bounds');
  expectMisuse(() => grid.findCellPath(at(0, 0), at(1, 1), { size: 2 }), ['size', 'radius']);
  expectMisuse(() => grid.startCellSearch(at(0, 0), at(1, 1), { diagonalCost: 1 }), ['diagonalCost']);
});
