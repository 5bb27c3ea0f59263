import { bakeGrid, bakeHexGrid, type Cell, type Point, type Surface, type ValueLayer } from 'polku';
import { grown } from '../../picture/boxes.js';
import type { Project } from '../../project/project.js';
import { boxRound } from '../../viewport/projection.js';
import type { Backup, Span } from '../backup.js';
import { contains } from '../geometry.js';
import { latticeOf, type Lattice } from '../lattice.js';
import { reveal } from '../layers.js';
import { Transaction } from '../transaction.js';
import { flood } from './flood.js';
import { addPaintLayer, areAlike, groundOf, inkOn, paintedLayerOf, type Ink } from './inks.js';
import type { Stamp } from './stamp.js';

const LABELS = {
  wall: 'painting walls',
  floor: 'painting floor',
  cost: 'painting a cost',
  eraser: 'erasing',
};

/** One stroke, rectangle or fill. */
export class Painting {
  readonly #edit: Transaction;
  readonly #lattice: Lattice;
  readonly #ink: Ink;
  readonly #layer: ValueLayer;
  readonly #inked: (value: number) => number;
  readonly #backup: Backup;
  #lastCell?: Cell;
  #unshown?: Span;

  constructor(project: Project, ink: Ink) {
    this.#edit = new Transaction(project, 'level');
    this.#lattice = latticeOf(project.level);
    this.#ink = ink;
    this.#layer = paintedLayerOf(project) ?? addPaintLayer(this.#edit);
    this.#inked = inkOn(this.#edit, this.#layer, ink);
    this.#backup = this.#edit.backupOf(this.#layer.values, this.#layer.width);
    reveal(this.#edit, this.#layer);
  }

  /** Drags a brush here from where it last was. */
  brushTo(point: Point, stamp: Stamp): void {
    const end = stamp.cellUnder(point);
    if (this.#lastCell) {
      for (const cell of this.#lattice.walk(this.#lastCell, end)) this.#stamp(cell, stamp.printAt(cell).rim);
    } else this.#stamp(end, stamp.printAt(end).cells);
    this.#lastCell = end;
    this.#show();
  }

  rectangle(from: Point, to: Point): void {
    const lattice = this.#lattice;
    const { width, height } = this.#layer;
    const corners = rectangleCorners(lattice, from, to);
    const inside = grown(boxRound(corners), lattice.cellSize / 4);
    const span = boxRound(
      (lattice.isHexagonal ? [from, to] : corners).map((corner) => lattice.cellAt(corner)),
    );
    for (let y = Math.max(span.y, 0); y <= Math.min(span.y + span.height, height - 1); y++) {
      for (let x = Math.max(span.x, 0); x <= Math.min(span.x + span.width, width - 1); x++)
        if (lattice.isHexagonal || contains(inside, lattice.centre(x, y))) this.#paint(x, y);
    }
    this.#show();
  }

  /** Paints the cells that are joined to one by their sides, and are of its kind. */
  fill(point: Point): void {
    const first = this.#lattice.cellAt(point);
    if (!this.#lattice.has(first.x, first.y)) return;
    const { width, height, values } = this.#layer;
    const old = values[first.y * width + first.x];
    const value = this.#inked(old);
    if (value === old) return;
    const bakesAlike = this.#likenessTo(first);
    // What is not painted is forgotten again at the end.
    this.#backup.keep({ left: 0, top: 0, right: width, bottom: height });
    this.#unshown = flood(this.#lattice, first, (x, y) => {
      if (values[y * width + x] !== old || !bakesAlike(x, y)) return false;
      values[y * width + x] = value;
      return true;
    });
    this.#show();
  }

  /** Gives whether any cell has changed. */
  commit(): boolean {
    return this.#edit.commitIfPainted(LABELS[this.#ink.kind]);
  }

  cancel(): void {
    this.#edit.cancel();
  }

  /** Over art, cells must also bake alike, since it is the tiles and objects that make the walls. */
  #likenessTo(first: Cell): (x: number, y: number) => boolean {
    const { project } = this.#edit;
    if (groundOf(project) || this.#ink.kind === 'eraser') return () => true;
    const bake = this.#lattice.isHexagonal ? bakeHexGrid : bakeGrid;
    const grid = bake(project.level, { ...project.rules, subdivisions: 1 });
    const surfaceAt = (x: number, y: number): Surface =>
      grid.getCell(grid.cellAt(this.#lattice.centre(x, y)));
    const surface = surfaceAt(first.x, first.y);
    return (x, y) => areAlike(surfaceAt(x, y), surface);
  }

  #stamp(cell: Cell, steps: readonly Cell[]): void {
    for (const { x, y } of steps)
      if (this.#lattice.has(cell.x + x, cell.y + y)) this.#paint(cell.x + x, cell.y + y);
  }

  #paint(x: number, y: number): void {
    const { values, width } = this.#layer;
    const value = this.#inked(values[y * width + x]);
    if (value === values[y * width + x]) return;
    this.#backup.keepCell(x, y);
    values[y * width + x] = value;
    const span = (this.#unshown ??= { left: x, top: y, right: x, bottom: y });
    span.left = Math.min(span.left, x);
    span.top = Math.min(span.top, y);
    span.right = Math.max(span.right, x);
    span.bottom = Math.max(span.bottom, y);
  }

  #show(): void {
    if (this.#unshown) this.#edit.show(this.#lattice.boxOf(this.#unshown));
    this.#unshown = undefined;
  }
}

/** The centres of the four corner cells of a rectangle that is dragged between two points. */
export function rectangleCorners(lattice: Lattice, from: Point, to: Point): Point[] {
  const [first, last] = [lattice.centreAt(from), lattice.centreAt(to)];
  return [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }];
}
