import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Walls } from '../../core/walls.js';

/** As a share of a box: the gap kept from walls, since to Arcade physics the least overlap is a collision. */
const HAIR = 1e-6;

const faces: number[] = [];

/**
 * Where to put a box that stands for a disc. Paths are planned for discs, but every Arcade body meets tiles as a
 * box, which would catch on the corners that a disc rounds. So the box swings out just far enough to clear them.
 */
export function clearOfCorners(walls: Walls, disc: Point, halfWidth: number, halfHeight: number): Point {
  const centre = { x: disc.x, y: disc.y };
  if (!(halfWidth > 0 && halfHeight > 0)) return centre;
  const count = walls.gather(disc, 1.5 * Math.max(halfWidth, halfHeight), faces);
  const nearest: Point[] = [];
  for (let face = 0; face < count; face += 4) nearest.push(nearestOn(face, disc));
  const squaredGap = ({ x, y }: Point): number => (x - disc.x) ** 2 + (y - disc.y) ** 2;
  nearest.sort((a, b) => squaredGap(a) - squaredGap(b));

  for (const { x, y } of nearest) {
    const [across, down] = [(centre.x - x) / halfWidth, (centre.y - y) / halfHeight];
    const reach = Math.max(Math.abs(across), Math.abs(down));
    if (reach >= 1 || reach === 0) continue;
    centre.x = x + (across / reach) * halfWidth;
    centre.y = y + (down / reach) * halfHeight;
  }
  // In a passage of the box's own width, the two sides cancel and leave it exactly between them.
  let [left, right, above, below] = [0, 0, 0, 0];
  for (const { x, y } of nearest) {
    const [across, down] = [(centre.x - x) / halfWidth, (centre.y - y) / halfHeight];
    if (Math.max(Math.abs(across), Math.abs(down)) > 1 + HAIR) continue;
    if (across > 1 - HAIR) left = HAIR;
    if (across < HAIR - 1) right = HAIR;
    if (down > 1 - HAIR) above = HAIR;
    if (down < HAIR - 1) below = HAIR;
  }
  centre.x += (left - right) * halfWidth;
  centre.y += (above - below) * halfHeight;
  return centre;
}

function nearestOn(face: number, { x, y }: Point): Point {
  const [fromX, fromY] = [faces[face], faces[face + 1]];
  const [dx, dy] = [faces[face + 2] - fromX, faces[face + 3] - fromY];
  const share = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: fromX + share * dx, y: fromY + share * dy };
}
