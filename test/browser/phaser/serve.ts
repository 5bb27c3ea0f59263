import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const PAGES = { 'test/browser/phaser': 'page.js', 'examples/phaser': 'main.ts' };

/** Serves the test page and the example. Each is one bundle, since hundreds of modules are slow to load. */
export async function servePages() {
  const files = new Map();
  for (const [folder, script] of Object.entries(PAGES)) {
    const { outputFiles } = await build({
      entryPoints: [join(root, folder, script)],
      // By its paths, `polku` stands for the source.
      tsconfig: join(root, 'examples/tsconfig.json'),
      bundle: true,
      format: 'esm',
      write: false,
    });
    files.set(`/${folder}/${script}`, ['text/javascript', outputFiles[0].contents]);
    files.set(`/${folder}/index.html`, ['text/html', readFileSync(join(root, folder, 'index.html'))]);
  }
  const server = createServer(({ url }, response) => {
    const [type = 'text/plain', body] = files.get(url.split('?')[0]) ?? [];
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => void server.close() };
}
