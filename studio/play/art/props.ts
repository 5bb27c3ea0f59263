import { ahead, between, middleOf } from '../rules/geometry.js';
import type { Scene } from '../rules/scene.js';
import { MOODS } from '../settings.js';
import { addDisc, colorOfLock, INK, type Brush } from './brush.js';
import {
  drawBlood,
  drawCorpse,
  drawDoorSign,
  drawKey,
  drawMedkit,
  drawPadlock,
  drawSparks,
} from './figures.js';

/** In pixels: keys and locks stay this large on the whole map, so that they can be found. */
const LEAST_SIGN_SIZE = 7;
/** In paces. */
const TRACER = { length: 1.1, muzzle: 0.7 };

export function paintRemains(brush: Brush, { marks, time }: Scene, size: number): void {
  const { context } = brush;
  for (const [kind, draw] of [
    ['blood', drawBlood],
    ['corpse', drawCorpse],
    ['medkit', drawMedkit],
  ] as const) {
    for (const { position, heading, share } of marks.filter((mark) => mark.kind === kind)) {
      context.globalAlpha = Math.min(1, 5 * (1 - share)) * (kind === 'medkit' ? 1 : 0.7);
      if (kind === 'medkit')
        brush.useFigure(brush.place(position), 0, size * (1 + 0.08 * Math.sin(5 * time)));
      else brush.useFigure(brush.place(position), brush.angle(heading), size);
      draw(context);
    }
  }
  context.globalAlpha = 1;
}

export function paintDoors(brush: Brush, { doors, keys, time }: Scene, size: number): void {
  const { context } = brush;
  const signSize = Math.max(LEAST_SIGN_SIZE, size);
  for (const { outlines, position, lock, isShut, isInReach } of doors) {
    brush.usePixels();
    for (const outline of outlines) {
      const corners = outline.map((corner) => brush.place(corner));
      const middle = middleOf(corners);
      const trace = (share: number): void => {
        context.beginPath();
        for (const { x, y } of corners.map((corner) => between(middle, corner, share))) context.lineTo(x, y);
        context.closePath();
      };
      trace(1);
      Object.assign(context, { fillStyle: isShut ? '#8a5a2b' : '#b9813f30' }).fill();
      context.setLineDash(isShut ? [] : [4, 4]);
      const edge = isShut ? INK : '#b9813f';
      Object.assign(context, { strokeStyle: isInReach ? '#5fd4a0' : edge, lineWidth: 2 }).stroke();
      context.setLineDash([]);
      if (!isShut) continue;
      trace(0.72);
      Object.assign(context, { fillStyle: '#b9813f' }).fill();
    }
    if (!isShut) continue;
    brush.useFigure(brush.place(position), 0, lock === undefined ? size : 0.9 * signSize);
    if (lock === undefined) drawDoorSign(context);
    else drawPadlock(context, colorOfLock(lock));
  }
  for (const { position, lock } of keys) {
    brush.useFigure(brush.place(position), -0.6 + 0.15 * Math.sin(3 * time), signSize);
    drawKey(context, colorOfLock(lock));
  }
}

export function paintShots(brush: Brush, { bullets, marks, pace, earshot }: Scene, size: number): void {
  const { context } = brush;
  brush.useWorld();
  context.beginPath();
  for (const { position, heading, flown } of bullets) {
    const length = Math.min(TRACER.length * pace, flown - TRACER.muzzle * pace);
    if (length <= 0) continue;
    const tail = ahead(position, heading, -length);
    context.moveTo(tail.x, tail.y);
    context.lineTo(position.x, position.y);
  }
  brush.usePixels();
  Object.assign(context, { strokeStyle: '#e8730c', lineWidth: 4, lineCap: 'round' }).stroke();
  Object.assign(context, { strokeStyle: '#fff6c9', lineWidth: 1.5 }).stroke();
  for (const { kind, position, heading, share } of marks) {
    context.globalAlpha = 1 - share ** 3;
    if (kind === 'spark') {
      brush.useFigure(brush.place(position), brush.angle(heading), size);
      drawSparks(context, share);
    } else if (kind === 'ring') {
      brush.useWorld();
      context.beginPath();
      addDisc(context, position, earshot * (1 - (1 - share) ** 3));
      brush.usePixels();
      Object.assign(context, { strokeStyle: MOODS.investigating.color, lineWidth: 2 }).stroke();
    }
  }
  context.globalAlpha = 1;
}
