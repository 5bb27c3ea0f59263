import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

const BROWSER_TESTS = 'test/browser/**/*.test.ts';

// The browser tests pack the package and start Chromium, so they have a mode and a script of their own.
export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^polku$/, replacement: source('index.ts') },
      { find: /^polku\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: mode === 'browser' ? [BROWSER_TESTS] : ['test/**/*.test.ts', `!${BROWSER_TESTS}`],
    globalSetup: mode === 'browser' ? ['test/browser/studio/build.ts'] : [],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
