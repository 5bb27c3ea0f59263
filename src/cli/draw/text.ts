import type { Trip } from '../trip.js';
import { MARK, MARK_NAMES, paintMarks, type MarkName } from './picture.js';
import { chooseView, type View } from './view.js';

/** A character and its colour, as an SGR code. The basic colours follow the terminal's light or dark theme. */
interface Look {
  glyph: string;
  colour: string;
}

const LOOKS: Record<MarkName, Look> = {
  floor: { glyph: ' ', colour: '' },
  wall: { glyph: '█', colour: '90' },
  open: { glyph: '+', colour: '36' },
  closed: { glyph: '·', colour: '34' },
  east: { glyph: '>', colour: '35' },
  south: { glyph: 'v', colour: '35' },
  west: { glyph: '<', colour: '35' },
  north: { glyph: '^', colour: '35' },
  path: { glyph: '*', colour: '1;33' },
  goal: { glyph: 'G', colour: '1;31' },
  start: { glyph: 'S', colour: '1;32' },
};

/** For blocks that are partly wall, so that thin walls still show on a shrunken map. */
const SHADES = '░▒▓';

/** The map, the path and a key, as lines no wider than `columns`. */
export function drawText(trip: Trip, columns: number, hasColour: boolean): string[] {
  const view = chooseView(trip, columns);
  const marks = paintMarks(trip, view);
  const lines: string[] = [];
  for (let y = 0; y < view.height; y += view.blockHeight) {
    const row: Look[] = [];
    for (let x = 0; x < view.width; x += view.blockWidth) {
      const look = lookOfBlock(marks, view, x, y);
      row.push(look);
      if (view.columnsPerBlock === 2) row.push(look.glyph === LOOKS.wall.glyph ? look : LOOKS.floor);
    }
    lines.push(spell(row, hasColour).trimEnd());
  }
  return [...lines, keyOf(trip, hasColour), ...captionOf(trip, view)];
}

function lookOfBlock(marks: Uint8Array, view: View, left: number, top: number): Look {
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
  const isShaded = wallShare < 1 && (highest === MARK.wall || (highest < MARK.path && wallShare >= 0.5));
  if (isShaded) return { ...LOOKS.wall, glyph: SHADES[Math.floor(wallShare * SHADES.length)] };
  return LOOKS[MARK_NAMES[highest]];
}

/** Writes a colour code only where the colour changes. */
function spell(looks: readonly Look[], hasColour: boolean): string {
  let text = '';
  let current = '';
  for (const { glyph, colour } of looks) {
    if (hasColour && colour !== '' && colour !== current) text += `\u001b[0;${(current = colour)}m`;
    text += glyph;
  }
  return current === '' ? text : `${text.trimEnd()}\u001b[0m`;
}

function keyOf({ walk, explored }: Trip, hasColour: boolean): string {
  const labels: [MarkName, string][] = [
    ['start', 'start'],
    ['goal', 'goal'],
    ['wall', 'wall'],
  ];
  if (walk.length > 0) labels.push(['path', 'path']);
  if (explored.length > 0) labels.push(['closed', 'examined'], ['open', 'waiting']);
  return labels.map(([name, label]) => `${spell([LOOKS[name]], hasColour)} ${label}`).join('  ');
}

function captionOf({ grid }: Trip, { left, top, width, height, blockWidth, blockHeight }: View): string[] {
  const lines: string[] = [];
  if (width < grid.width || height < grid.height) {
    const part = `x ${left} to ${left + width - 1} and y ${top} to ${top + height - 1}`;
    lines.push(`Showing ${part} of ${grid.width}×${grid.height}.`);
  }
  if (blockHeight > 1)
    lines.push(`A character is ${blockWidth}×${blockHeight} cells; --png draws every cell.`);
  return lines;
}
