import { encode } from 'fast-png';
import { Extent } from '../../debug/bounds.js';
import { pins } from '../../debug/draw/marks.js';
import { boxOf, type Box } from '../../core/box.js';
import { drawSpace, type Drawing } from '../../debug/index.js';
import { COLORS } from '../../debug/palette.js';
import { WaypointGraph, type Point } from '../../index.js';
import { chain, IDENTITY, mapPoint, scaling, shifting } from '../../level/affine.js';
import { cellOutline, worldBounds } from '../../level/cells.js';
import { projectionOf } from '../../level/screen.js';
import { NavMesh } from '../../navmesh/index.js';
import { cellLength } from '../map/cells.js';
import type { OpenedMap } from '../map/open.js';
import { Raster } from './raster.js';
import { renderRaster, widthOfLabel } from './render.js';
import { checkScale, type Png } from './size.js';

/** What is drawn over a map, in world units. */
export interface Scene {
  drawing: Drawing;
  key: KeyEntry[];
  /** If given, a big map is cropped to these. */
  focus?: readonly Point[];
}

/** A label, and a sample to go beside it, drawn in pixels along a short line. */
export interface KeyEntry {
  label: string;
  draw(line: [left: Point, middle: Point, right: Point]): Drawing;
}

/** In pixels. */
const MAX_SQUARE_SIDE = 4096;
const PREFERRED_SIDE = 1280;
const MAX_DEFAULT_SCALE = 48;
export const KEY = { leastWidth: 240, margin: 16, row: 32, sample: 26, gap: 12, text: 17 };
/** In cells: the longest side that is never cropped, and the room that is left round a focus. */
const MAX_UNCROPPED = 64;
const MARGIN = 8;

/** A disc with a letter or a number on it. */
export function badges(color: string, items: (Point & { text: string })[]): Drawing {
  return [
    ...pins('badge', color, items, 11),
    { name: 'badge', kind: 'labels', color: COLORS.paper, size: 16, items },
  ];
}

/** A map as its editor lays it out, with a scene over it and a key below. `asked` is in pixels a cell. */
export function drawScenePng(map: OpenedMap, { drawing, key, focus }: Scene, asked?: number): Png {
  const inCells = chain(
    projectionOf(map.cells),
    scaling(1 / cellLength(map.cells), 1 / cellLength(map.cells)),
  );
  const view = viewOf(map, focus, (point) => mapPoint(inCells, point));
  const scale = asked ?? Math.min(MAX_DEFAULT_SCALE, PREFERRED_SIDE / Math.max(view.width, view.height));
  checkScale(asked ?? 0, view, MAX_SQUARE_SIDE);
  const [mapWidth, mapHeight] = [view.width, view.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const width = Math.max(mapWidth, key.length > 0 ? KEY.leastWidth : 0);
  const { layers, height } = layOutKey(key, width, mapHeight);

  const raster = new Raster(width, height);
  const camera = chain(inCells, shifting(-view.x, -view.y), scaling(scale, scale));
  const spaces = map.space instanceof WaypointGraph ? [map.walls(), map.space] : [map.space];
  // Names from the file could be in any script, and there are letters only for the key.
  const ground = spaces.flatMap((space) => drawSpace(space)).filter(({ kind }) => kind !== 'labels');
  renderRaster(raster, [...backdropOf(map), ...ground, ...drawing], camera);
  const blank = [
    { x: 0, y: mapHeight, width, height },
    { x: mapWidth, y: 0, width, height },
  ];
  renderRaster(
    raster,
    [{ name: 'key', kind: 'boxes', color: COLORS.paper, items: blank }, ...layers],
    IDENTITY,
  );
  return { width, height, content: encode({ width, height, data: raster.pixels, channels: 3 }) };
}

/** A navmesh draws walls only as far as its floor reaches. */
function backdropOf({ space, cells }: OpenedMap): Drawing {
  if (!(space instanceof NavMesh)) return [];
  const items = [boxOf(worldBounds(cells))];
  return [{ name: 'backdrop', kind: 'boxes', color: COLORS.wall, items }];
}

function viewOf({ cells }: OpenedMap, focus: Scene['focus'], project: (point: Point) => Point): Box {
  const [whole, part] = [new Extent(), new Extent()];
  // A stagger repeats after two cells, so the extremes are within two of a corner.
  const ends = (count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count);
  for (const y of ends(cells.height))
    for (const x of ends(cells.width)) whole.add(cellOutline(cells, x, y).map(project));
  if (!focus || Math.max(cells.width, cells.height) <= MAX_UNCROPPED) return whole.toBox();
  for (const point of focus) part.add({ ...project(point), radius: MARGIN });
  const [x, y] = [Math.max(whole.left, part.left), Math.max(whole.top, part.top)];
  return {
    x,
    y,
    width: Math.min(whole.right, part.right) - x,
    height: Math.min(whole.bottom, part.bottom) - y,
  };
}

/** In rows below a map. Returns the height of both together. */
export function layOutKey(
  key: readonly KeyEntry[],
  width: number,
  top: number,
): { layers: Drawing; height: number } {
  const layers: Drawing = [];
  let [x, y] = [KEY.margin, top + KEY.margin / 2 + KEY.row / 2];
  for (const entry of key) {
    const textWidth = widthOfLabel(entry.label, KEY.text);
    const span = KEY.sample + KEY.gap + textWidth;
    if (x > KEY.margin && x + span > width - KEY.margin) [x, y] = [KEY.margin, y + KEY.row];
    const items = [{ x: x + span - textWidth / 2, y, text: entry.label }];
    layers.push(
      ...entry.draw([
        { x, y },
        { x: x + KEY.sample / 2, y },
        { x: x + KEY.sample, y },
      ]),
    );
    layers.push({ name: 'key', kind: 'labels', color: COLORS.ink, size: KEY.text, items });
    x += span + 1.5 * KEY.margin;
  }
  return { layers, height: key.length > 0 ? y + KEY.row / 2 + KEY.margin / 2 : top };
}
