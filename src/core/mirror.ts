import { copyPoint, type Point } from './point.js';
import { checkTrip, type NavSpace, type Path, type PathOptions } from './space.js';

/** How one kind of space is copied to another thread, kept up to date there, and asked for paths. */
export interface Mirror<Space extends NavSpace = NavSpace, Update = unknown> {
  /** Tells the other thread which mirror to use. */
  readonly kind: string;
  /** Keyed by the name of the space's own method. */
  readonly queries: Readonly<Partial<Record<QueryName, RemoteQuery<Space>>>>;
  serves(space: NavSpace): boolean;
  /**
   * The feed for one copy. Each call gives, as plain data, all that the calls before it did not: first the
   * whole space, and then what has changed, if anything has.
   */
  feed(space: Space): () => Update | undefined;
  /** Takes a feed's updates in order, and gives the copy, which may be a new one. It is only fit for queries. */
  apply(copy: Space | undefined, update: Update): Space;
}

export type QueryName = 'findPath' | 'findCellPath';

/** The arguments of a query, as plain data that nobody else holds. */
export interface Trip {
  readonly from: Point;
  readonly to: Point;
  readonly options: PathOptions;
}

export interface RemoteQuery<Space extends NavSpace = NavSpace> {
  /** Copies the arguments, or throws what the space's own method would. */
  pack(from: Point, to: Point, options: PathOptions): Trip;
  run(copy: Space, trip: Trip): unknown;
}

/** `findPath`, which is the same for every kind of space. */
export const POINT_QUERY = {
  pack(from: Point, to: Point, options: PathOptions): Trip {
    checkTrip(from, to, options);
    return { from: copyPoint(from), to: copyPoint(to), options: packPathOptions(options) };
  },
  run: (copy: NavSpace, { from, to, options }: Trip): Path => copy.findPath(from, to, options),
};

/** Goes field by field, since the caller's object may inherit some, and hold others that cannot be sent. */
export function packPathOptions(options: PathOptions): PathOptions {
  const { radius, snap, partial, stopWithin, smooth, algorithm, heuristicWeight, maxCost } = options;
  const factors: [string, number][] = [];
  for (const area in options.areaCosts) factors.push([area, options.areaCosts[area]]);
  return {
    radius,
    areaCosts: options.areaCosts && Object.fromEntries(factors),
    snap,
    partial,
    stopWithin,
    smooth,
    algorithm,
    heuristicWeight,
    maxCost,
  } satisfies Record<keyof PathOptions, unknown>;
}
