import { draw } from './draw.js';
import { Game, TOWN } from './game.js';

/** In seconds. A longer frame, as after a spell in another tab, is cut short. */
const LONGEST_FRAME = 0.05;
const ENDINGS = { caught: 'Caught! Press R to try again.', escaped: 'You got away! Press N for a new town.' };

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('output')!;
const pen = canvas.getContext('2d')!;
const held = new Set<string>();
const isHeld = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

export let game = new Game(new URLSearchParams(location.search).get('seed') ?? 'night');
let facing = { x: 1, y: 0 };

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
  held.add(event.code);
  const { x, y } = game.thief.position;
  if (event.code === 'Space') game.throwAt({ x: x + 7 * facing.x, y: y + 7 * facing.y });
  if (event.key.toLowerCase() === 'r') game = new Game(game.seed);
  if (event.key.toLowerCase() === 'n') {
    game = new Game(Math.random().toString(36).slice(2, 7));
    history.replaceState(null, '', `?seed=${game.seed}`);
  }
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  const scale = TOWN.width / canvas.clientWidth;
  game.throwAt({ x: offsetX * scale, y: offsetY * scale });
});
new ResizeObserver(() => {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  draw(pen, game);
}).observe(canvas);

let before = 0;
requestAnimationFrame(function frame(now) {
  const stick = {
    x: isHeld('KeyD', 'ArrowRight') - isHeld('KeyA', 'ArrowLeft'),
    y: isHeld('KeyS', 'ArrowDown') - isHeld('KeyW', 'ArrowUp'),
  };
  if (stick.x !== 0 || stick.y !== 0) facing = stick;
  game.step(Math.min((now - before) / 1000, LONGEST_FRAME), stick, isHeld('ShiftLeft', 'ShiftRight') > 0);
  before = now;
  draw(pen, game);

  const task = game.gems.length > 0 ? `Gems to steal: ${game.gems.length}` : 'Now get to the green door';
  const message = game.outcome ? ENDINGS[game.outcome] : task;
  // A screen reader would speak every write.
  if (status.value !== message) status.value = message;
  status.className = game.outcome ?? '';
  requestAnimationFrame(frame);
});
