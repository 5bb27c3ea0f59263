import { MARK, paintMarks, type Ground, type Look, type Sketch, type Stroke } from './picture.js';
import { chooseView, type View } from './view.js';

const FLOOR: Look = { glyph: ' ', colour: '' };
const WALL: Look = { glyph: '█', colour: '90' };
/** By mark. */
const GROUND_LOOKS = [FLOOR, WALL, ...['>', 'v', '<', '^'].map((glyph) => ({ glyph, colour: '35' }))];

/** For blocks that are partly wall, so that thin walls still show on a shrunken map. */
const SHADES = '░▒▓';

/** A sketch and its key, as lines no wider than `columns`. */
export function drawText(sketch: Sketch, columns: number, hasColour: boolean, pngFlag = '--png'): string[] {
  const { ground, strokes } = sketch;
  const view = chooseView(sketch, columns);
  const isWide = view.columnsPerBlock === 2;
  const [own, beside] = [false, true].map((isBeside) =>
    strokes.filter((stroke) => isBeside === (isWide && stroke.isBeside === true)),
  );
  const marks = paintMarks({ ground, strokes: own }, view);
  const marksBeside = beside.length > 0 ? paintMarks({ ground, strokes: beside }, view) : undefined;
  const lines: string[] = [];
  for (let y = 0; y < view.height; y += view.blockHeight) {
    const isShifted = isWide && 2 * view.width < columns && ground.isShifted?.(view.top + y);
    const row: Look[] = isShifted ? [FLOOR] : [];
    for (let x = 0; x < view.width; x += view.blockWidth) {
      const look = lookOfBlock(marks, own, view, x, y);
      row.push(look);
      const second = (marksBeside?.[y * view.width + x] ?? 0) - MARK.firstStroke;
      if (isWide) row.push(second >= 0 ? beside[second] : look === WALL ? WALL : FLOOR);
    }
    lines.push(spell(row, hasColour).trimEnd());
  }
  const key = keyOf(strokes, marks.includes(MARK.wall), columns, hasColour);
  return [...lines, ...key, ...captionOf(ground, view, pngFlag)];
}

function lookOfBlock(
  marks: Uint8Array,
  strokes: readonly Stroke[],
  view: View,
  left: number,
  top: number,
): Look {
  const right = Math.min(view.width, left + view.blockWidth);
  const bottom = Math.min(view.height, top + view.blockHeight);
  let highest = 0;
  let walls = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const mark = marks[y * view.width + x];
      highest = Math.max(highest, mark);
      if (mark === MARK.wall) walls++;
    }
  }
  const wallShare = walls / ((right - left) * (bottom - top));
  const stroke = highest < MARK.firstStroke ? undefined : strokes[highest - MARK.firstStroke];
  const isShaded =
    wallShare < 1 && (highest === MARK.wall || ((!stroke || stroke.isFaint) && wallShare >= 0.5));
  if (isShaded) return { ...WALL, glyph: SHADES[Math.floor(wallShare * SHADES.length)] };
  return stroke ?? GROUND_LOOKS[highest];
}

/** Writes a colour code only where the colour changes. */
export function spell(looks: readonly Look[], hasColour: boolean): string {
  let text = '';
  let current = '';
  for (const { glyph, colour } of looks) {
    if (hasColour && colour !== '' && colour !== current) text += `\u001b[0;${(current = colour)}m`;
    text += glyph;
  }
  return current === '' ? text : `${text.trimEnd()}\u001b[0m`;
}

/** The top stroke comes first. */
function keyOf(strokes: readonly Stroke[], hasWalls: boolean, columns: number, hasColour: boolean): string[] {
  const shown = strokes.filter(({ cells }) => cells.length > 0).reverse();
  const lines: string[][] = [];
  let room = 0;
  for (const { label, ...look } of [...shown, { ...WALL, label: hasWalls ? 'wall' : undefined }]) {
    if (label === undefined) continue;
    if (label.length + 2 > room) {
      lines.push([]);
      room = columns;
    }
    room -= label.length + 4;
    lines[lines.length - 1].push(`${spell([look], hasColour)} ${label}`);
  }
  return lines.map((entries) => entries.join('  '));
}

function captionOf(
  ground: Ground,
  { left, top, width, height, blockWidth, blockHeight }: View,
  pngFlag: string,
): string[] {
  const lines: string[] = [];
  if (width < ground.width || height < ground.height) {
    const part = `x ${left} to ${left + width - 1} and y ${top} to ${top + height - 1}`;
    lines.push(`Showing ${part} of ${ground.width}×${ground.height}.`);
  }
  if (blockHeight > 1)
    lines.push(`A character is ${blockWidth}×${blockHeight} cells; ${pngFlag} shows more.`);
  return lines;
}
