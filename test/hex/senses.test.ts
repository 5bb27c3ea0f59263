import { cellsInRange, hasCellLineOfSight, HexGrid, visibleCells, type Point } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose } from '../support/assertions.js';
import { dijkstra } from '../support/dijkstra.js';
import { along, at, distance, pairsOf } from '../support/geometry.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { Model } from './model.js';

const opaqueIn = (model: Model) => model.withBorder().filter((cell) => model.grid.getCell(cell).opaque);

/** The share of a segment before it first touches an opaque cell anywhere but at its ends. */
function firstTouch(model: Model, from: Point, to: Point): number {
  const end = (1e-6 * model.cellSize) / distance(from, to);
  const touches = opaqueIn(model).map((cell) => model.clip(from, to, cell, 1e-11));
  return Math.min(
    ...touches.filter((shares) => shares && shares[1] > end && shares[0] < 1 - end).map(([start]) => start),
  );
}

test('sight is blocked by any touch, is the same both ways, and a ray hits just there', () => {
  forAll(seeds, { count: 200, mustSee: ['clear', 'hit', 'inside'] }, (seed, saw) => {
    const model = new Model(seed, { most: 8 });
    const { grid } = model;
    times(25, () => {
      const [from, to] = [model.anyPoint(true), model.anyPoint(true)];
      if (distance(from, to) < 1e-6) return;
      const share = firstTouch(model, from, to);
      const hit = grid.raycast(from, to);
      const answers = [grid.hasLineOfSight(from, to), grid.hasLineOfSight(to, from), !hit];
      ensure(
        answers.every((answer) => answer === (share === Infinity)),
        'all agree',
        from,
        to,
        answers,
      );
      saw(!hit ? 'clear' : hit.distance > 0 ? 'hit' : 'inside');
      if (!hit) return;
      ensure(
        distance(hit.point, along(from, to, share)) < 1e-6 * grid.cellSize,
        'the hit is right',
        from,
        to,
        hit,
      );
      ensureClose(hit.distance, distance(from, hit.point), 'the distance');
      ensureClose(distance(hit.normal, at(0, 0)), 1, 'the length of the normal');
      ensure(
        hit.normal.x * (to.x - from.x) + hit.normal.y * (to.y - from.y) < 1e-6,
        'it faces the ray',
        from,
        to,
        hit,
      );
      if (hit.distance > 1e-6) ensure(grid.hasLineOfSight(from, hit.point), 'the hit can be seen', from, to);
      model.edit();
    });
  });
});

test('a ray gives the normal of the face that it hits, however far it is aimed', () => {
  const grid = HexGrid.fromText('..#\n...', { cellSize: 2 });
  const from = grid.cellCenter(at(0, 0));
  expect(grid.raycast(from, at(1e308, from.y))).toEqual({
    point: at(4, from.y),
    normal: at(-1, 0),
    distance: 3,
  });
  const { normal } = grid.raycast(grid.cellCenter(at(1, 1)), grid.cellCenter(at(2, 0)));
  expect(distance(normal, at(-0.5, Math.sqrt(0.75)))).toBeLessThan(1e-12);
  expect(grid.raycast(at(-9, 0), at(0, 0))).toEqual({ point: at(-9, 0), normal: at(-1, 0), distance: 0 });
  expect([from, grid.cellCenter(at(2, 0))].map((point) => grid.hasLineOfSight(point, point))).toEqual([
    true,
    false,
  ]);
});

test('a field of view is sight between centres on floor, and has the walls that light falls on', () => {
  forAll(seeds, { count: 200, mustSee: ['hidden', 'lit wall', 'dark wall'] }, (seed, saw) => {
    const model = new Model(seed, { most: 16 });
    const { grid, random } = model;
    const [viewer, range] = [model.anyCell(), random.pick([undefined, undefined, 1, 3, 6.5, 7, 9])];
    const seen = visibleCells(grid, viewer, { range });
    const listed = new Set(seen.map((cell) => model.indexOf(cell)));
    expect([seen[0], listed.size, listed.has(-1)]).toEqual([viewer, seen.length, false]);
    if (grid.getCell(viewer).opaque) return expect(seen).toHaveLength(1);
    const eye = model.centreOf(viewer);
    for (const cell of model.cells) {
      const isListed = listed.has(model.indexOf(cell));
      if (model.stepsBetween(viewer, cell) > range) {
        ensure(!isListed, 'it is out of range', cell);
      } else if (!grid.getCell(cell).opaque) {
        if (!isListed) saw('hidden');
        ensure(
          isListed === grid.hasLineOfSight(eye, model.centreOf(cell)),
          'floor is as sight says',
          viewer,
          cell,
        );
      } else {
        const corners = model.cornersOf(cell);
        const isLit = (parts) =>
          pairsOf([...corners, corners[0]]).some(([a, b]) =>
            listOf(parts, (part) => along(a, b, (part + 0.5) / parts)).some((point) =>
              grid.hasLineOfSight(eye, point),
            ),
          );
        saw(isListed ? 'lit wall' : 'dark wall');
        ensure(
          isListed ? isLit(5) || isLit(3000) : !isLit(5),
          'a wall is listed if it is lit',
          viewer,
          cell,
          isListed,
        );
      }
    }
  });
});

