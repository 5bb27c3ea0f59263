// Runs an example from a checkout. Node 20 cannot read TypeScript, so it is bundled in memory first.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import '../scripts/install.js';

const folder = import.meta.dirname;
const mainOf = (name) => join(folder, name, 'main.ts');
const names = readdirSync(folder).filter((name) => existsSync(mainOf(name)));
const [name] = process.argv.splice(2, 1);
if (!names.includes(name)) {
  console.error(`Usage: node examples/run.js NAME, where NAME is one of: ${names.join(', ')}`);
  process.exit(2);
}

// This import must wait for the install above.
const { build } = await import('esbuild');
const { outputFiles } = await build({
  entryPoints: [mainOf(name)],
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
// The name keeps the whole bundle out of every line of a stack trace.
const code = `${outputFiles[0].text}\n//# sourceURL=${name}.js`;
await import(`data:text/javascript,${encodeURIComponent(code)}`);
