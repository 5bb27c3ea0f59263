import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Bundles the command into a folder. It serves whatever is in `studio` there. */
export async function buildCommand(folder) {
  copyFileSync(inProject('package.json'), join(folder, 'package.json'));
  await build({
    entryPoints: [inProject('src/cli/main.ts')],
    outfile: join(folder, 'dist/cli/main.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
}

/** Runs `polku studio` until it has printed its address, or has ended. It is stopped with the test at the latest. */
export async function startStudio(folder, words, env = {}) {
  const child = spawn(process.execPath, [join(folder, 'dist/cli/main.js'), 'studio', ...words], { env });
  onTestFinished(() => void child.kill());
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  await Promise.race([once(child.stdout, 'data'), ended]);
  const stop = () => {
    child.kill('SIGINT');
    return ended;
  };
  return { url: /http\S+/.exec(stdout)?.[0], ended, stop };
}
