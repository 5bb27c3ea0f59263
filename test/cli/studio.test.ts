import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { fixturePath } from '../fixtures/index.js';
import { tinyMap, WORLD } from '../studio/files/samples.js';
import { expectBadInput, mapFile, polku, scratch } from './harness.js';
import { buildCommand, startStudio } from './studio-process.js';

let folder;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'polku-build-'));
  mkdirSync(join(folder, 'studio'));
  writeFileSync(join(folder, 'studio/index.html'), '<head></head>Studio');
  await buildCommand(folder);
  return () => rmSync(folder, { recursive: true, force: true });
});

const pageAt = async (url) => decodeURIComponent(await (await fetch(url)).text());

test('it prints its address, serves until Ctrl+C, and needs no browser', async () => {
  const { url, stop } = await startStudio(folder, ['--port', '0'], { PATH: scratch()() });
  expect(await pageAt(url)).toBe('<head></head>Studio');
  expect(await stop()).toEqual({
    code: 0,
    stdout: `Polku Studio is at ${url}\nPress Ctrl+C to stop.\n`,
    stderr: '',
  });
});

test.skipIf(process.platform === 'win32')('it opens the browser, unless told not to', async () => {
  const script = '#!/bin/sh\necho "$@" >> "$OPENED"';
  const inFolder = scratch({ 'xdg-open': script, open: script });
  for (const name of ['xdg-open', 'open']) chmodSync(inFolder(name), 0o755);
  const env = { PATH: inFolder(), OPENED: inFolder('opened') };
  await startStudio(folder, ['--port', '0', '--no-open'], env);
  const { url } = await startStudio(folder, ['--port', '0'], env);
  await expect
    .poll(() => existsSync(env.OPENED) && readFileSync(env.OPENED, 'utf8'), { timeout: 30_000 })
    .toBe(`${url}\n`);
});

test('a busy port that was asked for is bad input', async () => {
  const { port } = new URL((await startStudio(folder, ['--port', '0', '--no-open'])).url);
  expectBadInput(await (await startStudio(folder, ['--port', port, '--no-open'])).ended, /is in use/);
});

test('it warns once of the level that it chose', async () => {
  const { stop } = await startStudio(folder, [
    scratch({ 'w.ldtk': WORLD['world.ldtk'] })('w.ldtk'),
    '--port',
    '0',
    '--no-open',
  ]);
  expect((await stop()).stderr).toMatch(/^polku: [^\n]*Reading the first of 2 levels[^\n]*\n$/);
});

test('a file that breaks later is served as it was, and only the terminal hears why', async () => {
  const file = mapFile('.#');
  const { url, stop } = await startStudio(folder, [file, '--port', '0', '--no-open']);
  const [fingerprint] = /"fingerprint":"\w+"/.exec(await pageAt(url));
  writeFileSync(file, '.?');
  const page = await pageAt(url);
  expect(page).toContain(fingerprint);
  expect(page).toContain('map.txt can no longer be read');
  expect(page).not.toContain('unknown character');
  expect((await stop()).stderr).toMatch(/unknown character/);
});

test.each([
  [['nowhere.tmx'], /nowhere.tmx: No such file/],
  [['broken.tmx'], /tileset .*gone.tsx: No such file/],
  [['cut.polku'], /cut.polku: This studio project is cut off/],
  [['grid.polku'], /baked space cannot be edited/],
  [[''], /a folder, not a file/],
  [['world.ldtk', '--level', 'Attic'], /no level "Attic"/],
  [['cut.polku', '--level', '0'], /--level is for LDtk projects/],
  [['world.ldtk', '--port', '65536'], /--port must be a whole number from 0 to 65535/],
  [['world.ldtk', '--port', '80a'], /--port must be/],
])('polku studio %j is bad input', async ([name, ...flags], message) => {
  const inFolder = scratch({
    'broken.tmx': tinyMap('<tileset firstgid="1" source="gone.tsx"/>'),
    'cut.polku': readFileSync(fixturePath('studio/project-v1.polku')).subarray(0, 99),
    'grid.polku': readFileSync(fixturePath('grid-v1.polku')),
    'world.ldtk': WORLD['world.ldtk'],
  });
  expectBadInput(await polku('studio', inFolder(name), '--no-open', '--port', '0', ...flags), message);
});

test('--level needs a file, and the help has examples', async () => {
  expectBadInput(
    await polku('studio', '--level', 'Cellar', '--no-open', '--port', '0'),
    /--level needs a file/,
  );
  expect((await polku('studio', '--help')).stdout).toMatch(/--no-open[^]*polku studio level.tmx/);
});
