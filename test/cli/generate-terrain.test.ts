import { deepStrictEqual } from 'node:assert';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { loadTerrain, saveTerrain } from 'polku/formats';
import { generateTerrain, raiseTerrain } from 'polku/generate';
import { expect, test } from 'vitest';
import { ESCAPE, expectBadInput, polku, polkuJson, polkuOn, scratch } from './harness.js';

const SMALL = { seed: 7, size: 128, resolution: 65 };
const wordsOf = (flags, ...more) => ['generate', 'terrain', ...flags.split(' '), ...more];
const small = (flags, ...more) => wordsOf(`--size 128 --resolution 65 ${flags}`, ...more);
const projectIn = (at, folder) => loadTerrain(readFileSync(at(`${folder}/project.terrain`)));
const jsonAt = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('it writes every file, of the terrain that the library makes, and the level is playable', async () => {
  const at = scratch();
  const report = await polkuJson(...small('--seed 7 --preview-size 64 --out', at('new/lake')));
  const names = readdirSync(at('new/lake'));
  expect(names).toEqual(
    expect.arrayContaining(['preview.png', 'terrain.glb', 'heights.raw', 'heights.png', 'splat-0.png']),
  );
  expect(report.files.map(({ name }) => name).sort()).toEqual(names.map((name) => at(`new/lake/${name}`)));
  expect(report).toMatchObject({ seed: 7, water: expect.closeTo(0.35, 1), objects: { start: 1, dock: 2 } });
  deepStrictEqual(projectIn(at, 'new/lake'), generateTerrain(SMALL));
  const { x, y } = jsonAt(at('new/lake/objects.json')).objects.find(({ type }) => type === 'dock');
  const path = await polkuJson(
    'path',
    at('new/lake/level.tmj'),
    '--from',
    'start',
    '--to',
    [x, y].map(Math.floor).join(),
  );
  expect(path.status).toBe('found');
});

test('the recipe that it writes gives the same terrain again, and flags come before a recipe', async () => {
  const at = scratch();
  await polku(...small('--preset marsh --trees 12 --parts recipe,project --out', at('first')));
  const again = (flags, out) =>
    polku(...wordsOf(flags, '--recipe', at('first/recipe.json'), '--out', at(out)));
  expect(await again('--parts project', 'second')).toMatchObject({ code: 0 });
  deepStrictEqual(projectIn(at, 'second'), projectIn(at, 'first'));

  const before = readFileSync(at('first/recipe.json'), 'utf8');
  await again('--parts recipe,project --seed other --rocks 3 --water 0.2', 'first');
  expect(projectIn(at, 'first').recipe).toMatchObject({
    seed: 'other',
    water: 0.2,
    densities: { tree: 12, rock: 3, bush: 80 },
  });
  expect(readFileSync(at('first/recipe.json'), 'utf8')).toBe(before);
});

test('a project is exported as it was polished', async () => {
  const terrain = generateTerrain(SMALL);
  raiseTerrain(terrain, { x: 64, y: 64 }, { radius: 10, amount: 200 });
  const at = scratch({ 'project.terrain': saveTerrain(terrain) });
  await polku(...wordsOf('--parts unity --unity-size 33 --project', at('project.terrain'), '--out', at()));
  expect(jsonAt(at('import.json')).heightRange).toBeGreaterThan(199);
  expect(readFileSync(at('heights.raw'))).toHaveLength(2 * 33 * 33);
});

test('a texture is found from the recipe, and named from the folder of the results', async () => {
  const at = scratch();
  mkdirSync(at('art'));
  writeFileSync(
    at('art/red.png'),
    encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) }),
  );
  writeFileSync(
    at('art/lake.json'),
    JSON.stringify({ ...SMALL, surfaces: { snow: { texture: 'red.png' } } }),
  );
  const flags = '--parts preview,recipe --preview-size 32 --recipe';
  await polku(...wordsOf(flags, at('art/lake.json'), '--out', at('out')));
  expect(jsonAt(at('out/recipe.json')).surfaces.snow.texture).toBe('../art/red.png');
  const { data } = decode(readFileSync(at('out/preview.png')));
  expect(data.filter((red, index) => index % 3 === 0 && red > data[index + 2] + 100).length).toBeGreaterThan(
    100,
  );
});

test('a screen gets a progress bar, and warnings go to stderr', async () => {
  const words = small('--seed 7 --water 0 --parts objects --out', scratch()());
  const { code, stdout, stderr } = await polkuOn({ isTTY: true }, ...words);
  expect(code).toBe(0);
  expect(stdout).toMatch(/0% water/);
  expect(stderr).toMatch(/ 0% ░+ water.*100% █+ objects\.json.*polku: .*dock/s);
  expect((await polku(...words)).stderr).not.toContain(ESCAPE);
});

test.each([
  ['--water 35', /water.*35/],
  ['--water 1', /start area/],
  ['--resolution 9000', /resolution.*4097/],
  ['--parts preview,mesh', /--parts.*mesh/],
  ['--preview-size 99999', /previewSize.*8192/],
  ['--recipe typo.json', /typo\.json.*watre/],
  ['--recipe texture.json', /gone\.png/],
  ['--recipe gone.json', /No such file/],
  ['--project typo.json', /typo\.json.*terrain project/],
  ['--project typo.json --seed 3', /--project.*--seed/],
  ['--out typo.json', /--out must name a folder/],
])('%s is refused, and nothing is written', async (flags, message) => {
  const texture = { ...SMALL, surfaces: { snow: { texture: 'gone.png' } } };
  const at = scratch({ 'typo.json': '{ "watre": 0.3 }', 'texture.json': JSON.stringify(texture) });
  const words = wordsOf(
    '--out',
    at('out'),
    ...flags.split(' ').map((word) => (word.endsWith('.json') ? at(word) : word)),
  );
  expectBadInput(await polku(...words), message);
  expect(existsSync(at('out'))).toBe(false);
});
