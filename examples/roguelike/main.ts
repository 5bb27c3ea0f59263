import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Cell } from 'polku';
import { Game } from './game.js';
import { screenOf } from './screen.js';

/** The keys for each step, laid out as a compass. */
const COMPASS = [
  ['y 7', 'k 8 up', 'u 9'],
  ['h 4 left', '. 5 space', 'l 6 right'],
  ['b 1', 'j 2 down', 'n 3'],
];
const STEPS = new Map<string | undefined, Cell>(
  COMPASS.flatMap((row, y) =>
    row.flatMap((names, x) => names.split(' ').map((name) => [name, { x: x - 1, y: y - 1 }] as const)),
  ),
);

const { stdin, stdout } = process;
const isLive = stdin.isTTY && stdout.isTTY;
const [seed = String(Date.now() % 100_000)] = process.argv.slice(2);
let game = new Game(seed);

emitKeypressEvents(stdin);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stdin.destroy());
stdout.on('resize', draw);
if (isLive) takeTerminal(true);
try {
  draw();
  for await (const event of on(stdin, 'keypress', { close: ['end', 'close'] })) {
    const { name, sequence, ctrl }: Key = event[1];
    if (name === 'q' || (ctrl && name === 'c')) break;
    const step = STEPS.get(name ?? sequence);
    if (step) game.play(step);
    if (game.outcome === 'descended') game = new Game(seed, game.depth + 1, game.hero.health);
    if (game.outcome) break;
    draw();
  }
} finally {
  if (isLive) takeTerminal(false);
  stdin.destroy();
}
// The last screen stays behind. With keys from a pipe, it is the only one.
const last = screenOf(game).slice(0, -1).join('\n');
console.log(stdout.isTTY ? last : stripVTControlCharacters(last));

/** Raw keys, the alternate screen and no cursor, or all three put back. */
function takeTerminal(isOn: boolean): void {
  stdin.setRawMode(isOn);
  stdout.write(isOn ? '\x1b[?1049h\x1b[?25l' : '\x1b[?25h\x1b[?1049l');
}

function draw(): void {
  if (!isLive) return;
  const isCramped = stdout.columns > 0 && (stdout.columns < 80 || stdout.rows < 24);
  const lines = isCramped ? ['Make the terminal at least 80 × 24, or press q to quit.'] : screenOf(game);
  stdout.write(`\x1b[H${lines.join('\x1b[K\n')}\x1b[J`);
}
