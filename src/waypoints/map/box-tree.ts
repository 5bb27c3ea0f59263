import { gapToBounds } from '../../core/bounds.js';
import type { Point } from '../../core/point.js';
import type { Network } from './network.js';

const LEAF_SIZE = 12;

/** A tree holds both waypoints and edges. An edge's item is its forward arc, and a node's is odd. */
export const itemOfNode = (node: number): number => 2 * node + 1;
export const itemOfEdge = (edge: number): number => 2 * edge;
export const isNodeItem = (item: number): boolean => (item & 1) === 1;

/** A box round all the items under it. Between rebuilds it only grows. */
class Branch {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  /** Items whose middles lie below `split` on this axis, 0 for x or 1 for y, go to the first child. */
  axis = 0;
  split = 0;
  children: [Branch, Branch] | undefined = undefined;
  items: number[] = [];
  /** How many more items it takes before it is rebuilt. */
  patience = 0;

  cover(left: number, top: number, right: number, bottom: number): void {
    this.left = Math.min(this.left, left);
    this.top = Math.min(this.top, top);
    this.right = Math.max(this.right, right);
    this.bottom = Math.max(this.bottom, bottom);
  }
}

/** Looks at an item, and gives the distance beyond which nothing more is wanted. */
type Visit = (item: number) => number;

/**
 * Finds what lies near a point. A branch is rebuilt once it has taken as many new items as it was built with,
 * which keeps the tree shallow and its boxes tight at a small cost for each edit.
 */
export class BoxTree {
  readonly #network: Network;
  readonly #root = new Branch();
  readonly #leafByItem: (Branch | undefined)[];

  constructor(network: Network) {
    this.#network = network;
    this.#leafByItem = new Array<Branch | undefined>(Math.max(2 * network.room, network.heads.length));
    this.#build(this.#root, [
      ...Array.from(network.nodeById.values(), itemOfNode),
      ...Array.from(network.edges, itemOfEdge),
    ]);
  }

  add(item: number): void {
    let branch = this.#root;
    while (--branch.patience > 0) {
      this.#cover(branch, item);
      if (!branch.children) {
        branch.items.push(item);
        this.#leafByItem[item] = branch;
        return;
      }
      branch = branch.children[Number(this.#middleOf(item, branch.axis) >= branch.split)];
    }
    this.#build(branch, gather(branch, [item]));
  }

  remove(item: number): void {
    const { items } = this.#leafByItem[item] as Branch;
    items.splice(items.indexOf(item), 1);
    this.#leafByItem[item] = undefined;
  }

  /** Visits every item within range of a point, and maybe some beyond it, in no fixed order. */
  search(centre: Point, range: number, visit: Visit): void {
    searchUnder(this.#root, centre, range, visit);
  }

  #build(branch: Branch, items: number[]): void {
    const middles = new Float64Array(2 * items.length);
    items.forEach((item, index) => {
      middles[2 * index] = this.#middleOf(item, 0);
      middles[2 * index + 1] = this.#middleOf(item, 1);
    });
    this.#fill(branch, items, middles, 0, items.length);
  }

  #fill(branch: Branch, items: number[], middles: Float64Array, first: number, end: number): void {
    branch.left = branch.top = Infinity;
    branch.right = branch.bottom = -Infinity;
    branch.patience = Math.max(end - first, LEAF_SIZE);
    if (end - first <= LEAF_SIZE) {
      branch.children = undefined;
      branch.items = items.slice(first, end);
      for (const item of branch.items) {
        this.#cover(branch, item);
        this.#leafByItem[item] = branch;
      }
      return;
    }
    chooseSplit(branch, middles, first, end);
    const border = partition(branch, items, middles, first, end);
    branch.items.length = 0;
    branch.children = [new Branch(), new Branch()];
    this.#fill(branch.children[0], items, middles, first, border);
    this.#fill(branch.children[1], items, middles, border, end);
    for (const child of branch.children) branch.cover(child.left, child.top, child.right, child.bottom);
  }

  /** The node at one end of an item. Both ends of a waypoint are itself. */
  #endOf(item: number, end: 0 | 1): number {
    return isNodeItem(item) ? item >> 1 : this.#network.heads[item + end];
  }

  #middleOf(item: number, axis: number): number {
    const { coordinates } = this.#network;
    return (coordinates[2 * this.#endOf(item, 0) + axis] + coordinates[2 * this.#endOf(item, 1) + axis]) / 2;
  }

  #cover(branch: Branch, item: number): void {
    const { coordinates } = this.#network;
    const a = 2 * this.#endOf(item, 0);
    const b = 2 * this.#endOf(item, 1);
    branch.cover(coordinates[a], coordinates[a + 1], coordinates[a], coordinates[a + 1]);
    branch.cover(coordinates[b], coordinates[b + 1], coordinates[b], coordinates[b + 1]);
  }
}

/** Splits at the mean, on the axis along which the middles spread most. */
function chooseSplit(branch: Branch, middles: Float64Array, first: number, end: number): void {
  let widest = -1;
  for (let axis = 0; axis < 2; axis++) {
    let low = Infinity;
    let high = -Infinity;
    let sum = 0;
    for (let index = first; index < end; index++) {
      const middle = middles[2 * index + axis];
      if (middle < low) low = middle;
      if (middle > high) high = middle;
      sum += middle;
    }
    if (high - low <= widest) continue;
    widest = high - low;
    branch.axis = axis;
    branch.split = sum / (end - first);
  }
}

/** Moves the items of the first child to the front, and gives where the rest begin. Neither side is empty. */
function partition(
  branch: Branch,
  items: number[],
  middles: Float64Array,
  first: number,
  end: number,
): number {
  const { axis, split } = branch;
  let border = first;
  for (let index = first; index < end; index++) {
    if (middles[2 * index + axis] >= split) continue;
    const item = items[index];
    items[index] = items[border];
    items[border] = item;
    for (let part = 0; part < 2; part++) {
      const middle = middles[2 * index + part];
      middles[2 * index + part] = middles[2 * border + part];
      middles[2 * border + part] = middle;
    }
    border++;
  }
  return border === first || border === end ? (first + end) >> 1 : border;
}

function gather(branch: Branch, items: number[]): number[] {
  items.push(...branch.items);
  for (const child of branch.children ?? []) gather(child, items);
  return items;
}

function searchUnder(branch: Branch, centre: Point, range: number, visit: Visit): number {
  if (!branch.children) {
    for (const item of branch.items) range = visit(item);
    return range;
  }
  const nearer = Number((branch.axis === 0 ? centre.x : centre.y) >= branch.split);
  for (let turn = 0; turn < 2; turn++) {
    const child = branch.children[nearer ^ turn];
    if (gapToBounds(child, centre.x, centre.y) <= range) range = searchUnder(child, centre, range, visit);
  }
  return range;
}
