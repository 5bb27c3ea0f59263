/** The slots by how many patterns each has left. Among equals the oldest is first, so a map grows evenly. */
export class Agenda {
  /** Rings of slots. The head of the ring for a count comes after the slots, at `slots + count`. */
  readonly #next: Int32Array;
  readonly #previous: Int32Array;
  readonly #slots: number;
  #lowest = 2;

  constructor(slots: number, patterns: number) {
    this.#slots = slots;
    this.#next = new Int32Array(slots + patterns + 1).map((_, index) => index);
    this.#previous = this.#next.slice();
  }

  file(slot: number, count: number): void {
    const [next, previous] = [this.#next, this.#previous];
    next[previous[slot]] = next[slot];
    previous[next[slot]] = previous[slot];
    const head = this.#slots + count;
    next[slot] = head;
    previous[slot] = previous[head];
    next[previous[head]] = slot;
    previous[head] = slot;
    if (count > 1 && count < this.#lowest) this.#lowest = count;
  }

  /** An undecided slot with the fewest patterns, or -1. */
  first(): number {
    for (; this.#slots + this.#lowest < this.#next.length; this.#lowest++) {
      const slot = this.#next[this.#slots + this.#lowest];
      if (slot < this.#slots) return slot;
    }
    return -1;
  }
}
