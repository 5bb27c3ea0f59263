import type { Network } from './network.js';

/** Spreads over the open edges from one node, a node at a time. */
interface Flood {
  /** What it writes on the nodes that it reaches. No other flood has the same. */
  readonly mark: number;
  readonly nodes: number[];
  /** It keeps to the nodes of this piece. */
  readonly piece: Piece | undefined;
  next: number;
}

/** Nodes that open edges join, whichever way those run. No route leads from one piece to another. */
export interface Piece {
  size: number;
}

/**
 * Which piece each node is in. It is exact after every edit, so that an answer never depends on the edits that
 * led to a graph. An edit costs about as much as the smaller of the pieces that it parts or joins.
 */
export class Pieces {
  /** How many arcs it has looked at since its owner last reset this. */
  work = 0;
  readonly #network: Network;
  readonly #pieceByNode: (Piece | undefined)[];
  readonly #markByNode: number[];
  #lastMark = 0;

  constructor(network: Network) {
    this.#network = network;
    this.#pieceByNode = network.ids.map(() => undefined);
    this.#markByNode = network.ids.map(() => 0);
    for (const node of network.nodeById.values()) {
      if (this.#pieceByNode[node]) continue;
      const flood = this.#floodFrom(node);
      while (flood.next < flood.nodes.length) this.#spread(flood, undefined);
      this.#assign(flood, { size: 0 });
    }
  }

  of(node: number): Piece {
    return this.#pieceByNode[node] as Piece;
  }

  addNode(node: number): void {
    this.#pieceByNode[node] = { size: 1 };
    this.#markByNode[node] = 0;
  }

  /** Call after each edge between two nodes comes, goes, opens or closes. */
  update(a: number, b: number): void {
    const isLinked = this.#network.fans.arcsBetween(a, b).some((arc) => this.#isOpen(arc));
    if (isLinked === (this.of(a) === this.of(b))) return;
    // The two floods take turns, so the one to run dry has the smaller side.
    let [flood, other] = [this.#floodFrom(a), this.#floodFrom(b)];
    while (flood.next < flood.nodes.length) {
      if (this.#spread(flood, other)) return;
      [flood, other] = [other, flood];
    }
    this.#assign(flood, isLinked ? (other.piece as Piece) : { size: 0 });
  }

  #floodFrom(node: number): Flood {
    const mark = (this.#markByNode[node] = ++this.#lastMark);
    return { mark, nodes: [node], piece: this.#pieceByNode[node], next: 0 };
  }

  /** Tells whether it has met the other flood. */
  #spread(flood: Flood, other: Flood | undefined): boolean {
    const { spans, arcs, heads } = this.#network.fans;
    const node = flood.nodes[flood.next++];
    for (let slot = spans[2 * node]; slot < spans[2 * node + 1]; slot++) {
      const head = heads[slot];
      const mark = this.#markByNode[head];
      this.work++;
      if (mark === flood.mark || this.#pieceByNode[head] !== flood.piece || !this.#isOpen(arcs[slot]))
        continue;
      if (mark === other?.mark) return true;
      this.#markByNode[head] = flood.mark;
      flood.nodes.push(head);
    }
    return false;
  }

  #assign({ nodes, piece: former }: Flood, piece: Piece): void {
    for (const node of nodes) this.#pieceByNode[node] = piece;
    if (former) former.size -= nodes.length;
    piece.size += nodes.length;
  }

  #isOpen(arc: number): boolean {
    return this.#network.isOpen(arc >> 1);
  }
}
