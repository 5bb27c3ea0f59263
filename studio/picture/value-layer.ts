import type { Level, Point, Surface, ValueLayer } from 'polku';
import {
  arrowsOf,
  bordersOf,
  fillCells,
  LEAST_RULED_CELL,
  LEAST_SHAPED_CELL,
  pixelsOf,
  ruleCells,
  type Easel,
} from './cells.js';
import { colourOfValue, type Colour } from './colours.js';
import { latticeOfLayer, stepOnSheet } from './lattice.js';

/** In pixels. Round smaller cells, an outline would be all that shows. */
const LEAST_OUTLINED_CELL = 8;

export function drawValueLayer(easel: Easel, level: Level, layer: ValueLayer): void {
  const { context, patch } = easel;
  const { values, legend } = layer;
  const lattice = latticeOfLayer(level, layer);
  const entryByValue = new Map(legend.map((entry) => [entry.value, entry]));
  const colours: (Colour | undefined)[] = [];
  const colourOf = (value: number): Colour => {
    const entry = entryByValue.get(value);
    return entry || value !== 0 ? colourOfValue(entry ?? { value, name: '' }) : 0;
  };
  const colourAt = (cell: number): Colour => (colours[values[cell]] ??= colourOf(values[cell]));
  const surfaceAt = (cell: number): Surface | undefined => entryByValue.get(values[cell])?.surface;
  const pixels = pixelsOf(easel, lattice);

  fillCells(easel, lattice, colourAt);
  if (pixels >= LEAST_RULED_CELL) ruleCells(easel, lattice, '#78808c2e', (cell) => colourAt(cell) !== 0);
  if (pixels >= LEAST_OUTLINED_CELL && legend.some(({ surface }) => surface?.walkable === false)) {
    const borders = bordersOf(easel, lattice, (cell) => surfaceAt(cell)?.walkable === false);
    context.lineCap = lattice.isUpright ? 'square' : 'round';
    context.strokeStyle = '#10141c1f';
    context.lineWidth = 0.3 * lattice.cellSize;
    context.stroke(borders);
    context.strokeStyle = '#161b2466';
    context.lineWidth = Math.max(1 / patch.scale, lattice.cellSize / 16);
    context.stroke(borders);
  }
  if (pixels >= LEAST_SHAPED_CELL && legend.some(({ surface }) => surface?.oneWay)) {
    const size = Math.min(layer.cellWidth, layer.cellHeight);
    const toSheet = ({ x, y }: Point): Point => stepOnSheet(level, { x: x * size, y: y * size });
    context.fillStyle = '#39414fcc';
    context.fill(arrowsOf(easel, lattice, toSheet, (cell) => surfaceAt(cell)?.oneWay));
  }
}
