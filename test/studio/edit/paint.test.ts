import fc from 'fast-check';
import { bakeGrid, createLevel, levelCellToWorld } from 'polku';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blankLevel } from '../../../studio/edit/blank-level.js';
import { contains } from '../../../studio/edit/geometry.js';
import { latticeOf } from '../../../studio/edit/lattice.js';
import { Painting } from '../../../studio/edit/paint/painting.js';
import { Stamp } from '../../../studio/edit/paint/stamp.js';
import { grown } from '../../../studio/picture/boxes.js';
import { nextUndo, onChange, undo } from '../../../studio/project/store.js';
import { tileLayer } from '../../bake/levels.js';
import { at } from '../../support/geometry.js';
import { bake, ERASER, FLOOR, LAYOUTS, MUD, open, sketch, stateOf, stroke } from './projects.js';
import { throughTiled, tiledLevel, WALL } from './projects.js';

const SIDE = 24;
const blank = (layout) =>
  open(tiledLevel([tileLayer('Ground', Array(SIDE).fill('1'.repeat(SIDE)).join('/'))], { layout }));
const cell = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });
const paintedOf = ({ level }) =>
  [...level.layers.at(-1).values].flatMap((value, index) =>
    value ? at(index % SIDE, Math.floor(index / SIDE)) : [],
  );

function fill(project, ink, from) {
  const painting = new Painting(project, ink);
  painting.fill(levelCellToWorld(project.level, from));
  painting.commit();
}

