import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PolkuError, type ErrorCode } from 'polku';
import { readLevel } from 'polku/formats';
import { expect, onTestFinished } from 'vitest';
import { publicPath } from '../public-data.js';
import { isClose } from '../support/assertions.js';

/** Reads the first of some files that are held in memory. */
export const readFrom = (files, options = {}) =>
  readLevel(Object.keys(files)[0], { read: (name) => files[name], ...options });

export const tmx = (body, attributes = {}) => {
  const all = {
    orientation: 'orthogonal',
    width: 2,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    ...attributes,
  };
  const fields = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${fields.join(' ')}>\n${body}\n</map>\n`;
};

export const TILESET =
  '<tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="art.png" width="64" height="64"/></tileset>';

/** The problem must be told in one line, which begins with the name of the first file. */
export async function expectRefusal(files, cause, code: ErrorCode = 'invalid-file', options = {}) {
  const error = await readFrom(files, options).then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(PolkuError);
  expect(error.message).toMatch(cause);
  expect(error.message).toMatch(/^\P{Cc}+$/u);
  expect([error.code, error.message.split(': ')[0]]).toEqual([code, Object.keys(files)[0]]);
}

/** As `toEqual`, but numbers need only be close. */
export function expectAlike(actual, expected, tolerance = 1e-9) {
  const snapped = (value, model) => {
    if (typeof value === 'number') return isClose(value, model, tolerance) ? model : value;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, snapped(item, model?.[key])]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  expect(snapped(actual, expected)).toEqual(expected);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'polku-levels-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const publicFiles = (folder, pattern) =>
  readdirSync(publicPath(folder), { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((name) => pattern.test(name))
    .sort();

export const TILED_MAPS = /\.tmx$|\b(map|title)\.json$/;

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };

/** The tests that need the editor itself are skipped without it. */
export const hasTiled = spawnSync('tiled', ['--version'], { env }).status === 0;

/** Has Tiled open a map and save it, in the format that the new name tells. */
export function exportWithTiled(from, to, ...flags) {
  const format = to.endsWith('.tmx') ? 'tmx' : 'json';
  execFileSync('tiled', ['--export-map', format, ...flags, from, to], { env, stdio: 'pipe' });
}

export function drawWithTiled(map, picture) {
  execFileSync('tmxrasterizer', ['--no-smoothing', map, picture], { env, stdio: 'pipe' });
}
