import { Grid, type HexGrid, type Point, type Box } from 'polku';
import type { Recording } from '../work/recording.js';

/** How much of the world one node of a search stands for. */
export interface Footprint {
  /** Round the node. Without one, it is drawn as a dot. */
  outline?: Point[];
  /** How far apart nodes are, if they are regular. */
  spacing?: number;
  /** The bitmap that stands in for very many nodes: its corner, a texel's size, and how many texels a node covers. */
  corner: Point;
  texel: Point;
  span: Point;
}

const NODES_SAMPLED = 64;
const TEXELS_ACROSS = 320;
const ONE = { x: 1, y: 1 };

export function footprintOf({ nodes }: Recording, bounds: Box, cells?: Grid | HexGrid): Footprint {
  const square = (side: number): Pick<Footprint, 'corner' | 'texel' | 'span'> => ({
    corner: { x: bounds.x - side / 2, y: bounds.y - side / 2 },
    texel: { x: side, y: side },
    span: ONE,
  });
  if (!cells) return square(Math.max(bounds.width, bounds.height) / TEXELS_ACROSS || 1);
  const { cellSize, origin } = cells;
  // A wide unit also searches over nodes between the cells' centres.
  const isFine = nodes.x.subarray(0, NODES_SAMPLED).some((x, index) => {
    const y = nodes.y[index];
    const centre = cells.cellCenter(cells.cellAt({ x, y }));
    return Math.hypot(centre.x - x, centre.y - y) > cellSize / 8;
  });
  const spacing = isFine ? cellSize / 2 : cellSize;
  if (cells instanceof Grid) {
    const half = spacing / 2;
    const outline = [-1, 1, 1, -1].map((side, index) => ({ x: side * half, y: index < 2 ? -half : half }));
    return { ...square(spacing), ...(!isFine && { corner: origin }), outline, spacing };
  }
  if (isFine) return { ...square(0.6 * cellSize), spacing };
  const centre = cells.cellCenter({ x: 0, y: 0 });
  const outline = cells.cellCorners({ x: 0, y: 0 }).map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  // Hexagons become bricks of two texels, which can be staggered.
  const { width, height, side } = cells.hexagon;
  const bricks =
    cells.orientation === 'pointy'
      ? {
          corner: { x: origin.x, y: origin.y + (height - side) / 4 },
          texel: { x: width / 2, y: (height + side) / 2 },
          span: { x: 2, y: 1 },
        }
      : {
          corner: { x: origin.x + (width - side) / 4, y: origin.y },
          texel: { x: (width + side) / 2, y: height / 2 },
          span: { x: 1, y: 2 },
        };
  return { ...bricks, outline, spacing };
}
