// Installs the package outside the checkout, from a tarball and from git, and uses it as a user would.
// The git install and the clone see only what is committed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './npm.js';

const MAP = 'S#G\n...\n';
const COST = 4;
/** The program leaves its pool open, so one that kept Node alive would otherwise hang the check. */
const LONGEST_RUN_MS = 600_000;
const PROGRAM = `
import { Grid, type CellPath, type Level, type Planner } from 'polku';
import { drawSpace, renderSvg } from 'polku/debug';
import { readLevel } from 'polku/formats';
import { generateCave } from 'polku/generate';
import { navMeshFromGrid } from 'polku/navmesh';
import { readLevelFile, writeLevelFile } from 'polku/node';
import { WorkerPool } from 'polku/workers';
import { openGame } from './lake.js';
const grid = Grid.fromText(${JSON.stringify(MAP)});
const pool = new WorkerPool(grid) satisfies Planner;
const own: CellPath = grid.findCellPath({ x: 0, y: 0 }, { x: 2, y: 0 });
const signal = new AbortController().signal;
const theirs: CellPath = await pool.findCellPath({ x: 0, y: 0 }, { x: 2, y: 0 }, { signal });
const mesh = navMeshFromGrid(grid);
const path = await new WorkerPool(mesh).findPath({ x: 1, y: 0 }, { x: 2, y: 0 });
await writeLevelFile('map.tmx', await readLevel('map.txt', { read: () => ${JSON.stringify(MAP)} }));
if ((await readLevelFile('map.tmx')).width !== grid.width) throw new Error('The level did not come back.');
const cave: Level = generateCave({ seed: 7 });
await writeLevelFile('by-code.tmj', cave);
const played = openGame(openGame().world.snapshot());
played.step({ x: 1, y: 0 }, 0.1);
if (played.world.guards.size !== 500) throw new Error('The zombies did not come back.');
console.log([own.cost, theirs.cost, path.cost, renderSvg(drawSpace(mesh)).includes('<svg')].join());
`;

function run(cwd, command, ...words) {
  return execFileSync(command, words, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: LONGEST_RUN_MS,
  }).trim();
}

/** The page, the files that it names, and the level that it announces. */
async function checkStudio(project) {
  const words = ['studio', 'map.txt', '--port', '0', '--no-open'];
  const options = { cwd: project, stdio: ['ignore', 'pipe', 'inherit'], timeout: LONGEST_RUN_MS };
  const studio = spawn(join(project, 'node_modules/.bin/polku'), words, options);
  const ended = once(studio, 'exit');
  try {
    const [printed] = await Promise.race([once(studio.stdout, 'data'), ended]);
    const url = /http\S+/.exec(printed)?.[0];
    assert.ok(url, 'polku studio printed no address.');
    const page = await (await fetch(url)).text();
    const files = Array.from(page.matchAll(/(?:src|href)="([^"]+)"/g), ([, file]) => file);
    assert.ok(
      files.some((file) => file.endsWith('.js')),
      'The page of the studio names no script.',
    );
    const level = JSON.parse(decodeURIComponent(/name="polku-file" content="([^"]+)"/.exec(page)[1]));
    for (const file of [...files, level.url])
      assert.equal((await fetch(new URL(file, url))).status, 200, file);
  } finally {
    studio.kill('SIGINT');
  }
  assert.deepEqual(await ended, [0, null]);
}

async function checkInstall(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  writeFileSync(join(project, 'game.ts'), PROGRAM);
  writeFileSync(join(project, 'map.txt'), MAP);
  cpSync(join(ROOT, 'examples/lake/game.ts'), join(project, 'lake.ts'));
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);

  // Compiling the program also checks the shipped declarations, which the project's own build never reads.
  run(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'game.ts');
  assert.equal(run(project, process.execPath, 'game.js'), `${COST},${COST},3,true`);

  const polku = (...words) => run(project, join(project, 'node_modules/.bin/polku'), ...words);
  assert.equal(polku('--version'), JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  assert.match(polku('demo'), /normal → alert/);
  assert.equal(JSON.parse(polku('path', 'map.txt', '--json', '--png', 'path.png')).cost, COST);
  assert.equal(readFileSync(join(project, 'path.png')).toString('latin1', 1, 4), 'PNG');
  polku('generate', 'cave', '--seed', '7', '--out', 'by-command.txt');
  const [byCode, byCommand] = ['by-code.tmj', 'by-command.txt'].map((file) => polku('path', file, '--json'));
  assert.equal(JSON.parse(byCode).status, 'found');
  assert.equal(byCommand, byCode);
  await checkStudio(project);
  console.log(`The imports, the command and the studio work when installed from ${source}`);
}

/** The README's first command, in a clone with nothing installed. */
function checkStart(clone) {
  run(ROOT, 'git', 'clone', '--quiet', '.', clone);
  assert.match(run(clone, 'npm', 'start'), /normal → alert/);
  assert.equal(readFileSync(join(clone, 'polku-demo.png')).toString('latin1', 1, 4), 'PNG');
  console.log('npm start works in a new clone');
}

const scratch = mkdtempSync(join(tmpdir(), 'polku-install-'));
try {
  run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await checkInstall(join(scratch, 'from-tarball'), join(scratch, readdirSync(scratch)[0]));
  const commit = run(ROOT, 'git', 'rev-parse', 'HEAD');
  await checkInstall(
    join(scratch, 'from-git'),
    `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${commit}`,
  );
  checkStart(join(scratch, 'clone'));
} catch (error) {
  console.error(error.stdout || error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
