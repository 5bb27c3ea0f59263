import { LARGEST } from '../checks.js';

/** Which areas the edges lie in, and how cheap they get, so that an estimate never overshoots. */
export class Prices {
  /** Area 0 is that of the edges with none. */
  readonly areaNames: (string | undefined)[] = [undefined];
  readonly #areaByName = new Map<string | undefined, number>([[undefined, 0]]);
  readonly #edgesInArea: number[] = [0];
  /** Cost over length, for the edges that were given a cost. */
  readonly #rateByEdge = new Map<number, number>();
  #edgeCount = 0;
  /** The least of those rates, or undefined until it is next needed. */
  #leastGiven: number | undefined;

  /** No edge, open or closed, costs less than this for each unit of its length. */
  get leastRate(): number {
    if (this.#leastGiven === undefined) {
      this.#leastGiven = LARGEST;
      for (const rate of this.#rateByEdge.values()) this.#leastGiven = Math.min(this.#leastGiven, rate);
    }
    const areAllGiven = this.#edgeCount > 0 && this.#rateByEdge.size === this.#edgeCount;
    return areAllGiven ? this.#leastGiven : Math.min(this.#leastGiven, 1);
  }

  /** The area's number, if any edge lies in it. */
  areaInUse(name: string): number | undefined {
    const area = this.#areaByName.get(name);
    return area !== undefined && this.#edgesInArea[area] > 0 ? area : undefined;
  }

  /** Counts a new edge, and gives the number of its area. */
  enter(name: string | undefined): number {
    let area = this.#areaByName.get(name);
    if (area === undefined) {
      area = this.areaNames.push(name) - 1;
      this.#areaByName.set(name, area);
      this.#edgesInArea.push(0);
    }
    this.#edgesInArea[area]++;
    this.#edgeCount++;
    return area;
  }

  leave(edge: number, area: number): void {
    if (this.#rateByEdge.has(edge)) this.setRate(edge, Infinity);
    this.#rateByEdge.delete(edge);
    this.#edgesInArea[area]--;
    this.#edgeCount--;
  }

  setRate(edge: number, rate: number): void {
    const least = this.#leastGiven;
    if (least !== undefined && rate <= least) this.#leastGiven = rate;
    else if (this.#rateByEdge.get(edge) === least) this.#leastGiven = undefined;
    this.#rateByEdge.set(edge, rate);
  }
}
