import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { bakeGrid } from 'polku';
import {
  generateCave,
  generateDungeon,
  generatePlant,
  generateTiles,
  generateTown,
  noiseField,
} from 'polku/generate';
import { readLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { nameRows } from '../generate/level-cells.js';
import { generate, generateJson, MAPS } from './generate-harness.js';
import { expectBadInput, polku, polkuJson, scratch } from './harness.js';

const LIBRARY = {
  cave: generateCave,
  dungeon: generateDungeon,
  town: generateTown,
  tiles: generateTiles,
  noise: noiseField,
  plant: generatePlant,
};
const SAMPLE = '.....\n.###.\n.#~#.\n.###.\n.....\n';

/** What `--json` must hold for a result of the library. */
function contentsOf(made) {
  if (made.segments) return JSON.parse(JSON.stringify(made));
  const { width, height, objects, values = made.layers[0].values } = made;
  return JSON.parse(JSON.stringify({ width, height, objects, values: Array.from(values) }));
}

describe('the command makes what the library does', () => {
  test.each([
    ['cave', {}],
    [
      'cave --width 30 --height 20 --fill 0.55 --generations 0',
      { width: 30, height: 20, fill: 0.55, generations: 0 },
    ],
    ['cave --rule B678/S345678', { rule: 'B678/S345678' }],
    ['dungeon --locks 0', {}],
    [
      'dungeon --method Leader --locks 2 --loops 0 --fill 0.3',
      { method: 'leader', locks: 2, loops: 0, fill: 0.3 },
    ],
    ['dungeon --rooms 10 --locks 2', { rules: { rooms: 10 }, locks: 2 }],
    ['town --density 0.5 --parks 0.3', { density: 0.5, parks: 0.3 }],
    ['tiles --preset pipes --wrap --no-connected', { preset: 'pipes', wrap: true, connected: false }],
    [
      'noise --width 9 --height 7 --kind worley --feature border',
      { width: 9, height: 7, kind: 'worley', feature: 'border' },
    ],
    [
      'noise --height 2 --frequency 0.2 --octaves 3 --ridged --warp 0.5 --period 20',
      { height: 2, frequency: 0.2, octaves: 3, ridged: true, warp: 0.5, period: 20 },
    ],
    [
      'noise --height 2 --frequency 1/7 --octaves 2 --gain 0.9',
      { height: 2, frequency: 1 / 7, octaves: 2, gain: 0.9 },
    ],
    ['plant --preset bush --generations 3 --jitter 0', { preset: 'bush', generations: 3, jitter: 0 }],
  ])('%s', async (line, settings) => {
    const [generator] = line.split(' ');
    const expected = contentsOf(LIBRARY[generator]({ seed: 7, ...settings }));
    expect(await generateJson(`${line} --seed 7`)).toMatchObject({ generator, seed: 7, ...expected });
  });

  test.each([-3, 0, 1.5, 'moss', '007', '1e3'])('for the seed %j', async (seed) => {
    expect(await generateJson(`cave --seed ${seed}`)).toMatchObject({
      seed,
      ...contentsOf(generateCave({ seed })),
    });
  });

  test.each([
    ['dungeon', 'method'],
    ['tiles', 'preset'],
    ['plant', 'preset'],
    ['noise', 'kind'],
    ['noise', 'feature'],
  ])('with every choice of %s --%s', async (generator, key) => {
    const at = scratch({ 'odd.json': JSON.stringify({ [key]: 'odd' }) });
    const choices = async (flags) =>
      /one of (.*), but/.exec((await generate(`${generator} ${flags}`, at)).stderr)[1].match(/[\w-]+/g);
    expect(await choices(`--${key} odd`)).toEqual(await choices('--settings odd.json'));
  });
});

test.each(Object.keys(LIBRARY))(
  '%s says the seed that it picks, which gives the same again',
  async (name) => {
    const first = await generate(name);
    const [, seed] = /^polku: .*--seed (\d+) .*\n$/.exec(first.stderr);
    expect(await generate(`${name} --seed ${seed}`)).toEqual({ code: 0, stdout: first.stdout, stderr: '' });
  },
);

test('picked seeds differ', async () => {
  const runs = await Promise.all([1, 2, 3].map(() => generateJson('noise --width 1 --height 1')));
  expect(new Set(runs.map(({ seed }) => seed)).size).toBeGreaterThan(1);
});

test.each(Object.keys(LIBRARY))('the examples in the help of %s work', async (name) => {
  const at = scratch({ 'sample.txt': '.......\n.##.##.\n.#...#.\n.#...#.\n.#####.\n.......\n' });
  const lines = (await generate(`${name} --help`)).stdout.match(/(?<=^ {2}polku generate ).*/gm);
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) expect((await generate(`${line} --seed 7`, at)).code, line).toBe(0);
});

