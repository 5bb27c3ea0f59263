import { join } from 'node:path';
import { preview } from 'vite';
import { launchChromium } from './chromium.js';
import { ROOT } from './npm.js';

const VIEWPORT = { width: 1366, height: 800 };
/** The room that a fitted map leaves on each side. */
const MARGIN = 20;

/** Hosts the built studio, and lends `use` a function that opens it at a fragment in a new profile. */
export async function withStudio(executable, use) {
  const address = { host: '127.0.0.1', port: 0 };
  const server = await preview({ root: join(ROOT, 'studio'), logLevel: 'warn', preview: address });
  const browser = await launchChromium(executable);
  let page;
  try {
    await use(async (fragment = '') => {
      await page?.close();
      page = await browser.newPage({ viewport: VIEWPORT });
      await page.goto(server.resolvedUrls.local[0] + fragment);
      await settled(page);
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Waits until there is a picture, and nothing has been busy for half a second. */
export async function settled(page) {
  await page.getByRole('application').first().waitFor();
  for (let calm = 0; calm < 5;) {
    await page.waitForTimeout(100);
    calm = (await page.locator('.busy, [aria-busy=true]').count()) > 0 ? 0 : calm + 1;
  }
}

export async function showTab(page, name) {
  await page.getByRole('tab', { name }).click();
  await settled(page);
}

/** Gives the place on the page of a point of a map of this size, while that is fitted to the view. */
export async function locator(page, width, height) {
  const box = await page.getByRole('application').first().boundingBox();
  const zoom = Math.min((box.width - 2 * MARGIN) / width, (box.height - 2 * MARGIN) / height);
  return (x, y) => [
    box.x + box.width / 2 + (x - width / 2) * zoom,
    box.y + box.height / 2 + (y - height / 2) * zoom,
  ];
}
