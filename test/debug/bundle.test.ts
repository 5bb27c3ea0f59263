import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('polku/debug imports no space, no mover and no third-party code', async () => {
  const { metafile } = await build({
    absWorkingDir: fileURLToPath(new URL('../..', import.meta.url)),
    entryPoints: ['src/debug/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  const others = Object.keys(metafile.inputs).filter((file) => !/^src\/(debug|core)\//.test(file));
  expect(others).toEqual([]);
});
