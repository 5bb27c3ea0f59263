import { generateTiles, Random } from 'polku/generate';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { countPieces, entryRows, expectPlayable, floorRows, nameRows } from './level-cells.js';

const windowsOf = (rows, across, down, wraps) =>
  listOf(wraps ? rows.length : Math.max(rows.length - down + 1, 0), (top) =>
    listOf(wraps ? rows[0].length : Math.max(rows[0].length - across + 1, 0), (left) =>
      listOf(down, (y) =>
        listOf(across, (x) => rows[(top + y) % rows.length][(left + x) % rows[0].length]),
      ).join(),
    ),
  ).flat();

/** Tries every map, and holds the generator to the answer. */
function expectAsBruteForce(settings, tiles, fitsRules, saw) {
  const { width, height, fixed, connected } = settings;
  const isValid = (rows) => {
    if (!fixed.every(({ x, y, tile }) => rows[y][x] === tile) || !fitsRules(rows)) return false;
    const floor = rows.map((row) => row.map((name) => name !== 'wall'));
    return !connected || (countPieces(floor) === 1 && floor.flat().filter(Boolean).length > 1);
  };
  const mapOf = (code) =>
    listOf(height, (y) =>
      listOf(width, (x) => tiles[Math.floor(code / tiles.length ** (y * width + x)) % tiles.length]),
    );
  const exists = listOf(tiles.length ** (width * height), (code) => code).some((code) =>
    isValid(mapOf(code)),
  );
  saw(`${exists} ${connected}`);
  if (exists) expect(isValid(nameRows(generateTiles(settings)))).toBe(true);
  else expectMisuse(() => generateTiles(settings), ['impossible'], 'unsatisfiable');
}

const mustSee = ['true true', 'true false', 'false true', 'false false'];
const tinyMap = (random, [width, height], names) => ({
  seed: random.next(),
  width,
  height,
  wrap: random.chance(0.3),
  connected: random.chance(0.6),
  fixed: listOf(random.integer(0, 2), () => ({
    x: random.integer(0, width - 1),
    y: random.integer(0, height - 1),
    tile: random.pick(names),
  })),
});

test('pairs give a map exactly when brute force finds one', () => {
  const names = ['a', 'b', 'wall'];
  const tiles = names.map((name) => ({ name, walkable: name !== 'wall' }));
  forAll(seeds, { count: 300, mustSee }, (seed, saw) => {
    const random = new Random(seed);
    const [across, down] = listOf(2, () =>
      names.flatMap((one) => names.map((other) => [one, other])).filter(() => random.chance(0.5)),
    );
    const settings = {
      ...tinyMap(
        random,
        random.pick([
          [3, 2],
          [2, 3],
          [1, 5],
          [6, 1],
          [2, 2],
        ]),
        names,
      ),
      tiles,
      pairs: { across, down },
    };
    const fits = (rows) =>
      windowsOf(rows, 2, 1, settings.wrap).every((pair) => across.map(String).includes(pair)) &&
      windowsOf(rows, 1, 2, settings.wrap).every((pair) => down.map(String).includes(pair));
    expectAsBruteForce(settings, names, fits, saw);
  });
});

test('overlapping patterns give a map exactly when brute force finds one', () => {
  const names = ['floor', 'wall'];
  forAll(seeds, { count: 120, mustSee }, (seed, saw) => {
    const random = new Random(seed);
    const sample = listOf(4, (y) => listOf(4, (x) => (x === 0 && y < 2 ? y : random.integer(0, 1))));
    const [patternSize, wrapSample] = [random.integer(2, 3), random.chance(0.5)];
    const settings = {
      ...tinyMap(
        random,
        random.pick([
          [3, 3],
          [3, 3],
          [4, 3],
        ]),
        names,
      ),
      sample,
      patternSize,
      wrapSample,
    };
    const known = new Set(
      windowsOf(
        sample.map((row) => row.map((value) => names[value])),
        patternSize,
        patternSize,
        wrapSample,
      ),
    );
    const fits = (rows) =>
      windowsOf(rows, patternSize, patternSize, settings.wrap).every((each) => known.has(each));
    expectAsBruteForce(settings, names, fits, saw);
  });
});

test('a large map that needs repairs keeps to its sample, and is playable', () => {
  const sample = ['#########', '#...#####', '#.#.#oo##', '#....oo##', '###.#####', '###.#####'];
  const known = new Set(
    windowsOf(
      sample.map((row) => [...row]),
      2,
      2,
      false,
    ),
  );
  const tiles = [{ name: '#', walkable: false }, { name: '.' }];
  times(5, (seed) => {
    const level = generateTiles({
      seed,
      width: 64,
      height: 64,
      sample: sample.join('\r\n  '),
      tiles,
      patternSize: 2,
    });
    expectPlayable(level);
    expect(windowsOf(nameRows(level), 2, 2, false).filter((each) => !known.has(each))).toEqual([]);
  });
});

test('neighbours are learnt in the orientations that are asked for, and numbers keep their values', () => {
  const settings = {
    seed: 1,
    width: 3,
    height: 3,
    sample: [
      [7, 9],
      [7, 9],
    ],
    patternSize: 1,
  };
  expectMisuse(() => generateTiles(settings), ['impossible'], 'unsatisfiable');
  const { values } = generateTiles({ ...settings, mirror: true, fixed: [{ x: 0, y: 0, tile: '9' }] })
    .layers[0];
  expect([...values]).toEqual([9, 7, 9, 9, 7, 9, 9, 7, 9]);
});

