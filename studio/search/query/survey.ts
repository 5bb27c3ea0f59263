import { Grid, HexGrid, WaypointGraph, type CellGrid, type NavSpace, type Point, type Box } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { boxRound } from '../../viewport/projection.js';

/** What the page needs to know of a space that only its workers hold. */
export interface Survey {
  bounds: Box;
  areas: string[];
  squares?: Pick<Grid, 'cellSize' | 'origin'>;
  hexagons?: Pick<HexGrid, 'hexagon' | 'orientation' | 'stagger' | 'origin'>;
}

export function surveyOf(space: NavSpace): Survey {
  if (space instanceof WaypointGraph) {
    return { bounds: boundsOf(space.waypoints()), areas: sorted(space.edges().map(({ area }) => area)) };
  }
  if (space instanceof Grid) {
    const { cellSize, origin, width, height } = space;
    const bounds = { ...origin, width: width * cellSize, height: height * cellSize };
    return { bounds, areas: areasOf(space), squares: { cellSize, origin } };
  }
  if (space instanceof HexGrid) {
    const { hexagon, orientation, stagger, origin, width, height } = space;
    // Either of the last two rows or columns may jut out the furthest.
    const last = [1, 2].flatMap((across) =>
      [1, 2].flatMap((down) =>
        space.cellCorners({ x: Math.max(0, width - across), y: Math.max(0, height - down) }),
      ),
    );
    const hexagons = { hexagon, orientation, stagger, origin };
    return { bounds: boxRound([origin, ...last]), areas: areasOf(space), hexagons };
  }
  const polygons = space instanceof NavMesh ? space.polygons() : [];
  return {
    bounds: boundsOf(polygons.flatMap(({ points }) => points)),
    areas: sorted(polygons.map(({ surface }) => surface.area)),
  };
}

/** A grid of one cell, which tells where the surveyed grid's cells lie. */
export function cellsOf({ squares, hexagons }: Survey): Grid | HexGrid | undefined {
  const size = { width: 1, height: 1 };
  return squares ? new Grid({ ...size, ...squares }) : hexagons && new HexGrid({ ...size, ...hexagons });
}

export function isWithin({ x, y }: Point, box: Box): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

/** To about a thousandth of a cell, which reads well in fields and in code. */
export function rounded({ x, y }: Point, cellSize: number): Point {
  const digits = Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(cellSize))));
  return { x: Number(x.toFixed(digits)), y: Number(y.toFixed(digits)) };
}

function boundsOf(points: readonly Point[]): Box {
  return boxRound(points.length > 0 ? points : [{ x: 0, y: 0 }]);
}

function areasOf(grid: CellGrid): string[] {
  const areas = new Set<string | undefined>();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const { area, walkable } = grid.getCell({ x, y });
      if (walkable) areas.add(area);
    }
  }
  return sorted(areas);
}

function sorted(areas: Iterable<string | undefined>): string[] {
  return [...new Set(areas)].filter((area): area is string => !!area).sort();
}
