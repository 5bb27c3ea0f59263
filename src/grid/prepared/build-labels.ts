/**
 * Pruned labelling (Akiba, Iwata and Yoshida, 2013). The corners become hubs one by one. Each spreads by Dijkstra's
 * search and writes itself into the labels that it reaches, but stops where an earlier hub gives as short a way.
 */
import { Heap } from '../../search/heap.js';
import { Legs, type Corners } from './corners.js';
import { hubsInOrder, type Tree } from './hub-order.js';
import { ENTRY_BYTES, type LabelTable } from './label-table.js';

/** Legs followed and entries read, for each entry that there is room for. It bounds the time that a failure wastes. */
const MOST_WORK_AN_ENTRY = 400;
/** Labels take twice their final room while they grow. */
const MOST_ENTRIES = 1 << 23;
/** While they grow, an entry is three numbers: the hub, the length to it, and the next corner on the way. */
const ENTRY_LENGTH = 3;

/** Gives undefined if the labels would not fit in so many bytes. */
export function buildLabels(corners: Corners, mostBytes: number): LabelTable | undefined {
  const mostEntries = Math.min(Math.floor(mostBytes / ENTRY_BYTES), MOST_ENTRIES);
  const graph = graphOf(corners, mostEntries);
  if (!graph) return undefined;
  const labeller = new Labeller(graph);
  for (const hub of hubsInOrder(graph.starts, labeller)) {
    labeller.spread(hub);
    if (labeller.entryCount > mostEntries || labeller.work > MOST_WORK_AN_ENTRY * mostEntries)
      return undefined;
  }
  return labeller.table();
}

interface Graph {
  /** Where each corner's legs begin, and then where the last one's end. */
  readonly starts: Int32Array;
  readonly legs: Legs;
}

function graphOf(corners: Corners, mostLegs: number): Graph | undefined {
  const starts = new Int32Array(corners.end + 1);
  const legs = new Legs();
  for (let corner = 1; corner < corners.end; corner++) {
    corners.findLegs(corners.cellOf(corner), legs);
    starts[corner + 1] = legs.count;
    if (legs.count > mostLegs) return undefined;
  }
  return { starts, legs };
}

class Labeller implements Tree {
  entryCount = 0;
  work = 0;
  readonly members: number[] = [];
  readonly parents: Int32Array;
  readonly #graph: Graph;
  readonly #labels: number[][];
  readonly #open = new Heap();
  /** From the hub that is spreading to each of its own hubs. */
  readonly #lengthByHub: Float64Array;
  /** From it to each corner that it has seen. An earlier hub's stays 0, so that no search goes through one. */
  readonly #lengths: Float64Array;
  readonly #seen: number[] = [];
  /** Labels name a hub by how many came before it, which keeps each label in order. */
  #rank = 0;

  constructor(graph: Graph) {
    const end = graph.starts.length - 1;
    this.parents = new Int32Array(end);
    this.#graph = graph;
    this.#labels = Array.from({ length: end }, () => []);
    this.#lengthByHub = new Float64Array(end).fill(Infinity);
    this.#lengths = new Float64Array(end).fill(Infinity);
  }

  spread(hub: number): void {
    const own = this.#labels[hub];
    for (let at = 0; at < own.length; at += ENTRY_LENGTH) this.#lengthByHub[own[at]] = own[at + 1];
    this.#search(hub);
    for (let at = 0; at < own.length; at += ENTRY_LENGTH) this.#lengthByHub[own[at]] = Infinity;
    for (const corner of this.#seen) this.#lengths[corner] = Infinity;
    this.entryCount += this.members.length;
    this.#rank++;
  }

  table(): LabelTable {
    const starts = new Int32Array(this.#labels.length + 1);
    const [hubs, nexts] = [new Uint16Array(this.entryCount), new Uint16Array(this.entryCount)];
    const lengths = new Float64Array(this.entryCount);
    let entry = 0;
    this.#labels.forEach((label, corner) => {
      for (let at = 0; at < label.length; at += ENTRY_LENGTH, entry++) {
        hubs[entry] = label[at];
        lengths[entry] = label[at + 1];
        nexts[entry] = label[at + 2];
      }
      starts[corner + 1] = entry;
    });
    return { starts, hubs, nexts, lengths };
  }

  #search(hub: number): void {
    const { members, parents } = this;
    const { starts, legs } = this.#graph;
    const [open, lengths, seen] = [this.#open, this.#lengths, this.#seen];
    seen.length = members.length = 0;
    lengths[hub] = parents[hub] = open.priority = 0;
    open.push(hub);
    while (open.size > 0) {
      const length = open.priorities[0];
      const corner = open.pop();
      if (length > lengths[corner] || this.#isCovered(corner)) continue;
      members.push(corner);
      this.#labels[corner].push(this.#rank, length, parents[corner]);
      this.work += starts[corner + 1] - starts[corner];
      for (let leg = starts[corner]; leg < starts[corner + 1]; leg++) {
        const end = legs.ends[leg];
        open.priority = length + legs.lengths[leg];
        if (open.priority >= lengths[end]) continue;
        if (lengths[end] === Infinity) seen.push(end);
        lengths[end] = open.priority;
        parents[end] = corner;
        open.push(end);
      }
    }
  }

  #isCovered(corner: number): boolean {
    const label = this.#labels[corner];
    const lengthByHub = this.#lengthByHub;
    const length = this.#lengths[corner];
    // The latest hubs are the nearest, and so the likeliest to cover it.
    let at = label.length - ENTRY_LENGTH;
    while (at >= 0 && lengthByHub[label[at]] + label[at + 1] > length) at -= ENTRY_LENGTH;
    this.work += (label.length - at) / ENTRY_LENGTH;
    return at >= 0;
  }
}
