import { fileUnder } from '../../core/arrays.js';
import type { Hop } from '../../core/link.js';
import { between, copyPoint, type Point } from '../../core/point.js';
import type { Drawing, LayerOf } from '../drawing.js';
import { COLORS } from '../palette.js';

/** Past the middle, so that the arrows of two opposite ways do not cover each other. */
const ARROW_AT = 0.62;

/** An outline that faces east from the origin, scaled, turned and moved. */
export function placed(outline: readonly Point[], centre: Point, heading: number, size: number): Point[] {
  const cosine = size * Math.cos(heading);
  const sine = size * Math.sin(heading);
  return outline.map(({ x, y }) => ({
    x: centre.x + x * cosine - y * sine,
    y: centre.y + x * sine + y * cosine,
  }));
}

export function arrowAlong([from, to]: readonly Point[]): LayerOf<'arrows'>['items'][number] {
  return { ...between(from, to, ARROW_AT), heading: Math.atan2(to.y - from.y, to.x - from.x) };
}

/** Dots with a pale rim, which stand out on any ground. */
export function pins(name: string, color: string, points: readonly Point[], size: number): Drawing {
  return [
    { name, kind: 'circles', color: COLORS.paper, size: size + 1.5, items: points.map(copyPoint) },
    { name, kind: 'circles', color, size, items: points.map(copyPoint) },
  ];
}

/** Three figures are enough to compare costs by. */
export function figure(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

/** A link has an arrow only if it is one-way. */
export function drawLinks(hops: readonly Hop[]): Drawing {
  const hopsById = new Map<number, Hop[]>();
  for (const hop of hops) fileUnder(hopsById, hop.id, hop);
  const links = [...hopsById.values()];
  const endsOf = ([{ from, to }]: Hop[]): Point[] => [copyPoint(from), copyPoint(to)];
  const arrows = links.filter((link) => link.length === 1).map((link) => arrowAlong(endsOf(link)));
  return [
    { name: 'link', kind: 'lines', color: COLORS.link, width: 1.5, dashed: true, items: links.map(endsOf) },
    { name: 'link', kind: 'arrows', color: COLORS.link, size: 7, items: arrows },
    ...pins('link', COLORS.link, links.flatMap(endsOf), 4),
  ];
}

/** Cuts a list of points into the stretches that are walked, and the leaps between them. */
export function splitAtLeaps(
  points: readonly Point[],
  leapsFrom: (index: number) => boolean,
): { walks: Point[][]; leaps: Point[][] } {
  const walks: Point[][] = [[]];
  const leaps: Point[][] = [];
  points.forEach((point, index) => {
    walks[walks.length - 1].push(copyPoint(point));
    if (index + 1 === points.length || !leapsFrom(index)) return;
    leaps.push([copyPoint(point), copyPoint(points[index + 1])]);
    walks.push([]);
  });
  return { walks: walks.filter((walk) => walk.length > 1), leaps };
}
