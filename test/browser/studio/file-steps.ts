import { readFileSync } from 'node:fs';
import { loadStudioProject } from 'polku/formats';
import { expect } from 'vitest';

const PATIENCE = { timeout: 60_000 };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const nameField = (page) => page.getByLabel('Project name');

export const expectName = (page, name) =>
  expect.poll(() => nameField(page).inputValue(), PATIENCE).toBe(name);

export const autosaved = (page) => page.getByText('Autosaved', { exact: true }).waitFor();

export async function rename(page, name) {
  await nameField(page).fill(name);
  await nameField(page).press('Enter');
}

/** Picks files, given as contents by name. */
export function pick(page, files) {
  const picked = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  return page.getByLabel('Open files').setInputFiles(picked);
}

/** Drops files or folders of the disk, as a file manager does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const send = (type) => session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await nameField(page).waitFor();
  await send('dragEnter');
  await send('dragOver');
  await page.getByText('Drop to open').waitFor();
  await send('drop');
}

export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download', PATIENCE), action()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** The project, as Save gives it. */
export async function savedProject(page) {
  return loadStudioProject((await downloadOf(page, () => button(page, 'Save').click())).content);
}

export async function openRecent(page, name) {
  await button(page, 'Folders and recent work').click();
  await button(page, name).click();
  await expectName(page, name);
}
