// Installs the locked dependencies, unless they are in place already.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './npm.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInPlace([folder, { version, optional }]) {
  const manifest = join(ROOT, folder, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version === version : optional === true;
}

const locked = Object.entries(readJson(join(ROOT, 'package-lock.json')).packages);
if (!locked.filter(([folder]) => folder !== '').every(isInPlace)) {
  console.error('Installing dependencies…');
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
