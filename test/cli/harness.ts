import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { run } from '../../src/cli/program.js';

export const ESCAPE = '\u001b';

/** Runs a command line in this process, on pipes or on the screen that `stream` describes. */
export async function polkuOn({ env = {}, ...stream }, ...words) {
  const written = { stdout: '', stderr: '' };
  const open = (name) => ({ ...stream, write: (text) => (written[name] += text) });
  const code = await run(words, { stdout: open('stdout'), stderr: open('stderr'), env });
  return { code, ...written };
}

export const polku = (...words) => polkuOn({}, ...words);

export const polkuJson = async (...words) => JSON.parse((await polku(...words, '--json')).stdout);

export function expectBadInput({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(/^polku: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}

/** A folder of files that lasts for one test. Returns a function from a name to its path there. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'polku-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = '') => join(folder, name);
}

export const mapFile = (text) => scratch({ 'map.txt': text })('map.txt');

export const openField = (width, height) => `${'.'.repeat(width)}\n`.repeat(height);
