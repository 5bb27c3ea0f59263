import { Grid, PolkuError } from 'polku';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { WALL } from '../support/model.js';
import { mapCells, wallsOf } from '../support/sketch.js';

const layout = { cellSize: 8, origin: at(1, 2), diagonals: 'never' };

function expectBadMap(action, pattern) {
  const error = errorOf(action);
  expect(error).toBeInstanceOf(PolkuError);
  expect(error).toMatchObject({ code: 'invalid-map', message: expect.stringMatching(pattern) });
}

describe('fromText', () => {
  test.each([
    ['plain lines', '..#\n#..'],
    ['a last newline', '..#\n#..\n'],
    ['CRLF', '..#\r\n#..\r\n'],
    ['CR', '..#\r#..'],
    ['a byte order mark', '\ufeff..#\n#..'],
    ['indentation and blank lines at the ends', '\n\n    ..#\n\t#..  \n  \n'],
    ['S and G', 'S.#\n#.G'],
  ])('reads %s', (_, text) => {
    expect(wallsOf(Grid.fromText(text))).toBe('..#/#..');
  });

  test('reads arrows as one-way cells', () => {
    const grid = Grid.fromText('>v<^.');
    expect(mapCells(grid, (cell) => grid.getCell(cell).oneWay)).toEqual([
      ['east', 'south', 'west', 'north', undefined],
    ]);
  });

  test('takes a layout', () => {
    expect(Grid.fromText('...\n...', layout)).toMatchObject({ ...layout, width: 3, height: 2 });
  });

  test('takes a legend, which adds to the built-in meanings and overrides them', () => {
    const grid = Grid.fromText('~#.G', { legend: { '~': { area: 'water', costFactor: 3 }, G: WALL } });
    expect(wallsOf(grid)).toBe('.#.#');
    expect(grid.getCell(at(0, 0))).toMatchObject({ area: 'water', costFactor: 3 });
  });

  test('keeps spaces if the legend has them', () => {
    expect(wallsOf(Grid.fromText('\ufeff # \r\n   \r\n', { legend: { ' ': {} } }))).toBe('.#./...');
  });

  test('counts an emoji as one cell', () => {
    expect(wallsOf(Grid.fromText('.🌲.\n...', { legend: { '🌲': WALL } }))).toBe('.#./...');
  });

  test.each([
    ['a short row', '...\n...\n..', /line 3 has 2 .* 3/i],
    ['a long row', '...\r\n....', /line 2 has 4 .* 3/i],
    ['a ragged row after blank lines', '\n\n...\n.', /line 4 /i],
    ['a blank line in the middle', '...\n\n...', /line 2 /i],
    ['an unknown character', '\n...\n..?', /line 3 .*"\?".* 2, ?1/i],
    ['no text', '', /empty/],
    ['only white space', ' \n\t\n', /empty/],
  ])('names the cause and place of %s', (_, text, pattern) => {
    expectBadMap(() => Grid.fromText(text), pattern);
  });
});

describe('fromMatrix', () => {
  test('reads rows[y][x], where any number but 0 is a wall', () => {
    expect(
      wallsOf(
        Grid.fromMatrix([
          [0, 0, 1],
          [-1, 0, 7.5],
        ]),
      ),
    ).toBe('..#/#.#');
  });

  test('reads typed arrays, and takes a layout', () => {
    const grid = Grid.fromMatrix([Uint8Array.of(0, 1), Float32Array.of(1, 0)], layout);
    expect(wallsOf(grid)).toBe('.#/#.');
    expect(grid).toMatchObject(layout);
  });

  test('takes a legend', () => {
    const grid = Grid.fromMatrix([[0, 1, 2, 3]], { legend: { 0: WALL, 1: {}, 2: { costFactor: 2 } } });
    expect(wallsOf(grid)).toBe('#..#');
    expect(grid.getCell(at(2, 0)).costFactor).toBe(2);
  });

  test.each([
    ['a ragged row', [[0, 0], [0, 0], [0]], /row 2 has 1 .* 2/i],
    ['no rows', [], /empty/],
    ['empty rows', [[], []], /empty/],
  ])('names the cause and place of %s', (_, rows, pattern) => {
    expectBadMap(() => Grid.fromMatrix(rows), pattern);
  });
});
