import { checkFlag, checkObject } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { copyPoint, type Point } from '../../core/point.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { Course } from '../../motion/course.js';
import type { Crowd } from '../../motion/crowd/crowd.js';
import type { Mover } from '../../core/mover.js';
import type { Unit } from '../../motion/unit.js';
import { hasMethod } from '../checks.js';
import { withoutEmpty, type Drawing } from '../drawing.js';
import { COLOR_BY_STATUS, COLORS } from '../palette.js';
import { unitOf, type Footprint, type Trail } from '../trail.js';
import { pins, placed, splitAtLeaps } from './marks.js';

/** The settings of `drawCrowd`. */
export interface DrawCrowdOptions {
  /** Also shows the way that each unit has left to go. Default false. */
  paths?: boolean;
}

/** In radii from the middle of a unit that faces east. */
const NOSE = [
  { x: 0.75, y: 0 },
  { x: -0.35, y: 0.45 },
  { x: -0.1, y: 0 },
  { x: -0.35, y: -0.45 },
];

/**
 * A follower, or one unit of a crowd: its body, its plan, and the point that it has looked ahead to. With a
 * trail, also where it has walked, beside the plans that it had then.
 */
export function drawMover(mover: Mover, trail?: Trail): Drawing {
  const unit = unitOf(mover);
  if (trail !== undefined && (trail as Trail | null)?.unit !== unit) {
    throw invalidArgument('trail', trail, 'a Trail made for this mover');
  }
  const { position, radius, heading, status, leapCount } = unit;
  const { course, next, target } = unit.navigator.progress;
  const footprints = [...(trail?.footprints() ?? []), { ...position, leapCount, course, next }];
  const plans = plansOf(footprints);
  const walked = splitAtLeaps(
    trail ? footprints : [],
    (index) => footprints[index].leapCount !== footprints[index + 1].leapCount,
  );
  const planned = { name: 'planned', kind: 'lines', color: COLORS.path } as const;
  const trodden = { name: 'walked', kind: 'lines', color: COLORS.walked } as const;
  const sight = target ? [[copyPoint(position), copyPoint(target)]] : [];
  return withoutEmpty([
    { ...planned, width: 7, opacity: 0.28, items: plans.flatMap(({ walks }) => walks) },
    { ...planned, width: 1.5, dashed: true, items: plans.flatMap(({ leaps }) => leaps) },
    { ...trodden, width: 2, items: walked.walks },
    { ...trodden, width: 1.5, dashed: true, items: walked.leaps },
    ...pins('goal', COLORS.goal, course?.points.slice(-1) ?? [], 5.5),
    { name: 'look-ahead', kind: 'lines', color: COLORS.lookAhead, width: 2, dashed: true, items: sight },
    ...pins('look-ahead', COLORS.lookAhead, target ? [target] : [], 3.5),
    {
      name: status,
      kind: 'circles',
      color: COLOR_BY_STATUS[status],
      size: 8,
      items: [{ ...position, radius }],
    },
    { name: 'heading', kind: 'arrows', color: COLORS.paper, size: 5.5, items: [{ ...position, heading }] },
  ]);
}

/** Every unit of a crowd at its true size, coloured by its status. */
export function drawCrowd(crowd: Crowd, options: DrawCrowdOptions = NO_OPTIONS): Drawing {
  if (!hasMethod(crowd, 'step') || !(crowd.units instanceof Set))
    throw invalidArgument('crowd', crowd, 'a Crowd');
  checkObject('options', options);
  checkFlag('paths', options.paths);
  const units = Array.from(crowd.units, unitOf);
  const ways = options.paths ? units.flatMap(wayLeftOf) : [];
  const bodies: Drawing = Object.entries(COLOR_BY_STATUS).map(([name, color]) => {
    const items = units
      .filter(({ status }) => status === name)
      .map(({ position: { x, y }, radius }) => ({ x, y, radius }));
    return { name, kind: 'circles', color, size: 1.5, items };
  });
  return withoutEmpty([
    { name: 'planned', kind: 'lines', color: COLORS.path, opacity: 0.3, width: 1, items: ways },
    ...bodies,
    { name: 'heading', kind: 'polygons', color: COLORS.paper, items: units.map(noseOf) },
  ]);
}

/** The latest plan is shown whole, and each earlier one as far as the unit had looked along it. */
function plansOf(footprints: readonly Footprint[]): ReturnType<typeof splitAtLeaps>[] {
  const lastByCourse = new Map<Course, number>();
  for (const { course, next } of footprints) if (course) lastByCourse.set(course, next);
  return [...lastByCourse].map(([course, last], order) => {
    const isLink = (index: number): boolean => course.linkFrom[index] !== undefined;
    if (order + 1 < lastByCourse.size) return splitAtLeaps(course.points.slice(0, last + 1), isLink);
    // The course to a goal in plain reach is that one point.
    const start = course.points.length === 1 && footprints.find((footprint) => footprint.course === course);
    return splitAtLeaps(start ? [start, ...course.points] : course.points, isLink);
  });
}

export function wayLeftOf(unit: Unit): Point[][] {
  const { position, navigator } = unit;
  const { course, next } = navigator.progress;
  if (!course) return [];
  const points = [position, ...course.points.slice(next)];
  return splitAtLeaps(points, (index) => index > 0 && course.linkFrom[next + index - 1] !== undefined).walks;
}

function noseOf({ position, radius, heading }: Unit): Point[] {
  return placed(NOSE, position, heading, radius);
}
