import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { badFile } from '../../core/errors.js';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export interface Resource {
  content: Uint8Array | string;
  /** Without one, it can only be downloaded. */
  type?: string;
}

export const PAGE = '/index.html';

/** The built studio, by the path that each file is asked for by. No request ever reaches the disk through it. */
export function readSite(folder: string): Map<string, Resource> {
  if (!existsSync(join(folder, PAGE))) throw badFile('The studio has not been built. Run "npm run build".');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [
        `/${name.replaceAll(sep, '/')}`,
        { content: readFileSync(join(folder, name)), type: TYPES[extname(name)] },
      ]),
  );
}