describe('a written map opens again', () => {
  test.each(MAPS.flatMap((line) => ['txt', 'tmx', 'TMJ', 'json'].map((extension) => [line, extension])))(
    '%s as .%s',
    async (line, extension) => {
      const at = scratch();
      const name = `map.${extension}`;
      const { width, height, values, legend, objects, start, exit } = await generateJson(`${line} --seed 7`);
      await generate(`${line} --seed 7 --out ${name}`, at);
      const level = await readLevelFile(at(name));
      const grid = bakeGrid(level);
      expect(
        values.map(
          (_, cell) => grid.getCell({ x: cell % width, y: Math.floor(cell / width) }).walkable !== false,
        ),
      ).toEqual(
        values.map((value) => legend.find((entry) => entry.value === value).surface.walkable !== false),
      );
      expect(await polkuJson('info', at(name))).toMatchObject({ width, height, start, goal: exit });
      expect((await polkuJson('path', at(name))).status).toBe('found');
      expect((await polku('simulate', at(name), '--duration', '0.1')).code).toBe(0);
      const byId = (list) => [...list].sort((one, other) => one.id - other.id);
      if (extension !== 'txt') expect(byId(level.objects)).toEqual(byId(objects));
    },
  );

  test('text warns of what it cannot hold, and only then', async () => {
    const remarks = async (line) => (await generate(`${line} --seed 7 --out map.txt`, scratch())).stderr;
    expect(await remarks('dungeon --locks 1')).toMatch(/map\.txt: .*\.tmx file to keep the keys and doors\./);
    expect(await remarks('dungeon --method templates')).toMatch(/contents of the rooms/);
    expect(await remarks('town')).toMatch(/kinds of ground/);
    expect(await remarks('dungeon')).toBe('');
  });

  test('a PNG of a pixel a cell is a mask', async () => {
    const at = scratch();
    const { width, height, walkableCells } = await generateJson(
      'dungeon --seed 7 --locks 2 -o map.png --scale 1',
      at,
    );
    expect(await polkuJson('info', at('map.png'))).toMatchObject({ width, height, walkableCells });
  });

  test.each([
    ['--out map.txt', 0.35],
    ['--walls 0.6 --out map.tmx', 0.6],
  ])('noise %s has its highest cells as walls', async (flags, share) => {
    const at = scratch();
    await generate(`noise --seed 7 --width 20 --height 10 ${flags}`, at);
    const grid = bakeGrid(await readLevelFile(at(flags.split(' ').at(-1))));
    const { values } = noiseField({ seed: 7, width: 20, height: 10 });
    const lowestWall = values
      .slice()
      .sort()
      .at(-Math.round(200 * share));
    values.forEach((value, cell) =>
      expect(grid.getCell({ x: cell % 20, y: Math.floor(cell / 20) }).walkable === false).toBe(
        value >= lowestWall,
      ),
    );
  });
});

describe('--settings', () => {
  test('gives the rest, and flags win', async () => {
    const settings = { seed: 'saved', width: 50, locks: 1, rules: { rooms: 6 } };
    const at = scratch({ 's.json': `\ufeff${JSON.stringify(settings, null, 2).replaceAll('\n', '\r\n')}` });
    expect(await generateJson('dungeon --settings s.json', at)).toMatchObject(
      contentsOf(generateDungeon(settings)),
    );
    expect(await generateJson('dungeon --locks 0 --seed 0 --settings s.json', at)).toMatchObject(
      contentsOf(generateDungeon({ ...settings, locks: 0, seed: 0 })),
    );
  });

  test('--rooms keeps the other rules of the file', async () => {
    const rules = { rooms: 6, named: [{ name: 'vault' }] };
    const at = scratch({ 's.json': JSON.stringify({ seed: 7, rules }) });
    expect(await generateJson('dungeon --rooms 9 --settings s.json', at)).toMatchObject(
      contentsOf(generateDungeon({ seed: 7, rules: { ...rules, rooms: 9 } })),
    );
  });

  test('a switch that is not given leaves the file its say', async () => {
    const at = scratch({ 's.json': '{ "connected": false, "width": 16, "height": 16 }' });
    expect((await generateJson('tiles --settings s.json', at)).objects).toEqual([]);
  });

  test.each([
    ['{ "widht": 3 }', /unknown key, "widht".*width/],
    ['{ "width": "3" }', /: width must be a whole number/],
    ['{ "seed": null }', /seed must be/],
    ['[]', /s\.json: The settings must be an object/],
    ['{ width: 3 }', /s\.json: The file is not valid JSON/],
    ['', /s\.json: The file is empty/],
  ])('refuses %j', async (content, message) => {
    expectBadInput(await generate('cave --settings s.json', scratch({ 's.json': content })), message);
  });
});

