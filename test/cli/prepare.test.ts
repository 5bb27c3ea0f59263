import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rooms } from '../grid/prepared/rooms.js';
import { at } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { expectBadInput, polku, polkuJson, scratch } from './harness.js';

const grid = rooms();
const ROOMS = listOf(64, (y) =>
  listOf(64, (x) => (grid.getCell(at(x, y)).walkable ? '.' : '#')).join(''),
).join('\n');

test('bake --prepare saves a grid whose paths need no search', async () => {
  const file = scratch({ 'rooms.txt': ROOMS });
  expect(await polku('bake', file('rooms.txt'), '--prepare', '--out', file('rooms.polku'))).toMatchObject({
    code: 0,
    stderr: '',
  });
  const pathIn = (name) => polkuJson('path', file(name), '--from', '1,1', '--to', '62,62');
  const { cost } = await pathIn('rooms.txt');
  expect(await pathIn('rooms.polku')).toMatchObject({ cost: expect.closeTo(cost, 9), expanded: 1 });
});

test('it says so if there is nothing to gain', async () => {
  const file = scratch({ 'rock.txt': '##\n##' });
  expect((await polku('bake', file('rock.txt'), '--prepare', '--out', file('rock.polku'))).stderr).toMatch(
    /No index/,
  );
});

test.each([
  ['a.tmx', [], /Tiled map cannot hold what --prepare/],
  ['a.polku', ['--space', 'navmesh'], /only for a grid of squares.*navmesh/],
])('it refuses %s with %j', async (out, flags, message) => {
  const file = scratch({ 'rooms.txt': ROOMS });
  expectBadInput(await polku('bake', file('rooms.txt'), '--prepare', '--out', file(out), ...flags), message);
  expect(existsSync(file(out))).toBe(false);
});
