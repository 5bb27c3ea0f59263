// The blocks that are not programs: each file goes to its reader, and each output is made again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { bakeGrid, readWaypointGraphs } from 'polku';
import { readBakeRules, readTerrainRecipe } from 'polku/formats';
import { completeTerrainRecipe } from 'polku/generate';
import { readLevelFile } from 'polku/node';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../studio/generate/recipe/link.js';
import { polku, polkuJson, scratch } from '../cli/harness.js';
import { readFrom, tmx, TILESET } from '../formats/harness.js';
import { sampleFiles } from './files.js';
import { PAGES, ROOT } from './pages.js';

/** snippets.test.ts runs the first three. A diagram has nothing to run. */
const OTHER_LANGUAGES = ['ts', 'js', 'sh', 'mermaid'];

const BLOCKS = PAGES.flatMap(({ blocks }) => blocks);
const DATA = BLOCKS.filter(({ language }) => !OTHER_LANGUAGES.includes(language));
const dataOf = (section) => DATA.filter((block) => block.section === section).map(({ code }) => code);

const tiles = (name, size, count) =>
  `<layer name="${name}" width="${size}" height="${size}"><data encoding="csv">${Array(count).fill(1)}</data></layer>`;

async function succeed(...words) {
  const { code, stdout, stderr } = await polku(...words);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

async function createKeep(files?) {
  const at = scratch(files);
  expect((await polku('demo', '--save', at('keep.txt'))).code).toBe(0);
  return at;
}

/** Each takes the blocks of its section. */
const CHECKS = {
  async 'docs/baking.md#rules'(rules) {
    const level = await readFrom({ 'town.tmx': sampleFiles()['town.tmx'] });
    const grid = bakeGrid(level, readBakeRules(rules));
    expect(grid.getCell({ x: 24, y: 0 })).toMatchObject({ walkable: false, opaque: false });
    expect(grid.getCell({ x: 4, y: 10 })).toMatchObject({ opaque: true, costFactor: 2, area: 'swamp' });
  },
  async 'docs/baking.md#selectors'(message) {
    const level = await readFrom({ 'town.tmx': tmx(TILESET + tiles('Ground', 2, 4) + tiles('Walls', 2, 4)) });
    expect(() => bakeGrid(level, { solid: [{ layer: 'Wals' }] })).toThrow(message.trim());
  },
  async 'docs/cli-generate.md#polku-generate'(settings) {
    const at = scratch({ 'crypt.json': settings });
    await polku('generate', 'dungeon', '--settings', at('crypt.json'), '--out', at('crypt.tmj'));
    const rooms = (await readLevelFile(at('crypt.tmj'))).objects.filter(({ type }) => type === 'room');
    expect(rooms).toHaveLength(10);
    expect(rooms.map(({ name }) => name)).toContain('treasure');
  },
  async 'docs/cli.md#json'(printed) {
    expect(await polkuJson('path', scratch({ 'map.txt': 'SG' })('map.txt'))).toEqual(JSON.parse(printed));
  },
  async 'docs/cli.md#polku-simulate'(timeline) {
    const at = await createKeep();
    const linesOf = (text) => text.match(/.+/g).map((line) => line.trim().replace(/ +/g, ' '));
    const printed = linesOf(await succeed('simulate', at('keep.txt')));
    expect(printed).toEqual(expect.arrayContaining(linesOf(timeline)));
  },
  async 'docs/cli.md#scripts'(script) {
    const at = await createKeep({ 'heist.json': script });
    const { events } = JSON.parse(
      await succeed('simulate', at('keep.txt'), '--script', at('heist.json'), '--json'),
    );
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['hide', 'shot', 'close', 'noise']),
    );
  },
  async 'docs/cli.md#text-maps'(map) {
    expect((await polkuJson('path', scratch({ 'map.txt': map })('map.txt'))).status).toBe('found');
  },
  async 'docs/cli.md#moving-ai-maps'(map) {
    expect((await polkuJson('info', scratch({ 'yard.map': map })('yard.map'))).walkableCells).toBe(6);
  },
  async 'docs/cli.md#scenarios'(fixed, dynamic, patch) {
    const [map] = dataOf('docs/cli.md#moving-ai-maps');
    const at = scratch({ 'yard.map': map, 'yard.scen': fixed, 'gate.scen': dynamic, 'gate.patch': patch });
    for (const name of ['yard.scen', 'gate.scen'])
      expect(await polkuJson('scen', at(name))).toMatchObject({ passed: 1, failed: 0 });
  },
  async 'docs/levels.md#errors-and-limits'(messages) {
    const broken = [
      tmx('<tileset firstgid="1" source="props.tsx"/>'),
      tmx(TILESET + tiles('Ground', 20, 399), { width: 20, height: 20 }),
    ];
    for (const [index, line] of messages.match(/.+/g).entries()) {
      const at = scratch({ 'town.tmx': broken[index] });
      const { message } = await readLevelFile(at('town.tmx')).catch((error) => error);
      expect(message.replaceAll(at(), 'maps')).toBe(line);
    }
  },
  'docs/studio-generate.md#links'(link) {
    const recipe = readLink(link.trim());
    expect(recipe).toMatchObject({
      generator: 'dungeon',
      settings: { seed: 7, locks: 2, rules: { rooms: 10 } },
    });
    expect(writeLink(recipe)).toBe(link.trim());
  },
  'docs/terrain-polish.md#recipe-files'(recipe) {
    const schema = JSON.parse(readFileSync(join(ROOT, 'terrain.schema.json'), 'utf8'));
    expect(new Ajv().validate(schema, JSON.parse(recipe))).toBe(true);
    expect(completeTerrainRecipe(readTerrainRecipe(recipe))).toMatchObject({
      seed: 'lake 1',
      water: 0.35,
      densities: { tree: 120 },
    });
  },
  'docs/waypoints.md#files'(file) {
    const { town } = readWaypointGraphs(file);
    expect(town.waypoints('shop')).toMatchObject([{ id: 'inn', x: 30, y: 40 }]);
    expect(town.findRoute('well', 'inn').status).toBe('unreachable');
  },
};

test('every block that is not a program has a check', () => {
  const taken = Object.entries(CHECKS).flatMap(([section, check]) => Array(check.length).fill(section));
  expect(DATA.map(({ section }) => section).sort()).toEqual(taken.sort());
});

test.each(Object.keys(CHECKS))('%s shows the real thing', (section) => CHECKS[section](...dataOf(section)));
