/** The shortest ways from the latest hub to the corners that it labelled. */
export interface Tree {
  /** The hub first, and every corner after its parent. */
  readonly members: readonly number[];
  readonly parents: Int32Array;
}

/**
 * Labels are short if the corners that most paths pass become hubs first. Following Li, U, Yiu and Kou (2017),
 * each is chosen from the tree of the one before: on its busiest branch, where the most traffic turns off.
 * `legStarts` tells how many legs each corner has.
 */
export function* hubsInOrder(legStarts: Int32Array, latest: Tree): Generator<number> {
  const end = legStarts.length - 1;
  const legCountOf = (corner: number): number => legStarts[corner + 1] - legStarts[corner];
  const isTaken = new Uint8Array(end);
  const sizes = new Int32Array(end);
  const busiestChildren = new Int32Array(end);

  const chooseFromTree = (): number => {
    const { members, parents } = latest;
    for (const corner of members) {
      sizes[corner] = 1;
      busiestChildren[corner] = 0;
    }
    for (let at = members.length - 1; at > 0; at--) {
      const corner = members[at];
      const parent = parents[corner];
      sizes[parent] += sizes[corner];
      if (sizes[corner] > sizes[busiestChildren[parent]]) busiestChildren[parent] = corner;
    }
    let [best, bestScore] = [0, 0];
    for (let corner = busiestChildren[members[0]]; corner > 0; corner = busiestChildren[corner]) {
      const score = legCountOf(corner) * (sizes[corner] - sizes[busiestChildren[corner]]);
      if (score > bestScore) [best, bestScore] = [corner, score];
    }
    return best;
  };

  const corners = Array.from({ length: end - 1 }, (_, at) => at + 1);
  for (const first of corners.sort((one, other) => legCountOf(other) - legCountOf(one))) {
    for (let hub = isTaken[first] ? 0 : first; hub > 0; hub = chooseFromTree()) {
      isTaken[hub] = 1;
      yield hub;
    }
  }
}
