import { readAllLinks, readLinks, writeLinks, type LinkPatch } from '../../core/cells/link-patch.js';
import type { CellPathOptions } from '../../core/cells/options.js';
import { cellCount, readSurfaces, writeSurfaces, type SurfacePatch } from '../../core/cells/surface-patch.js';
import type { Bounds } from '../../core/change-log.js';
import { checkCell } from '../../core/checks.js';
import { packPathOptions, POINT_QUERY, type Mirror, type RemoteQuery } from '../../core/mirror.js';
import { copyPoint } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { CellGrid } from './cell-grid.js';
import type { GridKind, GridSize } from './kind.js';

/** Some rectangles of a grid as they are now. Obstacles travel as the cells that they cover. */
export interface GridUpdate<Layout> {
  readonly layout: Layout;
  /** Whether the update stands alone, and replaces any copy. */
  readonly isWhole: boolean;
  /** The numbers whose names the copy lacks, lowest first. */
  readonly areaNames: readonly (readonly [area: number, name: string])[];
  readonly rectangles: readonly Bounds[];
  readonly surfaces: SurfacePatch;
  readonly links: LinkPatch;
}

export function mirrorOf<Space extends CellGrid, Layout extends GridSize>(
  kind: GridKind<Space, Layout>,
): Mirror<Space, GridUpdate<Layout>> {
  return {
    kind: kind.kind,
    queries: { findPath: POINT_QUERY, findCellPath: cellQuery(kind) },
    serves: (space) => space instanceof kind.Space,
    feed: (grid) => feedOf(grid, kind.layoutOf(grid)),
    apply: (previous, update) =>
      applyUpdate(previous && !update.isWhole ? previous : new kind.Space(update.layout), update),
  };
}

function cellQuery(kind: Pick<GridKind<CellGrid, GridSize>, 'checkCellOptions'>): RemoteQuery<CellGrid> {
  return {
    pack(from, to, options: CellPathOptions) {
      kind.checkCellOptions(options);
      checkCell('from', from);
      checkCell('to', to);
      const { turnsOnly, size, diagonalCost, blockedCells } = options;
      const forCells = {
        turnsOnly,
        size,
        diagonalCost,
        blockedCells: blockedCells && Array.from(blockedCells, copyPoint),
      } satisfies Record<Exclude<keyof CellPathOptions, keyof PathOptions>, unknown>;
      return {
        from: copyPoint(from),
        to: copyPoint(to),
        options: { ...packPathOptions(options), ...forCells },
      };
    },
    run: (copy, { from, to, options }) => copy.findCellPath(from, to, options),
  };
}

function feedOf<Layout>(grid: CellGrid, layout: Layout): () => GridUpdate<Layout> | undefined {
  const { width, height } = grid;
  const { cells, changes } = grid.board;
  let sentRevision = -Infinity;
  let sentNames: readonly string[] = [];
  return () => {
    if (sentRevision === changes.revision) return undefined;
    const edits = changes.since(sentRevision);
    const isWhole = !edits || cellCount(edits) > width * height;
    const rectangles = isWhole ? [{ left: 0, top: 0, right: width - 1, bottom: height - 1 }] : edits;
    const knownNames = isWhole ? [] : sentNames;
    sentRevision = changes.revision;
    sentNames = cells.nameByArea.slice();
    return {
      layout,
      isWhole,
      areaNames: [...sentNames.entries()].filter(([area, name]) => area > 0 && name !== knownNames[area]),
      rectangles,
      surfaces: readSurfaces(cells, rectangles),
      links: isWhole ? readAllLinks(cells) : readLinks(cells, rectangles),
    };
  };
}

function applyUpdate<Space extends CellGrid>(copy: Space, update: GridUpdate<unknown>): Space {
  const { cells, changes } = copy.board;
  for (const [area, name] of update.areaNames) cells.nameArea(area, name);
  writeSurfaces(cells, update.rectangles, update.surfaces);
  writeLinks(cells, update.rectangles, update.links);
  for (const rectangle of update.rectangles) changes.record([rectangle]);
  return copy;
}
