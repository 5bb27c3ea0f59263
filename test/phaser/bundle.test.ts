import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** The folders of src, and the packages, that give code to a bundle of some exports. */
async function partsOf(names) {
  const { metafile } = await build({
    stdin: {
      contents: `export { ${names} } from './src/phaser/index.ts';`,
      resolveDir: fileURLToPath(new URL('../..', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return new Set(used.map((path) => /(?:src|node_modules)\/[^/]+/.exec(path)?.[0]));
}

test('a game with a grid and a follower bundles no other space, no guard and no package', async () => {
  const parts = await partsOf('gridFromTilemap, syncTiles, addFollower');
  expect([...parts].sort()).toEqual(
    ['bake', 'core', 'grid', 'motion', 'phaser', 'search'].map((part) => `src/${part}`),
  );
});

test('nothing brings in Phaser itself', async () => {
  const parts = await partsOf(Object.keys(await import('polku/phaser')).join());
  expect(parts).toContain('src/navmesh');
  expect(parts).not.toContain('node_modules/phaser');
});
