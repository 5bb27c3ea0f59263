import { strFromU8, unzipSync } from 'fflate';
import { bakeGrid, loadSpace } from 'polku';
import { readLevel } from 'polku/formats';
import { describe, expect, test } from 'vitest';
import { tmx } from '../../formats/harness.js';
import { sketch } from '../../studio/edit/projects.js';
import { at } from '../../support/geometry.js';
import { CAVE, choose, edit, expectSoon, exported, mapOf, mouseOn, type, undoHint } from './edit-steps.js';
import { autosaved, button, expectName, pick, savedProject } from './file-steps.js';
import { executable, NARROW, useStudio } from './studio.js';

const SIZE = { width: 10, height: 6 };
const ROOM = ['##########', ...Array(4).fill('#........#'), '##########'];
const layer = (id, name, rows) =>
  `<layer id="${id}" name="${name}" width="4" height="2"><data encoding="csv">${rows}</data></layer>`;
const TOWN = tmx(
  `<tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><tile id="2" type="water"/></tileset>
  ${layer(1, 'Ground', '1,2,1,3,2,1,1,1')}${layer(2, 'Walls', '0,0,0,0,0,0,0,4')}
  ${layer(3, '&lt;b&gt;Trees', '4,0,0,0,0,0,0,0')}`,
  { width: 4, height: 2 },
);

async function unzipped({ content }) {
  const files = unzipSync(content);
  const find = (ending) => Object.keys(files).find((name) => name.endsWith(ending));
  const level = await readLevel(find('.tmx'), { read: (name) => files[name] });
  const rules = find('.rules.json') ? JSON.parse(strFromU8(files[find('.rules.json')])) : {};
  delete rules.version;
  return { level, rules };
}

