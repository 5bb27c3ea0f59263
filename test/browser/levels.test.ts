import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { TILESET, tmx } from '../formats/harness.js';
import { findChromium, launchChromium } from './chromium.js';

const chromium = findChromium();

test.skipIf(!chromium)(
  'levels are fetched, read, baked and written in Chromium',
  async ({ onTestFinished }) => {
    const contents = `export { bakeGrid } from './src/index.ts'; export * from './src/formats/index.ts';`;
    const stdin = { contents, resolveDir: fileURLToPath(new URL('../..', import.meta.url)) };
    const script = buildSync({ stdin, bundle: true, write: false, globalName: 'polku' }).outputFiles[0].text;
    const data = gzipSync(Uint32Array.of(0, 1, 0, 0)).toString('base64');
    const files = {
      '/': `<meta charset="utf-8"><script src="polku.js"></script>`,
      '/polku.js': script,
      '/maps/town.tmx': tmx(`<tileset firstgid="1" source="..\\kylä art.tsx"/>
      <layer name="Walls"><data encoding="base64" compression="gzip">${data}</data></layer>`),
      '/kylä art.tsx': TILESET,
      '/maps/cave.csv': '0;1\r\n0;0',
    };
    const browser = await launchChromium(chromium);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.route('**', (route) => {
      const path = decodeURI(new URL(route.request().url()).pathname);
      return route.fulfill({
        status: path in files ? 200 : 404,
        body: files[path],
        contentType: path === '/' ? 'text/html' : 'text/plain',
      });
    });
    await page.goto('http://localhost/');

    const outcome = await page.evaluate(async () => {
      const { bakeGrid, readLevel, writeTiled } = globalThis.polku;
      const read = async (name) => {
        const response = await fetch(name);
        return response.ok ? response.arrayBuffer() : undefined;
      };
      const [town, cave] = await Promise.all(
        ['maps/town.tmx', 'maps/cave.csv'].map((name) => readLevel(name, { read })),
      );
      const [copy, picture] = await Promise.all(
        writeTiled(cave, 'copy.tmj').map(({ name, content }) => readLevel(name, { read: () => content })),
      );
      return {
        open: [town, cave, copy].map((level) =>
          [0, 1].map((x) => bakeGrid(level).getCell({ x, y: 0 }).walkable),
        ),
        pictureSize: [picture.width, picture.height],
        missing: await readLevel('maps/none.tmx', { read }).catch(({ message }) => message),
      };
    });
    expect(outcome).toEqual({
      open: Array(3).fill([true, false]),
      pictureSize: [32, 16],
      missing: 'maps/none.tmx: No such file.',
    });
  },
);
