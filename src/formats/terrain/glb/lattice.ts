import { emptyField, valueAt, type Field } from '../../../core/field.js';
import { clamp } from '../../../core/maths.js';
import type { Side } from '../ground/maps.js';
import type { Scenery } from '../ground/scenery.js';
import { Sheet } from '../ground/shore.js';

/** No corner of the waterline comes nearer to a vertex than this share of an edge, so no triangle vanishes. */
const MARGIN = 0.02;

/**
 * The ground as a lattice of triangles, cut along the waterline. The shore is then an edge of the mesh, and as
 * crisp from near as from far. Vertices are numbered row by row, and those on the waterline follow.
 */
export class Lattice {
  /** Vertices along a side. */
  readonly count: number;
  readonly spacing: number;
  readonly #heights: Field;
  readonly #inland: Float32Array;
  readonly #cutByEdge = new Map<number, number>();
  readonly #cuts: [number, number, number][] = [];

  constructor({ terrain, shore }: Scenery, count: number) {
    const heights = new Sheet(terrain.heights, terrain.recipe.size);
    this.count = count;
    this.spacing = terrain.recipe.size / (count - 1);
    this.#heights = emptyField(count, count);
    this.#inland = new Float32Array(count * count);
    for (let vertex = 0; vertex < count * count; vertex++) {
      const [x, , y] = this.positionOf(vertex);
      this.#inland[vertex] = shore.at(x, y);
      if (this.#inland[vertex] > 0) this.#heights.values[vertex] = heights.at(x, y);
    }
  }

  /** In glTF's axes. */
  positionOf(vertex: number): [number, number, number] {
    const { count, spacing } = this;
    if (vertex >= count * count) return this.#cuts[vertex - count * count];
    return [(vertex % count) * spacing, this.#heights.values[vertex], Math.floor(vertex / count) * spacing];
  }

  /** Adds the triangles that one side has in a square of the lattice. They are anticlockwise from above. */
  addTriangles(column: number, row: number, side: Side, triangles: number[]): void {
    const first = row * this.count + column;
    const last = first + this.count + 1;
    const dry = this.#dry(first) + this.#dry(first + 1) + this.#dry(last - 1) + this.#dry(last);
    if (dry === (side === 'land' ? 4 : 0)) triangles.push(first, last - 1, last, first, last, first + 1);
    if (dry % 4 === 0) return;
    for (const corners of [
      [first, last - 1, last],
      [first, last, first + 1],
    ]) {
      const outline = this.#clipped(corners, side);
      for (let corner = 2; corner < outline.length; corner++)
        triangles.push(outline[0], outline[corner - 1], outline[corner]);
    }
  }

  #dry(vertex: number): number {
    return this.#inland[vertex] > 0 ? 1 : 0;
  }

  /** The part of a triangle that is on one side. */
  #clipped(corners: readonly number[], side: Side): number[] {
    const outline: number[] = [];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length];
      const isLand = this.#inland[from] > 0;
      if (isLand === (side === 'land')) outline.push(from);
      if (isLand !== this.#inland[to] > 0)
        outline.push(this.#cutBetween(Math.min(from, to), Math.max(from, to)));
    });
    return outline;
  }

  /** Of the mesh itself, which is where a prop must stand if the mesh is coarser than the terrain. */
  heightAt(x: number, y: number): number {
    const last = this.count - 1;
    [x, y] = [clamp(x, 0, last * this.spacing), clamp(y, 0, last * this.spacing)];
    const [column, row] = [x, y].map((place) => Math.min(Math.floor(place / this.spacing), last - 1));
    const triangles: number[] = [];
    this.addTriangles(column, row, 'land', triangles);
    for (let at = 0; at < triangles.length; at += 3) {
      const a = this.positionOf(triangles[at]);
      const b = this.positionOf(triangles[at + 1]);
      const c = this.positionOf(triangles[at + 2]);
      const area = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2]);
      const second = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (y - a[2])) / area;
      const third = ((b[0] - a[0]) * (y - a[2]) - (x - a[0]) * (b[2] - a[2])) / area;
      if (Math.min(second, third, 1 - second - third) > -1e-9)
        return a[1] + second * (b[1] - a[1]) + third * (c[1] - a[1]);
    }
    return 0;
  }

  /** The rise in a metre along x and along y, smoothed over the lattice. */
  slopeAt(x: number, y: number): [number, number] {
    const { spacing } = this;
    const at = (across: number, down: number): number =>
      valueAt(this.#heights, x / spacing + across, y / spacing + down);
    return [(at(1, 0) - at(-1, 0)) / (2 * spacing), (at(0, 1) - at(0, -1)) / (2 * spacing)];
  }

  #cutBetween(from: number, to: number): number {
    const edge = from * this.count * this.count + to;
    let cut = this.#cutByEdge.get(edge);
    if (cut === undefined) {
      const share = clamp(this.#inland[from] / (this.#inland[from] - this.#inland[to]), MARGIN, 1 - MARGIN);
      const [start, end] = [this.positionOf(from), this.positionOf(to)];
      cut = this.count * this.count + this.#cuts.length;
      this.#cuts.push([start[0] + share * (end[0] - start[0]), 0, start[2] + share * (end[2] - start[2])]);
      this.#cutByEdge.set(edge, cut);
    }
    return cut;
  }
}
