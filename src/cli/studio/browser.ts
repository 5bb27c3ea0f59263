import { spawn } from 'node:child_process';
import type { Host } from '../terminal.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** A machine with no browser is no error, since the address has been printed. */
export function openBrowser(url: string, env: Host['env']): void {
  // In a group of its own, a browser that this starts outlives Ctrl+C.
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { env, stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
