import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { loadStudioProject } from 'polku/formats';
import { generateCave, generateDungeon, generatePlant, generateTerrain, generateTiles } from 'polku/generate';
import { noiseField, renderPlantSvg } from 'polku/generate';
import { executable, NARROW, placeOnPage, showTab, useStudio } from './studio.js';

const PATIENCE = { timeout: 90_000 };
const SMALL_TERRAIN = 'generator=terrain&seed=3&size=96&resolution=49';

const link = (query) => `#generate?${query}&v=1`;
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const preview = (page) => page.getByRole('application', { name: /^Preview/ });
const stages = (page) => page.getByRole('group', { name: 'Stages' }).getByRole('button');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const expectSoon = (read) => expect.poll(read, PATIENCE);
const expectLevelNamed = (page, name) =>
  expectSoon(() => field(page, 'Project name').inputValue()).toBe(name);
const expectAddress = (page, query) => expectSoon(() => new URL(page.url()).hash).toBe(link(query));
const contentOf = ({ layers, objects }) => ({
  cells: Array.from(layers[0].values).join(''),
  objects: objects.map(({ type, x, y }) => [type, x, y]),
});

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function settled(page) {
  await stages(page).first().waitFor(PATIENCE);
  // A new picture is marked as unfinished only once it has first been painted.
  const isFinished = async () => {
    for (let frame = 0; frame < 3; frame++) {
      if (document.querySelector('[aria-busy=true]')) return false;
      await new Promise(requestAnimationFrame);
    }
    return true;
  };
  await expectSoon(() => page.evaluate(isFinished)).toBe(true);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download', PATIENCE), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function currentLevel(page) {
  return contentOf((await loadStudioProject(await downloaded(page, 'Save'))).level);
}

/** A canvas's pixels, as an address that is the same for the same picture. */
const pictureOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

async function colourCount(picture) {
  const { data, channels } = decode(await picture.screenshot(PATIENCE));
  const colours = new Set();
  for (let at = 0; at < data.length; at += channels)
    colours.add(
      data
        .slice(at, at + 3)
        .map((value) => value >> 4)
        .join(),
    );
  return colours.size;
}

