import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(import.meta.dirname, '..', process.env.POLKU_DATA || '../shared/data');

export function readPublicText(...parts) {
  const path = resolve(FOLDER, ...parts);
  if (existsSync(path)) return readFileSync(path, 'utf8');
  console.error(`This benchmark needs ${path}. Set POLKU_DATA to the folder of the public test data.`);
  process.exit(2);
}

/** One item from the middle of each of `count` equal parts. */
export function sampleEvenly(items, count) {
  return Array.from({ length: count }, (_, part) => items[Math.floor(((part + 0.5) * items.length) / count)]);
}
