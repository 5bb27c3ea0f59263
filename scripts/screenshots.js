// Retakes the manual's pictures of the studio, after `npm run build`.
import { join } from 'node:path';
import { findChromium } from './chromium.js';
import { ROOT } from './npm.js';
import { locator, settled, showTab, withStudio } from './studio-page.js';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
const recipe = (settings) => `#generate?${new URLSearchParams({ ...settings, v: 1 })}`;

async function shoot(page, name) {
  await page.screenshot({ path: join(ROOT, `docs/images/studio-${name}.jpg`), quality: 85 });
}

async function generate(open) {
  const page = await open();
  await shoot(page, 'generate');
  await choose(page, '3D');
  await settled(page);
  await shoot(page, '3d');
}

async function edit(open) {
  const [width, height] = [44, 36];
  const page = await open(recipe({ generator: 'cave', seed: 7, width, height }));
  await showTab(page, 'Edit');
  await choose(page, 'Navmesh');
  const place = await locator(page, width, height);
  const drag = async (from, to) => {
    await page.mouse.move(...place(...from));
    await page.mouse.down();
    await page.mouse.move(...place(...to));
    await page.mouse.up();
  };
  await choose(page, 'Rectangle');
  await choose(page, 'Cost');
  await drag([22.5, 19.5], [27.5, 22.5]);
  await choose(page, 'Circle');
  await drag([28, 9], [29.6, 9]);
  await choose(page, 'Connect');
  await page.getByLabel('Draw one-way edges').check();
  const stops = [
    [24.5, 4.5],
    [34.5, 5.5],
    [35.5, 16.5],
    [28.5, 17.5],
    [24.5, 11.5],
    [17.5, 8.5],
  ];
  for (const [x, y] of [...stops, stops[0]]) await page.mouse.click(...place(x, y));
  await page.keyboard.press('Enter');
  await settled(page);
  await shoot(page, 'edit');
}

async function search(open) {
  const page = await open(recipe({ generator: 'cave', seed: 7, width: 96, height: 80 }));
  await showTab(page, 'Search');
  await page.getByLabel('Show walls and costs').uncheck();
  await page.getByLabel('Smooth the path').uncheck();
  await choose(page, 'Compare');
  await page.getByRole('button', { name: 'Add weighted A*' }).click();
  await settled(page);
  await page.getByText('…', { exact: true }).last().waitFor({ state: 'detached' });
  await shoot(page, 'search');
}

async function play(open) {
  const page = await open();
  await showTab(page, 'Play');
  await page.getByLabel('Invulnerable').check();
  await page.getByLabel('Paths').check();
  await page.keyboard.press('w');
  const place = await locator(page, 1, 1);
  await page.mouse.click(...place(0.2, 0.45), { delay: 300 });
  await page.waitForTimeout(3500);
  await page.mouse.down();
  await page.waitForTimeout(300);
  await shoot(page, 'play');
}

const executable = findChromium();
if (!executable) throw new Error('There is no Chromium on the PATH, and POLKU_CHROMIUM is not set.');
await withStudio(executable, async (open) => {
  for (const take of [generate, edit, search, play]) await take(open);
});
