import { checkLimit } from '../../core/checks.js';
import type { Point } from '../../core/point.js';
import type { Path, PathOptions } from '../../core/space.js';
import type { TracedSearch, TraceNode } from '../../core/trace.js';
import type { TraceChanges } from '../../search/watched-heap.js';
import type { Chart } from '../chart.js';
import type { Atlas } from '../roadmap/atlas.js';
import { Effort, type Work } from './effort.js';
import { ROUNDING } from './frontier.js';
import { LabelPool } from './labels.js';
import { Query } from './query.js';
import { costOf, isLegOpen, pathOf, type Answer, type Route } from './route.js';
import { ChangeReader, traceOf } from './trace.js';

/** After this many starts it works on a copy of the mesh, so that edits on every frame do not keep it from ending. */
const LIVE_STARTS = 2;

/** A query that runs a slice at a time, while the mesh may be edited. */
export class SlicedSearch implements TracedSearch {
  readonly #chart: Chart;
  readonly #from: Point;
  readonly #to: Point;
  readonly #options: PathOptions;
  readonly #effort: Effort;
  #work: Work<Answer> | undefined;
  #reader: ChangeReader | undefined;
  #revision = -1;
  #starts = 0;
  #result: Path | undefined;
  #isCancelled = false;

  constructor(chart: Chart, from: Point, to: Point, options: PathOptions, isTraced: boolean) {
    this.#chart = chart;
    this.#from = from;
    this.#to = to;
    this.#options = options;
    // Reading a trace's changes alters its memory, which other searches must not inherit.
    this.#effort = new Effort(isTraced ? new LabelPool() : chart.labels, isTraced);
  }

  get expanded(): number {
    return this.#effort.expanded;
  }

  step(expansions: number): Path | undefined {
    checkLimit('expansions', expansions);
    if (this.#result || this.#isCancelled) return this.#result;
    const effort = this.#effort;
    const { revision } = this.#chart.changes;
    effort.stopAt = effort.expanded + expansions;
    if (!this.#work || (revision !== this.#revision && this.#starts <= LIVE_STARTS)) {
      this.#revision = revision;
      this.#work =
        ++this.#starts > LIVE_STARTS
          ? this.#amidEdits()
          : new Query(this.#atlas(), this.#options, effort).answer(this.#from, this.#to);
    }
    const { done, value } = this.#work.next();
    if (!done) return undefined;
    this.#work = undefined;
    if (!effort.isTraced) effort.release();
    return (this.#result = pathOf(value, effort.expanded));
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#work = undefined;
    this.#effort.release();
  }

  nodes(): TraceNode[] {
    return this.#effort.frontier ? traceOf(this.#effort.frontier) : [];
  }

  changes(): TraceChanges {
    const { frontier } = this.#effort;
    return frontier ? (this.#reader ??= new ChangeReader()).read(frontier) : { isAfresh: true, nodes: [] };
  }

  /** A trace may be read after any edit, so it is of a copy. */
  #atlas(): Atlas {
    return this.#effort.isTraced ? this.#chart.atlas.frozen : this.#chart.atlas;
  }

  *#amidEdits(): Work<Answer> {
    const { maxCost = Infinity } = this.#options;
    for (let hasFailed = false; ;) {
      const { revision } = this.#chart.changes;
      const answer = yield* this.#onCopy(this.#from, this.#to, this.#options);
      if (revision === this.#chart.changes.revision) return answer;
      // A door may have opened since, so a failure gets one more try.
      if (answer.reason && !hasFailed) {
        hasFailed = true;
        continue;
      }
      if (answer.route.length === 0) return answer;
      const route = yield* this.#mend(answer.route);
      const cost = route ? costOf(this.#now().ruler, route) : Infinity;
      if (route && cost <= maxCost * ROUNDING) return { ...answer, route, cost };
    }
  }

  /** Bridges each stretch that edits have shut, until the whole route is open on the mesh as it is. */
  *#mend(route: Route): Work<Route | undefined> {
    const { radius, areaCosts } = this.#options;
    for (;;) {
      const { ruler } = this.#now();
      if (!ruler.standAt(route[0])) return undefined;
      const gap = route.findIndex((turn, at) => at > 0 && !isLegOpen(ruler, route[at - 1], turn));
      if (gap < 0) return route;
      const after = route.findIndex((turn, at) => at >= gap && ruler.standAt(turn));
      if (after < 0) return undefined;
      const bridge = yield* this.#onCopy(route[gap - 1], route[after], { radius, areaCosts });
      if (bridge.reason) return undefined;
      route = [...route.slice(0, gap), ...bridge.route.slice(1), ...route.slice(after + 1)];
    }
  }

  #onCopy(from: Point, to: Point, options: PathOptions): Work<Answer> {
    return new Query(this.#chart.atlas.frozen, options, this.#effort).answer(from, to);
  }

  #now(): Query {
    return new Query(this.#chart.atlas, this.#options, this.#effort);
  }
}
