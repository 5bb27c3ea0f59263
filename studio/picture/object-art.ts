import { worldToScreen, type Level, type LevelObject } from 'polku';
import { scaleOf } from '../viewport/projection.js';
import type { Easel } from './cells.js';
import { colourOf, cssOf } from './colours.js';
import type { Shown } from './objects.js';
import type { Context } from './patch.js';
import { placementOf, smoothFor, type Sprite } from './sprites.js';

/** In pixels. A smaller object is a speck of its mean colour. */
const LEAST_PICTURED = 3;
const SHARE_BY_SIDE: Partial<Record<string, number>> = { center: 0.5, right: 1, bottom: 1 };

/** Draws a tile object or a text. */
export function drawObjectArt(
  { context, patch }: Easel,
  level: Level,
  { object, box }: Shown,
  spriteOf: (number: number) => Sprite,
): void {
  const sprite = object.tile === undefined ? undefined : spriteOf(object.tile);
  if (sprite && Math.max(box.width, box.height) * patch.scale < LEAST_PICTURED) {
    context.fillStyle = cssOf(sprite.colour);
    context.fillRect(box.x, box.y, box.width, box.height);
    return;
  }
  const anchor = worldToScreen(level, object);
  context.save();
  context.globalAlpha *= Number(object.display?.opacity ?? 1);
  context.translate(anchor.x, anchor.y);
  context.rotate(object.rotation);
  if (sprite) drawTile({ context, patch }, level, object, sprite);
  else drawText(context, object);
  context.restore();
}

function drawTile({ context, patch }: Easel, { layout }: Level, object: LevelObject, sprite: Sprite): void {
  const { width = sprite.width, height = sprite.height, flips = 0 } = object;
  const alignment = sprite.tileset?.alignment ?? (layout.kind === 'isometric' ? 'bottom' : 'bottomleft');
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  context.translate(-across * width, -down * height);
  if (!sprite.image) {
    context.beginPath();
    context.roundRect(0, 0, width, height, Math.abs(Math.min(width, height)) / 8);
    context.globalAlpha *= 0.75;
    context.fillStyle = cssOf(sprite.colour);
    context.fill();
    context.strokeStyle = '#10141c';
    context.lineWidth = 1 / patch.scale;
    context.stroke();
    return;
  }
  const placement = placementOf(sprite, { width, height }, flips, layout.kind === 'hexagonal');
  const { a, b, c, d, e, f } = placement;
  context.transform(a, b, c, d, e, f);
  smoothFor(context, scaleOf(placement) * patch.scale);
  context.drawImage(sprite.image, 0, 0);
}

function drawText(context: Context, { text, width = 0, height = 0 }: LevelObject): void {
  const style: Partial<NonNullable<typeof text>> = text ?? {};
  const size = Number(style.pixelsize ?? 16);
  const family = style.fontfamily ? `${JSON.stringify(style.fontfamily)}, ` : '';
  context.font = `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${size}px ${family}sans-serif`;
  context.fontKerning = style.kerning === false ? 'none' : 'normal';
  context.fillStyle = cssOf(colourOf(String(style.color ?? '#000000')));
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  const widthOf = (line: string): number => context.measureText(line).width;
  const lines = linesOf(String(style.text ?? ''), (line) => !style.wrap || widthOf(line) <= width);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('');
  const top = (height - lines.length * (ascent + descent)) * (SHARE_BY_SIDE[String(style.valign)] ?? 0);
  lines.forEach((line, index) => {
    const x = (width - widthOf(line)) * (SHARE_BY_SIDE[String(style.halign)] ?? 0);
    const y = top + index * (ascent + descent) + ascent;
    context.fillText(line, x, y);
    if (style.underline) context.fillRect(x, y + size / 12, widthOf(line), size / 16);
    if (style.strikeout) context.fillRect(x, y - ascent / 3, widthOf(line), size / 16);
  });
}

/** Breaks a text between words, and within a word that is too long by itself. */
export function linesOf(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.split(/(?<= )/)) {
      for (const piece of fits(word.trimEnd()) ? [word] : Array.from(word)) {
        const line = lines[lines.length - 1];
        if (line === '' || fits((line + piece).trimEnd())) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trimEnd());
  });
}
