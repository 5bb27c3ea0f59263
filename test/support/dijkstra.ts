/** Reports each move out of a node to `visit`. */
export type Moves = (node: number, visit: (next: number, cost: number) => void) => void;

interface Entry {
  node: number;
  cost: number;
}

function push(heap: Entry[], entry: Entry): void {
  let place = heap.length;
  for (; place > 0 && heap[(place - 1) >> 1].cost > entry.cost; place = (place - 1) >> 1) {
    heap[place] = heap[(place - 1) >> 1];
  }
  heap[place] = entry;
}

function popCheapest(heap: Entry[]): Entry {
  const cheapest = heap[0];
  const last = heap.pop();
  let place = 0;
  for (let child = 1; child < heap.length; place = child, child = 2 * child + 1) {
    if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
    if (heap[child].cost >= last.cost) break;
    heap[place] = heap[child];
  }
  if (heap.length > 0) heap[place] = last;
  return cheapest;
}

/** The cheapest cost from one node to every other, or Infinity. A start of -1 reaches nothing. */
export function dijkstra(nodeCount: number, start: number, moves: Moves): number[] {
  const costs = new Array<number>(nodeCount).fill(Infinity);
  const heap: Entry[] = [];
  let current = { node: start, cost: 0 };
  const visit = (node: number, stepCost: number) => {
    const cost = current.cost + stepCost;
    if (cost >= costs[node]) return;
    costs[node] = cost;
    push(heap, { node, cost });
  };
  if (start >= 0) visit(start, 0);
  while (heap.length > 0) {
    current = popCheapest(heap);
    if (current.cost === costs[current.node]) moves(current.node, visit);
  }
  return costs;
}