describe.skipIf(!executable)('the Generate tab', { timeout: 240_000 }, () => {
  const openStudio = useStudio();
  const open = async (...where) => {
    const page = await openStudio(...where);
    page.setDefaultTimeout(PATIENCE.timeout);
    return page;
  };

  test('opens on a finished terrain, whose stages can be looked at', async () => {
    const page = await open();
    await settled(page);
    expect(await colourCount(preview(page))).toBeGreaterThan(150);
    expect(await stages(page).allInnerTexts()).toEqual([
      ...['Water', 'Heights', 'Start', 'Landmarks', 'Buildings', 'Scatter', 'Surfaces'],
    ]);
    const thumbnails = async () => Promise.all((await stages(page).locator('canvas').all()).map(pictureOf));
    await expectSoon(
      async () => new Set((await thumbnails()).filter(({ length }) => length > 1000)).size,
    ).toBe(7);

    const finished = await pictureOf(preview(page));
    await button(page, 'Water').click();
    await page.getByRole('application', { name: 'Preview of the stage Water' }).waitFor();
    await expectSoon(() => pictureOf(preview(page))).not.toBe(finished);
    await button(page, 'Copy code').click();
    const terrain = new Function(
      'generateTerrain',
      `${(await clipboard(page)).replace(/^import.*/, '')}; return terrain`,
    )(generateTerrain);
    expect(await currentLevel(page)).toEqual(contentOf(terrain.level));
  });

  test('follows its controls, in the level and in an address that makes the same again', async () => {
    const page = await open(link('generator=dungeon&seed=1'));
    await settled(page);
    const steps = await page.evaluate(() => history.length);
    await type(page, 'Seed', '007');
    await field(page, 'Locks').press('ArrowRight');
    await field(page, 'Method').selectOption('Room templates');
    expect(await field(page, 'Floor').count()).toBe(0);
    await field(page, 'Method').selectOption('Your own rules');
    await type(page, 'Rooms, least', '6');
    await type(page, 'Rooms, most', '6');
    await type(page, 'Width, as a number', '40');
    const query = 'generator=dungeon&seed=007&locks=1&rules.rooms=6&width=40';
    await expectAddress(page, query);
    expect(await page.evaluate(() => history.length)).toBe(steps);
    await settled(page);
    const expected = contentOf(generateDungeon({ seed: '007', locks: 1, rules: { rooms: 6 }, width: 40 }));
    expect(await currentLevel(page)).toEqual(expected);

    await button(page, 'Copy link').click();
    const other = await open(new URL(await clipboard(page)).hash);
    await settled(other);
    expect(await currentLevel(other)).toEqual(expected);
    await other.close();

    await showTab(page, 'Edit');
    await page.reload();
    await expectLevelNamed(page, 'dungeon-007');
    await showTab(page, 'Generate');
    await expectAddress(page, query);
    await button(page, 'New seed').click();
    expect(await field(page, 'Seed').inputValue()).not.toBe('007');
    await button(page, 'Reset settings').click();
    await expectAddress(page, 'generator=dungeon&seed=7&locks=2');
  });

  test('has every generator, also on a narrow screen', async () => {
    const page = await open(link('generator=cave&seed=7'), { viewport: NARROW, hasTouch: true });
    const lastStages = {
      ...{ Dungeon: 'Keys', Town: 'Buildings', Noise: '5 octaves', Plant: 'Generation 7', Cave: 'Joined' },
      ...{ Cellular: 'Generation 150', Partition: 'Depth 6', Evolved: 'Generation 30', Tiles: 'All laid' },
    };
    for (const [name, last] of Object.entries(lastStages)) {
      await radio(page, name).tap();
      await expectSoon(() => stages(page).last().innerText()).toBe(last);
      await settled(page);
      expect(await colourCount(preview(page)), name).toBeGreaterThan(3);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(NARROW.width);
    }
    await field(page, 'Learn from').selectOption('Your own sample');
    const sample = '....\n.##.\n.#..\n....';
    await field(page, 'Sample').fill(sample);
    await settled(page);
    expect(await currentLevel(page)).toEqual(
      contentOf(generateTiles({ seed: 7, sample, wrapSample: true, rotate: true })),
    );
  });

  test('keeps the last picture through settings that cannot be met, bad JSON and bad links', async () => {
    const page = await open(link('generator=dungeon&seed=1&width=12&height=12'));
    await settled(page);
    const picture = await pictureOf(preview(page));
    const expectAlert = async (text) => {
      await page.getByRole('alert').filter({ hasText: text }).waitFor();
      expect(await pictureOf(preview(page))).toBe(picture);
    };
    await type(page, 'Locks, as a number', '500');
    await expectAlert('too small for 500 locks');

    await page.getByRole('heading', { name: 'JSON' }).click();
    await field(page, 'Settings as JSON').fill('{ "locks": ');
    await page.getByText('not used until it is valid JSON').waitFor();
    await field(page, 'Settings as JSON').fill('{ "<b>odd</b>": 1 }');
    await expectAlert('<b>odd</b>');

    const paste = (fragment) => page.goto(new URL(fragment, page.url()).href);
    await paste('#generate?generator=cave&seed=1&wid');
    await expectAlert('cut short');
    await paste('#generate?generator=cave&seed=1&v=2');
    await expectAlert('newer');
    await paste(link('generator=cave&seed=1&width=60000&height=1000'));
    await expectAlert('too large');
    await showTab(page, 'Edit');
    await paste(link('generator=cave&seed=2&width=20'));
    await expectLevelNamed(page, 'cave-2');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await currentLevel(page)).toEqual(contentOf(generateCave({ seed: 2, width: 20 })));
  });

  test('gives up an endless job for the next, which ends even if the user leaves', async () => {
    const page = await open(link('generator=cave&seed=1'));
    await settled(page);
    await page.goto(new URL(link('generator=evolved&seed=1&generations=1000000'), page.url()).href);
    await button(page, 'Stop').click();
    await button(page, 'Go on').click();
    await button(page, 'Stop').waitFor();
    await type(page, 'Generations, as a number', '20');
    await showTab(page, 'Search');
    await expectLevelNamed(page, 'evolved-1');
  });

  test('leaves an edited level alone until it is asked, and shows none of its edits', async () => {
    const size = { width: 24, height: 16 };
    const [first, second] = [1, 2].map((seed) => contentOf(generateCave({ seed, ...size })));
    const page = await open(link('generator=cave&seed=1&width=24&height=16'));
    await settled(page);
    const picture = await pictureOf(preview(page));
    await page.getByRole('main').getByRole('button', { name: 'Edit' }).click();
    await radio(page, 'Brush').click();
    const floor = first.cells.indexOf('000') + 1;
    const cell = { x: (floor % size.width) + 0.5, y: Math.floor(floor / size.width) + 0.5 };
    const { x, y } = await placeOnPage(page.getByRole('application'), size, cell);
    await page.mouse.click(x, y);
    const edited = await currentLevel(page);
    expect(edited).not.toEqual(first);

    await showTab(page, 'Generate');
    await page.getByText('The current level is another one').waitFor();
    await settled(page);
    expect(await pictureOf(preview(page))).toBe(picture);
    await type(page, 'Seed', '2');
    await settled(page);
    expect(await currentLevel(page)).toEqual(edited);

    await page.getByText('Autosaved', { exact: true }).waitFor();
    await expectAddress(page, 'generator=cave&seed=2&width=24&height=16');
    await page.reload();
    await button(page, 'Use this world').click();
    expect(await currentLevel(page)).toEqual(second);
    await button(page, 'Undo').click();
    await button(page, 'Use this world').waitFor();
    expect(await currentLevel(page)).toEqual(edited);
  });

  test('downloads a plant and noise, and has a level for the other tabs all the same', async () => {
    const page = await open(link('generator=plant&seed=4&preset=fern'));
    await expectLevelNamed(page, 'terrain-15');
    expect(String(await downloaded(page, 'Download SVG'))).toBe(
      renderPlantSvg(generatePlant({ seed: 4, preset: 'fern' })),
    );

    await page.goto(new URL(link('generator=noise&seed=4&width=40&height=30'), page.url()).href);
    const { width, height, data, channels } = decode(await downloaded(page, 'Download PNG'));
    const { values } = noiseField({ seed: 4, width: 40, height: 30 });
    expect([width, height]).toEqual([40, 30]);
    expect(Array.from(values, (_, at) => data[at * channels])).toEqual(
      Array.from(values, (value) => Math.round(127.5 * (value + 1))),
    );
    await field(page, 'Make a level of it').check();
    await expectLevelNamed(page, 'noise-4');
  });

  test('starts with a level even from a damaged link', async () => {
    const page = await open('#generate?generator=cave&seed=%&v=1');
    await page.getByRole('alert').filter({ hasText: 'The link is damaged' }).waitFor();
    await expectLevelNamed(page, 'terrain-15');
  });

  test('shows a dropped recipe in 3D, which turns by key and by mouse', async () => {
    // Without a graphics card, every pixel is dear.
    const page = await open(link('generator=cave&seed=1'), { viewport: NARROW });
    await settled(page);
    const recipe = { seed: 3, size: 96, resolution: 49, surfaces: { snow: { texture: 'snow.png' } } };
    await field(page, 'Open files').setInputFiles({
      name: 'recipe.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(recipe)),
    });
    await expectLevelNamed(page, 'terrain-3');
    await radio(page, '3D').click();
    const view = page.getByRole('application', { name: '3D view' });
    await page.getByText('Drag to turn').waitFor();
    expect(await colourCount(view)).toBeGreaterThan(100);

    const look = async () => (await view.screenshot()).toString('base64');
    await view.press('0');
    const home = await look();
    await view.press('ArrowLeft');
    await expectSoon(async () => (await look()) === home).toBe(false);
    await view.press('0');
    await expectSoon(async () => (await look()) === home).toBe(true);
    await view.dragTo(view, { sourcePosition: { x: 100, y: 150 }, targetPosition: { x: 200, y: 160 } });
    await expectSoon(async () => (await look()) === home).toBe(false);

    const canvas = await view.elementHandle();
    await radio(page, 'Map').click();
    await expectSoon(() => canvas.evaluate((element) => element.getContext('webgl2').isContextLost())).toBe(
      true,
    );
  });

  test('says so where there is no WebGL', async () => {
    const page = await open(link(SMALL_TERRAIN));
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...options);
      };
    });
    await radio(page, '3D').click();
    await page.getByRole('alert').filter({ hasText: 'needs WebGL' }).waitFor();
    await radio(page, 'Map').click();
    await preview(page).waitFor();
  });
});
