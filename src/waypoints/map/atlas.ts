import { ChangeLog, type Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import { FrontierPool } from '../search/pool.js';
import type { WaypointEdgeOptions } from '../types.js';
import { BoxTree, itemOfEdge, itemOfNode } from './box-tree.js';
import { Network } from './network.js';
import { Pieces } from './pieces.js';
import { Tags } from './tags.js';

/** How many edits are remembered. */
const HISTORY = 1024;
const MOST_RECTANGLES = 32;

/** One checked edit, as plain data that nobody else holds. */
export type Edit =
  | { kind: 'add'; id: string; point: Point; tags: readonly string[] }
  | { kind: 'move'; id: string; point: Point }
  | { kind: 'tag'; id: string; tags: readonly string[] }
  | { kind: 'remove'; id: string }
  | { kind: 'connect'; from: string; to: string; options: WaypointEdgeOptions }
  | { kind: 'open'; from: string; to: string; isOpen: boolean }
  | { kind: 'disconnect'; from: string; to: string };

/** The inside of a graph: its network, and all that each edit must keep in step with it. */
export class Atlas {
  readonly network = new Network();
  readonly tags = new Tags();
  readonly frontiers = new FrontierPool();
  readonly changes = new ChangeLog(HISTORY);
  /** How many nodes had been added before each, which puts them in order. */
  readonly births: number[] = [];
  #birthCount = 0;
  readonly #journal: Edit[] = [];
  #tree: BoxTree | undefined;
  #pieces: Pieces | undefined;
  /** Where the edit in hand has fallen. */
  #touched: Bounds[] = [];

  /** Built when first needed, since routes between ids need none. */
  get tree(): BoxTree {
    return (this.#tree ??= new BoxTree(this.network));
  }

  /** Built when first needed, so that loading a graph pays nothing for them. */
  get pieces(): Pieces {
    this.#pieces ??= new Pieces(this.network);
    this.#pieces.work = 0;
    return this.#pieces;
  }

  /** The edits after a revision, or undefined if the journal no longer reaches that far back. */
  editsSince(revision: number): Edit[] | undefined {
    const count = this.changes.revision - revision;
    if (count > HISTORY) return undefined;
    return Array.from({ length: count }, (_, index) => this.#journal[(revision + index) % HISTORY]);
  }

  apply(edit: Edit): void {
    this.#touched = [];
    if (edit.kind === 'add') this.#add(edit.id, edit.point, edit.tags);
    else if (edit.kind === 'move') this.#move(this.#nodeOf(edit.id), edit.point);
    else if (edit.kind === 'tag') this.tags.set(this.#nodeOf(edit.id), edit.tags);
    else if (edit.kind === 'remove') this.#remove(this.#nodeOf(edit.id));
    else if (edit.kind === 'connect')
      this.#connect(this.#nodeOf(edit.from), this.#nodeOf(edit.to), edit.options);
    else {
      for (const arc of this.network.fans.arcsBetween(this.#nodeOf(edit.from), this.#nodeOf(edit.to))) {
        if (edit.kind === 'open') this.#setOpen(arc >> 1, edit.isOpen);
        else this.#removeEdge(arc >> 1);
      }
    }
    this.#journal[this.changes.revision % HISTORY] = edit;
    this.changes.record(this.#touched);
  }

  #nodeOf(id: string): number {
    return this.network.nodeById.get(id) as number;
  }

  #add(id: string, point: Point, tags: readonly string[]): void {
    const node = this.network.addNode(id, point);
    this.births[node] = this.#birthCount++;
    this.tags.set(node, tags);
    this.#tree?.add(itemOfNode(node));
    this.#pieces?.addNode(node);
    this.#touch(node, node);
  }

  #move(node: number, point: Point): void {
    const { network } = this;
    const arcs = network.fans.arcsFrom(node);
    const items = [itemOfNode(node), ...arcs.map((arc) => itemOfEdge(arc >> 1))];
    const farEnds = [node, ...arcs.map((arc) => network.heads[arc])];
    for (const item of items) this.#tree?.remove(item);
    for (const far of farEnds) this.#touch(node, far);
    network.moveNode(node, point);
    for (const item of items) this.#tree?.add(item);
    for (const far of farEnds) this.#touch(node, far);
  }

  #remove(node: number): void {
    // Newest first, so that no arc of its own has to shift.
    for (const arc of this.network.fans.arcsFrom(node).reverse()) this.#removeEdge(arc >> 1);
    this.#touch(node, node);
    this.#tree?.remove(itemOfNode(node));
    this.tags.set(node, []);
    this.network.removeNode(node);
  }

  /** At most one edge leads from one node to another, so the new one replaces any that shares a direction. */
  #connect(from: number, to: number, options: WaypointEdgeOptions): void {
    const { network } = this;
    for (const arc of network.fans.arcsBetween(from, to)) {
      if (!options.oneWay || network.isForwards(arc)) this.#removeEdge(arc >> 1);
    }
    const edge = network.addEdge(from, to, options);
    this.#tree?.add(itemOfEdge(edge));
    this.#touch(from, to);
    this.#updatePieces(from, to);
  }

  #setOpen(edge: number, isOpen: boolean): void {
    const [a, b] = this.network.endsOf(edge);
    this.network.setOpen(edge, isOpen);
    this.#touch(a, b);
    this.#updatePieces(a, b);
  }

  #removeEdge(edge: number): void {
    const [a, b] = this.network.endsOf(edge);
    this.#touch(a, b);
    this.#tree?.remove(itemOfEdge(edge));
    this.network.removeEdge(edge);
    this.#updatePieces(a, b);
  }

  /** Once the edits since the last query have cost as much as finding the pieces afresh, that is left to the next. */
  #updatePieces(a: number, b: number): void {
    if (this.#pieces && this.#pieces.work > 2 * this.network.edges.size) this.#pieces = undefined;
    this.#pieces?.update(a, b);
  }

  /** Past a few rectangles the last one grows instead, so that a hub's edit takes little room in the log. */
  #touch(nodeA: number, nodeB: number): void {
    const a = this.network.pointOf(nodeA);
    const b = this.network.pointOf(nodeB);
    const last = this.#touched.length < MOST_RECTANGLES ? undefined : this.#touched.pop();
    this.#touched.push({
      left: Math.min(a.x, b.x, last?.left ?? Infinity),
      top: Math.min(a.y, b.y, last?.top ?? Infinity),
      right: Math.max(a.x, b.x, last?.right ?? -Infinity),
      bottom: Math.max(a.y, b.y, last?.bottom ?? -Infinity),
    });
  }
}
