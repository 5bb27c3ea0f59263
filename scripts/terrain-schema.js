// Writes terrain.schema.json from the rules that check a recipe. Run it after changing src/level/terrain/schema.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './npm.js';

const { outputFiles } = await build({
  entryPoints: [join(ROOT, 'src/level/terrain/schema.ts')],
  bundle: true,
  format: 'esm',
  write: false,
});
const { publishedSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const filepath = join(ROOT, 'terrain.schema.json');
const options = { ...(await resolveConfig(filepath)), filepath };
writeFileSync(filepath, await format(JSON.stringify(publishedSchema()), options));
