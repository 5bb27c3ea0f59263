import { bakeGrid, createLevel, Random } from 'polku';
import { generateCave, measureLevel } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { cellsOf, floorOf, islandSizesOf } from './cave-oracle.js';

/** Each symbol becomes a square of `scale` cells a side. */
function levelOf(picture, scale = 1) {
  const rows = picture.trim().split(/[\s/]+/);
  const [width, height] = [rows[0].length * scale, rows.length * scale];
  const symbols = listOf(
    width * height,
    (cell) => rows[Math.floor(cell / width / scale)][Math.floor((cell % width) / scale)],
  );
  const objects = Object.entries({ start: symbols.indexOf('S'), exit: symbols.indexOf('G') })
    .filter(([, cell]) => cell >= 0)
    .map(([type, cell]) => ({ type, x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 }));
  return createLevel({
    width,
    height,
    values: Uint8Array.from(symbols, (symbol) => Number(symbol === '#')),
    objects,
  });
}

const DRAWINGS = [
  ['a corridor', '.......', 2, 0],
  ['a bend', '..../###./###./###.', 2, 0],
  ['a cross', '##.##/##.##/...../##.##/##.##', 4, 0],
  ['a ring', '..../.##./....', 0, 1],
  ['a ring with a notch', '....#/.##../....#', 0, 1],
  ['a ring with a tail', '....##/.##.../....##', 1, 1],
  ['an eight', '...../.#.#./.....', 0, 2],
  ['walls that meet at a corner', '..../.#../..#./....', 0, 1],
  ['a hall', '...../...../...../...../.....', 0, 0],
  ['two rooms', '...#.../......./...#...', 2, 0],
  ['a room off a ring', '...##.../.#....../...##...', 1, 1],
  [
    'a maze',
    `.....#...
     .###.#.##
     .#.......
     .#.###.#.
     ...#...#.`,
    3,
    1,
  ],
];

describe('dead ends and loops', () => {
  it.each(DRAWINGS)('of %s are the same however wide it is drawn', (_, picture, deadEnds, loops) => {
    for (const scale of [1, 2, 3, 4, 7])
      expect(measureLevel(levelOf(picture, scale)), `at ${scale}`).toMatchObject({ deadEnds, loops });
  });

  it('of a cave leave out the bumps in its walls', () => {
    const cave = levelOf(`
      ####..###.##########
      ##.........######..#
      #...........###.....
      #....###.....##....#
      ....#####.........##
      #....###.....##..###
      #...........########
      ##....#....#########
      ###...##.###########
      ####...#############
      ###....#############
      ###...##############
      ####..##############`);
    expect(measureLevel(cave)).toMatchObject({ deadEnds: 2, loops: 1 });
  });

  it('can ignore pillars', () => {
    const rooms = levelOf('.....#...../.#.#.#...../.........../.#.#.#...../.....#.....');
    expect(measureLevel(rooms).loops).toBe(4);
    expect(measureLevel(rooms, { minIsland: 2 })).toMatchObject({ loops: 0, deadEnds: 2 });
  });

  it('of any maze are its cells with one way out, and its spare passages', () => {
    forAll(seeds, { count: 100, mustSee: ['loops', 'none'] }, (seed, saw) => {
      const random = new Random(seed);
      const side = 2 * random.integer(2, 9) + 1;
      const values = new Uint8Array(side * side).fill(1);
      let loops = 0;
      for (let y = 1; y < side; y += 2) {
        for (let x = 1; x < side; x += 2) {
          const ways = random
            .shuffle([x > 1 && -1, y > 1 && -side].filter(Boolean))
            .slice(0, random.chance(0.1) ? 2 : 1);
          for (const way of [0, ...ways]) values[y * side + x + way] = 0;
          if (ways.length === 2) loops++;
        }
      }
      saw(loops ? 'loops' : 'none');
      const deadEnds = values.filter(
        (value, cell) => !value && [1, -1, side, -side].filter((way) => !values[cell + way]).length === 1,
      ).length;
      expect(measureLevel(createLevel({ width: side, height: side, values }))).toMatchObject({
        deadEnds,
        loops,
      });
    });
  });
});

describe('the other measures', () => {
  it.each([
    ['S#G/...', 4],
    ['S#G', 0],
    ['..S...', 3],
    ['.G....', 4],
    ['..#....', 3],
    ['#.#', 0],
  ])('give the route of %s', (picture, steps) => {
    expect(measureLevel(levelOf(picture)).routeLength).toBe(steps);
  });

  it('are of the floor that the start is on', () => {
    expect(measureLevel(levelOf('S#.../.#.#./##...'))).toMatchObject({ loops: 0, floor: 2 / 15 });
    expect(Object.values(measureLevel(levelOf('##')))).toEqual([0, 0, 0, 0, 0]);
  });

  it('tell halls from wide corridors', () => {
    expect([4, 5].map((scale) => measureLevel(levelOf('.../.#./...', scale)).openness)).toEqual([0, 1]);
    expect(measureLevel(levelOf('...###/....../...###'), { openSide: 3 }).openness).toBe(9 / 12);
  });

  it('follow rules and world units', () => {
    const level = createLevel({
      width: 4,
      height: 2,
      cellSize: 16,
      origin: { x: 100, y: 0 },
      values: Uint8Array.of(0, 2, 0, 0, 0, 0, 0, 0),
      legend: [
        { value: 0, name: 'floor', surface: {} },
        { value: 2, name: 'lava', surface: {} },
      ],
      objects: [
        { type: 'start', x: 108, y: 8 },
        { type: 'exit', x: 156, y: 8 },
      ],
    });
    expect(measureLevel(level).routeLength).toBe(3);
    expect(measureLevel(level, { rules: { solid: ['lava'] } }).routeLength).toBe(5);
    expectMisuse(() => measureLevel(level, { openSide: 0 }), ['openSide']);
  });

  it('match plain oracles on caves', () => {
    times(20, (seed) => {
      const cave = generateCave({ seed, width: 40, height: 30, generations: seed % 5, minIsland: 0 });
      const grid = bakeGrid(cave, { diagonals: 'never' });
      const open = new Set();
      cellsOf(cave).forEach((_, corner) => {
        const square = listOf(9, (index) => corner + (index % 3) + 40 * Math.floor(index / 3));
        if (square.every((cell) => cellsOf(cave)[cell] === 0)) for (const cell of square) open.add(cell);
      });
      expect(measureLevel(cave, { openSide: 3 })).toMatchObject({
        routeLength: grid.findCellPath(...cave.objects.map((end) => grid.cellAt(end))).cost,
        loops: islandSizesOf(cave).length,
        openness: open.size / floorOf(cave),
        floor: floorOf(cave) / 1200,
      });
    });
  });
});
