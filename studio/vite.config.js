import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

export default defineConfig({
  // Relative addresses let the built folder be hosted under any path.
  base: './',
  resolve: {
    alias: [
      { find: /^polku$/, replacement: source('index.ts') },
      { find: /^polku\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  worker: { format: 'es' },
  build: {
    outDir: '../dist/studio',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // three.js is one large chunk, which only the 3D view loads.
    chunkSizeWarningLimit: 1000,
    // On a slow machine it would print a table of timings above the studio's address.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
