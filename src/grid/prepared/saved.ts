import { checkFields, checkWhole, ensure } from '../../core/binary/checks.js';
import { checkRuns, planeOf, runsOf, type Runs } from '../../core/cells/runs.js';
import { checkNonNegative, checkPositive } from '../../core/checks.js';
import { checkFactor } from '../../core/surface.js';
import type { SquareBoard } from '../board.js';
import { Corners, DIAGONAL, MOST_CORNERS, STRAIGHT } from './corners.js';
import { GridIndex, layoutOf, type IndexTables } from './grid-index.js';
import type { LabelTable } from './label-table.js';
import type { LandmarkTable } from './landmarks.js';
import { NEVER } from '../lattice/moves.js';
import { HOP_LENGTH, type Survey } from './survey.js';

const MOST_LANDMARKS = 64;

export interface SavedIndex extends Omit<IndexTables, 'survey'> {
  readonly walls: Runs<Uint8Array>;
  readonly factors: Runs<Float64Array>;
  readonly hops: Float64Array;
}

export function writeIndex({ tables: { survey, labels, landmarks } }: GridIndex): SavedIndex {
  const cellCount = survey.walls.length;
  return {
    walls: runsOf(survey.walls.slice(), cellCount),
    factors: runsOf(survey.factors.slice(), cellCount),
    hops: survey.hops,
    labels,
    landmarks,
  };
}

export function readIndex(board: SquareBoard, saved: SavedIndex): GridIndex {
  checkFields('index', saved, ['walls', 'factors', 'hops', 'labels', 'landmarks']);
  const { labels, landmarks } = saved;
  const survey = readSurvey(saved, board.cells.traits.length);
  if (landmarks !== undefined) checkLandmarks(landmarks, survey.walls.length);
  if (labels === undefined) return new GridIndex(board, { survey, labels, landmarks });
  const corners = new Corners(layoutOf(board), survey.walls);
  ensure(
    'labels',
    labels,
    corners.end <= MOST_CORNERS && survey.factors.length === 1,
    'absent from such a map',
  );
  checkLabels(labels, corners);
  return new GridIndex(board, { survey, labels, landmarks }, corners);
}

function readSurvey({ walls, factors, hops }: SavedIndex, cellCount: number): Survey {
  checkRuns('walls', walls, Uint8Array, cellCount);
  checkRuns('factors', factors, Float64Array, cellCount);
  walls.values.forEach((wall) => checkWhole('wall', wall, 0, 1));
  factors.values.forEach((factor) => checkFactor('factor', factor));
  ensure(
    'hops',
    hops,
    hops instanceof Float64Array && hops.length % HOP_LENGTH === 0,
    'a typed array of triples',
  );
  for (let at = 0; at < hops.length; at += HOP_LENGTH) {
    for (const cell of hops.subarray(at, at + 2)) checkWhole("a hop's cell", cell, 0, cellCount - 1);
    checkNonNegative("a hop's cost", hops[at + 2]);
  }
  return {
    walls: planeOf(walls, cellCount),
    factors: factors.values.length > 1 ? planeOf(factors, cellCount) : factors.values,
    hops,
  };
}

function checkLandmarks(table: LandmarkTable, cellCount: number): void {
  checkFields('landmarks', table, ['count', 'unit', 'tilt', 'distances']);
  const { count, unit, tilt, distances } = table;
  checkWhole('count', count, 1, MOST_LANDMARKS);
  checkPositive('unit', unit);
  checkNonNegative('tilt', tilt);
  const isWhole = distances instanceof Uint16Array && distances.length === count * cellCount;
  ensure('distances', distances, isWhole, `a typed array of ${count} for each cell`);
}

/** Each entry must be one leg longer than the next corner's for the same hub, so that every chain comes to an end. */
function checkLabels(table: LabelTable, corners: Corners): void {
  checkFields('labels', table, ['starts', 'hubs', 'nexts', 'lengths']);
  const { starts, hubs, nexts, lengths } = table;
  const areTyped =
    starts instanceof Int32Array &&
    lengths instanceof Float64Array &&
    [hubs, nexts].every((array) => array instanceof Uint16Array && array.length === lengths.length);
  const areInOrder =
    areTyped &&
    starts.length === corners.end + 1 &&
    starts.at(-1) === hubs.length &&
    starts.every((start, corner) => (corner < 2 ? start === 0 : start > starts[corner - 1]));
  ensure('labels', table, areInOrder, 'typed arrays with a label for each corner');

  const saving = corners.layout.rule === NEVER ? 0 : 2 * STRAIGHT - DIAGONAL;
  const isSound = (corner: number, entry: number): boolean => {
    const next = nexts[entry];
    if (hubs[entry] >= corners.end || (entry > starts[corner] && hubs[entry] <= hubs[entry - 1]))
      return false;
    if (next === 0 || next === corner || next >= corners.end) return next === 0 && lengths[entry] === 0;
    const onward = entryOf(table, next, hubs[entry]);
    const across = Math.abs(corners.xs[corner] - corners.xs[next]);
    const down = Math.abs(corners.ys[corner] - corners.ys[next]);
    const leg = (across + down) * STRAIGHT - Math.min(across, down) * saving;
    return (
      hubs[onward] === hubs[entry] &&
      lengths[entry] === lengths[onward] + leg &&
      lengths[entry] > lengths[onward]
    );
  };
  for (let corner = 1; corner < corners.end; corner++) {
    for (let entry = starts[corner]; entry < starts[corner + 1]; entry++)
      ensure('a label', corner, isSound(corner, entry), 'one that leads to its hubs');
  }
}

/** A corner's entry for a hub, if it has one. Otherwise another of its entries. */
function entryOf({ starts, hubs }: LabelTable, corner: number, hub: number): number {
  let low = starts[corner];
  let high = starts[corner + 1] - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (hubs[middle] < hub) low = middle + 1;
    else high = middle;
  }
  return low;
}
