// Runs an example from a checkout: a page is served by Vite, and any other is bundled for Node.
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import '../scripts/install.js';

const folder = import.meta.dirname;
const source = (path) => join(folder, '../src', path);
const mainOf = (name) => join(folder, name, 'main.ts');
const names = readdirSync(folder).filter((name) => existsSync(mainOf(name)));
const [name] = process.argv.splice(2, 1);
if (!names.includes(name)) {
  console.error(`Usage: node examples/run.js NAME, where NAME is one of: ${names.join(', ')}`);
  process.exit(2);
}

// Vite and esbuild are imported late, as they must wait for the install above.
await (existsSync(join(folder, name, 'index.html')) ? servePage() : runInNode());

async function servePage() {
  const { createServer } = await import('vite');
  const server = await createServer({
    root: join(folder, name),
    cacheDir: join(folder, '../node_modules/.vite', `example-${name}`),
    configFile: false,
    logLevel: 'warn',
    server: { host: '127.0.0.1' },
    resolve: {
      alias: [
        { find: /^polku$/, replacement: source('index.ts') },
        { find: /^polku\/(\w+)$/, replacement: source('$1/index.ts') },
      ],
    },
  });
  await server.listen();
  console.log(`Open ${server.resolvedUrls.local[0]} in a browser. Ctrl+C stops the server.`);
}

/** Node 20 cannot read TypeScript. A `WorkerPool` looks for `worker.js` beside the bundle. */
async function runInNode() {
  const { build } = await import('esbuild');
  const outdir = mkdtempSync(join(tmpdir(), 'polku-example-'));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: { [name]: mainOf(name), worker: source('workers/worker.ts') },
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  await import(pathToFileURL(join(outdir, `${name}.js`)).href);
}
