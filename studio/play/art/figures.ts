import { INK, TURN } from './brush.js';

// Figures are seen from above and face along x. One unit is a body's radius.

type Context = CanvasRenderingContext2D;

export const STRIDES = 8;
/** How far a sprite reaches from its middle. */
export const SPRITE_REACH = 2;
const SPRITE_SIDES = [32, 64, 128, 256];
const SHIRTS = ['#6d5a7c', '#7a5c48', '#4f6475', '#777257'];
const SKIN = '#9cc273';
const OUTLINE = 0.12;

const sprites = new Map<string, HTMLCanvasElement>();

/** A zombie at one point of its stride, drawn once and kept. `pixels` is the radius that it will be shown at. */
export function zombieSprite(
  number: number,
  stride: number,
  isFlashing: boolean,
  pixels: number,
): HTMLCanvasElement {
  const side = SPRITE_SIDES.find((other) => other >= 2 * SPRITE_REACH * pixels) ?? Math.max(...SPRITE_SIDES);
  const [shirt, skin] = isFlashing ? ['#fff', '#fff'] : [SHIRTS[number % SHIRTS.length], SKIN];
  const name = `${shirt} ${stride} ${side}`;
  let sprite = sprites.get(name);
  if (!sprite) {
    sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = sprite.getContext('2d') as Context;
    const scale = side / (2 * SPRITE_REACH);
    context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
    drawZombie(context, Math.sin((TURN * stride) / STRIDES), shirt, skin);
    sprites.set(name, sprite);
  }
  return sprite;
}

function drawZombie(context: Context, swing: number, shirt: string, skin: string): void {
  oval(context, '#0003', [0, 0, 1.1, 1.2], false);
  for (const side of [-1, 1]) {
    oval(context, '#33302e', [side * swing * 0.55 - 0.1, side * 0.4, 0.45, 0.26]);
    limb(context, skin, [0, side * 0.75, 1.35 - side * swing * 0.25, side * 0.58], 0.34);
    limb(context, shirt, [0, side * 0.75, 0.45, side * 0.7], 0.44);
  }
  oval(context, shirt, [-0.12, 0, 0.6, 1]);
  oval(context, skin, [0.18, swing * 0.08, 0.58, 0.55]);
  oval(context, '#8f3030', [0, 0.16 + swing * 0.08, 0.22, 0.17], false);
}

export function drawPlayer(context: Context, swing: number, isFiring: boolean, isHurt: boolean): void {
  const coat = isHurt ? '#ff8a80' : '#3d8bfd';
  oval(context, '#0003', [0, 0, 1.1, 1.2], false);
  for (const side of [-1, 1]) oval(context, '#22262e', [side * swing * 0.65, side * 0.4, 0.45, 0.26]);
  const kick = isFiring ? -0.2 : 0;
  if (isFiring) {
    oval(context, '#ffb03a99', [2.7, 0, 1, 0.55], false);
    oval(context, '#fff6c9', [2.5, 0, 0.6, 0.28], false);
  }
  limb(context, coat, [0, -0.75, 1.15 + kick, -0.05], 0.38);
  limb(context, coat, [0, 0.75, 0.7 + kick, 0.2], 0.38);
  limb(context, '#4a515c', [0.6 + kick, 0, 1.95 + kick, 0], 0.24);
  oval(context, '#b5763c', [-0.68, 0, 0.36, 0.62]);
  oval(context, coat, [-0.08, 0, 0.58, 1]);
  oval(context, '#c9d3e0', [0.38, 0, 0.42, 0.42]);
  oval(context, '#fff', [0.05, 0, 0.54, 0.54]);
}

export function drawCorpse(context: Context, coat = '#5b5560', skin = '#7d9664'): void {
  oval(context, '#7c1a1acc', [0.5, 0.1, 1.5, 1.1], false);
  limb(context, '#33302e', [-0.3, -0.25, -1.5, -0.55], 0.4);
  limb(context, '#33302e', [-0.3, 0.25, -1.4, 0.7], 0.4);
  limb(context, skin, [0.5, -0.5, 1.3, -1.2], 0.3);
  limb(context, skin, [0.5, 0.5, 0.1, 1.35], 0.3);
  oval(context, coat, [0.15, 0, 0.8, 0.62]);
  oval(context, skin, [1.15, 0.08, 0.46, 0.46]);
}

export function drawBlood(context: Context): void {
  oval(context, '#9c1f1f', [1.2, 0, 0.6, 0.32], false);
  oval(context, '#9c1f1f', [2.1, 0.35, 0.22, 0.16], false);
  oval(context, '#9c1f1f', [1.9, -0.45, 0.16, 0.12], false);
}

/** `share` is how far the sparks have flown. */
export function drawSparks(context: Context, share: number): void {
  for (const angle of [-1, -0.3, 0.4, 1.1]) {
    const reach = 0.3 + 1.4 * share;
    oval(context, '#ffc247', [-Math.cos(angle) * reach, Math.sin(angle) * reach, 0.18, 0.18], false);
  }
}

export function drawMedkit(context: Context): void {
  context.beginPath();
  context.roundRect(-0.85, -0.7, 1.7, 1.4, 0.25);
  finish(context, '#fff', true);
  context.fillStyle = '#17a35b';
  context.fillRect(-0.5, -0.16, 1, 0.32);
  context.fillRect(-0.16, -0.5, 0.32, 1);
}

export function drawKey(context: Context, color: string): void {
  oval(context, `${color}55`, [0, 0, 1.6, 1.6], false);
  limb(context, color, [0.9, 0, 0.9, 0.5], 0.24);
  limb(context, color, [0.4, 0, 0.4, 0.4], 0.24);
  limb(context, color, [-0.3, 0, 0.95, 0], 0.28);
  oval(context, color, [-0.6, 0, 0.55, 0.55]);
  oval(context, INK, [-0.6, 0, 0.18, 0.18], false);
}

export function drawDoorSign(context: Context): void {
  context.beginPath();
  context.roundRect(-0.6, -0.9, 1.2, 1.8, [0.6, 0.6, 0, 0]);
  finish(context, '#fbe8c4', true);
  oval(context, INK, [0.28, 0.15, 0.14, 0.14], false);
}

export function drawPadlock(context: Context, color: string): void {
  oval(context, color, [0, 0, 0.85, 0.85]);
  oval(context, INK, [0, -0.18, 0.24, 0.24], false);
  context.fillRect(-0.11, -0.1, 0.22, 0.6);
}

export function drawPointer(context: Context, color: string): void {
  context.beginPath();
  context.moveTo(1, 0);
  context.lineTo(-0.7, 0.8);
  context.lineTo(-0.25, 0);
  context.lineTo(-0.7, -0.8);
  context.closePath();
  finish(context, color, true);
}

function oval(context: Context, color: string, [x, y, long, wide]: number[], hasOutline = true): void {
  context.beginPath();
  context.ellipse(x, y, long, wide, 0, 0, TURN);
  finish(context, color, hasOutline);
}

function limb(context: Context, color: string, [fromX, fromY, toX, toY]: number[], width: number): void {
  context.beginPath();
  context.moveTo(fromX, fromY);
  context.lineTo(toX, toY);
  Object.assign(context, { lineCap: 'round', strokeStyle: INK, lineWidth: width + 2 * OUTLINE }).stroke();
  Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
}

function finish(context: Context, color: string, hasOutline: boolean): void {
  if (hasOutline) Object.assign(context, { strokeStyle: INK, lineWidth: 2 * OUTLINE }).stroke();
  context.fillStyle = color;
  context.fill();
}