describe('--sample', () => {
  const flags =
    '--seed 7 --width 12 --height 12 --pattern-size 2 --rotate --mirror --wrap-sample --no-connected';
  const settings = {
    seed: 7,
    width: 12,
    height: 12,
    patternSize: 2,
    rotate: true,
    mirror: true,
    wrapSample: true,
    connected: false,
  };
  const learnt = (sample) => contentsOf(generateTiles({ ...settings, sample }));
  const numbers = SAMPLE.trim()
    .split('\n')
    .map((row) => Array.from(row, (cell) => 10 * '.#~'.indexOf(cell)));

  test.each([
    ['sample.txt', SAMPLE, SAMPLE],
    ['windows.txt', `\ufeff${SAMPLE.replaceAll('\n', ' \r\n')}\r\n`, SAMPLE],
    ['ends.txt', 'S...\n.##.\n...G\n', '....\n.##.\n....\n'],
    ['sand.txt', 'SS..\n.##.\n....\n', 'SS..\n.##.\n....\n'],
    ['numbers.csv', numbers.join('\n'), numbers],
  ])('reads %s', async (name, content, sample) => {
    expect(await generateJson(`tiles ${flags} --sample ${name}`, scratch({ [name]: content }))).toMatchObject(
      learnt(sample),
    );
  });

  test('keeps the colours of a PNG, and the legend of a map that Polku wrote', async () => {
    const data = Uint8Array.from(
      numbers.flat().flatMap((value) => (value === 0 ? [250, 240, 200] : [value, 0, 90])),
    );
    const at = scratch({ 'sample.png': encode({ width: 5, height: 5, channels: 3, data }) });
    const { legend } = await generateJson(`tiles ${flags} --sample sample.png`, at);
    expect(legend.map(({ color, surface }) => [color, surface.walkable])).toEqual([
      ['#faf0c8', undefined],
      ['#0a005a', false],
      ['#14005a', false],
    ]);
    await generate(`tiles ${flags} --sample sample.png --out first.tmx`, at);
    expect((await generateJson(`tiles ${flags} --sample first.tmx`, at)).legend).toEqual(legend);
  });

  test('that cannot be laid or joined gets its remedies as flags', async () => {
    const at = scratch({ 'small.txt': 'ab\nba\n', 'bars.txt': '.#\n.#\n' });
    const line = 'tiles --seed 7 --width 8 --height 8 --pattern-size 2 --sample';
    expectBadInput(
      await generate(`${line} small.txt`, at),
      /the sample, lower --pattern-size, set --wrap-sample/,
    );
    expectBadInput(await generate(`${line} bars.txt --wrap-sample`, at), /add --no-connected/);
  });

  test('and --preset each replace the rules in the settings', async () => {
    const at = scratch({ 'sample.txt': SAMPLE, 's.json': '{ "preset": "pipes" }' });
    expect(await generateJson(`tiles ${flags} --sample sample.txt --settings s.json`, at)).toMatchObject(
      learnt(SAMPLE),
    );
    writeFileSync(at('s.json'), JSON.stringify({ sample: SAMPLE }));
    expect(await generateJson('tiles --seed 7 --preset pipes --settings s.json', at)).toMatchObject(
      contentsOf(generateTiles({ seed: 7, preset: 'pipes' })),
    );
  });
});

test('the key lists walls only if the map has some', async () => {
  expect((await generate('cave --seed 7')).stdout).toContain('█ wall');
  expect((await generate('tiles --seed 7 --preset islands')).stdout).not.toContain('wall');
});

