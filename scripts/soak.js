// Plays a simulated hour on each kind of space, or on those named, and fails if its memory has grown with time.
// It runs the built package: npm run soak [grid navmesh ...]
import { parseArgs } from 'node:util';
import { ARENAS } from './soak/arenas.js';
import { playHour } from './soak/hour.js';

/** In bytes: how far the mean of the last two samples may lie above that of the first two. */
const ALLOWANCES = { heap: 128_000, worker: 128_000, snapshot: 4000 };
/** A game that has come to a standstill would leak nothing. */
const LEAST_COUNTS = {
  edits: 30_000,
  'guards spawned': 9000,
  'targets spawned': 9000,
  'units spawned': 9000,
  listeners: 9000,
  'requests cancelled': 9000,
  chases: 1000,
  attacks: 1000,
  'noises heard': 1000,
  arrivals: 100,
  'queued paths': 100,
  'cached paths': 100,
  'worker paths': 100,
};

const { positionals } = parseArgs({ allowPositionals: true });
const unknown = positionals.find((kind) => !Object.hasOwn(ARENAS, kind));
if (unknown) {
  console.error(`There is no space called ${unknown}. Choose from ${Object.keys(ARENAS).join(', ')}.`);
  process.exit(2);
}

const kilobytes = (bytes) => (bytes / 1000).toFixed(1);
const printRow = (label, cells) =>
  console.log(`  ${label.padEnd(12)}${cells.map((cell) => String(cell).padStart(9)).join('')}`);
const failures = [];

for (const kind of positionals.length > 0 ? positionals : Object.keys(ARENAS)) {
  const { samples, counts, slowdown } = await playHour(kind);
  console.log(kind);
  printRow('minute', [...samples.map(({ minute }) => minute), 'growth', 'allowed']);
  for (const [name, allowance] of Object.entries(ALLOWANCES)) {
    const sizes = samples.map((sample) => sample[name]);
    const growth = (sizes.at(-1) + sizes.at(-2) - sizes[0] - sizes[1]) / 2;
    printRow(`${name} kB`, [...sizes, growth, allowance].map(kilobytes));
    if (!(growth <= allowance)) failures.push(`${kind}: the ${name} grew by ${kilobytes(growth)} kB.`);
  }
  // Only reported, since a busy machine must not fail the run.
  console.log(`  A step takes ${slowdown.toFixed(2)}× as long as in a new game.`);
  const tallies = Object.entries(counts).map(([name, count]) => `${count} ${name}`);
  console.log(`  ${tallies.join(', ')}\n`);
  for (const [name, least] of Object.entries(LEAST_COUNTS))
    if (!(counts[name] >= least)) failures.push(`${kind}: there were fewer than ${least} ${name}.`);
}

console.log(failures.length > 0 ? failures.join('\n') : 'Nothing grew.');
process.exitCode = failures.length > 0 ? 1 : 0;
