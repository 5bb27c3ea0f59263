import { buildLabels } from '../../../src/grid/prepared/build-labels.js';
import { buildLandmarks } from '../../../src/grid/prepared/build-landmarks.js';
import { Corners } from '../../../src/grid/prepared/corners.js';
import { layoutOf, setIndex } from '../../../src/grid/prepared/grid-index.js';
import { surveyOf } from '../../../src/grid/prepared/survey.js';

/** Gives a grid every table that its map allows, though on a small one `prepareGrid` might keep none. */
export function forceIndex({ board, cellSize }, landmarkCount = 4) {
  const survey = surveyOf(board.cells);
  const layout = layoutOf(board);
  const isEven = survey.factors.length === 1 && survey.hops.length === 0 && board.cells.oneWayCount === 0;
  setIndex(board, {
    survey,
    labels: isEven ? buildLabels(new Corners(layout, survey.walls), Infinity) : undefined,
    landmarks: landmarkCount > 0 ? buildLandmarks(layout, survey, cellSize, landmarkCount) : undefined,
  });
}
