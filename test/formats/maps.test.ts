import { PolkuError } from 'polku';
import { bakeGrid } from 'polku';
import { describe, expect, test } from 'vitest';
import { readMovingAiMap } from '../../src/formats/moving-ai-map.js';
import { readTextLevel } from '../../src/formats/plain/drawn.js';
import { fixture, SAVED_FORMS } from '../fixtures/index.js';

function wallsOf(grid) {
  const symbol = (x, y) => (grid.getCell({ x, y }).walkable === false ? '#' : '.');
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(x, y)).join(''),
  );
}

describe('readMovingAiMap', () => {
  const yard = fixture('yard.map');
  const walls = ['...#...', '.#.#...', '.#.....', '.#####.', '....#..'];

  test('reads . G S as floor and @ O T W as walls', () => {
    expect(wallsOf(readMovingAiMap(yard))).toEqual(walls);
  });

  test('passes the layout on', () => {
    expect(readMovingAiMap(yard, { diagonals: 'never', cellSize: 16 })).toMatchObject({
      diagonals: 'never',
      cellSize: 16,
    });
  });

  test('takes the header in any order and case', () => {
    expect(
      wallsOf(readMovingAiMap(yard.replace('height 5\nwidth 7\nmap', 'Width 7\nHEIGHT 5\nMap'))),
    ).toEqual(walls);
  });

  test.each(SAVED_FORMS)('reads a file with %s', (_, save) => {
    expect(wallsOf(readMovingAiMap(save(yard)))).toEqual(walls);
  });

  test.each([
    ['.T.....', '.T....', /^Line 7 has 6 cells, but the header says 7\. Make/],
    ['.T.....', '.T......', /^Line 7 has 8 cells, but the header says 7/],
    ['.T.....', '.T.#...', /^Line 7 has an unknown character, "#", at cell 3,2/],
    ['.T.....', '.T.🌲...', /^Line 7 has an unknown character, "🌲", at cell 3,2/],
    ['....@..\n', '', /^The file ends at line 8, before row 5 of 5.*cut off/],
    ['....@..\n', '....', /^Line 9 has 4 cells.*cut off/],
    ['....@..\n', '....@..\n\n.......\n', /^Line 11 is a row too many/],
    ['height 5', 'height 0', /^Line 2 has "0" as the height/],
    ['width 7', 'width 7.5', /^Line 3 has "7.5" as the width/],
    ['width 7', 'height 5', /^Line 3 is "height 5", where the "width" line should be/],
    ['map\n', '', /^Line 4 .* where the "map" line should be/],
    ['octile', 'hex', /^Line 1 is "type hex"/],
    [yard, '\n', /^The file is empty/],
  ])('names the line and the cause when %j becomes %j', (good, bad, message) => {
    expect(() => readMovingAiMap(yard.replace(good, bad))).toThrow(message);
  });

  test('says that a file is cut off, wherever the cut falls', () => {
    for (let length = 1; length < yard.trimEnd().length; length++) {
      expect(() => readMovingAiMap(yard.slice(0, length)), `after ${length} characters`).toThrow(/cut off/);
    }
  });

  test('refuses a size past the limit from the header alone', () => {
    const read = () => readMovingAiMap('type octile\nheight 900000\nwidth 800000\nmap\n');
    expect(read).toThrow(PolkuError);
    expect(read).toThrow(
      expect.objectContaining({
        code: 'too-large',
        message: expect.stringMatching(/^Line 2: .*800000×900000/),
      }),
    );
  });
});

describe('readTextLevel', () => {
  const maze = fixture('maze.txt');

  test.each([['LF', (text) => text], ...SAVED_FORMS])(
    'reads walls, one-way cells and ends with %s',
    (_, save) => {
      const level = readTextLevel(save(maze));
      const grid = bakeGrid(level);
      expect(wallsOf(grid)).toEqual(['...#....', '.#.#.##.', '.#...#..', '.#####..']);
      expect(grid.getCell({ x: 3, y: 2 }).oneWay).toBe('east');
      expect(level.objects.map((object) => grid.cellAt(object))).toEqual([
        { x: 0, y: 0 },
        { x: 6, y: 2 },
      ]);
    },
  );

  test('does not choose between two starts, or invent a goal', () => {
    expect(readTextLevel('S.\n.S').objects).toEqual([]);
  });

  test.each([
    ['\n...\n..\n...\n', /^Line 3 has 2 cells, but the first row has 3\. Make/],
    ['...\n.', /^Line 2 has 1 cell, .*cut off/],
    ['...\n. .\n', /^Line 2 has an unknown character, " ", at cell 1,1/],
    ['...\n\n...\n', /^Line 2 is blank/],
    [' \n', /^The file is empty/],
  ])('names the line and the cause in %j', (text, message) => {
    expect(() => readTextLevel(text)).toThrow(message);
  });

  test('refuses a map past the size limit', () => {
    expect(() => readTextLevel('.'.repeat(70_000))).toThrow(/^Line 1: .*too large/);
  });
});
