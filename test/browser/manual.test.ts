import { join } from 'node:path';
import { build } from 'esbuild';
import { writeTerrainGlb } from 'polku/formats';
import { generateTerrain } from 'polku/generate';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../manual/pages.js';
import { PROGRAMS } from '../manual/programs.js';
import { findChromium, launchChromium } from './chromium.js';

const executable = findChromium();

async function bundle(source) {
  const { outputFiles } = await build({
    stdin: { contents: source, loader: 'ts', resolveDir: join(ROOT, 'test/manual') },
    alias: { polku: join(ROOT, 'src') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

describe.skipIf(!executable)('the snippets that need a browser', () => {
  let browser;
  let glb;

  beforeAll(async () => {
    const terrain = generateTerrain({ seed: 7, size: 200 });
    glb = Buffer.from(await writeTerrainGlb(terrain, { mapSize: 128, meshResolution: 17 }));
    browser = await launchChromium(executable);
    return () => browser.close();
  });

  test.each(PROGRAMS.filter(({ needsBrowser }) => needsBrowser))('of $name run', async ({ source }) => {
    const files = {
      '/': { contentType: 'text/html', body: '<!doctype html><link rel="icon" href="data:,"><body>' },
      '/program.js': { contentType: 'text/javascript', body: await bundle(source) },
      '/terrain.glb': { body: glb },
    };
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()),
    );
    await page.route('http://localhost/**', (route) =>
      route.fulfill(files[new URL(route.request().url()).pathname] ?? { status: 404 }),
    );
    await page.goto('http://localhost/');
    await page.evaluate("import('/program.js').then(() => {})");

    // A click and some frames, for the callbacks that the snippets have left.
    await page.mouse.click(100, 300);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(globalThis.requestAnimationFrame);
    });
    await page.close();
    expect(errors).toEqual([]);
  });
});
