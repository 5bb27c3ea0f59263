import { Grid } from 'polku';
import { expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { sketch } from '../support/sketch.js';

test('a search in slices reads options that are the getters of a class', () => {
  class Unit {
    #size = 2;
    get size() {
      return this.#size;
    }
    get radius() {
      return this.#size / 2;
    }
  }
  const { grid } = sketch('..#../...../..#..');
  expect(grid.startSearch(at(1, 1), at(4, 1), new Unit()).step(Infinity).reason).toBe('no-route');
  expect(grid.startCellSearch(at(0, 0), at(3, 0), new Unit()).step(Infinity).reason).toBe('no-route');
});

test('each kind of query ignores the options of the other, so that one object can serve both', () => {
  const { grid, start, goal } = sketch('S..G');
  const forCells = { size: 3, blockedCells: new Set([at(1, 0)]) };
  expect(grid.findPath(start, goal, forCells).status).toBe('found');
  expect(grid.startSearch(start, goal, forCells).step(Infinity).status).toBe('found');
  expect(grid.findCellPath(start, goal, { radius: 3 }).status).toBe('found');
});

test('a factor that could overflow a cost is refused, and the largest allowed gives a finite one', () => {
  const { grid, start, goal } = sketch('SxxG', { legend: { x: { costFactor: 1e100 } } });
  expectMisuse(() => grid.setCell(start, { costFactor: 1e308 }), ['costFactor', '1e100']);
  expect(grid.findCellPath(start, goal).cost).toBe(2e100);
  expect(grid.findPath(at(0.5, 0.5), at(3.5, 0.5)).cost / 1e100).toBeCloseTo(2);
});

test('a bad legend entry is named by its character', () => {
  expectMisuse(() => Grid.fromText('..', { legend: { '~': { costFactor: 0 } } }), ['legend["~"].costFactor']);
});
