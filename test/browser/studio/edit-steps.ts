import { expect } from 'vitest';
import { button, downloadOf, expectName, pick } from './file-steps.js';
import { placeOnPage } from './studio.js';

const PATIENCE = { timeout: 60_000 };

/** A recipe that is quick to make. */
export const CAVE = '#generate?generator=cave&seed=3&v=1';

export const mapOf = (page) => page.getByRole('application', { name: 'Level' });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
export const expectSoon = (read) => expect.poll(read, PATIENCE);
export const undoHint = (page) => button(page, 'Undo').getAttribute('title');

export async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(text));
  await field.press('Enter');
}

/** Opens files, and gives a mouse that goes by the cells of a map of that size. */
export async function edit(page, files, name, size) {
  await pick(page, files);
  await expectName(page, name);
  await mapOf(page).focus();
  return mouseOn(page, size);
}

export function mouseOn(page, size) {
  const place = ([x, y]) => placeOnPage(mapOf(page), size, { x, y });
  const move = async (point) => {
    const { x, y } = await place(point);
    await page.mouse.move(x, y);
  };
  const hold = async (first, ...rest) => {
    await move(first);
    await page.mouse.down();
    for (const point of rest) await move(point);
  };
  const drag = async (...points) => {
    await hold(...points);
    await page.mouse.up();
  };
  const click = async (...points) => {
    for (const point of points) await drag(point);
  };
  return { place, move, hold, drag, click };
}

export async function exported(page, format) {
  await button(page, 'Export').click();
  const file = await downloadOf(page, () => button(page, format).click());
  await button(page, 'Close').click();
  return file;
}
