import { drawWorld, renderCanvas } from 'polku/debug';
import { renderTerrain } from 'polku/formats';
import { lake, openGame } from './game.js';

/** In metres, across the canvas. */
const VIEW_WIDTH = 72;
/** In seconds. A longer frame, as after a spell in another tab, is cut short. */
const LONGEST_FRAME = 0.05;

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('output')!;
const pen = canvas.getContext('2d')!;
const held = new Set<string>();
const isHeld = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

const { pixels, width } = await renderTerrain(lake, { size: 2048 });
const scenery = await createImageBitmap(new ImageData(pixels, width));
// Unlike localStorage, the Cache API keeps bytes as they are.
const saves = await caches.open('lake');
export let game = openGame(await (await saves.match('save'))?.arrayBuffer());
let news = '';

const ACTIONS: Record<string, (() => unknown) | undefined> = {
  KeyE: () => game.useDoor(),
  Space: () => game.shout(),
  KeyK: () => saves.put('save', new Response(game.world.snapshot())).then(() => (news = ' · saved')),
  KeyN: () => (game = openGame()),
};
addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
  held.add(event.code);
  news = '';
  if (!event.repeat) ACTIONS[event.code]?.();
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

function draw(): void {
  const { x, y } = game.player.position;
  const scale = canvas.width / VIEW_WIDTH;
  const height = canvas.height / scale;
  const edge = (middle: number, length: number): number =>
    Math.max(0, Math.min(middle - length / 2, lake.recipe.size - length));
  const view = { x: edge(x, VIEW_WIDTH), y: edge(y, height), width: VIEW_WIDTH, height };
  const side = lake.recipe.size * scale;
  pen.drawImage(scenery, -view.x * scale, -view.y * scale, side, side);
  renderCanvas(pen, drawWorld(game.world, { cones: false, labels: false }), { view });
}

let before = 0;
requestAnimationFrame(function frame(now) {
  const stick = {
    x: isHeld('KeyD', 'ArrowRight') - isHeld('KeyA', 'ArrowLeft'),
    y: isHeld('KeyS', 'ArrowDown') - isHeld('KeyW', 'ArrowUp'),
  };
  if (game.player.health > 0) game.step(stick, Math.min((now - before) / 1000, LONGEST_FRAME));
  before = now;
  draw();
  const message = game.player.health > 0 ? `Health ${game.player.health}${news}` : 'Eaten. N starts anew';
  // A screen reader would speak every write.
  if (status.value !== message) status.value = message;
  requestAnimationFrame(frame);
});
