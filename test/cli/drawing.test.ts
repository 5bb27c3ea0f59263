import { linkSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../fixtures/index.js';
import { ESCAPE, expectBadInput, mapFile, openField, polku, polkuOn, scratch } from './harness.js';

const maze = fixturePath('maze.txt');

/** The lines above the key. */
const drawingOf = ({ stdout }) => stdout.slice(0, stdout.indexOf('\nS start')).split('\n');

describe('in the terminal', () => {
  test.each([[[]], [['--turns-only']]])('every step is drawn with flags %j', async (flags) => {
    expect(drawingOf(await polku('path', maze, ...flags))).toEqual([
      'S * * ██* * * *',
      '  ██* ██* ████*',
      '  ██* * * ██G *',
      '  ██████████',
    ]);
  });

  test('a large unit sweeps a band', async () => {
    expect(drawingOf(await polku('path', mapFile('S..G.\n.....\n#####'), '--size', '2'))).toEqual([
      'S * * G *',
      '* * * * *',
      '██████████',
    ]);
  });

  test('one-way cells and explored cells show', async () => {
    const result = await polku('path', mapFile('#..S..G\n^######'), '--algorithm', 'dijkstra', '--explored');
    expect(drawingOf(result)).toEqual(['██· · S * * G', '^ ████████████']);
  });

  test('colour is for screens, and gives way to NO_COLOR', async () => {
    const plain = (await polku('path', maze)).stdout;
    const coloured = (await polkuOn({ isTTY: true }, 'path', maze)).stdout;
    expect(plain).not.toContain(ESCAPE);
    expect(coloured).toContain(ESCAPE);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
    for (const env of [{ NO_COLOR: '1' }, { TERM: 'dumb' }]) {
      expect((await polkuOn({ isTTY: true, env }, 'path', maze)).stdout).toBe(plain);
    }
  });

  test.each([
    [600, 400, 80],
    [2000, 3, 80],
    [3, 2000, 80],
    [81, 51, 80],
    [90, 90, 21],
  ])('a trip across %i×%i fits %i columns', async (width, height, columns) => {
    const ends = ['--from', '0,0', '--to', `${width - 1},${height - 1}`];
    const result = await polkuOn({ columns }, 'path', mapFile(openField(width, height)), ...ends);
    const lines = drawingOf(result);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
    expect(lines.length).toBeLessThanOrEqual(50);
    expect(lines.join('')).toMatch(/^S[ *]+G$/);
    expect(result.stdout).toMatch(/A character is \d+×\d+ cells/);
  });

  test('a short trip on a big map is cropped, and not shrunk', async () => {
    const { stdout } = await polku(
      'path',
      mapFile(openField(600, 400)),
      '--from',
      '300,200',
      '--to',
      '304,200',
    );
    expect(stdout).toContain('S * * * G');
    expect(stdout).toMatch(/Showing x \d+ to \d+ and y \d+ to \d+ of 600×400/);
  });
});

describe('in a PNG', () => {
  async function drawPng(map, ...flags) {
    const file = scratch()('path.png');
    const result = await polku('path', map, '--png', file, ...flags);
    const { width, height, data, palette } = decode(readFileSync(file), { checkCrc: true });
    return { ...result, width, height, colourAt: (x, y) => palette[data[y * width + x]].join() };
  }

  test('each kind of cell has a colour of its own', async () => {
    const { width, height, colourAt } = await drawPng(maze, '--scale', '3');
    expect([width, height]).toEqual([24, 12]);
    const seen = [];
    const kindOf = (colour) => (seen.includes(colour) ? seen.indexOf(colour) : seen.push(colour) - 1);
    const rows = [0, 1, 2, 3].map((y) =>
      Array.from({ length: 8 }, (_, x) => 'S*#.G'[kindOf(colourAt(x * 3 + 2, y * 3 + 2))]).join(''),
    );
    expect(rows).toEqual(['S**#****', '.#*#*##*', '.#***#G*', '.#####..']);
  });

  test('explored cells show if asked for', async () => {
    const flags = ['--scale', '1', '--algorithm', 'dijkstra'];
    expect((await drawPng(maze, ...flags, '--explored')).colourAt(0, 3)).not.toBe(
      (await drawPng(maze, ...flags)).colourAt(0, 3),
    );
  });

  test('stdout stays JSON, and a trip with no path is drawn too', async () => {
    const { code, stdout, stderr, width } = await drawPng(mapFile('S#G'), '--json');
    expect({ code, width, status: JSON.parse(stdout).status }).toEqual({
      code: 1,
      width: 72,
      status: 'unreachable',
    });
    expect(stderr).toMatch(/Wrote .*path\.png \(72×24 pixels\)/);
  });

  test('a failure leaves the folder as it was', async () => {
    const at = scratch({ 'old.png': 'old' });
    mkdirSync(at('folder.png'));
    expectBadInput(
      await polku('path', maze, '--png', at('old.png'), '--scale', '1449'),
      /limit is 8192×8192.*at most 1448/,
    );
    expectBadInput(
      await polku('path', maze, '--png', at('lost/new.png')),
      /new\.png: No such file or folder/,
    );
    expectBadInput(await polku('path', maze, '--png', at('folder.png')), /is a folder/);
    expect(readdirSync(at()).sort()).toEqual(['folder.png', 'old.png']);
    expect(readFileSync(at('old.png'), 'utf8')).toBe('old');
  });

  test('an old picture is replaced, through a link too', async () => {
    const at = scratch({ 'old.png': 'old' });
    symlinkSync(at('old.png'), at('link.png'));
    await polku('path', maze, '--png', at('link.png'), '--scale', '1');
    expect(decode(readFileSync(at('old.png'))).width).toBe(8);
    expect(lstatSync(at('link.png')).isSymbolicLink()).toBe(true);
    expect(readdirSync(at())).toHaveLength(2);
  });

  test('the map is never overwritten, under any name', async () => {
    const mask = Buffer.from(encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(255, 255) }));
    const at = scratch({ 'map.png': mask });
    symlinkSync(at('map.png'), at('soft.png'));
    linkSync(at('map.png'), at('hard.png'));
    for (const name of ['map.png', 'soft.png', 'hard.png']) {
      expectBadInput(
        await polku('path', at('map.png'), '--from', '0,0', '--to', '1,0', '--png', at(name)),
        /would overwrite the map/,
      );
    }
    expect(readFileSync(at('map.png'))).toEqual(mask);
  });
});
