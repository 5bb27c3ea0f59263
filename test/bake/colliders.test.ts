import fc from 'fast-check';
import { gridFromColliders, Random } from 'polku';
import { expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { layouts } from '../support/maps.js';
import { BAD_SHAPES, expectMisuse } from '../support/misuse.js';
import { Model } from '../support/model.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { coverageOf, randomShape } from '../support/shapes.js';
import { mapCells, wallsOf } from '../support/sketch.js';

const strip = (x, width, layer) => ({ kind: 'box', x, y: 0, width, height: 1, layer });
const bake = (colliders, rules) => gridFromColliders(colliders, { width: 4, height: 1, ...rules });
const factorsOf = (grid) => mapCells(grid, (cell) => grid.getCell(cell).costFactor)[0];

test('each cell is solid if a solid layer covers it, and otherwise has the highest cost that does', () => {
  const settings = fc.record({ seed: seeds, layout: layouts });
  forAll(settings, { count: 100, mustSee: ['wall', 'overlap', 'cheap'] }, ({ seed, layout }, saw) => {
    const random = new Random(seed);
    const options = { width: 14, height: 11, ...layout };
    const model = new Model(options);
    const costs = { mud: 4, grass: 1.5, lawn: 1, road: 0.5 };
    const layers = [undefined, 'wall', 'trigger', ...Object.keys(costs)];
    const solid = random.pick([undefined, [], ['wall'], ['wall', 'mud']]);
    const margin = random.pick([0, 0.7, -0.3]) * layout.cellSize;
    const colliders = listOf(8, () => ({ ...randomShape(random, model), layer: random.pick(layers) }));
    const grid = gridFromColliders(colliders, { ...options, solid, costs, margin });

    const isSolid = ({ layer }) => (solid ? solid.includes(layer) : !(layer in costs));
    const walls = colliders.filter(isSolid).map((collider) => coverageOf(model, collider, margin));
    const grounds = colliders
      .filter(({ layer }) => layer in costs)
      .map((collider) => ({ factor: costs[collider.layer], verdictOn: coverageOf(model, collider) }));
    for (const cell of model.cells) {
      const { walkable, costFactor } = grid.getCell(cell);
      const verdicts = walls.map((verdictOn) => verdictOn(cell));
      if (!verdicts.includes('either'))
        ensure(walkable !== verdicts.includes('yes'), 'the walls are right at', cell);
      if (!walkable) saw('wall');
      if (!walkable || grounds.some(({ verdictOn }) => verdictOn(cell) === 'either')) continue;
      const factors = grounds
        .filter(({ verdictOn }) => verdictOn(cell) === 'yes')
        .map(({ factor }) => factor);
      ensure(
        costFactor === (factors.length > 0 ? Math.max(...factors) : 1),
        'the highest wins',
        cell,
        factors,
      );
      if (new Set(factors).size > 1) saw('overlap');
      if (costFactor < 1) saw('cheap');
    }
  });
});

test('by default, whatever has no cost is solid', () => {
  const grid = bake([strip(0, 1), strip(1, 1, 'crate'), strip(2, 1, 'mud')], { costs: { mud: 3 } });
  expect(wallsOf(grid)).toBe('##..');
  expect(factorsOf(grid).slice(2)).toEqual([3, 1]);
});

test('once the solid layers are named, the others do nothing', () => {
  expect(wallsOf(bake([strip(0, 1), strip(1, 1, 'crate'), strip(2, 1, 'wall')], { solid: ['wall'] }))).toBe(
    '..#.',
  );
});

test('the order of colliders does not matter, and a margin does not spread a cost', () => {
  const colliders = [strip(0, 2, 'mud'), strip(1, 2, 'road')];
  const rules = { costs: { mud: 3, road: 0.5 }, margin: 2 };
  expect(factorsOf(bake(colliders, rules))).toEqual([3, 3, 0.5, 1]);
  expect(factorsOf(bake(colliders.reverse(), rules))).toEqual([3, 3, 0.5, 1]);
});

test('a layer may have the name of a property of Object', () => {
  expect(wallsOf(bake([strip(0, 1, 'constructor')], { costs: {} }))).toBe('#...');
});

test('baked walls are ground, which can be searched and edited', () => {
  const grid = bake([strip(1, 1), strip(2, 1, 'road')], { costs: { road: 0.5 }, diagonals: 'never' });
  expect(grid.diagonals).toBe('never');
  expect(grid.findCellPath(at(0, 0), at(3, 0)).reason).toBe('no-route');
  grid.setCell(at(1, 0), {});
  expect(grid.findCellPath(at(0, 0), at(3, 0)).cost).toBe(2.5);
});

test.each([...BAD_SHAPES, ['layer', strip(0, 1, 8)]])(
  'a collider with a bad %s is named: %j',
  (field, collider) => {
    expectMisuse(() => bake([strip(0, 1), collider]), [`colliders[1].${field}`]);
  },
);

test.each([
  ['colliders', () => bake(strip(0, 1))],
  ['options', () => gridFromColliders([])],
  ['width', () => bake([], { width: 0 })],
  ['solid', () => bake([], { solid: 'wall' })],
  ['solid[0]', () => bake([], { solid: [1] })],
  ['costs', () => bake([], { costs: 2 })],
  ['costs.mud', () => bake([], { costs: { mud: 0 } })],
  ['costs.mud', () => bake([], { costs: { mud: Infinity } })],
  ['margin', () => bake([], { margin: NaN })],
])('a bad %s is rejected', (name, action) => {
  expectMisuse(action, [name]);
});
