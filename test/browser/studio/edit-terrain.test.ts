import { bakeGrid } from 'polku';
import { loadTerrain, saveTerrain } from 'polku/formats';
import { generateTerrain, terrainHeightAt } from 'polku/generate';
import { beforeAll, describe, expect, test } from 'vitest';
import { differenceOf } from '../../studio/edit/difference.js';
import { at } from '../../support/geometry.js';
import { CAVE, choose, edit, expectSoon, exported, type } from './edit-steps.js';
import { autosaved, button, expectName, savedProject } from './file-steps.js';
import { executable, useStudio } from './studio.js';

const SIZE = 96;
const SEA = [10, 10];

describe.skipIf(!executable)("the Edit tab's terrain tools", () => {
  const openStudio = useStudio();
  let island;
  beforeAll(() => {
    island = generateTerrain({
      seed: 3,
      preset: 'summer-archipelago',
      shape: 'island',
      size: SIZE,
      resolution: 97,
    });
  });

  async function onIsland() {
    const page = await openStudio(CAVE);
    const files = { 'island.polku': saveTerrain(island) };
    return { page, mouse: await edit(page, files, 'island', { width: SIZE, height: SIZE }) };
  }

  test('a brush that is held still raises an islet, in one step, under a painted wall', async () => {
    const { page, mouse } = await onIsland();
    const height = async () =>
      Number(/([\d.]+) m high/.exec(await page.getByRole('note').textContent())?.[1]);
    await page.keyboard.press('s');
    await type(page, 'Radius, as a number', 8);
    await mouse.hold(SEA);
    await expectSoon(height).toBeGreaterThan(0.5);
    await page.mouse.up();
    await page.keyboard.press('Control+z');
    expect(differenceOf((await savedProject(page)).terrain, island)).toBeUndefined();
    await page.keyboard.press('Control+y');

    await page.keyboard.press('b');
    await mouse.click([10.5, 10.5]);
    await page.keyboard.press('s');
    await choose(page, 'Flatten');
    await mouse.drag(SEA, [12, 12]);
    await page.keyboard.press('u');
    await page.getByLabel('Paint with').selectOption('path');
    await mouse.click(SEA);
    await autosaved(page);
    await page.reload();
    await expectName(page, 'island');

    const terrain = loadTerrain((await exported(page, 'Terrain project')).content);
    expect([island, terrain].map((each) => terrainHeightAt(each, at(...SEA)) > 0.4)).toEqual([false, true]);
    expect(terrain.splat.path.values[10 * 97 + 10]).toBeGreaterThan(0.2);
    const grid = bakeGrid(terrain.level);
    expect([at(10, 10), at(9, 10)].map((cell) => grid.getCell(cell).walkable)).toEqual([false, true]);
  });

  test('an object is refused the sea with the reason, and then placed, turned, moved and deleted', async () => {
    const { page, mouse } = await onIsland();
    const added = async () =>
      (await savedProject(page)).level.objects.filter(({ properties }) => properties.pinned);
    await page.keyboard.press('o');
    await page.getByLabel('Kind', { exact: true }).selectOption('shed');
    await mouse.move(SEA);
    await page.getByText('The shed must be on land.').waitFor();
    await page.getByLabel('Allow on any ground').check();
    await mouse.click(SEA);
    await type(page, 'Rotation', 90);
    await type(page, 'Scale', 2);
    await choose(page, 'Select');
    await mouse.hold(SEA, [1, 10]);
    await page.getByText('The shed would reach past the edge of the map.').waitFor();
    await mouse.move([14, 10]);
    await page.mouse.up();
    const [x, y] = [14, 10].map((metres) => expect.closeTo(metres, 0));
    expect(await added()).toMatchObject([
      { type: 'shed', x, y, rotation: Math.PI / 2, properties: { scale: 2 } },
    ]);
    await button(page, 'Delete').click();
    expect(await added()).toEqual([]);

    await choose(page, '3D');
    await page.getByText('Choose a tool to go on editing.').waitFor();
    await choose(page, 'Select');
    await page.getByRole('application', { name: 'Level' }).waitFor();
  });
});
