import { checkChoice, checkFlag, checkObject } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { copyPoint, type Point } from '../../core/point.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { TracedSearch, TraceNode } from '../../core/trace.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import { checkGrid, hasMethod } from '../checks.js';
import { withoutEmpty, type Drawing, type DrawingLayer } from '../drawing.js';
import { COLORS } from '../palette.js';
import { fillCells, NO_FILL } from './cells.js';
import { figure } from './marks.js';

/** The settings of `drawSearch`. */
export interface DrawSearchOptions {
  /** The grid that was searched. With it, nodes fill their cells; without, they are dots. */
  grid?: CellGrid;
  /** The search is from `traceCellSearch`, so its nodes are cells of `grid`. Default false. */
  inCells?: boolean;
  /** Writes this cost on each node that has room for it. */
  label?: 'g' | 'h' | 'f';
}

const STATES = ['closed', 'open'] as const;
/** In pixels: on cells smaller than these, lines to parents and labels would hide the cells. */
const LEAST_CELL_FOR_PARENTS = 5;
const LEAST_CELL_FOR_LABELS = 26;

/** The open and closed nodes of a search so far, each with a line to its parent. */
export function drawSearch(search: TracedSearch<unknown>, options: DrawSearchOptions = NO_OPTIONS): Drawing {
  if (!hasMethod(search, 'nodes')) {
    throw invalidArgument('search', search, 'the result of traceSearch or traceCellSearch');
  }
  checkObject('options', options);
  const { grid, inCells, label } = options;
  checkFlag('inCells', inCells);
  if (grid !== undefined || inCells) checkGrid(grid);
  if (label !== undefined) checkChoice('label', label, ['g', 'h', 'f']);
  const nodes = search
    .nodes()
    .map((node) => (grid && inCells ? { ...node, ...grid.cellCenter(node) } : node));
  const perCell = grid ? 1 / grid.cellSize : 0;
  const parents: DrawingLayer = {
    name: 'parent',
    kind: 'lines',
    color: COLORS.parent,
    opacity: 0.5,
    width: 1,
    minScale: LEAST_CELL_FOR_PARENTS * perCell,
    items: nodes.flatMap((node) =>
      node.parent < 0 ? [] : [[copyPoint(nodes[node.parent]), copyPoint(node)]],
    ),
  };
  const labels: DrawingLayer = {
    name: 'node-cost',
    kind: 'labels',
    color: COLORS.ink,
    size: 9,
    rise: grid ? 0 : -11,
    minScale: LEAST_CELL_FOR_LABELS * perCell,
    items: label ? nodes.map((node) => ({ x: node.x, y: node.y, text: figure(node[label]) })) : [],
  };
  return withoutEmpty(
    grid ? [...asCells(nodes, grid), parents, labels] : [parents, ...asDots(nodes), labels],
  );
}

function asDots(nodes: readonly TraceNode[]): Drawing {
  return STATES.map((state) => {
    const items: Point[] = nodes.filter((node) => node.state === state).map(copyPoint);
    return { name: state, kind: 'circles', color: COLORS[state], size: 3.5, items };
  });
}

/** A wide unit has several nodes in a cell, which is open if any of them is. */
function asCells(nodes: readonly TraceNode[], grid: CellGrid): Drawing {
  const keys = new Uint8Array(grid.width * grid.height);
  for (const node of nodes) {
    const { x, y } = grid.cellAt(node);
    if (!grid.board.cells.contains(x, y)) continue;
    keys[y * grid.width + x] = Math.max(keys[y * grid.width + x], STATES.indexOf(node.state) + 1);
  }
  const fillByKey = fillCells(grid, (cell) => keys[cell]);
  return STATES.map((state, index) => {
    return { name: state, color: COLORS[state], opacity: 0.45, ...(fillByKey.get(index + 1) ?? NO_FILL) };
  });
}
