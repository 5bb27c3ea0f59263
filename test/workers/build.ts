import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const source = (path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));

/**
 * Threads run JavaScript, so the tests make a build of their own, and neither need dist nor run a stale one.
 * It is `polku.js`, which exports `Grid` and `WorkerPool`, and `worker.js` beside it.
 */
export async function buildWorkers() {
  const folder = mkdtempSync(join(tmpdir(), 'polku-workers-'));
  const settings = { bundle: true, format: 'esm' } as const;
  const contents = "export { Grid } from './grid/grid.js'; export * from './workers/index.js';";
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await Promise.all([
    build({ ...settings, entryPoints: [source('workers/worker.ts')], outfile: join(folder, 'worker.js') }),
    build({ ...settings, stdin: { contents, resolveDir: source('') }, outfile: join(folder, 'polku.js') }),
  ]);
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
