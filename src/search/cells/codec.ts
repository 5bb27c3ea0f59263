import {
  checkAreaNames,
  checkFields,
  checkIds,
  checkSavedLink,
  ensure,
  readSaved,
  type SavedLink,
} from '../../core/binary/checks.js';
import { BLOCKED, ONE_WAY_SHIFT, OPAQUE, type Cells, type Ground } from '../../core/cells/cells.js';
import { writeLinks } from '../../core/cells/link-patch.js';
import { checkRuns, planeOf, runsOf, type Runs } from '../../core/cells/runs.js';
import { checkGridSize } from '../../core/cells/size.js';
import type { Span } from '../../core/cells/spans.js';
import { readSurfaces, writeSurfaces } from '../../core/cells/surface-patch.js';
import type { Bounds } from '../../core/change-log.js';
import { checkEach, checkList } from '../../core/checks.js';
import type { Codec } from '../../core/codec.js';
import { checkWholeBetween } from '../../core/settings.js';
import { checkFactor, COMPASS } from '../../core/surface.js';
import type { Board } from './board.js';
import type { CellGrid } from './cell-grid.js';
import type { GridKind, GridSize } from './kind.js';

const LARGEST_TRAITS = (COMPASS.length << ONE_WAY_SHIFT) | OPAQUE | BLOCKED;

interface SavedGrid<Layout> {
  readonly layout: Layout;
  /** In the order of their numbers, from 1. */
  readonly areas: readonly string[];
  readonly ground: SavedGround;
  readonly obstacles: readonly SavedObstacle[];
  readonly links: readonly SavedLink[];
  /** Searches take links in the order of this table, which removals have had a say in. */
  readonly linkedCells: Int32Array;
  readonly lastId: number;
}

/** The cells as they would be with no obstacles. */
interface SavedGround {
  readonly traits: Runs<Uint8Array>;
  readonly factors: Runs<Float64Array>;
  readonly areas: Runs<Uint16Array>;
}

interface SavedObstacle extends Ground {
  readonly id: number;
  /** The y, left and right of each in turn. */
  readonly spans: readonly number[];
}

export function codecOf<Space extends CellGrid, Layout extends GridSize>(
  kind: GridKind<Space, Layout>,
): Codec<Space> {
  return {
    kind: kind.kind,
    serves: (space) => space instanceof kind.Space,
    write: (grid) => writeGrid(grid.board, kind.layoutOf(grid)),
    read: (data) =>
      readSaved(kind.name, () => {
        const saved = data as SavedGrid<Layout>;
        checkGrid(saved, kind.fields);
        return readGrid(new kind.Space(saved.layout), saved);
      }),
    logOf: (grid) => grid.board.changes,
  };
}

function writeGrid<Layout>(board: Board, layout: Layout): SavedGrid<Layout> {
  return {
    layout,
    areas: [...board.cells.areaByName.keys()],
    ground: writeGround(board),
    obstacles: Array.from(
      board.obstacles.byId.values(),
      ({ id, ground: { traits, factor, area }, spans }) => ({
        id,
        traits,
        factor,
        area,
        spans: spans.flatMap(({ y, left, right }) => [y, left, right]),
      }),
    ),
    links: Array.from(board.hopsByLink.values(), ([{ id, fromX, fromY, toX, toY, cost }, back]) => ({
      id,
      from: { x: fromX, y: fromY },
      to: { x: toX, y: toY },
      cost,
      oneWay: back.cost === Infinity,
    })),
    linkedCells: Int32Array.from(board.cells.hopsByCell.keys()),
    lastId: board.lastId,
  };
}

function writeGround({ cells, obstacles }: Board): SavedGround {
  const { traits, factors, areas } = readSurfaces(cells, [wholeOf(cells)]);
  obstacles.coversByRow.forEach((row, y) =>
    row?.forEach((cover, x) => {
      if (!cover) return;
      const cell = y * cells.width + x;
      traits[cell] = cover.ground.traits;
      if (factors) factors[cell] = cover.ground.factor;
      if (areas) areas[cell] = cover.ground.area;
    }),
  );
  return {
    traits: runsOf(traits, traits.length),
    factors: runsOf(factors ?? Float64Array.of(1), traits.length),
    areas: runsOf(areas ?? Uint16Array.of(0), traits.length),
  };
}

