import { Crowd, Follower, traceCellSearch } from 'polku';
import {
  boundsOf,
  drawCrowd,
  drawMover,
  drawPath,
  drawSearch,
  drawSpace,
  renderCanvas,
  renderSvg,
  Trail,
} from 'polku/debug';
import { test } from 'vitest';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { sketch } from '../support/sketch.js';

const { grid, start, goal } = sketch('S..G');
const search = traceCellSearch(grid, start, goal);
const newHero = (): Follower => new Follower(grid, { position: at(0.5, 0.5) });
const layer = { name: 'mine', kind: 'circles', color: 'red', size: 1, items: [] };
const wrong = (value: unknown): never => value as never;

test.each<[string, string, () => unknown]>([
  ['space', 'WaypointGraph', () => drawSpace(wrong(undefined))],
  ['overlay', '"yes"', () => drawSpace(grid, { overlay: wrong('yes') })],
  ['areaColors.mud', '255', () => drawSpace(grid, { areaColors: { mud: wrong(255) } })],
  ['path', 'findPath', () => drawPath(wrong({}))],
  ['path[1].x', 'NaN', () => drawPath([at(0, 0), at(NaN, 0)])],
  ['grid', 'undefined', () => drawPath(grid.findCellPath(start, goal))],
  ['radius', '-1', () => drawPath([], { radius: -1 })],
  ['search', 'traceSearch', () => drawSearch(wrong(grid.startCellSearch(start, goal)))],
  ['grid', 'undefined', () => drawSearch(search, { inCells: true })],
  ['label', '"cost"', () => drawSearch(search, { label: wrong('cost') })],
  ['mover', 'Follower', () => drawMover(wrong(new Crowd(grid)))],
  ['trail', 'this mover', () => drawMover(newHero(), new Trail(newHero()))],
  ['crowd', 'Crowd', () => drawCrowd(wrong(newHero()))],
  ['capacity', '0', () => new Trail(newHero(), { capacity: 0 })],
  ['drawing', 'a list', () => boundsOf(wrong(grid))],
  ['drawing[0]', '[...a, ...b]', () => renderSvg(wrong([drawSpace(grid)]))],
  ['drawing[0].kind', '"stars"', () => renderSvg([wrong({ ...layer, kind: 'stars' })])],
  ['drawing[0].items[0].y', 'NaN', () => renderSvg([wrong({ ...layer, items: [at(0, NaN)] })])],
  ['view.width', '0', () => renderSvg([], { view: { x: 0, y: 0, width: 0, height: 1 } })],
  ['scale', '-2', () => renderSvg([], { scale: -2 })],
  ['context', "getContext('2d')", () => renderCanvas(wrong(null), [])],
])('a bad %s is refused, with %s in the message', (name, hint, action) => {
  expectMisuse(action, [name, hint]);
});
