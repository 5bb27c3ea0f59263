import { checkFields, ensure } from '../../core/binary/checks.js';
import { checkRuns, planeOf, runsOf, type Runs } from '../../core/cells/runs.js';
import { checkNonNegative, checkPositive } from '../../core/checks.js';
import { checkWholeBetween } from '../../core/settings.js';
import { checkFactor } from '../../core/surface.js';
import type { SquareBoard } from '../board.js';
import { Corners, Legs, MOST_CORNERS } from './corners.js';
import { GridIndex, layoutOf, type IndexTables } from './grid-index.js';
import type { LabelTable } from './label-table.js';
import type { LandmarkTable } from './landmarks.js';
import { HOP_LENGTH, type Survey } from './survey.js';

const MOST_LANDMARKS = 64;

export interface SavedIndex extends Omit<IndexTables, 'survey'> {
  readonly walls: Runs<Uint8Array>;
  readonly factors: Runs<Float64Array>;
  readonly hops: Float64Array;
  readonly oneWays: Int32Array;
}

export function writeIndex({ tables: { survey, labels, landmarks } }: GridIndex): SavedIndex {
  const cellCount = survey.walls.length;
  return {
    walls: runsOf(survey.walls.slice(), cellCount),
    factors: runsOf(survey.factors.slice(), cellCount),
    hops: survey.hops,
    oneWays: survey.oneWays,
    labels,
    landmarks,
  };
}

export function readIndex(board: SquareBoard, saved: SavedIndex): GridIndex {
  checkFields('index', saved, ['walls', 'factors', 'hops', 'oneWays', 'labels', 'landmarks']);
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

function readSurvey({ walls, factors, hops, oneWays }: SavedIndex, cellCount: number): Survey {
  checkRuns('walls', walls, Uint8Array, cellCount);
  checkRuns('factors', factors, Float64Array, cellCount);
  walls.values.forEach((wall) => checkWholeBetween('wall', wall, 0, 1));
  factors.values.forEach((factor) => checkFactor('factor', factor));
  ensure(
    'hops',
    hops,
    hops instanceof Float64Array && hops.length % HOP_LENGTH === 0,
    'a typed array of triples',
  );
  for (let at = 0; at < hops.length; at += HOP_LENGTH) {
    for (const cell of hops.subarray(at, at + 2)) checkWholeBetween("a hop's cell", cell, 0, cellCount - 1);
    checkNonNegative("a hop's cost", hops[at + 2]);
  }
  ensure('oneWays', oneWays, oneWays instanceof Int32Array, 'a typed array');
  for (const cell of oneWays) checkWholeBetween('a one-way cell', cell, 0, cellCount - 1);
  return {
    walls: planeOf(walls, cellCount),
    factors: factors.values.length > 1 ? planeOf(factors, cellCount) : factors.values,
    hops,
    oneWays,
  };
}

function checkLandmarks(table: LandmarkTable, cellCount: number): void {
  checkFields('landmarks', table, ['count', 'unit', 'tilt', 'distances']);
  const { count, unit, tilt, distances } = table;
  checkWholeBetween('count', count, 1, MOST_LANDMARKS);
  checkPositive('unit', unit);
  checkNonNegative('tilt', tilt);
  const isWhole = distances instanceof Uint16Array && distances.length === count * cellCount;
  ensure('distances', distances, isWhole, `a typed array of ${count} for each cell`);
}

/**
 * Each entry must be one open leg longer than the next corner's for the same hub, and a hub must be one corner. Then
 * every route is a true one. That it is the shortest cannot be told without building the labels again.
 */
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

  const legs = new Legs();
  /** From the corner at hand, and NaN where no leg leads. */
  const lengthByCorner = new Float64Array(corners.end).fill(NaN);
  const isHubTaken = new Uint8Array(corners.end);
  const isSound = (corner: number, entry: number): boolean => {
    const next = nexts[entry];
    if (hubs[entry] >= corners.end || (entry > starts[corner] && hubs[entry] <= hubs[entry - 1]))
      return false;
    if (next === 0) return lengths[entry] === 0 && isHubTaken[hubs[entry]]++ === 0;
    const onward = entryOf(table, next, hubs[entry]);
    return (
      hubs[onward] === hubs[entry] &&
      lengths[entry] === lengths[onward] + lengthByCorner[next] &&
      lengths[entry] > lengths[onward]
    );
  };
  for (let corner = 1; corner < corners.end; corner++) {
    legs.count = 0;
    corners.findLegs(corners.cellOf(corner), legs);
    for (let leg = 0; leg < legs.count; leg++) lengthByCorner[legs.ends[leg]] = legs.lengths[leg];
    for (let entry = starts[corner]; entry < starts[corner + 1]; entry++)
      ensure('a label', corner, isSound(corner, entry), 'one that leads to its hubs');
    for (let leg = 0; leg < legs.count; leg++) lengthByCorner[legs.ends[leg]] = NaN;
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
