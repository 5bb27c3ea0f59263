import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { findChromium, findProgram, launchChromium } from './chromium.js';

const chromium = findChromium();
const bun = process.env.POLKU_BUN || findProgram(['bun']);
if (!bun) console.warn('Skipping JavaScriptCore: there is no bun on the PATH, and POLKU_BUN is not set.');

/** A script that leaves the value of a module's `result` export in `program.result`. */
function bundle(contents: string): string {
  const stdin = { contents, resolveDir: fileURLToPath(new URL('../..', import.meta.url)) };
  return buildSync({ stdin, bundle: true, write: false, globalName: 'program' }).outputFiles[0].text;
}

function runWith(command: string, words: string[], script: string) {
  const input = `${script}; console.log(JSON.stringify(program.result));`;
  return JSON.parse(execFileSync(command, words, { input, encoding: 'utf8' }));
}

describe('a chase of 2,000 steps ends in the same state as in Node', () => {
  let script;
  let inNode;

  beforeAll(() => {
    script = bundle(`
      import * as polku from './src/index.ts';
      import * as navmesh from './src/navmesh/index.ts';
      import { chaseHashes } from './test/world/chase.js';
      export const result = chaseHashes(polku, navmesh);`);
    inNode = runWith(process.execPath, ['-'], script);
    for (const { attacks } of inNode) expect(attacks).toBeGreaterThan(50);
  });

  test.skipIf(!chromium)('in Chromium', async ({ onTestFinished }) => {
    const browser = await launchChromium(chromium);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    expect(await page.evaluate(`${script}; program.result`)).toEqual(inNode);
  });

  test.skipIf(!bun)('in JavaScriptCore', () => {
    expect(runWith(bun, ['run', '-'], script)).toEqual(inNode);
  });
});
