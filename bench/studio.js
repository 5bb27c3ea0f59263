import { findChromium } from '../scripts/chromium.js';
import { locator, settled, showTab, withStudio } from '../scripts/studio-page.js';
import { median } from './measure.js';
import { duration, heading, requireRight, table } from './report.js';

const SIDE = 1024;
const CAVE = `#generate?generator=cave&seed=7&width=${SIDE}&height=${SIDE}&v=1`;
const MOVES = 150;
const PLAY_MS = 8000;

/** The times between the page's frames while something is done. */
async function framesDuring(page, what, action) {
  await page.evaluate(() => {
    const times = (globalThis.frameTimes = []);
    const note = (time) =>
      globalThis.frameTimes === times && times.push(time) && globalThis.requestAnimationFrame(note);
    globalThis.requestAnimationFrame(note);
  });
  await action();
  const times = await page.evaluate(() => globalThis.frameTimes);
  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  return {
    while: what,
    'median frame': duration(median(gaps)),
    '95th percentile': duration(gaps[Math.floor(gaps.length * 0.95)]),
    longest: duration(gaps.at(-1)),
  };
}

async function dragRound(page, button) {
  const place = await locator(page, 1, 1);
  const at = (move) => place(0.5 + 0.4 * Math.cos(move / 12), 0.5 + 0.4 * Math.sin(move / 17));
  await page.mouse.move(...at(0));
  await page.mouse.down({ button });
  for (let move = 1; move <= MOVES; move++) await page.mouse.move(...at(move));
  await page.mouse.up({ button });
  await settled(page);
}

async function reseed(page) {
  await page.getByLabel('Seed', { exact: true }).fill('8');
  await page.keyboard.press('Enter');
  await settled(page);
}

export async function studioFrames() {
  heading('The studio in Chromium, with no graphics card: time between frames');
  const executable = findChromium();
  if (!executable) {
    console.log('Skipped: there is no Chromium on the PATH, and POLKU_CHROMIUM is not set.');
    return;
  }
  await withStudio(executable, async (open) => {
    const rows = [];
    let page = await open(CAVE);
    rows.push(await framesDuring(page, 'generating a 1024² cave', () => reseed(page)));
    await showTab(page, 'Edit');
    await page.keyboard.press('b');
    rows.push(await framesDuring(page, 'painting it, all in view', () => dragRound(page, 'left')));
    requireRight(await page.getByRole('button', { name: 'Undo' }).isEnabled(), 'the stroke painted nothing');
    for (let count = 0; count < 6; count++) await page.getByRole('button', { name: 'Zoom in' }).click();
    await settled(page);
    rows.push(await framesDuring(page, 'painting it, zoomed in', () => dragRound(page, 'left')));
    rows.push(await framesDuring(page, 'panning it, zoomed in', () => dragRound(page, 'right')));

    page = await open('#generate?generator=terrain&seed=7&size=1024&v=1');
    rows.push(await framesDuring(page, 'generating 1 km² of terrain', () => reseed(page)));

    page = await open();
    await showTab(page, 'Play');
    await page.getByLabel('Invulnerable').check();
    await page.getByLabel('Zombies', { exact: true }).fill('2000');
    await page.keyboard.press('w');
    await page.waitForTimeout(PLAY_MS);
    rows.push(await framesDuring(page, 'playing against 2,000 zombies', () => page.waitForTimeout(PLAY_MS)));
    table(rows);
    console.log(
      `Their step time, as shown: ${await page.locator('dt:text-is("Step time") + dd').textContent()}`,
    );
  });
}
