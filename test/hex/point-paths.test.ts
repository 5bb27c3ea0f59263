import { findPathAway, findPathToNearest, HexGrid, loadSpace, saveSpace, type Path } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { along, at, distance, pairsOf, pointToSegment, side } from '../support/geometry.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { Model } from './model.js';

/** That a disc fits along each leg, and that the cost is that of the ground under it. */
function ensureOpen(model: Model, path: Path, { radius = 0, areaCosts = undefined }) {
  let [least, most] = [0, 0];
  for (const point of path.points)
    ensure(model.fits(point, point, radius, areaCosts), 'the disc fits', point);
  pairsOf(path.points).forEach(([from, to], index) => {
    const link = model.links.get(path.links.find((each) => each.index === index)?.id);
    if (link) return void ([least, most] = [least + link.cost, most + link.cost]);
    ensure(model.fits(from, to, radius, areaCosts), 'a leg is open', from, to);
    const open = model.cells.filter((cell) => model.factorOf(cell, areaCosts) < Infinity);
    // A run along a side may be priced by either cell.
    const costWith = (margin) =>
      open.reduce((sum, cell) => {
        const [start, end] = model.clip(from, to, cell, margin) ?? [0, 0];
        return sum + (end - start) * distance(from, to) * model.factorOf(cell, areaCosts);
      }, 0);
    [least, most] = [least + costWith(-1e-8), most + costWith(1e-8)];
    for (const cell of open.filter((each) => model.grid.getCell(each).oneWay)) {
      const [start] = model.clip(from, to, cell, -1e-6) ?? [0];
      if (start === 0 || model.clip(from, from, cell, 1e-6)) continue;
      const entry = along(from, to, model.clip(from, to, cell)[0]);
      const isWayIn = (other) => model.mayEnter(other, cell) && model.clip(entry, entry, other, 1e-6);
      ensure(model.around(cell).some(isWayIn), 'a one-way cell is entered rightly', from, to, cell);
    }
  });
  if (path.points.length > 0)
    ensure(isAtMost(least, path.cost) && isAtMost(path.cost, most), 'the cost is true', path, least, most);
}

function forTrips(settings, check) {
  forAll(seeds, settings, (seed, saw) => {
    const model = new Model(seed, settings.map);
    const { grid, random } = model;
    const radius = random.pick([0, 0, 0.1, 0.28, 0.35, 0.5, 0.7, 1.2]) * grid.cellSize;
    times(4, () => {
      const options = { radius, areaCosts: model.anyAreaCosts() };
      check({ model, grid, random, from: model.anyPoint(true), to: model.anyPoint(true), options, saw });
      times(random.pick([0, 1, 4]), () => model.edit());
    });
  });
}

test('a disc can travel its whole path, whose cost is true, and smoothing never makes it dearer', () => {
  const mustSee = ['wide', 'link', 'partial', 'smoothed'];
  forTrips({ count: 250, mustSee }, ({ model, grid, random, from, to, options, saw }) => {
    const extra = random.pick([
      {},
      { partial: true },
      { stopWithin: 1.7 * grid.cellSize },
      { algorithm: 'greedy' },
    ]);
    const all = { ...options, ...extra, snap: 3 * grid.cellSize };
    const [path, rough] = [true, false].map((smooth) => grid.findPath(from, to, { ...all, smooth }));
    expect(grid.isReachable(from, to, all)).toBe(path.status === 'found');
    expect(rough.status).toBe(path.status);
    for (const each of [path, rough]) ensureOpen(model, each, options);
    if (path.status === 'unreachable') return;
    if (!extra.stopWithin) ensure(isAtMost(path.cost, rough.cost), 'smoothing does no harm', path, rough);
    if (path.points.length > 2 && options.radius > 0.5 * grid.cellSize) saw('wide');
    saw(path.links.length > 0 ? 'link' : path.points.length < rough.points.length ? 'smoothed' : path.status);
  });
});

test("a point's route is the cheapest over the centres, and a disc's is as cheap as Dijkstra's", () => {
  forTrips({ count: 200, mustSee: ['found'] }, ({ model, grid, options, saw }) => {
    const { areaCosts } = options;
    const cells = [model.anyCell(), model.anyCell()];
    const [from, to] = cells.map((cell) => grid.cellCenter(cell));
    const price = (a, b) =>
      (distance(model.centreOf(a), model.centreOf(b)) *
        (model.factorOf(a, areaCosts) + model.factorOf(b, areaCosts))) /
      2;
    const best = model.costsFrom(cells[0], { areaCosts, price })[model.indexOf(cells[1])];
    const path = grid.findPath(from, to, { areaCosts, smooth: false });
    saw(path.status);
    ensureClose(Math.min(path.cost, 1e9), Math.min(best, 1e9), 'the cost');
    for (const point of path.points) expect(point).toEqual(grid.cellCenter(grid.cellAt(point)));
    const [fast, plain] = ['auto', 'dijkstra'].map((algorithm) =>
      grid.findPath(from, to, { ...options, algorithm, smooth: false }),
    );
    ensureClose(Math.min(fast.cost, 1e9), Math.min(plain.cost, 1e9), "the disc's cost");
  });
});