describe.skipIf(!executable)('the Edit tab', () => {
  const openStudio = useStudio();

  async function inRoom(options?) {
    const page = await openStudio(CAVE, options);
    return { page, mouse: await edit(page, { 'room.txt': ROOM.join('\n') }, 'room', SIZE) };
  }

  test('paint is undone and redone, outlasts a reload, and comes back from a Tiled export', async () => {
    const { page, mouse } = await inRoom();
    await page.keyboard.press('b');
    await mouse.drag([4.5, 1.5], [4.5, 4.5]);
    await page.keyboard.press('e');
    await mouse.click([0.5, 2.5]);
    await page.keyboard.press('f');
    await choose(page, 'Cost');
    await type(page, 'Cost factor', 4);
    await type(page, 'Area name', 'swamp');
    await mouse.click([7.5, 2.5]);
    const painted = '##########/#...#4444#/....#4444#/#...#4444#/#...#4444#/##########';
    await expectSoon(() => page.getByRole('note').textContent()).toMatch(
      /^Cell 7, 2 .* cost ×4, area swamp$/,
    );

    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
    expect(sketch(await savedProject(page))).toBe(ROOM.join('/'));
    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+Shift+z');
    await autosaved(page);
    await page.reload();
    await expectName(page, 'room');
    const zip = await exported(page, 'Tiled map (.tmx)');
    expect(sketch(await unzipped(zip))).toBe(painted);

    const other = await openStudio(CAVE);
    await pick(other, { [zip.name]: zip.content });
    await expectName(other, 'room');
    await choose(other, 'Rectangle');
    await mouseOn(other, SIZE).drag([1.5, 3.5], [2.5, 4.5]);
    const grid = loadSpace((await exported(other, 'Baked grid')).content);
    expect([at(2, 4), at(3, 4), at(7, 2)].map((cell) => grid.getCell(cell))).toMatchObject([
      { walkable: false },
      { walkable: true },
      { costFactor: 4, area: 'swamp' },
    ]);
  });

  test('Escape cancels a stroke, and one that changes nothing is no step', async () => {
    const { page, mouse } = await inRoom();
    const before = await undoHint(page);
    await page.keyboard.press('b');
    await mouse.hold([2.5, 2.5], [7.5, 2.5]);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await mouse.drag([0.5, 0.5], [9.5, 0.5]);
    expect([await undoHint(page), sketch(await savedProject(page))]).toEqual([before, ROOM.join('/')]);
    await page.keyboard.press('s');
    await page.getByRole('status').filter({ hasText: 'This level is not a terrain' }).waitFor();
    expect(await page.getByRole('radio', { name: 'Sculpt' }).isDisabled()).toBe(true);
  });

  test('colliders, a door and the start are drawn, edited and exported', async () => {
    const { page, mouse } = await inRoom();
    await page.keyboard.press('x');
    await mouse.drag([1.1, 1.1], [2.1, 1.9]);
    await page.keyboard.press('c');
    await mouse.drag([7, 2], [8, 2]);
    await page.keyboard.press('p');
    await mouse.click([1, 4], [2, 4], [5, 5], [1, 5]);
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Control+z');
    await mouse.click([1, 5]);
    await page.keyboard.press('Enter');
    await page.keyboard.press('l');
    await mouse.drag([6.5, 4.5], [8.5, 4.5]);
    await page.keyboard.press('d');
    await mouse.click([5.5, 1.5]);
    await page.keyboard.press('m');
    await mouse.click([4.4, 4.4]);

    await page.keyboard.press('v');
    await mouse.drag([1.5, 1.5], [2.5, 1.5]);
    await mouse.drag([3, 2], [4, 2]);
    await page.keyboard.press('ArrowDown');
    await page.getByLabel('See-through').check();
    await page.getByLabel('Name', { exact: true }).fill('<i>table');
    await mouse.click([7, 2]);
    await page.keyboard.press('Control+d');
    await mouse.click([6.3, 1.7]);
    await page.keyboard.press('Delete');

    const { level } = await unzipped(await exported(page, 'Tiled map (.tmx)'));
    expect(level.objects.map(({ name, type, x, y, shape }) => [name || type, shape ?? at(x, y)])).toEqual([
      ['<i>table', { kind: 'box', x: 2, y: 2, width: 2, height: 1 }],
      ['collider', { kind: 'polygon', points: [at(1, 4), at(2, 4), at(1, 5)] }],
      ['collider', { kind: 'line', points: [at(6.5, 4.5), at(8.5, 4.5)] }],
      ['collider', { kind: 'circle', x: 8, y: 3, radius: 1 }],
      ['door', { kind: 'box', x: 5, y: 1, width: 1, height: 1 }],
      ['start', at(4.5, 4.5)],
    ]);
    expect(sketch({ level })).toBe('##########/#........#/#.##...###/#......###/##....####/##########');
    expect(bakeGrid(level).getCell(at(2, 2)).opaque).toBe(false);
  });

  test('a drag over a room pans until the room has been clicked, and Escape puts it back', async () => {
    const page = await openStudio(CAVE);
    const hall = '<object id="1" type="room" x="0" y="0" width="64" height="32"/>';
    const files = { 'hall.tmx': tmx(`<objectgroup id="1">${hall}</objectgroup>`, { width: 8, height: 4 }) };
    const mouse = await edit(page, files, 'hall', { width: 8, height: 4 });
    const roomX = async () => (await savedProject(page)).level.objects[0].x;
    await mouse.drag([1.5, 1.5], [3.5, 1.5]);
    await mouse.move([2.5, 1.5]);
    await expectSoon(() => page.getByRole('note').textContent()).toMatch(/^Cell 0, 1 /);
    expect(await page.getByText('Selected object').count()).toBe(0);

    await mouse.click([3.5, 1.5]);
    await mouse.hold([3.5, 1.5], [6.5, 1.5]);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect(await roomX()).toBe(0);
    await mouse.drag([3.5, 1.5], [6.5, 1.5], [4.5, 1.5]);
    expect(await roomX()).toBe(16);
    await page.keyboard.press('Control+z');
    expect(await roomX()).toBe(0);
  });

  test('what is solid on a Tiled map is chosen from the list and by picking, and opened by paint', async () => {
    const page = await openStudio(CAVE);
    const mouse = await edit(page, { 'town.tmx': TOWN }, 'town', { width: 4, height: 2 });
    const layers = page.getByRole('group', { name: 'Layers' });
    await expectSoon(() => layers.locator('small').allTextContents()).toEqual(['open', 'solid', 'open']);
    await page.getByLabel('Layer <b>Trees').selectOption('Solid');
    await page.getByLabel('Tiles of class water').selectOption('Cost');
    await type(page, 'Cost of water', 5);
    await choose(page, 'Pick tile');
    await mouse.click([1.5, 0.5]);
    await page.getByText('Tile 1 of art is now solid.').waitFor();
    await button(page, 'Hide Walls').click();
    await page.getByText('50%', { exact: true }).waitFor();
    expect(sketch(await savedProject(page))).toBe('##.5/#..#');

    await choose(page, 'Brush');
    await choose(page, 'Floor');
    await mouse.click([3.5, 1.5]);
    await type(page, 'Subdivisions', 2);
    await page.getByText('8 × 4').waitFor();
    expect(sketch(await unzipped(await exported(page, 'Tiled map (.tmx)')))).toBe('##.5/#...');

    await choose(page, 'Navmesh');
    await page.getByText('Triangles').waitFor();
    await mouse.move([3.5, 0.5]);
    await expectSoon(() => page.getByRole('note').textContent()).toContain('cost ×5');
    await button(page, 'Reset all rules').click();
    await page.getByLabel('Follow the conventions').uncheck();
    await page.getByText('Nothing in the level is solid').waitFor();
  });

  test('a new level is painted from the keyboard alone', async () => {
    const { page } = await inRoom();
    await button(page, 'New level').press('Enter');
    await type(page, 'Columns', 5);
    await type(page, 'Rows', 5);
    await button(page, 'Create').press('Enter');
    await expectName(page, 'level');
    await mapOf(page).focus();
    await page.keyboard.down('Enter');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await page.keyboard.up('Enter');
    expect(sketch(await savedProject(page))).toBe('...../...../..###/....#/.....');
    await page.keyboard.press('?');
    await page.getByRole('dialog', { name: 'Keys' }).getByText('Duplicate').waitFor();
  });

  test('a polygon is drawn by touch on a narrow screen', async () => {
    const { page, mouse } = await inRoom({ viewport: NARROW, hasTouch: true });
    await page.getByRole('radio', { name: 'Polygon' }).tap();
    const corners = [at(2, 2), at(6, 2), at(2, 4)];
    for (const corner of corners) {
      const { x, y } = await mouse.place([corner.x, corner.y]);
      await page.touchscreen.tap(x, y);
    }
    await button(page, 'Finish').tap();
    expect((await savedProject(page)).level.objects).toMatchObject([{ shape: { points: corners } }]);
  });
});
