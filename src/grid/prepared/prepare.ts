import { invalidArgument, PolkuError } from '../../core/errors.js';
import { Grid } from '../grid.js';
import { buildLabels } from './build-labels.js';
import { buildLandmarks } from './build-landmarks.js';
import { Corners, MOST_CORNERS } from './corners.js';
import { GridIndex, indexOf, layoutOf, setIndex, type IndexTables } from './grid-index.js';
import { CORNER_BYTES, type LabelTable } from './label-table.js';
import { Labels } from './labels.js';
import type { LandmarkTable } from './landmarks.js';
import { surveyOf, type Survey } from './survey.js';
import { Trial } from './trial.js';

/** What `prepareGrid` has built. */
export interface Preparation {
  /** The fastest that it kept. With 'none', no index would have beaten the plain search on this map. */
  method: 'labels' | 'landmarks' | 'none';
  /** The memory that the index takes. */
  bytes: number;
}

const MOST_CELLS = 4096 * 4096;
const MOST_BYTES_A_CELL = 64;
const LANDMARKS = 16;
/** Beside labels, they serve only the queries that labels cannot. */
const SPARE_LANDMARKS = 8;
const LANDMARK_BYTES_A_CELL = Uint16Array.BYTES_PER_ELEMENT;

/**
 * Builds an index that gives the same costs sooner, and is saved with the grid. Go on editing as usual: answers
 * stay exact, but may be no faster than with no index until the edit is undone or the grid is prepared again.
 */
export function prepareGrid(grid: Grid): Preparation {
  checkPreparable(grid);
  setIndex(grid.board, buildTables(grid));
  return preparationOf(grid);
}

/** Builds what suits the map, and keeps what wins its trial. The grid is left as it was. */
export function buildTables(grid: Grid): IndexTables | undefined {
  const survey = surveyOf(grid.board.cells);
  const trial = new Trial(grid, survey);
  const labelled = labelsFor(grid, survey);
  const count = Math.min(labelled ? SPARE_LANDMARKS : LANDMARKS, roomForLandmarks(survey));
  const { landmarks, work } = bestSearch(grid, survey, trial, count);
  const labelWork = labelled
    ? trial.workOfLabels(new Labels(labelled.corners, labelled.table, landmarks, survey.factors[0]))
    : Infinity;
  const labels = labelWork < work ? labelled?.table : undefined;
  return (labels ?? landmarks) && { survey, landmarks, labels };
}

export function checkPreparable(grid: unknown): asserts grid is Grid {
  if (!(grid instanceof Grid))
    throw invalidArgument('grid', grid, 'a Grid, since no other space can be prepared');
  const { width, height } = grid;
  if (width * height > MOST_CELLS) {
    const limit = 'at most 4096×4096 cells in all can be prepared. Search it as it is, or split it';
    throw new PolkuError('too-large', `The grid has ${width}×${height} cells, but ${limit}.`);
  }
}

export function preparationOf(grid: Grid): Preparation {
  const index = indexOf(grid.board);
  if (!index) return { method: 'none', bytes: 0 };
  return { method: index.tables.labels ? 'labels' : 'landmarks', bytes: index.bytes };
}

/** The bytes that the survey leaves for tables. Its walls count twice, as each cell's drift takes as much. */
function roomBeside({ walls, factors, hops, oneWays }: Survey): number {
  const taken = 2 * walls.byteLength + factors.byteLength + hops.byteLength + oneWays.byteLength;
  return MOST_BYTES_A_CELL * walls.length - taken;
}

/** Only a map that is thick with links has too little. */
function roomForLandmarks(survey: Survey): number {
  return Math.floor(roomBeside(survey) / (LANDMARK_BYTES_A_CELL * survey.walls.length));
}

/** With so many landmarks or with none, whichever does less work. */
function bestSearch(
  { board, cellSize }: Grid,
  survey: Survey,
  trial: Trial,
  count: number,
): { landmarks?: LandmarkTable; work: number } {
  const plain = { work: trial.plainWork };
  if (count < 1 || trial.leastLandmarkWork >= plain.work) return plain;
  const landmarks = buildLandmarks(layoutOf(board), survey, cellSize, count);
  const work = trial.workOfLandmarks(new GridIndex(board, { survey, landmarks, labels: undefined }));
  return work < plain.work ? { landmarks, work } : plain;
}

/** Labels need even ground, and corners few enough for them to fit. */
function labelsFor({ board }: Grid, survey: Survey): { corners: Corners; table: LabelTable } | undefined {
  const { walls, factors, hops } = survey;
  if (factors.length > 1 || hops.length > 0 || board.cells.oneWayCount > 0) return undefined;
  const corners = new Corners(layoutOf(board), walls);
  if (corners.end > MOST_CORNERS) return undefined;
  const taken =
    corners.bytes + corners.end * CORNER_BYTES + SPARE_LANDMARKS * LANDMARK_BYTES_A_CELL * walls.length;
  const table = buildLabels(corners, roomBeside(survey) - taken);
  return table && { corners, table };
}
