import { invalidArgument } from '../../core/errors.js';
import { copyPoint, type Point } from '../../core/point.js';
import { outlineOf } from '../../core/shape.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { Door } from '../../world/doors.js';
import type { World } from '../../world/world.js';
import { hasMethod } from '../checks.js';
import { withoutEmpty, type Drawing, type DrawingLayer } from '../drawing.js';
import { COLORS } from '../palette.js';
import { drawGuards, type DrawGuardsOptions } from './guards.js';

/** The settings of `drawWorld`. */
export type DrawWorldOptions = Pick<DrawGuardsOptions, 'cones' | 'labels' | 'paths'>;

const DOOR_COLOR = '#c2410c';
const TARGET_COLOR = '#2563eb';

/** A world's doors, its guards as `drawGuards` shows them, and its targets. `drawSpace` gives what lies under them. */
export function drawWorld<Data, Name extends string>(
  world: World<Data, Name>,
  options: DrawWorldOptions = NO_OPTIONS,
): Drawing {
  if (!hasMethod(world, 'addGuard')) throw invalidArgument('world', world, 'a World');
  const doors = [...world.doors.values()];
  const targets = Array.from(world.targets.values(), ({ position: { x, y }, radius }) => ({ x, y, radius }));
  const doorLayer = (isOpen: boolean): DrawingLayer => ({
    ...{ name: isOpen ? 'open-door' : 'shut-door', kind: 'lines', color: DOOR_COLOR },
    width: isOpen ? 3 : 7,
    dashed: isOpen,
    items: doors.filter((door) => door.isOpen === isOpen).map(edgeOf),
  });
  return withoutEmpty([
    doorLayer(true),
    doorLayer(false),
    ...drawGuards(world.guards.values(), options),
    { name: 'target', kind: 'circles', color: COLORS.paper, size: 10, items: targets },
    {
      name: 'target',
      kind: 'circles',
      color: TARGET_COLOR,
      size: 8,
      items: targets.map((one) => ({ ...one })),
    },
  ]);
}

function edgeOf({ shape }: Door): Point[] {
  const { points, radius } = outlineOf(shape);
  if (shape.kind === 'line') return points.map(copyPoint);
  if (shape.kind !== 'circle') return [...points, points[0]].map(copyPoint);
  return Array.from({ length: 25 }, (_, step) => ({
    x: shape.x + radius * Math.cos((step * Math.PI) / 12),
    y: shape.y + radius * Math.sin((step * Math.PI) / 12),
  }));
}
