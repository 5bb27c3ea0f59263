import { drawPath } from '../../debug/index.js';
import { COLORS } from '../../debug/palette.js';
import { Grid, type Cell, type Point, type TraceNode } from '../../index.js';
import { cellAt, cellCentre } from '../../level/cells.js';
import { isCellForCell } from '../map/cells.js';
import type { Trip } from '../trip.js';
import { groundOf, type Ground } from './picture.js';
import { drawCellPng, type Paint } from './png.js';
import { badges, drawScenePng } from './scene.js';
import type { Png } from './size.js';

export function sketchOfTrip(trip: Trip): { ground: Ground; strokes: Paint[] } {
  const { map, path, explored } = trip;
  const nodes = (wanted: TraceNode['state']): Cell[] =>
    explored
      .filter(({ state }) => state === wanted)
      .map((node) => ('cells' in path ? node : cellAt(map.cells, node)));
  const [start, goal] = endsOf(trip).map((end) => [cellAt(map.cells, end)]);
  return {
    ground: groundOf(map),
    strokes: [
      {
        glyph: '+',
        colour: '36',
        rgb: [96, 190, 204],
        label: 'waiting',
        cells: nodes('open'),
        isFaint: true,
      },
      {
        glyph: '·',
        colour: '34',
        rgb: [176, 208, 240],
        label: 'examined',
        cells: nodes('closed'),
        isFaint: true,
      },
      { glyph: '*', colour: '1;33', rgb: [240, 120, 20], label: 'path', cells: bandOf(trip) },
      { glyph: 'G', colour: '1;31', rgb: [206, 32, 62], label: 'goal', cells: goal, isRinged: true },
      { glyph: 'S', colour: '1;32', rgb: [18, 146, 84], label: 'start', cells: start, isRinged: true },
    ],
  };
}

/** Cell by cell on a plain grid of squares, which serves the largest maps too, and otherwise with lines. */
export function drawTripPng(trip: Trip, scale?: number): Png {
  const { map, path, line, explored, options } = trip;
  if (
    map.space instanceof Grid &&
    map.cells.layout.kind === 'orthogonal' &&
    isCellForCell(map.space, map.cells)
  )
    return drawCellPng(sketchOfTrip(trip), scale);
  const nodes = (['open', 'closed'] as const).map((name) => {
    const items = explored
      .filter(({ state }) => state === name)
      .map(({ x, y }) => ('cells' in path ? cellCentre(map.cells, x, y) : { x, y }));
    return { name, kind: 'circles' as const, color: COLORS[name], size: 3, items };
  });
  const [start, goal] = endsOf(trip);
  const { status, cost, expanded } = path;
  const drawing = [
    ...nodes,
    ...drawPath({ status, cost, expanded, ...line }, { radius: options.radius, color: COLORS.walked }),
    ...badges(COLORS.goal, [{ ...goal, text: 'G' }]),
    ...badges(COLORS.start, [{ ...start, text: 'S' }]),
  ];
  return drawScenePng(map, { drawing, key: [] }, scale);
}

/** Where the unit really starts, after any snap, and where it was asked to go. */
function endsOf({ line, from, to }: Trip): Point[] {
  return [line.points.at(0) ?? from, to];
}

/** A large unit sweeps a band. Its first place is filled; after that only its outline can reach new cells. */
function bandOf({ walk, options: { size = 1 } }: Trip): Cell[] {
  const band: Cell[] = [];
  walk.forEach(({ x, y }, index) => {
    for (let down = 0; down < size; down++) {
      const stride = index === 0 || down === 0 || down === size - 1 ? 1 : size - 1;
      for (let across = 0; across < size; across += stride) band.push({ x: x + across, y: y + down });
    }
  });
  return band;
}
