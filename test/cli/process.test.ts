import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { expectBadInput, mapFile, openField } from './harness.js';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
let main;

// A build of its own, so that the tests neither need dist nor run a stale one.
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'polku-build-'));
  main = join(folder, 'dist/cli/main.js');
  copyFileSync(inProject('package.json'), join(folder, 'package.json'));
  await build({
    entryPoints: [inProject('src/cli/main.ts')],
    outfile: main,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  return () => rmSync(folder, { recursive: true, force: true });
});

function polkuProcess(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...words], { encoding: 'utf8' });
  return { code: status, stdout, stderr };
}

/** Prints about a megabyte, which is far more than a pipe holds. */
function startLongPath() {
  const map = mapFile(openField(60_000, 1));
  return spawn(process.execPath, [main, 'path', map, '--from', '0,0', '--to', '59999,0', '--json']);
}

test('the exit code tells done, no path and bad input apart', () => {
  expect(polkuProcess('path', mapFile('S.G'))).toMatchObject({ code: 0, stderr: '' });
  expect(polkuProcess('path', mapFile('S#G'))).toMatchObject({ code: 1, stderr: '' });
  expectBadInput(polkuProcess('path', mapFile('S?G')), /unknown character/);
  expectBadInput(polkuProcess('--nothing'), /Unknown option/);
});

test('long output reaches a pipe whole', async () => {
  expect(JSON.parse(await text(startLongPath().stdout)).cells).toHaveLength(60_000);
});

test('a closed pipe ends the command quietly', async () => {
  const child = startLongPath();
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
