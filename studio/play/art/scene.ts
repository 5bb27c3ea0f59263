import type { Point } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import { WOUNDS_TO_KILL } from '../rules/game.js';
import { ahead, bearing } from '../rules/geometry.js';
import type { Scene } from '../rules/scene.js';
import { MOODS } from '../settings.js';
import { addDisc, Brush, INK } from './brush.js';
import { drawCorpse, drawPlayer, drawPointer, SPRITE_REACH, STRIDES, zombieSprite } from './figures.js';
import { paintCones, paintLabels, paintLeads, paintPaths, paintStateRings } from './overlays.js';
import { paintDoors, paintRemains, paintShots } from './props.js';

/** Radii in pixels. A zombie that would be smaller is a dot, and the player is never smaller. */
const LEAST_SIZE = { zombie: 4, dot: 1.4, player: 6 };
/** Beyond this many of the nearest, zombies are dots at any size. */
const MOST_FIGURES = 700;
/** In the game's seconds. */
const SHOWN_FOR = { hit: 0.08, shot: 0.05, bite: 0.45, hearing: 1.2 };
const MOST_HEARERS = 60;
const MOST_LARGE_DOTS = 200;
const DOT_COLOR = '#b6dd8a';
/** Laid over the level, so that figures and overlays stand out from any art. */
const DUSK = '#0b102840';

export function paintScene(frame: Frame, scene: Scene, showsStates: boolean): void {
  const brush = new Brush(frame);
  const { context } = frame;
  const size = scene.radius * brush.scale;
  const figureCount = size < LEAST_SIZE.zombie ? 0 : MOST_FIGURES;
  const figures = { ...scene, zombies: scene.zombies.slice(0, figureCount) };
  context.save();
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  brush.usePixels();
  Object.assign(context, { fillStyle: DUSK, globalCompositeOperation: 'source-atop' });
  context.fillRect(0, 0, brush.width, brush.height);
  context.globalCompositeOperation = 'source-over';
  paintCones(brush, scene.cones);
  paintRemains(brush, scene, size);
  paintDoors(brush, scene, size);
  paintPaths(brush, scene.paths);
  paintLeads(brush, scene.leads);
  paintDots(brush, { ...scene, zombies: scene.zombies.slice(figureCount) }, size, showsStates);
  if (showsStates) paintStateRings(brush, figures, size);
  paintZombies(brush, figures, size);
  paintHearers(brush, scene, size);
  paintShots(brush, scene, size);
  if (showsStates) paintLabels(brush, figures, size);
  paintPlayer(brush, scene, Math.max(LEAST_SIZE.player, size));
  context.restore();
}

function paintDots(brush: Brush, { zombies }: Scene, size: number, showsStates: boolean): void {
  const { context } = brush;
  // A handful must stand out on a wide map, where thousands must not run together.
  const radius = Math.max(size, zombies.length > MOST_LARGE_DOTS ? LEAST_SIZE.dot : 2 * LEAST_SIZE.dot);
  const dot = (place: Point, reach: number, color: string): void => {
    context.fillStyle = color;
    // A square is much quicker, and looks the same while it is this small.
    if (radius < 2 * LEAST_SIZE.dot) context.fillRect(place.x - reach, place.y - reach, 2 * reach, 2 * reach);
    else {
      context.beginPath();
      addDisc(context, place, reach);
      context.fill();
    }
  };
  brush.usePixels();
  for (const zombie of zombies) dot(brush.place(zombie), radius + 1, INK);
  for (const zombie of zombies)
    dot(brush.place(zombie), radius, showsStates ? MOODS[zombie.mood].color : DOT_COLOR);
}

function paintZombies(brush: Brush, { zombies, time }: Scene, size: number): void {
  const { context, pixelRatio } = brush.frame;
  for (const zombie of zombies) {
    const { number, mood, isMoving, heading, hitAge } = zombie;
    const rate = mood === 'wandering' ? 7 : 16;
    const stride = isMoving || mood === 'chasing' ? Math.floor(time * rate + number) % STRIDES : 0;
    const sprite = zombieSprite(number, stride, hitAge < SHOWN_FOR.hit, size * pixelRatio);
    brush.useFigure(brush.place(zombie), brush.angle(heading), size * SPRITE_REACH);
    context.drawImage(sprite, -1, -1, 2, 2);
  }
  for (const zombie of zombies.filter(({ wounds }) => wounds > 0)) {
    brush.useFigure(brush.place(zombie), 0, size);
    Object.assign(context, { fillStyle: INK }).fillRect(-1.1, 1.5, 2.2, 0.5);
    context.fillStyle = MOODS.chasing.color;
    context.fillRect(-1, 1.6, 2 * (1 - zombie.wounds / WOUNDS_TO_KILL), 0.3);
  }
}

/** Waves on both sides of those that have just heard a shot. */
function paintHearers(brush: Brush, { zombies }: Scene, size: number): void {
  const { context } = brush;
  brush.usePixels();
  context.beginPath();
  for (const zombie of zombies
    .filter(({ heardAge }) => heardAge < SHOWN_FOR.hearing)
    .slice(0, MOST_HEARERS)) {
    const middle = brush.place(zombie);
    for (const side of [0, Math.PI]) {
      for (const radius of [1.3 * size + 5, 1.3 * size + 10]) {
        const { x, y } = ahead(middle, side - 0.45, radius);
        context.moveTo(x, y);
        context.arc(middle.x, middle.y, radius, side - 0.45, side + 0.45);
      }
    }
  }
  Object.assign(context, { strokeStyle: MOODS.investigating.color, lineWidth: 2 }).stroke();
}

function paintPlayer(brush: Brush, { player, quarry }: Scene, size: number): void {
  const { context, width, height } = brush;
  const { position, heading, walked, shotAge, biteAge, isDead } = player;
  const place = brush.place(position);
  brush.usePixels();
  context.beginPath();
  addDisc(context, place, 1.5 * size);
  Object.assign(context, { fillStyle: '#ffffff30', strokeStyle: '#ffffffc0', lineWidth: 1.5 }).fill();
  context.stroke();
  brush.useFigure(place, brush.angle(heading), size);
  if (isDead) drawCorpse(context, '#3d8bfd', '#fff');
  else drawPlayer(context, Math.sin(3 * walked), shotAge < SHOWN_FOR.shot, biteAge < SHOWN_FOR.bite / 2);
  if (quarry && !isDead) {
    const angle = bearing(place, brush.place(quarry));
    brush.useFigure(ahead(place, angle, 3 * size + 24), angle, 8);
    drawPointer(context, MOODS.wandering.color);
  }
  if (biteAge >= SHOWN_FOR.bite) return;
  brush.usePixels();
  const [x, y, reach] = [width / 2, height / 2, Math.hypot(width, height) / 2];
  const glow = context.createRadialGradient(x, y, reach / 2, x, y, reach);
  glow.addColorStop(0, '#d0101000');
  glow.addColorStop(1, '#d0101090');
  Object.assign(context, { fillStyle: glow, globalAlpha: Math.min(1, 1 - biteAge / SHOWN_FOR.bite) });
  context.fillRect(0, 0, width, height);
}