function readGrid<Space extends CellGrid>(grid: Space, saved: SavedGrid<unknown>): Space {
  const { board } = grid;
  const { cells, obstacles } = board;
  for (const area of saved.areas) cells.encode({ area });
  readGround(cells, saved.ground);
  for (const { id, traits, factor, area, spans } of saved.obstacles) {
    const obstacle = { id, ground: { traits, factor, area }, spans: [] };
    obstacles.byId.set(id, obstacle);
    obstacles.place(obstacle, readSpans(cells, spans));
  }
  for (const link of saved.links) {
    board.lastId = link.id - 1;
    grid.addCellLink(link.from, link.to, link);
  }
  orderLinks(cells, saved.linkedCells);
  board.lastId = saved.lastId;
  return grid;
}

function readGround(cells: Cells, { traits, factors, areas }: SavedGround): void {
  const count = cells.traits.length;
  writeSurfaces(cells, [wholeOf(cells)], {
    traits: planeOf(traits, count),
    factors: factors.values.some((factor) => factor !== 1) ? planeOf(factors, count) : undefined,
    areas: areas.values.some((area) => area !== 0) ? planeOf(areas, count) : undefined,
  });
}

function readSpans({ width, height }: Cells, numbers: readonly number[]): Span[] {
  checkList('spans', numbers);
  const spans = [];
  for (let at = 0; at < numbers.length; at += 3) {
    const [y, left, right] = numbers.slice(at, at + 3);
    checkWholeBetween("a span's y", y, 0, height - 1);
    checkWholeBetween("a span's left", left, 0, width - 1);
    checkWholeBetween("a span's right", right, left, width - 1);
    spans.push({ y, left, right });
  }
  return spans;
}

function orderLinks(cells: Cells, order: Int32Array): void {
  const table = cells.hopsByCell;
  const isComplete =
    order instanceof Int32Array &&
    order.length === table.size &&
    new Set(order.filter((cell) => table.has(cell))).size === table.size;
  ensure('linkedCells', order, isComplete, 'the cells at the ends of the links');
  writeLinks(cells, [], { hopsByCell: new Map(), order });
}

/** All that decides how much is allocated. The grid's own methods check the rest. */
function checkGrid(saved: SavedGrid<GridSize>, layoutFields: readonly string[]): void {
  checkFields('grid', saved, ['layout', 'areas', 'ground', 'obstacles', 'links', 'linkedCells', 'lastId']);
  const { layout, areas, ground, obstacles, links, lastId } = saved;
  checkFields('layout', layout, layoutFields);
  ensure('layout', layout, !Object.values(layout).includes(undefined), 'complete');
  checkGridSize(layout.width, layout.height);
  checkAreaNames(areas);
  const checkTraits = (traits: number): void => checkWholeBetween('traits', traits, 0, LARGEST_TRAITS);
  const checkArea = (area: number): void => checkWholeBetween('area', area, 0, areas.length);

  const cellCount = layout.width * layout.height;
  checkFields('ground', ground, ['traits', 'factors', 'areas']);
  checkRuns('traits', ground.traits, Uint8Array, cellCount);
  checkRuns('factors', ground.factors, Float64Array, cellCount);
  checkRuns('areas', ground.areas, Uint16Array, cellCount);
  ground.traits.values.forEach(checkTraits);
  ground.factors.values.forEach((factor) => checkFactor('factor', factor));
  ground.areas.values.forEach(checkArea);

  checkEach('obstacles', obstacles, (name, obstacle) => {
    checkFields(name, obstacle, ['id', 'traits', 'factor', 'area', 'spans']);
    checkTraits(obstacle.traits);
    checkFactor(`${name}.factor`, obstacle.factor);
    checkArea(obstacle.area);
  });
  checkEach('links', links, checkSavedLink);
  checkIds(lastId, obstacles, links);
}

function wholeOf({ width, height }: Cells): Bounds {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}
