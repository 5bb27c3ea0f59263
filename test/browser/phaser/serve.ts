import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Serves the checkout, with `polku` standing for its source. */
export async function serveCheckout() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'polku-phaser-'));
  const server = await createServer({
    root,
    cacheDir,
    configFile: false,
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true, include: ['phaser', 'robust-predicates'] },
    resolve: {
      alias: [
        { find: /^polku$/, replacement: join(root, 'src/index.ts') },
        { find: /^polku\/(\w+)$/, replacement: join(root, 'src/$1/index.ts') },
      ],
    },
  });
  await server.listen();
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}
