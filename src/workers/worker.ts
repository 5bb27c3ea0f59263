// The script that each worker runs, as a Web Worker or as a thread of Node.
import { PolkuError } from '../core/errors.js';
import type { NavSpace } from '../core/space.js';
import type { Grid } from '../grid/grid.js';
import { buildTables } from '../grid/prepared/prepare.js';
import { MIRRORS } from './mirrors.js';
import type { Order, Reply } from './protocol.js';
import { nodeThreads } from './runtime.js';

/** What a Web Worker's global scope and a thread's parent port have in common. */
interface Port {
  postMessage(reply: Reply): void;
  addEventListener(type: 'message', listener: (event: { data: Order }) => void): void;
}

let copy: NavSpace | undefined;

/** Any error but a `PolkuError` may leave the copy half made, so it is left to end the worker. */
function answer({ kind, update, task }: Order): Reply {
  const mirror = MIRRORS.find((candidate) => candidate.kind === kind);
  if (update !== undefined) copy = mirror?.apply(copy, update);
  if (task === 'prepare') return { type: 'result', result: buildTables(copy as Grid) };
  const { query, trip } = task;
  const remote = mirror?.queries[query];
  if (!copy || !remote)
    throw new Error(`The script has no ${query} for a ${kind}. Is it of another version?`);
  try {
    return { type: 'result', result: remote.run(copy, trip) };
  } catch (error) {
    if (error instanceof PolkuError) return { type: 'refusal', code: error.code, message: error.message };
    throw error;
  }
}

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as Port;
let isSound = true;
port.addEventListener('message', ({ data }) => {
  // A Web Worker outlives an uncaught error, and its next reply would be taken for the missing one.
  if (!isSound) return;
  isSound = false;
  port.postMessage(answer(data));
  isSound = true;
});
port.postMessage({ type: 'ready' });
