import { readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture, fixturePath } from '../fixtures/index.js';
import { ESCAPE, expectBadInput, mapFile, polku, polkuJson, scratch } from './harness.js';

describe('usage', () => {
  test.each([
    [[]],
    [['--help']],
    ...['demo', 'path', 'simulate', 'generate', 'info', 'bake', 'scen'].map((name) => [[name, '--help']]),
  ])('polku %j prints help with examples', async (words) => {
    expect(await polku(...words)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Usage:.*Examples:\n {2}polku /s),
      stderr: '',
    });
  });

  test('--version is that of the package', async () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
    expect(await polku('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each([
    ['pat', /Unknown command 'pat' \(Did you mean path\?\)/],
    ['help nothing', /Name a command/],
    ['generate help nothing', /Name what to generate: cave, dungeon/],
    ['generate', /Name what to generate: cave, dungeon/],
    ['path', /Missing required argument 'map'/],
    ['path a --form 1,1', /Unknown option '--form'.*--from/],
    ['path a --to', /'--to <x,y>' argument missing/],
    ['info a b', /Too many arguments: "b"/],
    ['path a --from 3, 4', /"4" belongs to no flag. Write a cell as 3,4/],
    ['path a --from --to 3,4', /--from needs a value before --to/],
    ['simulate a --seed --json', /--seed needs a value before --json/],
    ['bake a -o --json', /-o needs a value before --json/],
    ['info a --space hex', /--space must be one of grid, navmesh, waypoints, but is "hex"/],
  ])('polku %s is bad input', async (line, message) => {
    expectBadInput(await polku(...line.split(' ')), message);
  });
});

test('a choice may be in any letter case', async () => {
  const map = mapFile('S....\n....G');
  for (const line of [
    'path --algorithm AStar --diagonals Never',
    'simulate --space NavMesh --preset ZOMBIE',
  ]) {
    const result = await polku(...line.split(' '), map);
    expect(result).toEqual({ ...(await polku(...line.toLowerCase().split(' '), map)), code: 0 });
  }
});

describe('info', () => {
  const yard = { format: 'moving-ai', width: 7, height: 5, walkableCells: 25, objects: 0 };

  test('describes both kinds of map', async () => {
    expect(await polkuJson('info', fixturePath('yard.map'))).toMatchObject(yard);
    expect(await polkuJson('info', fixturePath('maze.txt'))).toMatchObject({
      format: 'text',
      walkableCells: 20,
      goal: { x: 6, y: 2 },
    });
    expect((await polku('info', fixturePath('yard.map'))).stdout).toMatch(
      /7×5 cells\nWalkable +25 cells \(71\.4%\)/,
    );
  });

  test.each(['YARD.MAP', 'yard.txt', 'yard'])('reads a map saved on Windows as %s', async (name) => {
    const at = scratch({ [name]: `\ufeff${fixture('yard.map').replaceAll('\n', '\r\n')}` });
    expect(await polkuJson('info', at(name))).toMatchObject(yard);
  });
});

describe('a file that cannot be used is named, with the cause', () => {
  test.each([
    ['ragged rows', '...\n..\n...\n', /map\.txt: Line 2 has 2 cells/],
    ['nothing in it', '', /map\.txt: The file is empty/],
    ['UTF-16', Buffer.from('\ufeff...\n', 'utf16le'), /map\.txt: .*save it as UTF-8/],
    ['a scenario', fixture('yard.map.scen'), /map\.txt: .*polku scen/],
  ])('%s', async (_, content, message) => {
    expectBadInput(await polku('info', mapFile(content)), message);
  });

  test('missing, or a folder', async () => {
    const at = scratch();
    expectBadInput(await polku('info', at('lost.map')), /lost\.map: No such file/);
    expectBadInput(await polku('info', at()), /is a folder/);
  });

  test('past the byte limit', async () => {
    const file = mapFile('');
    truncateSync(file, 128 * 1024 * 1024 + 1);
    expectBadInput(await polku('info', file), /134,217,729 bytes; the limit is 128 MiB/);
  });

  test('with control and invisible characters spelled out', async () => {
    expectBadInput(await polku('info', mapFile('.\u009b.')), '"\\u009b"');
    expectBadInput(await polku('info', mapFile('.\u200b.')), '"\\u200b"');
    expectBadInput(await polku('info', `a\n${ESCAPE}[2J`), 'a\\u000a\\u001b[2J');
  });
});
