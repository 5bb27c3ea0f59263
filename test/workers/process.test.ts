import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { buildWorkers } from './build.js';

const OPENING = `
  import { Grid, WorkerPool } from './polku.js';
  const pool = new WorkerPool(Grid.fromText('S#G\\n...'), { size: 2 });
  const ask = (options) => pool.findCellPath({ x: 0, y: 0 }, { x: 2, y: 0 }, options);
`;
let folder: string;

beforeAll(async () => {
  const built = await buildWorkers();
  folder = built.folder;
  return built.remove;
});

/** What a program prints. It fails if the program has to be killed, or exits with a promise unsettled. */
async function outputOf(program: string) {
  const words = ['--input-type=module', '--eval', OPENING + program];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, words, {
    cwd: folder,
    timeout: 50_000,
  });
  return (stdout + stderr).trim();
}

test.each([
  ['is never used', "console.log('idle')", 'idle'],
  ['is awaited twice', 'console.log((await ask()).cost, (await ask()).cost)', '4 4'],
  ['is given a callback', 'ask().then(({ cost }) => console.log(cost))', '4'],
  [
    'plans for a mover',
    'pool.plan({ x: 0.5, y: 1.5 }, { x: 2.5, y: 1.5 }, {}, ({ cost }) => console.log(cost))',
    '2',
  ],
  [
    'has its requests aborted',
    `const controller = new AbortController();
     const requests = Array.from({ length: 30 }, () => ask({ signal: controller.signal }));
     controller.abort();
     console.log(await Promise.all(requests).catch(({ name }) => name))`,
    'AbortError',
  ],
  ['is closed at once', 'ask().catch(({ code }) => console.log(code)); pool.close()', 'closed'],
])('a program whose pool %s ends by itself, and not too soon', async (_, program, output) => {
  expect(await outputOf(program)).toBe(output);
});
