// Renders a terrain's GLB with three.js in Chromium:
//   node scripts/render-terrain.js terrain.glb picture.png [--size 1600x800] [--from x,height,y --to x,height,y]
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.js';

/** WebGL in software, so that the picture does not depend on a graphics card. */
const FLAGS = [
  ...['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  ...['--disable-quic', '--disable-background-networking', '--disable-sync'],
];

/** Gives a PNG for each view. A view has `width` and `height`, and may have `from` and `to`, or `isMap`. */
export async function renderTerrain(executablePath, glb, views) {
  const entryPoints = [fileURLToPath(new URL('terrain-scene.js', import.meta.url))];
  const script = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'scene',
    logLevel: 'error',
  });
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  try {
    const page = await browser.newPage();
    await page.route('http://localhost/**', (route) =>
      route.request().url().endsWith('.glb')
        ? route.fulfill({ body: Buffer.from(glb) })
        : route.fulfill({ body: '', contentType: 'text/html' }),
    );
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: script.outputFiles[0].text });
    const urls = await page.evaluate((views) => globalThis.scene.render('terrain.glb', views), views);
    return urls.map((url) => Buffer.from(url.split(',')[1], 'base64'));
  } finally {
    await browser.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const options = {
    size: { type: 'string', default: '1600x800' },
    from: { type: 'string' },
    to: { type: 'string' },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const program = findChromium();
  if (positionals.length !== 2 || !program) {
    console.error('Give a GLB and a PNG to write, with chromium on the PATH or named by POLKU_CHROMIUM.');
    process.exit(2);
  }
  const [width, height] = values.size.split('x').map(Number);
  const [from, to] = [values.from, values.to].map((place) => place?.split(',').map(Number));
  const [png] = await renderTerrain(program, readFileSync(positionals[0]), [{ width, height, from, to }]);
  writeFileSync(positionals[1], png);
}