test('a range of n steps on open ground is a hexagon of cells, for the eyes and the feet alike', () => {
  const grid = new HexGrid({ width: 41, height: 41, stagger: 'even' });
  for (const range of [0, 1, 7, 20]) {
    expect(visibleCells(grid, at(20, 20), { range })).toHaveLength(3 * range * (range + 1) + 1);
    expect(cellsInRange(grid, at(20, 20), range)).toHaveLength(3 * range * (range + 1) + 1);
  }
});

test('a line of cells holds the straight line, keeps to the map, and decides sight from cell to cell', () => {
  forAll(seeds, { count: 100, mustSee: ['true', 'false'] }, (seed, saw) => {
    const model = new Model(seed, { most: 12 });
    const { grid } = model;
    times(20, () => {
      const [from, to] = [model.anyCell(), model.anyCell()];
      const line = grid.cellLine(from, to);
      const steps = model.stepsBetween(from, to);
      expect([line[0], line.at(-1), line.length]).toEqual([from, to, steps + 1]);
      expect(grid.cellLine(to, from)).toEqual(line.toReversed());
      for (const [one, next] of pairsOf(line)) expect(model.stepsBetween(one, next)).toBe(1);
      line.forEach((cell, step) => {
        const point = along(model.centreOf(from), model.centreOf(to), steps && step / steps);
        const gapTo = (other) => distance(model.centreOf(other), point);
        ensure(model.indexOf(cell) >= 0, 'it is on the map', from, to, cell);
        ensure(gapTo(cell) <= grid.cellSize * (0.5 + 1e-9), 'it is on the line', from, to, cell);
      });
      const isClear = line.slice(1, -1).every((cell) => !grid.getCell(cell).opaque);
      saw(String(isClear));
      expect(hasCellLineOfSight(grid, from, to)).toBe(isClear);
    });
  });
});

test('sound takes the shortest way round walls, and counts those that a line goes through', () => {
  forAll(seeds, { count: 40, mustSee: ['round', 'unheard', '2 walls'] }, (seed, saw) => {
    const model = new Model(seed, { most: 6, walls: 0.25 });
    const { grid, random } = model;
    const isWall = (cell) => grid.getCell(cell).opaque && !grid.getCell(cell).walkable;
    const walls = model.withBorder().filter(isWall);
    const places = listOf(8, () => model.anyPoint()).filter((point) => !isWall(grid.cellAt(point)));
    if (places.length < 2) return;
    const juts = (corner) => walls.filter((cell) => model.clip(corner, corner, cell, 1e-7)).length === 1;
    const isOnFloor = (corner) =>
      model.cells.some((cell) => !isWall(cell) && model.clip(corner, corner, cell, 1e-7));
    const nodes = [
      ...places,
      ...walls
        .flatMap((cell) => model.cornersOf(cell))
        .filter(juts)
        .filter(isOnFloor),
    ];
    // Slipping along the seam between two walls is no way through.
    const isSeam = (a, b, cell) => {
      const [start, end] = model.clip(a, b, cell, 1e-9) ?? [0, 0];
      const inside = [0.1, 0.9].map((share) => along(a, b, start + share * (end - start)));
      return (end - start) * distance(a, b) > 1e-4 && !inside.every(isOnFloor);
    };
    const isClear = (a, b) => walls.every((cell) => !model.clip(a, b, cell, -1e-9) && !isSeam(a, b, cell));
    const lengths = dijkstra(nodes.length, 0, (node, visit) =>
      nodes.forEach(
        (other, index) => isClear(nodes[node], other) && visit(index, distance(nodes[node], other)),
      ),
    );
    const limit = random.pick([Infinity, 4.1 * grid.cellSize]);
    grid.acoustics.distancesFrom(places[0], places, limit).forEach((length, index) => {
      saw(
        length === Infinity
          ? 'unheard'
          : length > distance(places[0], places[index]) + 1e-6
            ? 'round'
            : 'straight',
      );
      ensureClose(
        Math.min(length, 1e9),
        lengths[index] <= limit ? Math.min(lengths[index], 1e9) : 1e9,
        'the length',
        1e-6,
      );
    });
    for (const to of places.slice(1)) {
      const inside = walls
        .map((cell) => model.clip(places[0], to, cell, 1e-10))
        .filter(Boolean)
        .sort((a, b) => a[0] - b[0]);
      const isThrough = (cell) => model.clip(places[0], to, cell, -1e-6);
      if (inside.length !== walls.filter(isThrough).length) continue;
      const count = inside.filter(([start], index) => index === 0 || start > inside[index - 1][1]).length;
      saw(`${count} walls`);
      expect(grid.acoustics.wallsBetween(places[0], to)).toBe(count);
    }
  });
});
