import { LARGEST } from '../checks.js';

/** Each one adds to the work for every node that a search sees. */
const MOST_SHORTCUTS = 16;
/** A shortcut's rate is below this share of the usual one. */
const SHORTCUT_SHARE = 0.75;

interface Rated {
  readonly edge: number;
  readonly rate: number;
}

/** Which areas the edges lie in, and how cheap they get, so that an estimate never overshoots. */
export class Prices {
  /** Area 0 is that of the edges with none. The number of any other is used again once its last edge has gone. */
  readonly areaNames: (string | undefined)[] = [undefined];
  readonly #areaByName = new Map<string | undefined, number>([[undefined, 0]]);
  readonly #edgesInArea: number[] = [0];
  readonly #freeAreas: number[] = [];
  /** Cost over length, for the edges that were given a cost. */
  readonly #rateByEdge = new Map<number, number>();
  #edgeCount = 0;
  /** The lowest of those rates, in order, or undefined until they are next needed. */
  #cheapest: Rated[] | undefined;

  /** The few edges that are so cheap for their length that an estimate does better to allow for each by itself. */
  get shortcuts(): number[] {
    const limit = this.#usualRate() * SHORTCUT_SHARE;
    return this.#cheapestEdges().flatMap(({ edge, rate }) => (rate < limit ? [edge] : []));
  }

  /** No edge but the shortcuts, open or closed, costs less than this for each unit of its length. */
  get leastRate(): number {
    const usual = this.#usualRate();
    const next = this.#cheapestEdges().find(({ rate }) => rate >= usual * SHORTCUT_SHARE);
    return Math.min(next?.rate ?? usual, usual);
  }

  /** The area's number, if any edge lies in it. */
  areaInUse(name: string): number | undefined {
    return this.#areaByName.get(name);
  }

  /** Counts a new edge, and gives the number of its area. */
  enter(name: string | undefined): number {
    let area = this.#areaByName.get(name);
    if (area === undefined) {
      area = this.#freeAreas.pop() ?? this.areaNames.length;
      this.areaNames[area] = name;
      this.#areaByName.set(name, area);
      this.#edgesInArea[area] = 0;
    }
    this.#edgesInArea[area]++;
    this.#edgeCount++;
    return area;
  }

  leave(edge: number, area: number): void {
    if (this.#rateByEdge.has(edge)) this.setRate(edge, Infinity);
    this.#rateByEdge.delete(edge);
    this.#edgeCount--;
    if (--this.#edgesInArea[area] > 0 || area === 0) return;
    this.#areaByName.delete(this.areaNames[area]);
    this.#freeAreas.push(area);
  }

  setRate(edge: number, rate: number): void {
    const former = this.#rateByEdge.get(edge) ?? Infinity;
    const bar = this.#cheapest?.at(MOST_SHORTCUTS)?.rate ?? Infinity;
    if (rate !== former && (rate < bar || former <= bar)) this.#cheapest = undefined;
    this.#rateByEdge.set(edge, rate);
  }

  /** What the least rate would be if as many edges as possible were shortcuts. */
  #usualRate(): number {
    const areAllGiven = this.#edgeCount > 0 && this.#rateByEdge.size === this.#edgeCount;
    const last = this.#cheapestEdges().at(areAllGiven ? -1 : MOST_SHORTCUTS);
    return Math.min(last?.rate ?? Infinity, areAllGiven ? LARGEST : 1);
  }

  /** One more than can be shortcuts. Of equal ones the oldest comes first, as it would in a copy of the graph. */
  #cheapestEdges(): Rated[] {
    if (this.#cheapest) return this.#cheapest;
    const cheapest: Rated[] = [];
    let bar = Infinity;
    this.#rateByEdge.forEach((rate, edge) => {
      if (rate >= bar) return;
      let index = cheapest.length;
      while (index > 0 && cheapest[index - 1].rate > rate) index--;
      cheapest.splice(index, 0, { edge, rate });
      if (cheapest.length > MOST_SHORTCUTS + 1) cheapest.pop();
      bar = cheapest.at(MOST_SHORTCUTS)?.rate ?? Infinity;
    });
    return (this.#cheapest = cheapest);
  }
}
