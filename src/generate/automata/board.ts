export const EDGES = ['dead', 'alive', 'wrap', 'repeat'] as const;

/** What lies beyond the map: state 0, state 1, the opposite edge, or the nearest cell. */
export type Edges = (typeof EDGES)[number];

/** What a rule is run on. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly neighbors: 4 | 8;
  readonly edges: Edges;
}

/** Gives the cells some generations on, in a new array. */
export type Stepper = (cells: Uint8Array, generations: number) => Uint8Array;

/** Which row or column is seen before the first of `count`, and which after the last. */
export function seenBeyond(edges: 'wrap' | 'repeat', count: number): [number, number] {
  return edges === 'wrap' ? [count - 1, 0] : [0, count - 1];
}

/** Fills the first and last of `height + 2` rows. `alive` is what an item holds if all its cells are in state 1. */
export function fillOuterRows(
  { height, edges }: Board,
  rows: Uint8Array | Int32Array,
  stride: number,
  alive: number,
): void {
  const last = (height + 1) * stride;
  if (edges === 'dead' || edges === 'alive') {
    const item = edges === 'alive' ? alive : 0;
    rows.fill(item, 0, stride).fill(item, last);
    return;
  }
  const [above, below] = seenBeyond(edges, height).map((row) => (row + 1) * stride);
  rows.copyWithin(0, above, above + stride).copyWithin(last, below, below + stride);
}
