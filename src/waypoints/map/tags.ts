/** The tags of each waypoint, and the waypoints with each tag. */
export class Tags {
  readonly #tagsByNode = new Map<number, readonly string[]>();
  readonly #nodesByTag = new Map<string, Set<number>>();

  of(node: number): string[] {
    return this.#tagsByNode.get(node)?.slice() ?? [];
  }

  /** In no fixed order. */
  nodesWith(tag: string): number[] {
    return [...(this.#nodesByTag.get(tag) ?? [])];
  }

  set(node: number, tags: readonly string[]): void {
    for (const tag of this.of(node)) {
      const nodes = this.#nodesByTag.get(tag);
      nodes?.delete(node);
      if (nodes?.size === 0) this.#nodesByTag.delete(tag);
    }
    if (tags.length > 0) this.#tagsByNode.set(node, [...new Set(tags)]);
    else this.#tagsByNode.delete(node);
    for (const tag of tags)
      this.#nodesByTag.set(tag, (this.#nodesByTag.get(tag) ?? new Set<number>()).add(node));
  }
}
