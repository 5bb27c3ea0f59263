import { checkChoice, checkFlag, checkObject, checkText } from './checks.js';
import { invalidArgument } from './errors.js';

/** A direction on the map. North is up, towards smaller y. */
export type Compass = 'east' | 'south' | 'west' | 'north';

export const COMPASS: readonly Compass[] = ['east', 'south', 'west', 'north'];

/** What a piece of ground is like. `{}` is plain floor. */
export interface Surface {
  /** Default true. */
  walkable?: boolean;
  /** Whether it blocks sight. Default: the opposite of `walkable`. */
  opaque?: boolean;
  /** Multiplies the cost of travel here. Above 0 and at most 1e100; default 1. */
  costFactor?: number;
  /** A name that a query's `areaCosts` can price or forbid. */
  area?: string;
  /** The only heading on which a grid cell can be entered. It can be left in any direction. */
  oneWay?: Compass;
}

export function checkSurface(name: string, surface: Surface): void {
  checkObject(name, surface);
  const { walkable, opaque, costFactor, area, oneWay } = surface;
  checkFlag(`${name}.walkable`, walkable);
  checkFlag(`${name}.opaque`, opaque);
  if (costFactor !== undefined) checkFactor(`${name}.costFactor`, costFactor);
  if (area !== undefined) checkText(`${name}.area`, area);
  if (oneWay !== undefined) checkChoice(`${name}.oneWay`, oneWay, COMPASS);
}

/** An obstacle is a wall unless its surface says `walkable` or gives it something else to do. */
export function surfaceOfObstacle({ walkable, opaque, costFactor, area, oneWay }: Surface): Surface {
  walkable ??= (costFactor ?? area ?? oneWay) !== undefined || opaque === true;
  return { walkable, opaque, costFactor, area, oneWay };
}

/** The cost factor where two surfaces overlap: the higher, except that plain ground's 1 hides no road. */
export function blendFactors(below: number, above: number): number {
  return above !== 1 && (below === 1 || above > below) ? above : below;
}

/** The limit leaves room to multiply two factors and sum them along any path without overflow. */
export function checkFactor(name: string, factor: number): void {
  if (!(typeof factor === 'number' && factor > 0 && factor <= 1e100))
    throw invalidArgument(name, factor, 'a number above 0, at most 1e100');
}
