import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** The folders of src/generate that have code in a bundle of one export. */
async function foldersOf(name: string): Promise<string[]> {
  const resolveDir = fileURLToPath(new URL('../../src/generate', import.meta.url));
  const stdin = { contents: `export { ${name} } from './index.ts';`, resolveDir };
  const { metafile } = await build({ stdin, bundle: true, format: 'esm', write: false, metafile: true });
  const folders = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /src\/generate\/(\w+)\//.exec(file)?.[1] ?? []);
  return [...new Set(folders)].sort();
}

test.each([
  ['createNoise', ['noise']],
  ['generateCave', ['automata', 'cave', 'plan']],
  ['generatePlant', ['plants']],
  ['generateTown', ['partition', 'plan']],
])('a bundle of %s holds no other generator', async (name, folders) => {
  expect(await foldersOf(name)).toEqual(folders);
});