test('patterns are learnt from every turn and mirror image that is asked for, and no other', () => {
  const sample = ['......', '......', '..ab..', '..c...', '......', '......'].map((row) => [...row]);
  const turned = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
  const turns = [sample];
  while (turns.length < 4) turns.push(turned(turns.at(-1)));
  const withMirrors = (views) => views.flatMap((rows) => [rows, rows.map((row) => row.toReversed())]);
  for (const [flags, views] of [
    [{ rotate: true }, turns],
    [{ mirror: true }, withMirrors([sample])],
    [{ rotate: true, mirror: true }, withMirrors(turns)],
  ]) {
    const lines = sample.map((row) => row.join(''));
    const level = generateTiles({ seed: 1, sample: lines, tiles: [{ name: '.' }], ...flags });
    const known = new Set(views.flatMap((rows) => windowsOf(rows, 3, 3, false)));
    expect(new Set(windowsOf(nameRows(level), 3, 3, false))).toEqual(known);
  }
});

test('sockets match, turned and round a wrap', () => {
  const tiles = [{ name: 'bend', rotate: true, sockets: { north: 1, east: 1, south: 0, west: 0 } }];
  const edges = { bend: '1100', 'bend 90': '0110', 'bend 180': '0011', 'bend 270': '1001' };
  const rows = nameRows(generateTiles({ seed: 1, width: 8, height: 8, wrap: true, tiles })).map((row) =>
    row.map((name) => edges[name]),
  );
  expect(windowsOf(rows, 2, 1, true).filter((pair) => pair[1] !== pair[8])).toEqual([]);
  expect(windowsOf(rows, 1, 2, true).filter((pair) => pair[2] !== pair[5])).toEqual([]);
});

test('weights set the shares, and a weight of 0 is only where fixed', () => {
  const sockets = { north: 0, east: 0, south: 0, west: 0 };
  const tiles = [3, 1, 0].map((weight) => ({ name: `${weight}`, weight, sockets }));
  const names = entryRows(generateTiles({ seed: 1, tiles, fixed: [{ x: 5, y: 0, tile: '0' }] }))
    .flat()
    .map(({ name }) => name);
  expect(names.filter((name) => name === '3').length / names.length).toBeCloseTo(0.75, 1);
  expect([names.indexOf('0'), names.lastIndexOf('0')]).toEqual([5, 5]);
});

test("a preset's tiles are amended by name, and a weight sways a sample", () => {
  const waterOf = (weight) => {
    const tiles = [{ name: 'water', weight, color: '#0000ff', walkable: undefined }];
    const cells = listOf(4, (seed) => entryRows(generateTiles({ seed, preset: 'caves', tiles }))).flat(2);
    return cells.filter(({ color, surface }) => color === '#0000ff' && surface.walkable === false).length;
  };
  const usual = waterOf(1);
  expect(waterOf(3)).toBeGreaterThan(2 * usual);
  expect(waterOf(0.2)).toBeLessThan(usual / 2);
  expect(waterOf(0)).toBe(0);
});

test('a sample is the same however its lines are typed', () => {
  const lines = ['########', '#..#...#', '#......#', '#..#...#', '########'];
  const levelOf = (sample) => generateTiles({ seed: 1, width: 16, height: 16, sample });
  for (const sample of [lines, `\ufeff${lines.join('  \r\n')}\r\n\r\n`, `\n\t${lines.join('\n\t')}\n  `])
    expect(levelOf(sample)).toEqual(levelOf(lines.join('\n')));
});

test('it tells giving up from what is impossible, and can leave floor apart', () => {
  const settings = {
    seed: 1,
    sample: '#######\n#######\n##...##\n##...##\n##...##\n#######\n#######',
    border: 'wall',
  };
  expectMisuse(() => generateTiles({ ...settings, effort: 0.02 }), ['gave up', 'connected'], 'unsatisfiable');
  const level = generateTiles({ ...settings, connected: false });
  expect(countPieces(floorRows(level))).toBeGreaterThan(1);
  expect(level.objects).toEqual([]);
});

test('a seed fixes the map', () => {
  const [first, second, third] = [7, 8, '7'].map((seed) => generateTiles({ seed, width: 24, height: 24 }));
  expect(third).toEqual(first);
  expect(second).not.toEqual(first);
});

test.each([
  [{ width: 2000, height: 2000 }, 'limit', 'too-large'],
  [{ fixed: [{ x: 0, y: 0, tile: 'wal' }] }, 'Did you mean "wall"'],
  [{ fixed: [{ x: 48, y: 0, tile: 'wall' }] }, 'fixed[0]', 'out-of-bounds'],
  [{ sample: '..#\n..' }, 'sample: Line 2', 'invalid-map'],
  [{ sample: '0,1,1\n1,0,0\n0,0,1' }, 'between its cells', 'invalid-map'],
  [{ sample: '# . #\n. . .\n# . #' }, 'between its cells', 'invalid-map'],
  [{ sample: '.#.\n...\n##.' }, 'patternSize', 'unsatisfiable'],
  [{ preset: 'islands', tiles: [{ name: 'forrest' }] }, 'Did you mean "forest"'],
  [{ sample: '.#\n..' }, 'patternSize'],
  [{ sample: '.#', preset: 'rooms' }, 'Both'],
  [{ tiles: [{ name: 'a' }] }, 'sockets'],
  [{ tiles: [{ name: 'a' }, { name: 'a' }], pairs: {} }, 'Two tiles'],
])('refuses %j', (settings, cause, code = 'invalid-argument') => {
  expectMisuse(() => generateTiles({ seed: 1, ...settings }), [cause], code);
});
