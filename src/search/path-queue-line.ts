/** A place in a line. Tickets are all different, and grow with time. */
export interface Ranked {
  readonly priority: number;
  readonly ticket: number;
}

/** Items in the order that they are served: by priority, and of equals, by ticket. */
export class Line<Item extends Ranked> {
  /** The first to be served is last, where it is cheapest to remove. */
  readonly #items: Item[] = [];

  get length(): number {
    return this.#items.length;
  }

  get first(): Item | undefined {
    return this.#items.at(-1);
  }

  add(item: Item): void {
    this.#items.splice(this.#indexFor(item), 0, item);
  }

  /** Does nothing if the item is not in the line. */
  remove(item: Item): void {
    const index = this.#indexFor(item);
    if (this.#items.at(index) === item) this.#items.splice(index, 1);
  }

  /** How many items are served after this one. */
  #indexFor({ priority, ticket }: Item): number {
    let low = 0;
    for (let high = this.#items.length; low < high;) {
      const middle = (low + high) >> 1;
      const other = this.#items[middle];
      if (other.priority < priority || (other.priority === priority && other.ticket > ticket))
        low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
