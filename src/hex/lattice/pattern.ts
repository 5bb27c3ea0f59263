import { TOUCH } from '../../core/cells/units.js';
import { distance, type Point } from '../../core/point.js';
import type { Stroke } from '../geometry/stroke.js';
import type { Tiling } from '../geometry/tiling.js';
import { passagesOf, strokeBetween, type Passage } from '../geometry/walk.js';

/** How the nodes of a lattice divide the cells, and the steps between them. */
export interface Division {
  /** A node goes by doubled coordinates, as a cell does. A cell's centre has these multiples of the cell's. */
  readonly across: number;
  readonly down: number;
  /** The share of a hexagon that, put round every node, covers the map. */
  readonly leeway: number;
  /** Half of the steps, clockwise from east. The rest are their opposites. */
  readonly stepA: readonly number[];
  readonly stepB: readonly number[];
}

/** For units that fit through the side of a cell. */
const CENTRES: Division = { across: 1, down: 1, leeway: 1, stepA: [2, 1, -1], stepB: [0, 1, 1] };
/** A wider disc gets past a wall by way of the corner opposite it. */
const CORNERS: Division = {
  across: 1,
  down: 3,
  leeway: 2 / 3,
  stepA: [2, 1, 1, 0, -1, -1],
  stepB: [0, 1, 3, 2, 3, 1],
};
/** One that is wider than a cell needs the middle of a corridor two cells wide, which runs through sides. */
const SIDES: Division = {
  across: 2,
  down: 2,
  leeway: 1 / 2,
  stepA: [2, 3, 1, 0, -1, -3],
  stepB: [0, 1, 1, 2, 1, 1],
};

/** Some cells by their offsets from another: the b, the first a and the last a of each row in turn. */
export type Stencil = readonly number[];

export interface Move {
  /** The cells that the unit sweeps. */
  readonly stencil: Stencil;
  /** Those that its centre passes. */
  readonly passages: readonly Passage[];
  /** Those that it pays for. */
  readonly paid: readonly Passage[];
}

/** All that is the same for the nodes that lie alike in their cells. Offsets are from the node's home cell. */
export interface Phase {
  /** The cells that the unit covers at the node, and all that it sweeps on any step from there. */
  readonly standing: Stencil;
  readonly roaming: Stencil;
  readonly moves: readonly Move[];
}

/** The nodes and steps for one kind of unit, and the cells that each of them needs to be open. */
export class Pattern {
  readonly tiling: Tiling;
  readonly across: number;
  readonly down: number;
  readonly leeway: number;
  readonly stepA: Int32Array;
  readonly stepB: Int32Array;
  readonly lengths: Float64Array;
  /** By `4 * b + a` of the node's offset from its home cell's centre. */
  readonly phases: Phase[] = [];
  /** How far from its home cell any of a node's stencils reaches, in cells along a row or in rows. */
  readonly reach: number;
  /** A stencil only ever grows with the radius, so two patterns with the same count of cells are the same. */
  readonly kind: number;
  /** Whether no step sweeps any cells but the two at its ends. */
  readonly isNarrow: boolean;

  /** With no radius, it is for cell queries: each step is 1 long, and paid in the cell that it enters. */
  constructor(tiling: Tiling, radius?: number, { across, down, leeway, stepA, stepB } = CENTRES) {
    this.tiling = tiling;
    this.across = across;
    this.down = down;
    this.leeway = leeway;
    this.stepA = Int32Array.from([...stepA, ...stepA.map((a) => -a)]);
    this.stepB = Int32Array.from([...stepB, ...stepB.map((b) => -b)]);
    this.lengths = Float64Array.from(this.stepA, (a, way) =>
      radius === undefined ? 1 : distance(this.placeOf(0, 0), this.placeOf(a, this.stepB[way])),
    );
    let cellCount = 0;
    for (let b = 0; b < down; b++) {
      for (let a = b & 1; a < 2 * across; a += 2) {
        const phase = (this.phases[4 * b + a] = this.#phaseAt(a, b, radius));
        for (const stencil of [phase.standing, ...phase.moves.map((move) => move.stencil)])
          for (let at = 0; at < stencil.length; at += 3)
            cellCount += (stencil[at + 2] - stencil[at + 1]) / 2 + 1;
      }
    }
    this.reach = down === 1 ? 1 : Math.ceil((radius ?? 0) / Math.min(2 * tiling.half, tiling.pitch)) + 3;
    this.kind = radius === undefined ? 0 : 4 * cellCount + down;
    this.isNarrow = cellCount === 1 + 2 * this.stepA.length;
  }

  /** Where the node with these doubled coordinates is. */
  placeOf(a: number, b: number): Point {
    return { x: this.tiling.centreX(a / this.across), y: this.tiling.centreY(b / this.down) };
  }

  #phaseAt(a: number, b: number, radius: number | undefined): Phase {
    const { tiling } = this;
    const home = tiling.firstIn(0);
    const strokeBy = (stepA: number, stepB: number): Stroke => {
      const start = a + home * this.across;
      return strokeBetween(tiling, this.placeOf(start, b), this.placeOf(start + stepA, b + stepB), radius);
    };
    const strokes = Array.from(this.stepA, (stepA, way) => strokeBy(stepA, this.stepB[way]));
    const moves = strokes.map((stroke) => {
      const passages = passagesOf(stroke).map((passage) => ({ ...passage, a: passage.a - home }));
      const paid =
        radius === undefined
          ? [{ ...passages[1], start: 0 }]
          : passages.filter(({ start, end }) => end > start);
      return { stencil: stencilOf([stroke], home), passages, paid };
    });
    return { standing: stencilOf([strokeBy(0, 0)], home), roaming: stencilOf(strokes, home), moves };
  }
}

/** The pattern with the fewest nodes that serves a disc. */
export function patternFor(tiling: Tiling, radius: number): Pattern {
  if (radius > Math.min(tiling.depths[0], tiling.depths[1]) + TOUCH)
    return new Pattern(tiling, radius, SIDES);
  const pattern = new Pattern(tiling, radius);
  return pattern.isNarrow ? pattern : new Pattern(tiling, radius, CORNERS);
}

/** In each row, from the first to the last cell that any of the strokes overlaps. */
function stencilOf(strokes: readonly Stroke[], home: number): Stencil {
  const stencil: number[] = [];
  for (const stroke of strokes) stroke.prepare();
  const lastRow = Math.max(...strokes.map((stroke) => stroke.lastRow));
  for (let b = Math.min(...strokes.map((stroke) => stroke.firstRow)); b <= lastRow; b++) {
    const cuts = strokes.filter((stroke) => stroke.narrow(b, -Infinity, Infinity));
    const first = Math.min(...cuts.map((stroke) => stroke.firstA));
    if (cuts.length > 0)
      stencil.push(b, first - home, Math.max(...cuts.map((stroke) => stroke.lastA)) - home);
  }
  return stencil;
}
