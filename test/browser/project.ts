import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, createServer, preview } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A user's project: the page, and the packed package in its node_modules. Packing builds it first. */
export function createProject() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'polku-vite-')));
  const installed = join(root, 'node_modules/polku');
  execSync(`npm pack --silent --pack-destination "${root}"`, { cwd: here('../..') });
  const [tarball] = readdirSync(root);
  mkdirSync(installed, { recursive: true });
  execSync(`tar -xzf ../../${tarball} --strip-components 1`, { cwd: installed });
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies))
    cpSync(here(`../../node_modules/${name}`), join(root, 'node_modules', name), { recursive: true });
  cpSync(here('page'), root, { recursive: true });
  return { root, remove: () => rmSync(root, { recursive: true, force: true }) };
}

/** Only where the project is and where to listen: nothing that bears on bundling. */
function settingsFor(root: string) {
  const address = { host: '127.0.0.1', port: 0 };
  return { root, configFile: false, logLevel: 'warn', server: address, preview: address } as const;
}

export async function serveDevelopment(root: string) {
  return (await createServer(settingsFor(root))).listen();
}

export async function serveBuild(root: string) {
  await build(settingsFor(root));
  return preview(settingsFor(root));
}
