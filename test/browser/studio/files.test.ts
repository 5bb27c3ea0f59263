import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { writeWaypointGraphs } from 'polku';
import { loadTerrain } from 'polku/formats';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../../fixtures/index.js';
import { CASTLE, CASTLE_FOLDER, flat, patrol, readKeep, STONE, WORLD } from '../../studio/files/samples.js';
import {
  autosaved,
  button,
  downloadOf,
  drop,
  expectName,
  nameField,
  openRecent,
  pick,
  rename,
  savedProject,
} from './file-steps.js';
import { executable, NARROW, useStudio } from './studio.js';

const SAVED = readFileSync(fixturePath('studio/project-v1.polku'));
/** A recipe that is quick to make. */
const CAVE = '#generate?generator=cave&seed=3&v=1';

/** Reads or changes the autosaves from outside the studio. */
function inStorage(page, work) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('polku-studio').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('autosaves', 'readwrite');
      const request = (${work})(transaction.objectStore('autosaves'));
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
}

describe.skipIf(!executable)("the studio's files", () => {
  const openStudio = useStudio();

  async function withKeep(options?) {
    const page = await openStudio(CAVE, options);
    await pick(page, flat(CASTLE));
    await expectName(page, 'keep');
    return page;
  }

  test('a dropped folder opens with its art, and undo brings back what was there', async () => {
    const page = await openStudio(CAVE);
    await expectName(page, 'cave-3');
    await drop(page, CASTLE_FOLDER);
    await expectName(page, 'keep');
    await page.getByRole('tab', { name: 'Edit', selected: true }).waitFor();
    const { level, art } = await savedProject(page);
    expect(level).toEqual(await readKeep());
    expect(Buffer.from(art.get('../art/stone.png'))).toEqual(STONE);
    await button(page, 'Undo').click();
    await expectName(page, 'cave-3');
    await page.getByLabel('Open a folder').setInputFiles(CASTLE_FOLDER);
    await expectName(page, 'keep');
  });

  test('a missing tileset is asked for, and missing art can come later', async () => {
    const page = await openStudio(CAVE);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      nameField(page).press('Control+o'),
    ]);
    await chooser.setFiles(['maps/keep.tmx', 'templates/start.tx'].map((path) => join(CASTLE_FOLDER, path)));
    await page.getByRole('dialog').getByText('keep.tmx needs stone.xml').waitFor();
    const [adder] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add files…').click()]);
    await adder.setFiles(join(CASTLE_FOLDER, 'tilesets/stone.xml'));
    await page.getByText('Some art is missing: stone.png').waitFor();
    await drop(page, join(CASTLE_FOLDER, 'art/stone.png'));
    await page.getByText('Added the art.').waitFor();
    const { level, art } = await savedProject(page);
    expect([level.width, ...art.keys()]).toEqual([6, '../art/stone.png']);
  });

  test('a new version of a picture replaces the art', async () => {
    const page = await withKeep();
    await pick(page, {
      'stone.png': encode({ width: 48, height: 16, channels: 1, data: new Uint8Array(48 * 16).fill(7) }),
    });
    await page.getByText('Added the art.').waitFor();
    await button(page, 'Export').click();
    const { width, data } = decode(
      (await downloadOf(page, () => button(page, 'PNG picture').click())).content,
    );
    expect([width, data[4 * (8 * width + 8)]]).toEqual([96, 7]);
  });

  test('it asks which map of a zip, and which level, and shows their names as text', async () => {
    const page = await openStudio(CAVE);
    const world = { ...WORLD, 'world.ldtk': WORLD['world.ldtk'].replace('"Cellar"', '"<img src=x>"') };
    const files = Object.entries({ ...CASTLE, ...world }).map(([path, content]) => [
      path,
      Buffer.from(content),
    ]);
    await pick(page, { 'game.zip': zipSync(Object.fromEntries(files)) });
    await button(page, 'world.ldtk').click();
    await button(page, '<img src=x>').click();
    await expectName(page, 'world <img src=x>');
    const { name } = await downloadOf(page, () => page.keyboard.press('Control+s'));
    expect(name).toBe('world -img src=x.polku');
  });

  test('a JPEG opens as a mask, and a recipe goes to the Generate tab', async () => {
    const page = await openStudio(CAVE);
    const jpeg = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 8 });
      Object.assign(canvas.getContext('2d'), { fillStyle: 'white' }).fillRect(8, 0, 8, 8);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    });
    await pick(page, { 'plan.jpg': Buffer.from(jpeg, 'base64') });
    await expectName(page, 'plan');
    await button(page, 'Export').click();
    const { content } = await downloadOf(page, () => button(page, 'Text map').click());
    expect(String(content)).toBe('########........\n'.repeat(8));
    await page.keyboard.press('Escape');
    await pick(page, { 'recipe.json': '{ "seed": "pond", "size": 128, "resolution": 65 }' });
    await page.waitForURL(/#generate\?.*pond/);
    await expectName(page, 'plan');
  });

  test('waypoints and rules are added, and a bad file changes nothing', async () => {
    const page = await openStudio(CAVE);
    await pick(page, { 'saved.polku': SAVED });
    await expectName(page, 'Linnan piha');
    await pick(page, {
      'ways.json': writeWaypointGraphs({ patrol: patrol() }),
      'rules.json': '{"costs":{"Moat":3}}',
    });
    await page.getByText('Added the baking rules and waypoints.').waitFor();
    const before = await savedProject(page);
    expect([before.rules, ...before.graphs.keys()]).toEqual([{ costs: { Moat: 3 } }, 'patrol', 'patrol 2']);
    for (const [name, content, message] of [
      ['cut.polku', SAVED.subarray(0, 500), 'cut.polku: This studio project is cut off'],
      ['bad.tmx', '<map', 'bad.tmx: '],
      ['stone.png', STONE.subarray(0, 20), 'stone.png: This image is damaged'],
      ['bad.gif', 'GIF89a', 'bad.gif: This image is damaged'],
      ['rules.json', '{"solid":["Lava"]}', 'These rules do not fit Linnan piha'],
    ]) {
      await pick(page, { [name]: content });
      await page.getByRole('alert').getByText(message).waitFor();
    }
    expect(await savedProject(page)).toEqual(before);
  });

  test('a level is exported as a picture and for Tiled, on a narrow screen too', async () => {
    const page = await withKeep({ viewport: NARROW });
    await button(page, 'Export').click();
    const { width, height, data } = decode(
      (await downloadOf(page, () => button(page, 'PNG picture').click())).content,
    );
    const colourAt = (x, y) => Buffer.from(data.subarray(4 * (y * width + x)).subarray(0, 3)).toString('hex');
    expect([width, height, colourAt(8, 8), colourAt(40, 24), colourAt(56, 40)]).toEqual([
      96,
      64,
      '803030',
      'd8c8a0',
      '2060c0',
    ]);
    const zip = await downloadOf(page, () => button(page, 'Tiled map (.tmx)').click());
    expect(strFromU8(unzipSync(zip.content)['keep.tmx'])).toContain('source="art/stone.png"');
    await page.keyboard.press('Escape');
    await rename(page, 'earlier');
    await pick(page, { [zip.name]: zip.content });
    await expectName(page, 'keep');
    expect([...(await savedProject(page)).art.keys()]).toEqual(['art/stone.png']);
  });

  test('on a phone the controls fold away, to leave the level more room', async () => {
    const page = await withKeep({ viewport: NARROW, hasTouch: true });
    const height = async () => (await page.getByRole('application').boundingBox()).height;
    const before = await height();
    await button(page, 'Hide controls').tap();
    await button(page, 'Show controls').waitFor();
    expect(await height()).toBeGreaterThan(before + 200);
    await button(page, 'Show controls').tap();
    await page.getByRole('complementary', { name: 'Controls' }).waitFor();
  });

  test('Escape takes back typing, shortcuts work in Cyrillic, and Space does not stick', async () => {
    const page = await withKeep();
    await nameField(page).pressSequentially('oops');
    await nameField(page).press('Escape');
    await expectName(page, 'keep');
    await nameField(page).blur();
    expect(await button(page, 'Undo').getAttribute('title')).toContain('opening keep');
    const press = (key, code) => page.dispatchEvent('body', 'keydown', { key, code, ctrlKey: true });
    expect((await downloadOf(page, () => press('ы', 'KeyS'))).name).toBe('keep.polku');
    const cursor = () => page.getByRole('application').evaluate((canvas) => getComputedStyle(canvas).cursor);
    await page.keyboard.down(' ');
    expect(await cursor()).toBe('grab');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await cursor()).not.toBe('grab');
  });

  test('a terrain is exported with progress, which can be cancelled', async () => {
    const page = await openStudio(CAVE);
    const file = readFileSync(fixturePath('terrain-v1.polku'));
    await pick(page, { 'lake.polku': file });
    await expectName(page, 'lake');
    await button(page, 'Export').click();
    await button(page, 'Whole terrain').click();
    await page.getByText(/^Making/).waitFor();
    await button(page, 'Cancel').click();
    const { name, content } = await downloadOf(page, () => button(page, 'Terrain project').click());
    expect(name).toBe('lake.terrain.polku');
    expect(loadTerrain(content)).toEqual(loadTerrain(file));
  });

  test('a draft is not kept, but an edit survives an immediate reload and a link', async () => {
    const page = await openStudio(CAVE);
    await page.getByText('Draft', { exact: true }).waitFor();
    await page.reload();
    await page.getByText('Draft', { exact: true }).waitFor();
    expect(await inStorage(page, (store) => store.count())).toBe(0);
    await rename(page, 'My cave');
    await page.reload();
    await expectName(page, 'My cave');

    const { level } = await savedProject(page);
    const other = await page.context().newPage();
    await other.goto(page.url().replace('seed=3', 'seed=4'));
    await page.close();
    await expectName(other, 'My cave');
    expect((await savedProject(other)).level).toEqual(level);
  });

  test('work that was replaced is under Recent after a reload', async () => {
    const page = await withKeep();
    await rename(page, 'First');
    await pick(page, { 'second.txt': '.#' });
    await expectName(page, 'second');
    await autosaved(page);
    await page.reload();
    await expectName(page, 'second');
    await openRecent(page, 'First');
    const { level, art } = await savedProject(page);
    expect([level, art.size]).toEqual([await readKeep(), 1]);
  });

  test('edited work stays until it is deleted, while files that were only opened make way', async () => {
    const page = await openStudio(CAVE);
    for (let number = 1; number <= 20; number++) {
      await pick(page, { [`look${number}.txt`]: '.#' });
      await expectName(page, `look${number}`);
      await (number <= 14 ? rename(page, `Mine ${number}`) : autosaved(page));
    }
    const recent = async (name) => {
      await button(page, 'Folders and recent work').click();
      await button(page, 'Mine 14').waitFor();
      return page.getByRole('button', { name }).count();
    };
    expect(await recent(/^look/)).toBe(3);
    await button(page, 'Delete Mine 2').dblclick();
    await button(page, 'Delete Mine 1').press('Enter');
    await button(page, 'Delete Mine 1 for good').click();
    await button(page, 'Delete look19').click();
    await button(page, 'look19').waitFor({ state: 'detached' });
    await page.reload();
    expect(await recent(/^Mine/)).toBe(13);
    // A card and three pieces for each of those, two that were only opened, and the current one.
    expect(await inStorage(page, (store) => store.count())).toBe(4 * 16);
  });

  test('two browser tabs each keep their own work', async () => {
    const first = await withKeep();
    await autosaved(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await expectName(second, 'keep');
    await rename(second, 'Right');
    await second.getByText('open in another browser tab').waitFor();
    await rename(first, 'Left');
    for (const [page, name] of [
      [first, 'Left'],
      [second, 'Right'],
    ]) {
      await autosaved(page);
      await page.reload();
      await expectName(page, name);
    }
    await button(first, 'Folders and recent work').click();
    await button(first, 'Delete Right').click();
    await button(first, 'Delete Right for good').click();
    await first.getByRole('alert').getByText('Close that tab to delete it').waitFor();
  });

  test('a failed autosave is reported, and tried again', async () => {
    const page = await withKeep();
    await autosaved(page);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (globalThis.isFull) throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, values);
      };
      globalThis.isFull = true;
    });
    await rename(page, 'Full');
    await page.getByRole('alert').getByText('could not autosave Full. Its storage is full.').waitFor();
    await page.evaluate(() => (globalThis.isFull = false));
    await rename(page, 'Kept');
    await autosaved(page);
    await page.evaluate(() => (globalThis.isFull = true));
    await rename(page, 'Lost');
    await page.getByText('Not saved').waitFor();
    const [question] = await Promise.all([
      page.waitForEvent('dialog').then(async (dialog) => (await dialog.accept(), dialog)),
      page.reload(),
    ]);
    expect(question.type()).toBe('beforeunload');
    await page.getByText('The last changes before the reload could not be autosaved.').waitFor();
    await expectName(page, 'Kept');
  });

  test('an autosave that cannot be read is reported and left alone', async () => {
    const page = await withKeep();
    await rename(page, 'Mine');
    await autosaved(page);
    const id = (await inStorage(page, (store) => store.getAllKeys()))[0][1];
    await inStorage(page, `(store) => store.put({ level: 'spoilt' }, ['world', '${id}'])`);
    await page.reload();
    await page.getByRole('alert').getByText('The autosave of Mine cannot be read').waitFor();
    for (let number = 1; number <= 5; number++) {
      await pick(page, { [`new${number}.txt`]: '.#' });
      await expectName(page, `new${number}`);
      await autosaved(page);
    }
    expect(await inStorage(page, `(store) => store.get(['world', '${id}'])`)).toEqual({ level: 'spoilt' });
  });
});
