import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { beforeAll } from 'vitest';
import { launchChromium } from '../../browser/chromium.js';
import { executable, openPage } from '../../browser/studio/studio.js';
import { decodeBase64 } from './pixels.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Call it in a `describe`. What it returns opens the bare viewport of page/main.js. */
export function useEasel() {
  let browser;
  let server;
  beforeAll(async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'polku-easel-'));
    const configFile = pathOf('../../../studio/vite.config.js');
    const config = { configFile, root: pathOf('page'), logLevel: 'warn', build: { outDir } };
    [browser] = await Promise.all([launchChromium(executable), build(config)]);
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    return async () => {
      await Promise.all([browser.close(), server.close()]);
      rmSync(outDir, { recursive: true });
    };
  });
  return async () => easelOf(await openPage(browser, server.resolvedUrls.local[0]));
}

function easelOf(page) {
  const picture = async () => decodeBase64(await page.evaluate('settle().then(picture)'));
  return {
    page,
    picture,
    /** Makes a project of the first file. */
    async open(files) {
      const encoded = Object.entries(files).map(([name, content]) => [
        name,
        Buffer.from(content).toString('base64'),
      ]);
      await page.evaluate(
        async (files) => void (await window.openFiles(files[0][0], Object.fromEntries(files))),
        encoded,
      );
    },
    async show(view) {
      await page.evaluate(async (view) => void (await window.show(view)), view);
      return picture();
    },
  };
}
