import type { Point, WorldGuard } from 'polku';
import { drawGuards } from 'polku/debug';
import { THIEF_RADIUS, TOWN, type Game } from './game.js';

type Pen = CanvasRenderingContext2D;

/** For each area of the town: two shades, laid as a chequer. */
const GROUND: Record<string, string[]> = {
  lane: ['#1d2333', '#1f2536'],
  road: ['#242a3b', '#262c3e'],
  square: ['#30334a', '#2b2e44'],
  yard: ['#182a2b', '#192c2c'],
  park: ['#16302b', '#17332d'],
};
const ROOFS = ['#5b4560', '#46527a', '#6a4a52', '#3f5a70'];
const MOODS: Record<string, { color: string; sign: string }> = {
  normal: { color: '#ffe08a', sign: '' },
  evasion: { color: '#ff9f43', sign: '?' },
  alert: { color: '#ff4d5e', sign: '!' },
};
const RIPPLE_SECONDS = 0.6;

/** Everything is drawn in world units. */
export function draw(pen: Pen, game: Game): void {
  const { world, thief, exit, gems, pebble } = game;
  const pulse = Math.sin(world.time * 4);
  pen.setTransform(pen.canvas.width / TOWN.width, 0, 0, pen.canvas.height / TOWN.height, 0, 0);
  pen.font = 'bold 1.2px sans-serif';
  pen.textAlign = 'center';
  drawTown(pen, game);
  for (const guard of world.guards.values()) drawGuard(pen, guard);

  disc(pen, exit, 1 + 0.1 * pulse, gems.length > 0 ? '#8892b033' : '#5dffa055');
  disc(pen, exit, 0.6, gems.length > 0 ? '#8892b0' : '#5dffa0');
  box(pen, exit.x - 0.2, exit.y - 0.32, 0.4, 0.64, '#10131d');
  for (const gem of gems) {
    disc(pen, gem, 0.8 + 0.1 * pulse, '#ff7ae030');
    const corners = [-0.5, 0, 0.5, 0].map((y, at) => ({ x: gem.x + [0, 0.35, 0, -0.35][at], y: gem.y + y }));
    polygon(pen, corners, '#ff7ae0');
  }
  for (const { at, range, time } of game.noises) {
    const share = Math.min((world.time - time) / RIPPLE_SECONDS, 1);
    disc(pen, at, range * share, `rgb(190 220 255 / ${0.2 * (1 - share)})`);
  }
  if (pebble) {
    const { from, to, thrown, lands } = pebble;
    const share = (world.time - thrown) / (lands - thrown);
    const rise = 6 * share * (1 - share);
    disc(
      pen,
      { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share - rise },
      0.16,
      '#fff',
    );
  }
  disc(pen, thief.position, 2 * THIEF_RADIUS, '#5ee6ff28');
  disc(pen, thief.position, THIEF_RADIUS, game.isHiding ? '#5ee6ff70' : '#5ee6ff');
}

function drawTown(pen: Pen, { grid, town, bushes }: Game): void {
  for (let y = 0; y < TOWN.height; y++)
    for (let x = 0; x < TOWN.width; x++)
      box(pen, x, y, 1.05, 1.05, GROUND[grid.getCell({ x, y }).area ?? 'yard'][(x + y) % 2]);
  const buildings = town.objects.filter(({ type }) => type === 'building');
  for (const { x, y, width = 0, height = 0 } of buildings) box(pen, x + 0.2, y + 0.3, width, height, '#0005');
  for (const [index, { x, y, width = 0, height = 0 }] of buildings.entries()) {
    box(pen, x, y, width, height, '#10131d');
    box(pen, x + 0.07, y + 0.07, width - 0.14, height - 0.14, ROOFS[index % ROOFS.length]);
    // The far slope of the roof lies in shade.
    if (width > height) box(pen, x, y + height / 2, width, height / 2, '#0004');
    else box(pen, x + width / 2, y, width / 2, height, '#0004');
    box(pen, x + 0.5, y + 0.45, 0.4, 0.4, '#0006');
  }
  for (const bush of bushes) {
    disc(pen, bush, 0.62, '#1f5a40');
    disc(pen, { x: bush.x - 0.12, y: bush.y - 0.14 }, 0.36, '#2c7551');
  }
}

function drawGuard(pen: Pen, guard: WorldGuard): void {
  const { position, heading, radius, settings } = guard;
  const { x, y } = position;
  const { color, sign } = MOODS[guard.activity === 'investigate' ? 'evasion' : guard.state];
  const light = pen.createRadialGradient(x, y, 0, x, y, settings.sightRange);
  light.addColorStop(0, `${color}90`);
  light.addColorStop(1, `${color}20`);
  // The debug drawing has the outline of all that the guard can see, cut off by the walls.
  for (const layer of drawGuards([guard]))
    if (layer.name === 'view' && layer.kind === 'polygons') polygon(pen, layer.items[0], light);
  disc(pen, position, radius + 0.08, '#10131d');
  disc(pen, { x: x + radius * Math.cos(heading), y: y + radius * Math.sin(heading) }, 0.17, '#fff');
  disc(pen, position, radius, color);
  pen.fillText(sign, x, y - 0.7);
}

function box(pen: Pen, x: number, y: number, width: number, height: number, color: string): void {
  pen.fillStyle = color;
  pen.fillRect(x, y, width, height);
}

function disc(pen: Pen, { x, y }: Point, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function polygon(pen: Pen, points: readonly Point[], style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.fill();
}
