import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './npm.js';

/** Each entry point's name as it is imported, with its source and its built declarations. */
export const ENTRY_POINTS = Object.entries(
  JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).exports,
)
  .filter(([, { types }]) => types)
  .map(([path, { types }]) => ({
    name: path.replace('.', 'polku'),
    source: join(ROOT, 'src', path, 'index.ts'),
    types: join(ROOT, types),
  }));
