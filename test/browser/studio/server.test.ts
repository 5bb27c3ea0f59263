import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { scratch } from '../../cli/harness.js';
import { buildCommand, startStudio } from '../../cli/studio-process.js';
import { CASTLE_FOLDER, readKeep, STONE } from '../../studio/files/samples.js';
import { launchChromium } from '../chromium.js';
import { autosaved, button, expectName, openRecent, rename, savedProject } from './file-steps.js';
import { executable, openPage, showTab } from './studio.js';

describe.skipIf(!executable)('polku studio', () => {
  let folder;
  let browser;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'polku-served-'));
    await buildCommand(folder);
    cpSync(inject('studioFolder'), join(folder, 'studio'), { recursive: true });
    browser = await launchChromium(executable);
    return async () => {
      await browser.close();
      rmSync(folder, { recursive: true });
    };
  });

  const serve = (file, port = '0') => startStudio(folder, [file, '--port', port, '--no-open']);
  const widthOf = async (page) => (await savedProject(page)).level.width;

  test('shows its file with the art, and every tab works under its policy', async () => {
    const { url, stop } = await serve(join(CASTLE_FOLDER, 'maps/keep.tmx'));
    const page = await openPage(browser, url);
    await expectName(page, 'keep');
    await page.getByRole('tab', { name: 'Edit', selected: true }).waitFor();
    for (const tab of ['Search', 'Play', 'Generate', 'Edit']) {
      await showTab(page, tab);
      await page.locator('main canvas').first().waitFor();
    }
    await page.waitForLoadState('networkidle');
    const { level, art } = await savedProject(page);
    expect(level).toEqual(await readKeep());
    expect(Buffer.from(art.get('../art/stone.png'))).toEqual(STONE);
    await page.close();
    expect((await stop()).code).toBe(0);
  });

  test('is named by the built page, if that is opened from the disk', async () => {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, 'studio/index.html')).href);
    expect(await page.getByText('Run polku studio').isVisible()).toBe(true);
    await page.goto((await serve(join(CASTLE_FOLDER, 'maps/keep.tmx'))).url);
    expect(await page.getByText('Run polku studio').isVisible()).toBe(false);
    await page.close();
  });

  test('keeps the edits of each file apart, on one port', async () => {
    const inFolder = scratch({ 'one.txt': '.#', 'two.txt': '.#.' });
    const first = await serve(inFolder('one.txt'));
    const { port } = new URL(first.url);
    const page = await openPage(browser, first.url);
    await rename(page, 'Edited one');
    await page.reload();
    await expectName(page, 'Edited one');
    await page.goto('about:blank');
    await first.stop();

    const second = await serve(inFolder('two.txt'), port);
    await page.goto(first.url);
    await expectName(page, 'two');
    await rename(page, 'Edited two');
    await autosaved(page);
    await page.goto('about:blank');
    await second.stop();

    await serve(inFolder('one.txt'), port);
    const later = await page.context().newPage();
    await later.goto(first.url);
    await expectName(later, 'Edited one');
  });

  test('follows a file that changes, but asks if it has been edited here', async () => {
    const file = scratch({ 'map.txt': '.#' })('map.txt');
    const page = await openPage(browser, (await serve(file)).url);
    const change = (text) => {
      writeFileSync(file, text);
      return page.reload();
    };
    await expectName(page, 'map');
    await change('.#.');
    expect(await widthOf(page)).toBe(3);

    await rename(page, 'Mine');
    await change('.#..');
    await button(page, 'Keep my edits').click();
    await page.reload();
    expect(await savedProject(page)).toMatchObject({ name: 'Mine', level: { width: 3 } });

    await change('.#...');
    await button(page, 'Open the new version').click();
    await expectName(page, 'map');
    await page.reload();
    expect(await widthOf(page)).toBe(5);
    await openRecent(page, 'Mine');
    expect(await widthOf(page)).toBe(3);
  });
});
