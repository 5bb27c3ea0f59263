import type { Path, Point } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import type { EndName, Ends } from '../query/options.js';
import { COLORS } from './colors.js';
import { fontOf, sizeIn, withPen } from './pen.js';

const PIN_RADIUS = 10;
const LETTERS = { start: 'S', goal: 'G' };
/** In pixels: a path whose points are closer than this on average does not mark them. */
const LEAST_GAP = 9;

export function paintPath(frame: Frame, { points }: Path, ends: Ends, length: number, radius: number): void {
  if (points.length === 0) return;
  if (radius > 0) paintClearance(frame, points, radius);
  withPen(frame, (pen) => {
    // Where snapping or a partial path leaves a gap.
    pen.line([ends.start, points[0]], COLORS.start, 1.5, [2, 6]);
    pen.line([ends.goal, points[points.length - 1]], COLORS.goal, 1.5, [2, 6]);
    const size = sizeIn(frame);
    pen.line(points, COLORS.path, 3 * size);
    const hasRoom = length / frame.pixel > LEAST_GAP * points.length;
    pen.context.beginPath();
    for (const point of hasRoom ? points : [points[0], points[points.length - 1]])
      pen.disc(point, 3.2 * size);
    pen.stroke(COLORS.ink, 2.5);
    pen.fill(COLORS.path);
  });
}

/** `held` is the end that a press would take. */
export function paintEnds(frame: Frame, ends: Ends, radius: number, held?: EndName): void {
  const { context, pixel } = frame;
  const size = sizeIn(frame);
  for (const name of ['start', 'goal'] as const) {
    context.save();
    context.beginPath();
    context.arc(ends[name].x, ends[name].y, radius, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: COLORS[name], lineWidth: 1.5 * pixel });
    context.stroke();
    context.restore();
    withPen(frame, (pen) => {
      const { x, y } = pen.at(ends[name]);
      context.beginPath();
      pen.disc(ends[name], PIN_RADIUS * size + (name === held ? 2 : 0));
      pen.stroke(`${COLORS.ink}a0`, 8 * size);
      pen.stroke('#fff', 4 * size);
      pen.fill(COLORS[name]);
      Object.assign(context, { font: fontOf(12 * size, 700), fillStyle: COLORS.ink });
      context.fillText(LETTERS[name], x, y + 0.5);
    });
  }
}

/** All the ground that the unit's disc passes over. */
function paintClearance({ context }: Frame, points: readonly Point[], radius: number): void {
  context.save();
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  const strokeStyle = `${COLORS.path}59`;
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', lineWidth: 2 * radius, strokeStyle });
  context.stroke();
  context.restore();
}
