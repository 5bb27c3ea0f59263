import { HexGrid, prepareGrid, saveSpace } from 'polku';
import { expect, test } from 'vitest';
import { ACROSS, rooms } from '../grid/prepared/rooms.js';
import { at } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { poolOf, useThreads } from './harness.js';

useThreads();

test.each([false, true])('a worker builds the index that prepareGrid does (mud: %s)', async (isMuddy) => {
  const [grid, own] = [rooms({ isMuddy }), rooms({ isMuddy })];
  expect(await poolOf(grid, 1).prepareGrid()).toEqual(prepareGrid(own));
  expect(Buffer.from(saveSpace(grid)).equals(saveSpace(own))).toBe(true);
});

test('every worker gets the index, and keeps it when the whole map is sent again', async () => {
  const grid = rooms();
  const pool = poolOf(grid, 2);
  const expectOwnAnswers = async () =>
    expect(await Promise.all(listOf(6, () => pool.findCellPath(...ACROSS)))).toEqual(
      Array(6).fill(grid.findCellPath(...ACROSS)),
    );
  await expectOwnAnswers();
  prepareGrid(grid);
  await expectOwnAnswers();
  for (let count = 0; count < 2000; count++) grid.setCell(at(1, 1), {});
  await expectOwnAnswers();
  expect(grid.findCellPath(...ACROSS).expanded).toBe(1);
});

test('an edit made while a worker prepares is not missed', async () => {
  const grid = rooms();
  const pool = poolOf(grid, 1);
  await pool.findCellPath(...ACROSS);
  const preparing = pool.prepareGrid();
  const link = grid.addCellLink(...ACROSS, { cost: 3 });
  expect((await preparing).method).toBe('labels');
  expect([grid.findCellPath(...ACROSS).cost, (await pool.findCellPath(...ACROSS)).cost]).toEqual([3, 3]);
  grid.removeLink(link);
  expect((await pool.findCellPath(...ACROSS)).expanded).toBe(1);
});

test('a pool of another kind of space refuses', async () => {
  await expect(poolOf(new HexGrid({ width: 3, height: 3 }), 1).prepareGrid()).rejects.toMatchObject({
    code: 'invalid-argument',
  });
});
