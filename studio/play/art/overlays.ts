import type { Point } from 'polku';
import { distance } from '../rules/geometry.js';
import type { Scene, Trace } from '../rules/scene.js';
import { MOOD_NAMES, MOODS } from '../settings.js';
import { addDisc, INK, TURN, type Brush } from './brush.js';

const MOST_LABELS = 16;
/** With more of one colour than these, lines are drawn more faintly. */
const MOST_STRESSED_CONES = 12;
const MOST_STRESSED_LINES = 100;
/** Only the nearest zombies are joined to their marks, as more lines would hide the game. */
const MOST_LEAD_LINES = 30;
const LABEL_HEIGHT = 15;
/** In pixels. Marks of last known positions that are nearer to each other than this are drawn as one. */
const LEAD_SPACING = 12;

export function paintCones(brush: Brush, cones: readonly Trace[]): void {
  // Cones of one colour are filled together, so that a pack's do not pile up into a wall of paint.
  eachMood(brush, cones, (context, own) => {
    context.globalAlpha = 0.26;
    context.fill();
    Object.assign(context, {
      globalAlpha: own.length > MOST_STRESSED_CONES ? 0.45 : 0.9,
      lineWidth: 1.25,
    }).stroke();
  });
}

export function paintPaths(brush: Brush, paths: readonly Trace[]): void {
  eachMood(brush, paths, (context, own) => {
    Object.assign(context, {
      globalAlpha: 0.9,
      lineWidth: own.length > MOST_STRESSED_LINES ? 1 : 2,
    }).stroke();
    context.beginPath();
    for (const trace of own) addDisc(context, endOf(brush, trace), 3);
    context.fill();
  });
}

export function paintLeads(brush: Brush, leads: readonly Trace[]): void {
  eachMood(brush, leads.slice(0, MOST_LEAD_LINES), (context) => {
    context.setLineDash([4, 5]);
    Object.assign(context, { globalAlpha: 0.8, lineWidth: 1 }).stroke();
    context.setLineDash([]);
  });
  eachMood(brush, leads, (context, own) => {
    const marked: Point[] = [];
    for (const trace of own) {
      const end = endOf(brush, trace);
      if (marked.every((other) => distance(other, end) > LEAD_SPACING)) marked.push(end);
    }
    context.beginPath();
    for (const end of marked) addDisc(context, end, 8);
    context.fill();
    Object.assign(context, { strokeStyle: INK, fillStyle: INK, font: 'bold 12px Inter, system-ui' }).stroke();
    for (const { x, y } of marked) context.fillText('?', x, y + 0.5);
  });
}

/** A ring in the colour of its state round each zombie. */
export function paintStateRings(brush: Brush, { zombies }: Scene, size: number): void {
  const { context } = brush;
  brush.usePixels();
  context.lineWidth = 2;
  for (const zombie of zombies) {
    const { x, y } = brush.place(zombie);
    context.strokeStyle = MOODS[zombie.mood].color;
    context.beginPath();
    context.arc(x, y, 1.3 * size, 0, TURN);
    context.stroke();
  }
}

/** Names the nearest zombies and their states, where there is room. */
export function paintLabels(brush: Brush, { zombies, player }: Scene, size: number): void {
  const { context } = brush;
  brush.usePixels();
  context.font = '600 10px Inter, system-ui';
  const taken = [{ ...brush.place(player.position), width: 2 * size }];
  for (const zombie of zombies.slice(0, MOST_LABELS)) {
    const { label, color } = MOODS[zombie.mood];
    const text = `${label} #${zombie.number}`;
    const width = context.measureText(text).width + 10;
    const middle = brush.place(zombie);
    if (middle.x < 0 || middle.x > brush.width) continue;
    const x = Math.max(width / 2, Math.min(brush.width - width / 2, middle.x));
    const y = middle.y - 1.4 * size - LABEL_HEIGHT * 0.7;
    const covers = (other: (typeof taken)[number]): boolean =>
      Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < LABEL_HEIGHT + 2;
    if (taken.some(covers)) continue;
    taken.push({ width, x, y });
    context.beginPath();
    context.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 4);
    Object.assign(context, { fillStyle: `${INK}d8` }).fill();
    Object.assign(context, { fillStyle: color }).fillText(text, x, y + 0.5);
  }
}

/** Makes one path of the traces of each mood in turn, and has it painted in that mood's colour. */
function eachMood(
  brush: Brush,
  traces: readonly Trace[],
  paint: (context: CanvasRenderingContext2D, own: Trace[]) => void,
): void {
  const { context } = brush;
  for (const mood of MOOD_NAMES) {
    const own = traces.filter((trace) => trace.mood === mood);
    if (own.length === 0) continue;
    brush.useWorld();
    context.beginPath();
    for (const { places } of own) {
      context.moveTo(places[0], places[1]);
      for (let at = 2; at < places.length; at += 2) context.lineTo(places[at], places[at + 1]);
    }
    brush.usePixels();
    context.fillStyle = context.strokeStyle = MOODS[mood].color;
    paint(context, own);
  }
  context.globalAlpha = 1;
}

function endOf(brush: Brush, { places }: Trace): Point {
  return brush.place({ x: places[places.length - 2], y: places[places.length - 1] });
}
