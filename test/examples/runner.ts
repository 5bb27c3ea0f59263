import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const RUNNER = fileURLToPath(new URL('../../examples/run.js', import.meta.url));

/** Runs an example to its end. One that does not exit by itself is killed, and has no status. */
export function runExample(args: string[], input = '') {
  const options = { input, encoding: 'utf8', timeout: 100_000, killSignal: 'SIGKILL' } as const;
  return spawnSync(process.execPath, [RUNNER, ...args], options);
}

/** Starts a program for one test, with its input left open. */
export function start(command: string, args: string[]) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, output })),
    async waitFor(pattern: RegExp) {
      while (!pattern.test(output)) await once(child.stdout, 'data');
      return output.match(pattern);
    },
  };
}

export const startExample = (...args: string[]) => start(process.execPath, [RUNNER, ...args]);
