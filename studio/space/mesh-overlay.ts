import type { Point } from 'polku';
import { drawSpace, type Box } from 'polku/debug';
import type { NavMesh } from 'polku/navmesh';
import { grown, overlaps } from '../picture/boxes.js';
import { cssOf, type Colour } from '../picture/colours.js';
import { areaOf, contextFor } from '../picture/patch.js';
import { boxRound, transformPoint } from '../viewport/projection.js';
import { overlayColourOf, strokeWalls, type OverlayEasel } from './overlay-look.js';

/** A triangle or one of its sides, on the sheet. */
interface Piece {
  points: Point[];
  box: Box;
}

/** In CSS pixels. Where the usual side is shorter, lines fade, or they would hide all else. */
const FULLY_SHOWN_SIDE = 12;
/** The time that a canvas takes over a path grows faster than its length. */
const PIECES_IN_A_PATH = 200;

export function meshOverlay(mesh: NavMesh, projection: DOMMatrixReadOnly): (easel: OverlayEasel) => void {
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
  const drawing = drawSpace(mesh);
  const [inner, walls] = ['mesh', 'wall'].map((name) =>
    drawing.flatMap((layer) =>
      layer.name === name && layer.kind === 'lines' ? layer.items.map(pieceOf) : [],
    ),
  );
  const [innerLength, wallLength] = [inner, walls].map(medianLengthOf);

  return (easel) => {
    const { context, patch, pixelRatio } = easel;
    const pixel = pixelRatio / patch.scale;
    const area = grown(areaOf(patch), 3 * pixel);
    const strengthOf = (length: number): number => Math.min(1, length / pixel / FULLY_SHOWN_SIDE);
    // Adding lets two triangles that share a pixel cover it wholly.
    const [covered, tints] = [contextFor(patch), contextFor(patch)];
    covered.globalCompositeOperation = tints.globalCompositeOperation = 'lighter';
    for (const [colour, faces] of facesByColour) {
      tints.fillStyle = cssOf(colour);
      for (const path of pathsOf(faces, area)) {
        covered.fill(path);
        if (colour !== 0) tints.fill(path);
      }
    }
    context.save();
    context.resetTransform();
    context.fillStyle = cssOf(overlayColourOf({ walkable: false }));
    context.fillRect(0, 0, patch.width, patch.height);
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(covered.canvas, 0, 0);
    context.globalCompositeOperation = 'source-over';
    context.drawImage(tints.canvas, 0, 0);
    context.restore();

    context.strokeStyle = '#1e8ef0';
    context.lineWidth = pixel;
    context.globalAlpha = 0.1 + 0.7 * strengthOf(innerLength / 2);
    for (const path of pathsOf(inner, area)) context.stroke(path);
    context.globalAlpha = 1;
    const strength = strengthOf(2 * wallLength);
    if (strength > 0.25) for (const path of pathsOf(walls, area)) strokeWalls(easel, path, strength);
  };
}

function* pathsOf(pieces: readonly Piece[], area: Box): Generator<Path2D> {
  const shown = pieces.filter(({ box }) => overlaps(box, area));
  for (let first = 0; first < shown.length; first += PIECES_IN_A_PATH) {
    const path = new Path2D();
    for (const { points } of shown.slice(first, first + PIECES_IN_A_PATH)) {
      path.moveTo(points[0].x, points[0].y);
      for (let index = 1; index < points.length; index++) path.lineTo(points[index].x, points[index].y);
    }
    yield path;
  }
}

function medianLengthOf(sides: readonly Piece[]): number {
  const lengths = Float32Array.from(sides, ({ box }) => Math.hypot(box.width, box.height)).sort();
  return lengths.at(lengths.length >> 1) ?? 0;
}
