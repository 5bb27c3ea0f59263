import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { expectBadInput, mapFile, polku, scratch } from './harness.js';

test('it draws a chase across a lake, and suggests commands that work', async () => {
  const at = scratch();
  const { code, stdout, stderr } = await polku('demo', '--png', at('lake.png'));
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/normal → alert.*alert → evasion/s);
  expect(stdout).toMatch(/player +\d+,\d+ +leaves the map/);
  const { data } = decode(readFileSync(at('lake.png')));
  const pixelsWhere = (isWanted) =>
    data.filter((red, index) => index % 3 === 0 && isWanted(red, data[index + 1], data[index + 2])).length;
  expect(
    pixelsWhere((red, _, blue) => blue > red + 50),
    'ice',
  ).toBeGreaterThan(0.2 * 1200 * 1200);
  expect(
    pixelsWhere((red, green) => red > green + 150),
    'a trail on alert',
  ).toBeGreaterThan(1000);

  const lines = stdout.match(/(?<=^ {2}polku ).*/gm);
  expect(lines.length).toBeGreaterThan(2);
  for (const line of lines) {
    const words = line.split(' ').map((word) => (/[./]/.test(word) ? at(word) : word));
    expect((await polku(...words)).code, line).toBe(0);
  }
});

test('--save writes a map with a path, and never over a file', async () => {
  const file = scratch()('keep.txt');
  expect((await polku('demo', '--save', file)).code).toBe(0);
  expect((await polku('path', file)).stdout).toMatch(/^Path from/m);
  const mine = mapFile('mine');
  expectBadInput(await polku('demo', '--save', mine), /exists already/);
  expect(readFileSync(mine, 'utf8')).toBe('mine');
});
