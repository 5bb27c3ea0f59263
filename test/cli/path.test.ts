import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { fixture, fixturePath } from '../fixtures/index.js';
import { expectBadInput, mapFile, polku, polkuJson } from './harness.js';

const maze = fixturePath('maze.txt');
const yard = fixturePath('yard.map');

describe('--json', () => {
  const ROOMS = 'S.....#.....\n......#.....\n..#.........\n............\n......#...G.\n......#.....\n';
  const find = (options = {}, layout = {}) =>
    Grid.fromText(ROOMS, layout).findCellPath({ x: 0, y: 0 }, { x: 10, y: 4 }, options);

  test("is findCellPath's result between S and G", async () => {
    const { code, stdout, stderr } = await polku('path', mapFile(ROOMS), '--json');
    expect({ code, stderr, path: JSON.parse(stdout) }).toEqual({ code: 0, stderr: '', path: find() });
  });

  test.each([
    ['--algorithm dijkstra', { algorithm: 'dijkstra' }],
    ['--algorithm astar --weight 0', { algorithm: 'astar', heuristicWeight: 0 }],
    ['--diagonals never', {}, { diagonals: 'never' }],
    ['--size 2', { size: 2 }],
    ['--stop-within 2.5', { stopWithin: 2.5 }],
    ['--max-cost 5 --partial', { maxCost: 5, partial: true }],
    ['--turns-only', { turnsOnly: true }],
  ])('follows %s', async (flags, options, layout = {}) => {
    expect(find(options, layout)).not.toEqual(find());
    expect(await polkuJson('path', mapFile(ROOMS), ...flags.split(' '))).toEqual(find(options, layout));
  });

  test('has a null cost where there is no path', async () => {
    const { code, stdout } = await polku('path', mapFile('S#G'), '--json');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'unreachable',
      reason: 'no-route',
      cells: [],
      cost: null,
    });
  });

  test('gains the trace with --explored', async () => {
    const { explored, ...path } = await polkuJson('path', maze, '--algorithm', 'astar', '--explored');
    expect(path).toEqual(await polkuJson('path', maze, '--algorithm', 'astar'));
    expect(explored[0]).toMatchObject({ x: 0, y: 0, state: 'closed', parent: -1, g: 0 });
  });
});

describe('the outcome', () => {
  test.each([
    ['', 0, /^Path from 0,0 to 6,2: cost 14, 14 steps/m],
    ['--from 6,2 --to 0,0', 1, /^No path from 6,2 to 0,0: no route/m],
    ['--from 6,2 --to 0,0 --partial', 1, /^Partial path from 6,2 to 4,0.* short of 0,0/m],
    ['--from 3,0', 1, /the start is blocked/],
    ['--to 3,0', 1, /the goal is blocked/],
    ['--from 1,3 --to 0,0 --snap 1', 0, /^Path from 0,3 to 0,0: cost 3,/m],
    ['--max-cost 13', 1, /not within --max-cost/],
    ['--to 0,0', 0, /cost 0, 0 steps/],
    ['--turns-only', 0, /14 steps.*\nTurns: 0,0 2,0 2,2 4,2 4,0 7,0 7,2 6,2\n/],
  ])('of "%s" has exit code %i', async (flags, code, message) => {
    expect(await polku('path', maze, ...flags.split(' ').filter(Boolean))).toEqual({
      code,
      stdout: expect.stringMatching(message),
      stderr: '',
    });
  });
});

describe('bad input', () => {
  test.each(['3', '3;4', '1.5,2', '1,2,3', 'a,b', '', '1,', '7,0', '0,5', '-1,0', '1e3,0'])(
    'the cell %j is refused with the flag and the range',
    async (cell) => {
      expectBadInput(
        await polku('path', yard, '--from', '0,0', '--to', cell),
        /--to .*x must be 0 to 6, and y 0 to 4/,
      );
    },
  );

  test('an end is needed unless the map marks exactly one', async () => {
    expectBadInput(await polku('path', yard, '--to', '1,0'), /--from x,y is needed/);
    expectBadInput(
      await polku('path', mapFile(fixture('maze.txt').replace('.', 'G'))),
      /--to x,y is needed.*exactly one G/,
    );
  });

  test.each([
    ['--size 0', /--size must be a whole number/],
    ['--size 1.5', /--size must be a whole number/],
    ['--snap -1', /--snap must be a number/],
    ['--weight 1,5', /--weight must be a number/],
    ['--max-cost 1e999', /--max-cost must be a number/],
    ['--algorithm best', /--algorithm.*auto, astar/],
    ['--diagonals yes', /--diagonals.*never/],
    ['--algorithm bfs --weight 2', /--weight is for A\*/],
    ['--scale 2', /Add --png/],
    ['--png path.jpg', /--png must be a file name that ends in \.png/],
  ])('%s', async (flags, message) => {
    expectBadInput(await polku('path', maze, ...flags.split(' ')), message);
  });
});
