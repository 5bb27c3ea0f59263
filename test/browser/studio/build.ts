import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Builds the studio once for all the tests, away from `dist`, which the packing tests rebuild meanwhile. */
export default async function buildStudio({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), 'polku-studio-'));
  await build({
    root: fileURLToPath(new URL('../../../studio', import.meta.url)),
    logLevel: 'warn',
    build: { outDir },
  });
  provide('studioFolder', outDir);
  return () => rmSync(outDir, { recursive: true });
}
