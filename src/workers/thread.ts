import type { Order, Reply } from './protocol.js';
import { nodeThreads } from './runtime.js';

/** A Web Worker or a thread of Node that runs the worker script. */
export interface Thread {
  post(order: Order): void;
  /** Whether the thread keeps a Node program from exiting. At first it does not. */
  keepAlive(isOn: boolean): void;
  stop(): void;
}

export interface ThreadEvents {
  onReply(reply: Reply): void;
  onFailure(cause: unknown): void;
}

interface WebWorker {
  onmessage: (event: { data: Reply }) => void;
  onmessageerror: () => void;
  onerror: (event: { message?: string; preventDefault(): void }) => void;
  postMessage(order: Order): void;
  terminate(): void;
}

declare const Worker: new (script: URL, options: { type: 'module' }) => WebWorker;

const UNREADABLE = 'A reply could not be read.';
const NOT_LOADED =
  'Its script did not load. Check that it is served, and that the content security policy allows it. ' +
  "The dev server of Vite 7 needs optimizeDeps: { exclude: ['polku'] }.";

export function startThread(events: ThreadEvents): Thread {
  return typeof Worker === 'function' ? startWebWorker(events) : startNodeThread(events);
}

function startWebWorker(events: ThreadEvents): Thread {
  // Bundlers find the script by this exact form of words.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => events.onReply(data);
  worker.onmessageerror = () => events.onFailure(new Error(UNREADABLE));
  worker.onerror = (event) => {
    event.preventDefault();
    events.onFailure(new Error(event.message ?? NOT_LOADED));
  };
  return {
    post: (order) => worker.postMessage(order),
    keepAlive: () => undefined,
    stop: () => worker.terminate(),
  };
}

function startNodeThread(events: ThreadEvents): Thread {
  const threads = nodeThreads();
  if (!threads) throw new Error('This runtime has neither Web Workers nor worker threads.');
  // With the name in a variable, a bundler for the browser does not ship the script again as an asset.
  const name = './worker.js';
  const script = new URL(name, import.meta.url);
  // A thread inherits the flags of its program, and under --input-type it refuses to start from a file.
  const worker = new threads.Worker(`import(${JSON.stringify(script.href)})`, { eval: true });
  let cause: unknown;
  worker.on('message', (reply: Reply) => events.onReply(reply));
  worker.on('messageerror', () => events.onFailure(new Error(UNREADABLE)));
  // An error can overtake the last replies, but the exit that follows it cannot.
  worker.on('error', (error) => (cause = error));
  worker.on('exit', (code) => events.onFailure(cause ?? new Error(`It exited with code ${code}.`)));
  worker.unref();
  return {
    post: (order) => worker.postMessage(order),
    keepAlive: (isOn) => (isOn ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
