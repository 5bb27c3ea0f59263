import { doubled } from '../../core/arrays.js';
import type { Point } from '../../core/point.js';
import { lengthOf } from '../geometry/plane.js';
import type { Ruler } from '../map/ruler.js';
import type { Pivot } from './pivot.js';
import { FACING, type Pivots } from './pivots.js';
import { spacingAt } from './posts.js';
import { Sweep, type Lookout } from './sweep.js';
import { Tangent } from './tangent.js';

// A fan is the legs from one pivot, each as these numbers.
export const TARGET = 0;
/** The angles at its two pivots. */
export const LEAVE = 1;
export const ARRIVE = 2;
/** Its cost if nothing is in the way, and if all its ground is like that at its end. */
export const GUESS = 3;
/** Infinity if it is shut, and below 0 until it has been measured. */
export const COST = 4;
/** Where it ends. */
export const END_X = 5;
export const END_Y = 6;
export const LEG = 7;

/** Finds the legs from a pivot to all the others that it can see. */
export class Caster implements Lookout {
  /** The first `size` numbers are the latest fan. */
  legs = new Float64Array(64 * LEG);
  size = 0;
  readonly sweep: Sweep;
  readonly tangent: Tangent;
  /** By half-edge: whether the disc can walk along it. Edits must clear this. */
  readonly clearBorders = new Map<number, boolean>();
  readonly #ruler: Ruler;
  readonly #pivots: Pivots;
  readonly #isWeighted: boolean;
  /** Where each pivot's leg is in the latest fan, if it has one. Otherwise anything. */
  #placeById = new Int32Array(64);
  #origin!: Pivot;
  #isBackward = false;

  constructor(ruler: Ruler, pivots: Pivots, isWeighted: boolean) {
    this.#ruler = ruler;
    this.#pivots = pivots;
    this.#isWeighted = isWeighted;
    this.sweep = new Sweep(ruler.floor, ruler.radius, this);
    this.tangent = new Tangent(ruler.radius, ruler.floor.mesh.tolerance);
  }

  get postsByTriangle(): readonly (readonly Pivot[] | undefined)[] {
    return this.#pivots.postsByTriangle;
  }

  /** A fan that is cast backward, from a goal, leads to where links land in place of where they start. */
  cast(origin: Pivot, isBackward: boolean, reach = Infinity, focus?: Point): void {
    this.#origin = origin;
    this.#isBackward = isBackward;
    this.size = 0;
    this.sweep.run(origin, reach, focus);
  }

  /** A path crosses a border by its posts, unless it is so near that they are coarse, or a disc may fit at none. */
  stopsAt(edge: number, origin: Pivot): boolean {
    if (!this.#isWeighted) return false;
    const ruler = this.#ruler;
    const { mesh } = ruler.floor;
    if (mesh.gapTo(edge, origin) < spacingAt(mesh, edge) / 2) return false;
    if (ruler.radius === 0) return true;
    const isClear = this.clearBorders.get(edge) ?? ruler.canRun(mesh.startOf(edge), mesh.endOf(edge));
    this.clearBorders.set(edge, isClear);
    return isClear;
  }

  /** Most corners that can be seen face the origin, and no leg touches them. */
  seeVertex(edge: number): void {
    const pivots = this.#pivots;
    const id = pivots.cornerAt(edge);
    if (id < 0) return;
    const { floor, radius } = this.#ruler;
    const { facings, byId } = pivots;
    const at = FACING * (id >> 1);
    const x = floor.mesh.xs[edge] - this.#origin.x;
    const y = floor.mesh.ys[edge] - this.#origin.y;
    const facing = y * facings[at] - x * facings[at + 1];
    // A leg's own heading is off this line by under three radii in its length.
    const least = facings[at + 2] * lengthOf(x, y) - 3 * radius;
    if (facing >= least) this.#addLeg(byId[id] as Pivot, edge >> 2);
    if (-facing >= least) this.#addLeg(byId[id + 1] as Pivot, edge >> 2);
  }

  seePost(post: Pivot, triangle: number): void {
    if (post === this.#origin || (this.#isBackward ? post.hop : post.isLanding)) return;
    if ((post.fits ??= this.#ruler.standAt(post) !== undefined)) this.#addLeg(post, triangle);
  }

  #addLeg(target: Pivot, triangle: number): void {
    const { tangent } = this;
    if (!tangent.fit(this.#origin, target)) return;
    const { floor, radius } = this.#ruler;
    // A disc passes a corner some way off, where the ground may be cheaper.
    const factor = Math.min(floor.factors[triangle], radius * target.hand === 0 ? Infinity : floor.least);
    const guess = this.#isWeighted ? tangent.length * factor : tangent.length;
    while (target.id >= this.#placeById.length) this.#placeById = doubled(this.#placeById);
    const known = this.#placeById[target.id];
    if (known < this.size && this.legs[known + TARGET] === target.id) {
      this.legs[known + GUESS] = Math.min(this.legs[known + GUESS], guess);
      return;
    }
    if (this.size === this.legs.length) this.legs = doubled(this.legs);
    const { legs, size } = this;
    legs[size + TARGET] = target.id;
    legs[size + LEAVE] = tangent.leave;
    legs[size + ARRIVE] = tangent.arrive;
    legs[size + GUESS] = guess;
    // For a point on even ground, to see is to know.
    legs[size + COST] = radius > 0 || this.#isWeighted ? -1 : guess;
    legs[size + END_X] = tangent.x;
    legs[size + END_Y] = tangent.y;
    this.#placeById[target.id] = size;
    this.size += LEG;
  }
}
