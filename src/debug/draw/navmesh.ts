import { fileUnder } from '../../core/arrays.js';
import { copyPoint, type Point } from '../../core/point.js';
import type { NavMesh, NavMeshPolygon as Face } from '../../navmesh/navmesh.js';
import { Extent } from '../bounds.js';
import type { Box } from '../../core/box.js';
import type { Drawing, DrawingLayer } from '../drawing.js';
import { COLORS } from '../palette.js';
import { drawLinks } from './marks.js';
import * as ground from './ground.js';

/** The share of its longer side by which the backdrop frames a mesh, so that the outer wall shows. */
const FRAME = 0.015;

export function drawNavMesh(mesh: NavMesh, areaColors: Record<string, string>): Drawing {
  const faces = mesh.polygons();
  const floor = faces.filter(({ surface }) => surface.walkable !== false);
  const glass = faces.filter(({ surface }) => surface.walkable === false);
  const cover = floor.filter(({ surface }) => surface.opaque);
  const facesByShade = new Map<number, Face[]>();
  const facesByArea = new Map<string, Face[]>();
  for (const face of floor) {
    const { costFactor = 1, area } = face.surface;
    if (costFactor !== 1) fileUnder(facesByShade, ground.shadeOf(costFactor), face);
    if (area !== undefined) fileUnder(facesByArea, area, face);
  }
  const areas = [...facesByArea].map(
    ([area, faces]) => [area, { kind: 'polygons', items: faces.map(cornersOf) }] as const,
  );
  const { inner, outer } = sidesOf(floor);
  return [
    { name: 'backdrop', kind: 'boxes', color: COLORS.wall, items: backdropOf(faces) },
    fill(ground.FLOOR, floor),
    ...[...facesByShade].map(([shade, faces]) => fill(ground.paintOfShade(shade), faces)),
    ...ground.drawAreas(new Map(areas), areaColors),
    fill(ground.COVER, cover),
    fill(ground.GLASS, glass),
    { name: 'mesh', kind: 'lines', color: COLORS.wall, opacity: 0.22, width: 0.75, items: inner },
    { name: 'wall', kind: 'lines', color: COLORS.wall, width: 1.25, items: outer },
    ...drawLinks(mesh.hops),
    ground.drawAreaNames(
      areas.map(([text, { items }]) => ({ ...middleOf(ground.largestOf(items, sizeOf)), text })),
    ),
  ];
}

function cornersOf({ points }: Face): Point[] {
  return points.map(copyPoint);
}

function fill(paint: ground.Paint, faces: readonly Face[]): DrawingLayer {
  return { ...paint, kind: 'polygons', items: faces.map(cornersOf) };
}

function backdropOf(faces: readonly Face[]): Box[] {
  if (faces.length === 0) return [];
  const extent = new Extent();
  for (const { points } of faces) extent.add(points);
  const { x, y, width, height } = extent.toBox();
  const frame = FRAME * Math.max(width, height);
  return [{ x: x - frame, y: y - frame, width: width + 2 * frame, height: height + 2 * frame }];
}

/** Each side once: those that two faces share, and those along a wall. */
function sidesOf(faces: readonly Face[]): { inner: Point[][]; outer: Point[][] } {
  const inner: Point[][] = [];
  const unmatched = new Map<string, Point[]>();
  for (const { points } of faces) {
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length];
      const [first, last] = (from.x - to.x || from.y - to.y) < 0 ? [from, to] : [to, from];
      const key = `${first.x},${first.y},${last.x},${last.y}`;
      const side = [copyPoint(first), copyPoint(last)];
      if (unmatched.delete(key)) inner.push(side);
      else unmatched.set(key, side);
    });
  }
  return { inner, outer: [...unmatched.values()] };
}

function sizeOf([a, b, c]: readonly Point[]): number {
  return Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

function middleOf([a, b, c]: readonly Point[]): Point {
  return { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
}
