import { brief } from '../query/figures.js';
import type { NodeView } from '../work/recording.js';
import { COLORS } from './colors.js';
import { fontOf, type Pen } from './pen.js';

/** In pixels: the least cells that hold f, and that hold all three. */
export const LEAST_FOR_ONE = 26;
const LEAST_FOR_THREE = 50;
const TAG = { width: 64, height: 28, drop: 22 };
const MOST_TAGS = 150;

/** f in the middle, between g and h. `room` is a cell's side in pixels. */
export function writeInCells(pen: Pen, nodes: readonly NodeView[], room: number): void {
  const { context } = pen;
  const hasThree = room >= LEAST_FOR_THREE;
  const write = (text: (node: NodeView) => string, down: number): void => {
    for (const node of nodes) {
      const { x, y } = pen.at(node);
      const line = [text(node), x, y + down * room, 0.82 * room] as const;
      // An edge keeps it readable where a path runs under it.
      context.strokeText(...line);
      context.fillText(...line);
    }
  };
  Object.assign(context, { fillStyle: '#fff', strokeStyle: `${COLORS.ink}70`, lineWidth: 2.5 });
  context.font = fontOf(Math.min(18, room * (hasThree ? 0.2 : 0.36)));
  write(({ f }) => (hasThree ? `f ${brief(f)}` : brief(f, 100)), hasThree ? 0.03 : 0.02);
  if (!hasThree) return;
  context.globalAlpha = 0.9;
  context.font = fontOf(Math.min(13, Math.max(9, room * 0.15)), 500);
  write(({ g }) => `g ${brief(g)}`, -0.22);
  write(({ h }) => `h ${brief(h)}`, 0.26);
  context.globalAlpha = 1;
}

/** For nodes that are points. Each gets a tag if no other node is in its way. */
export function writeOnTags(pen: Pen, nodes: readonly NodeView[]): void {
  if (nodes.length > MOST_TAGS) return;
  const { context } = pen;
  const places = nodes.map((node) => pen.at(node));
  const taken: typeof places = [];
  for (const [index, { x, y }] of [...places.entries()].reverse()) {
    const coversNode = places.some(
      (other) => Math.abs(other.x - x) < TAG.width / 2 + 4 && other.y > y + 3 && other.y < y + 2 * TAG.drop,
    );
    const coversTag = taken.some(
      (other) => Math.abs(other.x - x) < 1.4 * TAG.width && Math.abs(other.y - y) < TAG.height + 2,
    );
    if (coversNode || coversTag) continue;
    taken.push({ x, y });
    const { g, h, f } = nodes[index];
    const parts = `g ${brief(g)}  h ${brief(h)}`;
    context.font = fontOf(9.5, 500);
    const width = context.measureText(parts).width + 8;
    context.beginPath();
    context.roundRect(x - width / 2, y + TAG.drop - TAG.height / 2, width, TAG.height, 4);
    pen.fill(`${COLORS.ink}d0`);
    context.fillStyle = COLORS.parent;
    context.fillText(parts, x, y + TAG.drop + 7);
    context.font = fontOf(11);
    context.fillText(`f ${brief(f)}`, x, y + TAG.drop - 5);
  }
}
