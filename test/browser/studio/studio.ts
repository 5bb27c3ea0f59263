import { preview } from 'vite';
import { beforeAll, expect, inject, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from '../chromium.js';

export const executable = findChromium();
export const LAPTOP = { width: 1366, height: 800 };
export const NARROW = { width: 390, height: 800 };

/** Hosts the built studio as a static site, under a path as most hosts would. */
async function hostStudio() {
  const server = await preview({
    configFile: false,
    base: '/tools/polku/',
    logLevel: 'warn',
    build: { outDir: inject('studioFolder') },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** A new profile's page. The test fails if it logs an error, or asks any other origin for anything. */
export async function openPage(browser, url: string, options = {}) {
  const context = await browser.newContext({
    viewport: LAPTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(url).origin) problems.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Call it in a `describe`. What it returns opens the studio at a fragment, such as '#edit'. */
export function useStudio() {
  let browser;
  let site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(executable), hostStudio()]);
    return () => Promise.all([browser.close(), site.close()]);
  });
  return (fragment = '', options = {}) => openPage(browser, site.url + fragment, options);
}

export function showTab(page, name: 'Generate' | 'Edit' | 'Search' | 'Play') {
  return page.getByRole('tab', { name }).click();
}

/** Where a place is on the page while the whole map is fitted to a viewport. Both are in the same units, such as cells. */
export async function placeOnPage(viewport, map: { width: number; height: number }, { x, y }) {
  const box = await viewport.boundingBox();
  const zoom = Math.min((box.width - 40) / map.width, (box.height - 40) / map.height);
  return {
    x: box.x + box.width / 2 + (x - map.width / 2) * zoom,
    y: box.y + box.height / 2 + (y - map.height / 2) * zoom,
  };
}
