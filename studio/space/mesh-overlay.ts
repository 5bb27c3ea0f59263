import type { Point, Box } from 'polku';
import { drawSpace } from 'polku/debug';
import type { NavMesh } from 'polku/navmesh';
import { grown, overlaps } from '../picture/boxes.js';
import { cssOf, type Colour } from '../picture/colours.js';
import { areaOf, contextFor, cover } from '../picture/patch.js';
import { boxRound, transformPoint } from '../viewport/projection.js';
import { hatch, overlayColourOf, SEE_THROUGH_WALL, strokeWalls, type OverlayEasel } from './overlay-look.js';

/** A triangle or one of its sides, on the sheet. */
interface Piece {
  points: Point[];
  box: Box;
}

/** In CSS pixels. Where cells are smaller the mesh is fainter, and sides that are shorter are left out. */
const FULLY_SHOWN_CELL = 24;
const SHORTEST_SIDE = 5;
/** The time that a canvas takes over a path grows faster than its length. */
const PIECES_IN_A_PATH = 200;

/** `cellSize` is that of the level, on the sheet. */
export function meshOverlay(
  mesh: NavMesh,
  projection: DOMMatrixReadOnly,
  cellSize: number,
): (easel: OverlayEasel) => void {
  const { a, b, c, d, e, f } = projection;
  // The members of a real matrix are slow to read.
  const matrix = { a, b, c, d, e, f } as DOMMatrixReadOnly;
  const pieceOf = (inWorld: readonly Point[]): Piece => {
    const points = inWorld.map((point) => transformPoint(matrix, point));
    return { points, box: boxRound(points) };
  };
  const facesByColour = new Map<Colour, Piece[]>();
  for (const { points, surface } of mesh.polygons()) {
    const colour = overlayColourOf(surface);
    if (!facesByColour.has(colour)) facesByColour.set(colour, []);
    facesByColour.get(colour)?.push(pieceOf(points));
  }
  const drawing = drawSpace(mesh, { overlay: true });
  const [inner, walls] = ['mesh', 'wall'].map((name) =>
    drawing.flatMap((layer) =>
      layer.name === name && layer.kind === 'lines' ? layer.items.map(pieceOf) : [],
    ),
  );

  return (easel) => {
    const area = grown(areaOf(easel.patch), (3 * easel.pixelRatio) / easel.patch.scale);
    tintGround(easel, facesByColour, area);
    const seenThrough = pathsOf(facesByColour.get(SEE_THROUGH_WALL) ?? [], area);
    if (seenThrough.length > 0)
      hatch(easel, ({ context }) => seenThrough.forEach((path) => context.fill(path)));
    strokeMesh(easel, inner, area, cellSize);
    strokeWalls(easel, cellSize, () => pathsOf(walls, area));
  };
}

/** A wall is wherever there is no triangle. */
function tintGround({ context, patch }: OverlayEasel, facesByColour: Map<Colour, Piece[]>, area: Box): void {
  const [covered, tints] = [contextFor(patch), contextFor(patch)];
  // Adding lets two triangles that share a pixel cover it wholly.
  covered.globalCompositeOperation = tints.globalCompositeOperation = 'lighter';
  for (const [colour, faces] of facesByColour) {
    tints.fillStyle = cssOf(colour);
    for (const path of pathsOf(faces, area)) {
      covered.fill(path);
      if (colour !== 0) tints.fill(path);
    }
  }
  context.fillStyle = cssOf(overlayColourOf({ walkable: false }));
  context.fillRect(area.x, area.y, area.width, area.height);
  context.globalCompositeOperation = 'destination-out';
  cover(context, patch, covered.canvas);
  context.globalCompositeOperation = 'source-over';
  cover(context, patch, tints.canvas);
}

/** The lines are faded together, so that they do not hide the art where they crowd. */
function strokeMesh(
  { context, patch, pixelRatio }: OverlayEasel,
  sides: Piece[],
  area: Box,
  cellSize: number,
): void {
  const pixel = pixelRatio / patch.scale;
  const lines = contextFor(patch);
  lines.strokeStyle = '#2b9bff';
  lines.lineWidth = pixel;
  const visible = sides.filter(({ box }) => box.width + box.height > SHORTEST_SIDE * pixel);
  for (const path of pathsOf(visible, area)) lines.stroke(path);
  context.globalAlpha = 0.35 + 0.45 * Math.min(1, cellSize / pixel / FULLY_SHOWN_CELL);
  cover(context, patch, lines.canvas);
  context.globalAlpha = 1;
}

function pathsOf(pieces: readonly Piece[], area: Box): Path2D[] {
  const shown = pieces.filter(({ box }) => overlaps(box, area));
  const paths = Array.from({ length: Math.ceil(shown.length / PIECES_IN_A_PATH) }, () => new Path2D());
  shown.forEach(({ points }, index) => {
    const path = paths[Math.floor(index / PIECES_IN_A_PATH)];
    path.moveTo(points[0].x, points[0].y);
    for (let corner = 1; corner < points.length; corner++) path.lineTo(points[corner].x, points[corner].y);
  });
  return paths;
}
