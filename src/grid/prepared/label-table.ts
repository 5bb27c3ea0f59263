/**
 * Hub labels: for each corner, a short list of hubs with its distance to each. Any two lists share a hub that is on
 * a shortest path between their corners, so that path takes no search.
 */
export interface LabelTable {
  /** Where each corner's entries begin, and then where the last one's end. */
  readonly starts: Int32Array;
  /** For each entry: its hub's rank, which rises through a label; the next corner, or 0 at the hub; and the length. */
  readonly hubs: Uint16Array;
  readonly nexts: Uint16Array;
  readonly lengths: Float64Array;
}

export const ENTRY_BYTES = 12;
/** Its start, and a query's scratch space. */
export const CORNER_BYTES = 16;
