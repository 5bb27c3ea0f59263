import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^polku$/, replacement: source('index.ts') }] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