test('a plant is written as its drawing, and as tiles with a trunk below the leaves', async () => {
  const at = scratch();
  await generate('plant --seed 7 -o tree.txt -o tree.tmx --size 48', at);
  expect((await generate('plant --seed 7')).stdout).toContain(readFileSync(at('tree.txt'), 'utf8'));
  const level = await readLevelFile(at('tree.tmx'));
  const rows = nameRows(level).filter((row) => row.some((name) => name !== 'air'));
  expect(Math.max(level.width, level.height)).toBe(48);
  expect(rows[0]).toContain('leaves');
  expect(new Set(rows.at(-1))).toEqual(new Set(['air', 'stem']));
});

test('--json lists the files that were written', async () => {
  const at = scratch();
  const { files, values } = await generateJson('cave --seed 7 -o a.txt -o a.tmx -o a.txt', at);
  expect(values).toBeUndefined();
  expect(files).toEqual(
    ['a.txt', 'a.tmx', 'a.tmx.tiles.png'].map((name) => ({
      name: at(name),
      bytes: readFileSync(at(name)).length,
    })),
  );
});

test.each([
  ['cav', /Unknown command 'cav' \(Did you mean cave\?\)/],
  ['cave big', /Too many arguments: "big"/],
  ['cave --seed --json', /--seed needs a value before --json/],
  ['cave --seed ', /--seed must be a number or some text/],
  ['cave --locks 2', /Unknown option '--locks'/],
  ['cave --width 2', /--width must be a whole number, 4 or more, but is 2/],
  ['cave --fill 45%', /--fill must be a number from 0 to 1, but is "45%"/],
  ['cave --generations 0x10', /--generations must be a whole number from 0 to 1000, but is "0x10"/],
  ['dungeon --locks -1', /--locks must be a whole number from 0/],
  ['dungeon --method templates --fill 0.3', /no use for --fill\./],
  ['dungeon --method bsp --rooms 9', /--rooms is for the method rules, not "bsp"/],
  ['tiles --pattern-size 9', /--pattern-size must be a whole number from 1 to 5/],
  ['tiles --pattern-size patternSize', /--pattern-size must .* but is "patternSize"/],
  [
    'tiles --sample sample.txt --pattern-size 4',
    /--pattern-size must be no more than the sides of the sample,/,
  ],
  ['noise --feature cell', /Add --kind worley/],
  ['plant --generations 50', /Set --generations to \d+ or less/],
  ['cave --width 9000 --height 9000', /too large/],
  ['cave -o a.txt -o a.svg', /--out must be a file name that ends in \.png, \.txt, \.tmx, \.tmj or \.json/],
  ['cave -o a.txt -o lost/a.png', /a\.png: No such file or folder/],
  ['cave --scale 4 -o a.txt', /--scale is for pictures/],
  ['cave --scale 999 -o a.txt -o a.png', /--scale 999 makes a picture/],
  ['cave --settings s.json -o s.json', /would overwrite the settings/],
  ['cave --settings lost.json', /lost\.json: No such file/],
  ['dungeon --locks 1.5', /locks must be a whole number/],
  ['dungeon --locks 50 --width 9 --height 9', /too small for 50 locks/],
  ['tiles --preset pipes --sample sample.txt', /cannot be used with/],
  ['tiles --sample ragged.txt', /ragged\.txt: Line 2 has 2 cells/],
  ['tiles --seed 7 --sample sample.txt -o sample.txt', /would overwrite the sample/],
  ['noise --frequency 1/0', /frequency must be a number from/],
  ['noise --walls 2', /--walls must be a number from 0 to 1/],
  ['noise --width 2049 --height 2048 --json', /--json prints at most 2048×2048 cells/],
  ['plant -o a.csv', /ends in \.png, \.svg, \.txt, \.tmx or \.tmj/],
  ['plant --size 5000 -o a.png', /--size must be a whole number from 1 to 4096/],
  ['plant --background red -o a.png', /--background must be written as #rrggbb/],
])('generate %s is bad input, and writes nothing', async (line, message) => {
  const files = { 'ragged.txt': '...\n..\n', 's.json': '{}', 'sample.txt': '...\n...\n...\n' };
  const at = scratch(files);
  expectBadInput(await generate(line, at), message);
  expect(Object.fromEntries(readdirSync(at()).map((name) => [name, readFileSync(at(name), 'utf8')]))).toEqual(
    files,
  );
});
