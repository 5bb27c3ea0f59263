import { traceSearch, type NavSpace, type PathOptions, type TraceChange } from 'polku';
import type { Ends } from '../query/options.js';
import { binsOf } from './bins.js';
import { NEVER, NONE, type Recording } from './recording.js';
import type { Work } from './slices.js';

/** A recording takes about 65 bytes a node. This many covers a wide unit's flood of a 1024 × 1024 map. */
const MOST_NODES = 4_500_000;
const STEPS_BETWEEN_PAUSES = 256;

export function* record(
  space: NavSpace,
  { start, goal }: Ends,
  options: PathOptions,
  mostNodes = MOST_NODES,
): Work<Recording> {
  const search = traceSearch(space, start, goal, options);
  const recorder = new Recorder();
  for (let step = 0; ; step++) {
    const path = search.step(Math.min(step, 1));
    // A last step may only find that nothing is left to examine.
    recorder.note(search.changes(), path ? path.expanded : step);
    if (path || recorder.nodeCount >= mostNodes) return recorder.finish(!path);
    if (step % STEPS_BETWEEN_PAUSES === 0) yield;
  }
}

/** A typed array that grows as it is added to. */
class Column<Values extends Int32Array | Float32Array> {
  values: Values;
  length = 0;
  readonly #Type: new (length: number) => Values;

  constructor(Type: new (length: number) => Values) {
    this.#Type = Type;
    this.values = new Type(256);
  }

  add(value: number): void {
    if (this.length === this.values.length) {
      const { values } = this;
      this.values = new this.#Type(2 * values.length);
      this.values.set(values);
    }
    this.values[this.length++] = value;
  }

  trimmed(): Values {
    return this.values.slice(0, this.length) as Values;
  }
}

const integers = (): Column<Int32Array> => new Column<Int32Array>(Int32Array);
const fractions = (): Column<Float32Array> => new Column<Float32Array>(Float32Array);

function trimmed<Table extends Record<string, Int32Array | Float32Array>>(columns: {
  [Name in keyof Table]: Column<Table[Name]>;
}): Table {
  const entries = Object.entries<Column<Int32Array | Float32Array>>(columns);
  return Object.fromEntries(entries.map(([name, column]) => [name, column.trimmed()])) as Table;
}

class Recorder {
  readonly #nodes = {
    x: fractions(),
    y: fractions(),
    h: fractions(),
    seenAt: integers(),
    leftAt: integers(),
    latestVersion: integers(),
  };
  readonly #versions = {
    since: integers(),
    parent: integers(),
    g: fractions(),
    f: fractions(),
    earlier: integers(),
  };
  readonly #steps = { examined: integers(), openCounts: integers() };
  readonly #passes: number[] = [];
  #indexById: (number | undefined)[] = [];
  #openCount = 0;

  get nodeCount(): number {
    return this.#nodes.x.length;
  }

  note({ isAfresh, nodes }: { isAfresh: boolean; nodes: TraceChange[] }, step: number): void {
    const { examined, openCounts } = this.#steps;
    if (step === examined.length) for (const column of [examined, openCounts]) column.add(NONE);
    if (isAfresh) this.#beginPass(step);
    // A node may be listed ahead of its parent.
    for (const node of nodes) this.#indexById[node.id] ??= this.#add(node, step);
    for (const node of nodes) {
      const index = this.#indexById[node.id] as number;
      if (node.state === 'open' || this.#nodes.latestVersion.values[index] === NONE)
        this.#revise(index, node, step);
      if (node.state === 'open') continue;
      this.#nodes.leftAt.values[index] = node.state === 'closed' ? step : -step;
      this.#openCount--;
      if (node.state === 'closed' && step > 0 && examined.values[step] === NONE)
        examined.values[step] = index;
    }
    openCounts.values[step] = this.#openCount;
  }

  finish(isCut: boolean): Recording {
    const nodes = trimmed<Recording['nodes']>(this.#nodes);
    return {
      steps: this.#steps.examined.length - 1,
      isCut,
      passes: this.#passes,
      ...trimmed<Pick<Recording, 'examined' | 'openCounts'>>(this.#steps),
      nodes,
      bins: binsOf(nodes.x, nodes.y),
      versions: trimmed<Recording['versions']>(this.#versions),
    };
  }

  /** What an earlier search examined stays in view, but nothing waits for it any more. */
  #beginPass(step: number): void {
    const { values, length } = this.#nodes.leftAt;
    for (let index = 0; index < length; index++) if (values[index] === NEVER) values[index] = -step;
    this.#indexById = [];
    this.#openCount = 0;
    this.#passes.push(step);
  }

  #add({ x, y, h }: TraceChange, step: number): number {
    const nodes = this.#nodes;
    nodes.x.add(x);
    nodes.y.add(y);
    nodes.h.add(h);
    nodes.seenAt.add(step);
    nodes.leftAt.add(NEVER);
    nodes.latestVersion.add(NONE);
    this.#openCount++;
    return this.nodeCount - 1;
  }

  #revise(index: number, { parent, g, f }: TraceChange, step: number): void {
    const versions = this.#versions;
    const latest = this.#nodes.latestVersion.values;
    versions.earlier.add(latest[index]);
    latest[index] = versions.since.length;
    versions.since.add(step);
    versions.parent.add(parent < 0 ? NONE : (this.#indexById[parent] as number));
    versions.g.add(g);
    versions.f.add(f);
  }
}