test('maxCost is kept, and the nearest goal and a flight are open paths', () => {
  forTrips({ count: 100, mustSee: ['max-cost'] }, ({ model, grid, from, to, options, saw }) => {
    const all = { ...options, snap: 2 * grid.cellSize };
    const short = grid.findPath(from, to, { ...all, maxCost: 3 * grid.cellSize, partial: true });
    saw(short.reason);
    ensure(
      short.points.length === 0 || isAtMost(short.cost, 3 * grid.cellSize),
      'it is within the limit',
      short,
    );
    const nearest = findPathToNearest(grid, from, [to, model.anyPoint(), model.anyPoint()], all);
    expect(nearest.status === 'found' || !grid.isReachable(from, to, all)).toBe(true);
    for (const path of [short, nearest, findPathAway(grid, from, to, 4 * grid.cellSize, all)])
      ensureOpen(model, path, options);
  });
});

test('nearest gives a place where the unit stands, and for a point the very nearest', () => {
  forTrips({ count: 150, mustSee: ['moved'] }, ({ model, grid, random, from, options, saw }) => {
    const point = random.chance(0.3)
      ? model.toWorld(at(random.between(-9, 20), random.between(-9, 20)))
      : from;
    const open = model.cells.filter((cell) => model.factorOf(cell, options.areaCosts) < Infinity);
    const spot = grid.nearest(point, options);
    const centres = open
      .map((cell) => model.centreOf(cell))
      .sort((a, b) => distance(a, point) - distance(b, point));
    const roomy = centres.find((centre) =>
      model.fits(centre, centre, options.radius * 1.001, options.areaCosts),
    );
    if (!spot) return expect(roomy).toBeUndefined();
    if (distance(spot, point) > 0) saw('moved');
    ensure(model.fits(spot, spot, options.radius, options.areaCosts), 'the disc fits', spot);
    expect(grid.findPath(spot, spot, options).status).toBe('found');
    const gaps = options.radius
      ? [roomy ? distance(roomy, point) : Infinity]
      : open.map((cell) => model.gapTo(point, point, cell));
    ensure(
      distance(spot, point) <= Math.min(...gaps) + 1e-5 * grid.cellSize,
      'it is near enough',
      point,
      spot,
    );
  });
});

test('answers depend on the map alone, and not on earlier queries or edits', () => {
  forTrips(
    { count: 40, map: { most: 50, walls: 0.1 }, mustSee: ['found'] },
    ({ model, grid, from, to, options, saw }) => {
      const all = { ...options, snap: 2 * grid.cellSize, partial: true };
      grid.findPath(to, model.anyPoint(), { ...all, radius: options.radius * 0.99 });
      const copy = loadSpace(saveSpace(grid)) as HexGrid;
      const path = grid.findPath(from, to, all);
      saw(path.status);
      expect(copy.findPath(from, to, all)).toStrictEqual(path);
      expect(saveSpace(copy)).toEqual(saveSpace(grid));
    },
  );
});

test.each([
  [1, 0.288, 0.29],
  [2, 0.72, 0.73],
  [3, 1.15, 1.16],
])('a corridor of %i rows passes a radius of %f, and not %f', (rows, fitting, stuck) => {
  const row = (y) => `......${(y >= 3 && y < 3 + rows ? '.' : '#').repeat(5)}......`;
  const grid = HexGrid.fromText(listOf(9, row).join('\n'));
  const passes = (radius) =>
    grid.isReachable(grid.cellCenter(at(2, 4)), grid.cellCenter(at(14, 4)), { radius });
  expect([0, fitting / 2, fitting, stuck, 1e300].map(passes)).toEqual([true, true, true, false, false]);
});

test('hexagons with no side can still be walked in all six directions', () => {
  const grid = HexGrid.fromText('###\n...\n###', { hexagon: { width: 8, height: 4, side: 0 } });
  const [from, to] = [at(0, 1), at(2, 1)].map((cell) => grid.cellCenter(cell));
  expect(grid.findPath(from, to)).toMatchObject({ points: [from, to], cost: 16 });
});

test('movers are given every face near them, and the true cost of a run', () => {
  forTrips({ count: 80, map: { oneWay: false } }, ({ model, grid, options }) => {
    const [from, to] = [model.anyPoint(), model.anyPoint()];
    const walls = grid.wallsFor(options);
    expect(
      walls.runCost(from, to) < Infinity ||
        !model.fits(from, to, options.radius + 1e-5 * grid.cellSize, options.areaCosts),
    ).toBe(true);
    expect(
      walls.runCost(from, to) === Infinity || model.fits(from, to, options.radius, options.areaCosts),
    ).toBe(true);
    const numbers = [];
    const range = 1.5 * grid.cellSize;
    const faces = listOf(walls.gather(from, range, numbers) / 4, (face) =>
      [0, 2].map((end) => at(numbers[4 * face + end], numbers[4 * face + end + 1])),
    );
    const isOpen = (cell) => model.factorOf(cell, options.areaCosts) < Infinity;
    for (const wall of model.withBorder().filter((cell) => !isOpen(cell))) {
      for (const floor of model.around(wall).filter(isOpen)) {
        const middle = along(model.centreOf(wall), model.centreOf(floor), 0.5);
        const isIt = ([a, b]) => pointToSegment(middle, a, b) < 1e-9 && side(a, b, model.centreOf(wall)) > 0;
        ensure(
          distance(middle, from) > range || faces.some(isIt),
          'a face is listed, clockwise',
          wall,
          floor,
        );
      }
    }
  });
});
