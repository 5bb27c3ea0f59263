import { describe } from '../core/errors.js';
import type { Level } from '../level/level.js';
import { Builder } from '../navmesh/build/builder.js';
import { FLOOR, groundOf, type Patch, type Ring } from '../navmesh/build/patch.js';
import { ringsOfObstacle } from '../navmesh/build/rings.js';
import { Chart } from '../navmesh/chart.js';
import { NavMesh } from '../navmesh/navmesh.js';
import { chartOf, checkVertexCount } from '../navmesh/sources.js';
import { PLAIN } from './level/palette.js';
import { forEachLook, placedPiece, sheetOfOutline, type Piece, type Sheet } from './level/sheets.js';
import { checkBaking, surveyLevel, type Survey } from './level/survey.js';
import { oneWayError, outlinesOfHexagons, outlinesOfSquares } from './outlines.js';
import type { BakeRules } from './rules/rules.js';

const NAME = 'The level';

/**
 * A navmesh of any level, in its world units. Shapes keep their true outlines. The walls are ground, and the
 * level is not kept.
 */
export function bakeNavMesh(level: Level, rules: BakeRules = {}): NavMesh {
  checkBaking(level, rules);
  const survey = surveyLevel(level, rules);
  const [rings] = outlinesOf(sheetOfOutline(level, 1, PLAIN)).values();
  const { frame } = chartOf(NAME, [{ rings, ground: FLOOR }]).builder;
  const patches: Omit<Patch, 'id'>[] = [{ rings, ground: FLOOR, isFloor: true }];
  const grounds = survey.palette.surfaces.map(groundOf);
  let vertexCount = 0;
  const lay = (outline: readonly Ring[], surface: number): void => {
    for (const ring of outline) vertexCount += ring.length / 2;
    checkVertexCount(NAME, vertexCount);
    patches.push({ rings: outline, ground: grounds[surface], isFloor: false });
  };
  const layPiece = (name: string, { shape, surface }: Piece): void =>
    lay(ringsOfObstacle(name, shape, frame.tolerance), surface);

  for (const ring of rings) vertexCount += ring.length / 2;
  for (const coat of survey.coats) {
    if ('shape' in coat) {
      layPiece('An object', coat);
      continue;
    }
    checkTwoWay(coat, survey);
    for (const [surface, outline] of outlinesOf(coat)) lay(outline, surface);
    const name = `A collision shape on layer ${describe(coat.name)}`;
    forEachLook(coat, ({ pieces }, x, y) => {
      for (const piece of pieces) layPiece(name, placedPiece(piece, coat.geometry, x, y));
    });
  }
  // Ids below 0 are for what a mesh is made with, which `removeObstacle` cannot take away.
  const fixed = patches.map((patch, index) => ({ id: index - patches.length, ...patch }));
  return NavMesh.fromChart(new Chart(new Builder(fixed, frame)));
}

function checkTwoWay(sheet: Sheet, { palette }: Survey): void {
  forEachLook(sheet, ({ surface }, x, y) => {
    if (palette.surfaces[surface].oneWay) throw oneWayError(x, y);
  });
}

/** Of the whole cells of each surface. */
function outlinesOf(sheet: Sheet): Map<number, Ring[]> {
  const { geometry } = sheet;
  const { width, height, cellWidth, cellHeight, origin, layout } = geometry;
  const kinds = new Int32Array((width + 2) * (height + 2));
  forEachLook(sheet, ({ surface }, x, y) => (kinds[(y + 1) * (width + 2) + x + 1] = surface));
  if (layout.kind === 'hexagonal') return outlinesOfHexagons(NAME, kinds, geometry);
  return outlinesOfSquares(NAME, kinds, width, (x, y) => ({
    x: origin.x + x * cellWidth,
    y: origin.y + y * cellHeight,
  }));
}
