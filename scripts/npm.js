import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs npm in the checkout, and ends this process if it fails. Its output goes to stderr. */
export function npm(commandLine) {
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(`npm ${commandLine}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
