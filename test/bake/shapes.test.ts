import fc from 'fast-check';
import { Grid, gridFromColliders, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at, isInPolygon, pairsOf, pointToSegment } from '../support/geometry.js';
import { layouts } from '../support/maps.js';
import { Model } from '../support/model.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { coverageOf, randomShape, SHAPE_KINDS } from '../support/shapes.js';
import { wallsOf } from '../support/sketch.js';

const SIZE = { width: 14, height: 11 };
const settings = fc.record({ seed: seeds, layout: layouts });

function checkCovered(grid, model, shape, margin, saw) {
  const verdictOn = coverageOf(model, shape, margin);
  for (const cell of model.cells) {
    const verdict = verdictOn(cell);
    const wrong = grid.getCell(cell).walkable ? 'yes' : 'no';
    ensure(verdict !== wrong, `the answer to "is it covered?" is ${verdict}`, { cell, shape, margin });
    saw(verdict);
  }
}

function drawn(shape, margin = 0) {
  return wallsOf(gridFromColliders([shape], { width: 4, height: 3, margin }));
}

describe.each(SHAPE_KINDS)('a %s', (kind) => {
  const mustSee = ['yes', 'no'];

  test('covers the cells that it overlaps, and none that it only touches', () => {
    forAll(settings, { count: 100, mustSee }, ({ seed, layout }, saw) => {
      const random = new Random(seed);
      const model = new Model({ ...SIZE, ...layout });
      const shape = randomShape(random, model, kind, random.chance(0.5));
      model.grid.addObstacle(shape);
      checkCovered(model.grid, model, shape, 0, saw);
      expect(wallsOf(gridFromColliders([shape], { ...SIZE, ...layout }))).toBe(wallsOf(model.grid));
    });
  });

  test.each([
    ['above', [0.2, 0.5, 1, 2.3]],
    ['below', [-0.1, -0.3, -0.5, -4]],
  ])('is baked with a margin %s 0', (_, margins) => {
    forAll(settings, { count: 60, mustSee }, ({ seed, layout }, saw) => {
      const random = new Random(seed);
      const model = new Model({ ...SIZE, ...layout });
      const margin = random.pick(margins) * layout.cellSize;
      const shape = randomShape(random, model, kind, margin > 0 && random.chance(0.5));
      checkCovered(gridFromColliders([shape], { ...SIZE, ...layout, margin }), model, shape, margin, saw);
    });
  });
});

test('a fence of thin lines never leaks, even to a unit that squeezes between corners', () => {
  forAll(settings, { count: 200, mustSee: ['fenced'] }, ({ seed, layout }, saw) => {
    const random = new Random(seed);
    const options = { width: 16, height: 16, ...layout, diagonals: 'always' };
    const model = new Model(options);
    // Lines along the edges of cells and through their corners are the ones that leak.
    const pitch = random.pick([1, 1, 0.5, 0.001]);
    const count = random.pick([4, 4, 5, 8]);
    const [turn, size] = [random.pick([0, Math.PI / 4, random.next()]), random.between(4, 7)];
    const isRegular = random.chance(0.5);
    const posts = listOf(count, (index) => {
      const angle = turn + (2 * Math.PI * index) / count;
      const reach = isRegular ? size : random.between(3, 7);
      return at(
        ...[Math.cos(angle), Math.sin(angle)].map((part) => Math.round((8 + reach * part) / pitch) * pitch),
      );
    });
    const ring = [...posts, posts[0]];
    const chains = random.chance(0.5) ? [ring] : pairsOf(ring);
    const lines = chains.map((chain) => ({ kind: 'line', points: chain.map((post) => model.toWorld(post)) }));
    const grid = gridFromColliders(lines, {
      ...options,
      margin: random.pick([0, 0, -0.3, -2]) * layout.cellSize,
    });

    const middleOf = ({ x, y }) => at(x + 0.5, y + 0.5);
    const open = model.cells.filter((cell) => grid.getCell(cell).walkable);
    const isInside = (cell) => isInPolygon(middleOf(cell), posts);
    for (const cell of open.filter(isInside)) {
      ensure(
        grid.findCellPath(cell, at(0, 0)).status === 'unreachable',
        'there is no way out from',
        cell,
        posts,
      );
      saw('fenced');
    }
    const isFarOff = (cell) => pairsOf(ring).every(([a, b]) => pointToSegment(middleOf(cell), a, b) > 0.71);
    ensure(
      model.cells.filter(isFarOff).every((cell) => open.includes(cell)),
      'the fence is thin',
      posts,
    );
  });
});

describe('worked examples', () => {
  const box = { kind: 'box', x: 1, y: 1, width: 2, height: 1 };

  test('a box on cell edges takes only the cells inside them', () => {
    expect(drawn(box)).toBe('..../.##./....');
  });

  test('a box turns clockwise about its centre', () => {
    const plank = { kind: 'box', x: -0.5, y: 1.45, width: 4, height: 0.1 };
    expect(drawn({ ...plank, rotation: Math.PI / 2 })).toBe('.#../.#../.#..');
    expect(drawn({ ...plank, rotation: Math.PI / 4 })).toBe('##../###./.##.');
  });

  test('a concave polygon leaves its hollow open', () => {
    const corners = [at(0, 0), at(1, 0), at(1, 2), at(3, 2), at(3, 0), at(4, 0), at(4, 3), at(0, 3)];
    expect(drawn({ kind: 'polygon', points: corners })).toBe('#..#/#..#/####');
  });

  test('a shape smaller than a cell takes that cell', () => {
    expect(drawn({ kind: 'circle', x: 2.1, y: 0.9, radius: 0.01 })).toBe('..#./..../....');
  });

  test('a huge shape takes the whole map', () => {
    expect(drawn({ kind: 'circle', x: 0, y: 0, radius: 1e9 })).toBe('####/####/####');
    expect(drawn({ kind: 'box', x: -1e12, y: -1e12, width: 2e12, height: 2e12 })).toBe('####/####/####');
  });

  test('a margin takes the cells that are nearer than it', () => {
    expect(drawn({ ...box, x: 0, y: 0, width: 1 }, 1)).toBe('##../##../....');
    expect(drawn({ ...box, x: 0, y: 0, width: 1 }, 1.1)).toBe('###./###./##..');
  });

  test('a negative margin spares the cells that are barely overlapped', () => {
    const wide = { ...box, x: 0.8, width: 2.6 };
    expect([0, -0.3, -9].map((margin) => drawn(wide, margin).split('/')[1])).toEqual([
      '####',
      '.###',
      '.##.',
    ]);
  });

  test('a negative margin opens no seam between two boxes that meet in the middle of a cell', () => {
    const halves = [0, 1.5].map((x) => ({ kind: 'box', x, y: 0, width: 1.5, height: 1 }));
    expect(wallsOf(gridFromColliders(halves, { width: 3, height: 1, margin: -5 }))).toBe('###');
  });

  test('a box with no width is a thin wall', () => {
    const grid = new Grid({ width: 4, height: 3, diagonals: 'always' });
    grid.addObstacle({ kind: 'box', x: 2, y: 0, width: 0, height: 3 });
    expect(grid.findCellPath(at(0, 1), at(3, 1)).reason).toBe('no-route');
  });
});
