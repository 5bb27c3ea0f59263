import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { findChromium, findProgram, launchChromium } from './chromium.js';
import { hashOf } from './engines-generators.js';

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

/** Tests that a module's `result` is the same everywhere. `check` makes sure that it is worth comparing. */
function testInEveryEngine(source: string, check: (inNode) => void) {
  let script;
  let inNode;

  beforeAll(() => {
    script = bundle(source);
    inNode = runWith(process.execPath, ['-'], script);
    check(inNode);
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
}

describe('a chase of 2,000 steps ends in the same state as in Node', () => {
  const source = `
    import * as polku from './src/index.ts';
    import * as navmesh from './src/navmesh/index.ts';
    import { chaseHashes } from './test/world/chase.js';
    export const result = chaseHashes(polku, navmesh);`;
  testInEveryEngine(source, (chases) => {
    for (const { attacks } of chases) expect(attacks).toBeGreaterThan(50);
  });
});

describe('every generator gives the same bits as in Node', () => {
  const source = `
    import { generatorHashes } from './test/browser/engines-generators.js';
    export const result = generatorHashes();`;
  testInEveryEngine(source, (hashes) => {
    for (const [name, bySeed] of Object.entries(hashes)) expect(new Set(bySeed).size, name).toBe(3);
  });

  test('by a hash that sees the last bit, the sign of zero and the order of keys', () => {
    const values = [
      { a: 1, b: 0 },
      { a: 1 + Number.EPSILON, b: 0 },
      { a: 1, b: -0 },
      { b: 0, a: 1 },
    ];
    expect(new Set(values.map(hashOf)).size).toBe(values.length);
  });
});