describe.each(LAYOUTS)('on a $kind level', (layout) => {
  test('the fastest stroke can be walked along without a diagonal step', () => {
    const inner = fc.record({
      x: fc.integer({ min: 2, max: SIDE - 3 }),
      y: fc.integer({ min: 2, max: SIDE - 3 }),
    });
    const property = fc.property(inner, inner, (from, to) => {
      const project = blank(layout);
      project.rules = { solid: ['Ground'], diagonals: 'never' };
      stroke(project, FLOOR, [from, to]);
      const [start, goal] = [from, to].map((end) => levelCellToWorld(project.level, end));
      expect(bake(project).findPath(start, goal).status).toBe('found');
      expect(paintedOf(project).length).toBeLessThanOrEqual(
        1 + 2 * Math.abs(from.x - to.x) + 2 * Math.abs(from.y - to.y),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a wide stroke is the same as a dab at each step, and the areas shown hold it', () => {
    let areas = [];
    onTestFinished(onChange(({ area }) => area && areas.push(grown(area, 1e-6))));
    const property = fc.property(cell, cell, fc.integer({ min: 1, max: 9 }), (from, to, size) => {
      const dabbed = blank(layout);
      for (const step of [from, ...latticeOf(dabbed.level).walk(from, to)])
        stroke(dabbed, WALL, [step], size);
      const dragged = blank(layout);
      areas = [];
      stroke(dragged, WALL, [from, to], size);
      expect(paintedOf(dragged)).toEqual(paintedOf(dabbed));
      const corners = paintedOf(dragged).flatMap((each) => latticeOf(dragged.level).outline(each));
      expect(corners.filter((corner) => !areas.slice(0, -1).some((area) => contains(area, corner)))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 2, numRuns: 20 });
  });

  test('a fill reaches just the cells that a unit could', () => {
    const project = blank(layout);
    project.rules = { diagonals: 'never' };
    stroke(project, WALL, [at(3, 3), at(20, 5), at(17, 20), at(4, 18), at(3, 3)]);
    const [grid, walls] = [bake(project), paintedOf(project).length];
    const centreOf = (each) => levelCellToWorld(project.level, each);
    const all = Array.from({ length: SIDE * SIDE }, (_, index) => at(index % SIDE, Math.floor(index / SIDE)));
    const reachable = all.filter((each) => grid.isReachable(centreOf(at(10, 10)), centreOf(each)));
    fill(project, MUD, at(10, 10));
    const rows = sketch(project).split('/');
    expect(all.filter(({ x, y }) => rows[y][x] === '3')).toEqual(reachable);
    expect(reachable.length).toBeLessThan(all.length - walls - 100);
  });

  test('paint comes back from Tiled', async () => {
    const project = blank(layout);
    project.level.layers[0].name = 'Walls';
    stroke(project, FLOOR, [at(2, 2), at(20, 20)], 5);
    stroke(project, MUD, [at(20, 2), at(2, 20)], 3);
    stroke(project, WALL, [at(4, 4)]);
    expect(new Set(sketch(project))).toEqual(new Set('#.3/'));
    expect(sketch({ level: await throughTiled(project.level) })).toBe(sketch(project));
  });
});

test.each([
  ['orthogonal', [1, 4, 9, 12, 21]],
  ['hexagonal', [1, 7, 7, 19, 19]],
])('%s brushes of sizes 1 to 5 cover %j cells', (layout, counts) => {
  const level = blankLevel({ width: SIDE, height: SIDE, cellSize: 16, layout, filling: 'floor' });
  const covered = (size) => new Stamp(latticeOf(level), size).printAt(at(5, 5)).cells.length;
  expect([1, 2, 3, 4, 5].map(covered)).toEqual(counts);
});

test('a level of values is painted on its own ground, and a cost leaves walls standing', () => {
  const project = open(
    blankLevel({ width: 5, height: 4, cellSize: 1, layout: 'orthogonal', filling: 'room' }),
  );
  stroke(project, ERASER, [at(0, 1)]);
  stroke(project, MUD, [at(0, 2), at(9, 2)]);
  const painting = new Painting(project, WALL);
  painting.rectangle(at(2.5, 2.9), at(2.1, -7));
  painting.commit();
  expect(sketch(project)).toBe('#####/..#.#/#3#3#/#####');
  expect(project.level.layers.map(({ name }) => name)).toEqual(['ground']);
  expect(bakeGrid(project.level).getCell(at(1, 2)).area).toBe('mud');
});

test('over art, floor opens a wall and keeps its tile, and the eraser brings it back', () => {
  const project = open(tiledLevel([tileLayer('Walls', '111.')]));
  stroke(project, FLOOR, [at(0, 0), at(1, 0)]);
  stroke(project, MUD, [at(1, 0), at(3, 0)]);
  expect(sketch(project)).toBe('.3#3');
  stroke(project, ERASER, [at(0, 0)]);
  expect(sketch(project)).toBe('#3#3');
  const [walls, paint] = project.level.layers;
  expect([[...walls.tiles], paint.name, paint.values[0]]).toEqual([[1, 1, 1, 0], 'Paint', 0]);
  expect(paint.legend.map(({ value }) => value)).not.toContain(0);
});

test('a stroke that is cancelled, or changes nothing, leaves no trace', () => {
  const project = blank(LAYOUTS[0]);
  const before = stateOf(project);
  const painting = new Painting(project, MUD);
  painting.brushTo(at(40, 40), new Stamp(latticeOf(project.level), 3));
  painting.cancel();
  stroke(project, ERASER, [at(1, 1), at(9, 9)]);
  stroke(project, WALL, [at(-9, 1), at(-9, 9)]);
  expect(stateOf(project)).toStrictEqual(before);
  expect(nextUndo.value).toBeUndefined();
});

test('a stroke whose project is replaced is taken back, and stays out of the new history', () => {
  const project = blank(LAYOUTS[0]);
  const before = stateOf(project);
  const painting = new Painting(project, WALL);
  painting.fill(at(1, 1));
  blank(LAYOUTS[0]);
  painting.commit();
  expect([stateOf(project), nextUndo.value]).toStrictEqual([before, undefined]);
});

test('a legend that fills a byte gets room for more', () => {
  const legend = Array.from({ length: 256 }, (_, value) => ({ value, name: '', surface: {} }));
  const project = open(createLevel({ width: 2, height: 1, values: Uint8Array.of(255, 7), legend }));
  const before = stateOf(project);
  stroke(project, WALL, [at(1, 0)]);
  expect([sketch(project), ...project.level.layers[0].values]).toEqual(['.#', 255, 256]);
  undo();
  expect(stateOf(project)).toStrictEqual(before);
});

test('a wall is painted with another value where a rule from a file has opened the usual one', () => {
  for (const rules of [{ costs: { 1: 5 } }, { open: ['wall'] }]) {
    const project = open(createLevel({ width: 2, height: 1, values: Uint8Array.of(0, 0) }), { rules });
    stroke(project, WALL, [at(0, 0)]);
    expect(sketch(project)).toBe('#.');
  }
});

test.each(['orthogonal', 'isometric', 'hexagonal'])(
  'a new %s level comes back from Tiled',
  async (layout) => {
    for (const cellSize of [1, 15, 32]) {
      const level = blankLevel({ width: 4, height: 3, cellSize, layout, filling: 'room' });
      expect(sketch({ level: await throughTiled(level) })).toBe('####/#..#/####');
    }
  },
);
