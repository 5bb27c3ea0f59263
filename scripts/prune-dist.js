// tsc leaves the output of deleted sources behind. Removing only that keeps dist usable during a build.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './npm.js';

for (const entry of readdirSync(join(ROOT, 'dist'), { recursive: true })) {
  // Vite builds that folder, and empties it first.
  if (entry.split(sep)[0] === 'studio') continue;
  const source = join(ROOT, 'src', entry.replace(/\.(d\.ts|js)$/, '.ts'));
  if (!existsSync(source)) rmSync(join(ROOT, 'dist', entry), { recursive: true, force: true });
}
