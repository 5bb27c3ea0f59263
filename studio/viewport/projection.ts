import { levelCellToWorld, worldToScreen, type Level, type Point, type Box } from 'polku';

/** From the world to the sheet: the level as its editor draws it, which the library calls the screen. */
export function projectionOf(level: Level): DOMMatrix {
  const origin = worldToScreen(level, { x: 0, y: 0 });
  const [across, down] = [worldToScreen(level, { x: 1, y: 0 }), worldToScreen(level, { x: 0, y: 1 })];
  const { x, y } = origin;
  return new DOMMatrix([across.x - x, across.y - y, down.x - x, down.y - y, x, y]);
}

/** The box round a level's cells on the sheet. */
export function sheetOf(level: Level): Box {
  const { width, height, cellWidth, cellHeight } = level;
  // Staggered rows and columns jut out in turn, so the two outermost of each count.
  const outermost = (count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count);
  const corners = outermost(width).flatMap((x) =>
    outermost(height).flatMap((y) => {
      const centre = levelCellToWorld(level, { x, y });
      const cell = {
        x: centre.x - cellWidth / 2,
        y: centre.y - cellHeight / 2,
        width: cellWidth,
        height: cellHeight,
      };
      return cornersOf(cell);
    }),
  );
  return boxRound(corners.map((corner) => worldToScreen(level, corner)));
}

export function transformPoint({ a, b, c, d, e, f }: DOMMatrixReadOnly, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The box round a box that has been transformed. */
export function transformBox(matrix: DOMMatrixReadOnly, box: Box): Box {
  return boxRound(cornersOf(box).map((corner) => transformPoint(matrix, corner)));
}

/** How much longer a transform makes things, on average. */
export function scaleOf({ a, b, c, d }: DOMMatrixReadOnly): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

export function boxRound(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [x, x + width].flatMap((cornerX) => [y, y + height].map((cornerY) => ({ x: cornerX, y: cornerY })));
}
