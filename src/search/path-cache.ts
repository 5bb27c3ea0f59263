import { checkCount, checkObject, checkPoint } from '../core/checks.js';
import { copyPoint, type Point } from '../core/point.js';
import {
  checkPathOptions,
  checkSpace,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
} from '../core/space.js';

/** The settings of a `PathCache`. */
export interface PathCacheOptions {
  /** How many paths to keep. One more, and the least recently used is dropped. Default 256. */
  capacity?: number;
}

/**
 * Remembers the answers to repeated queries. Any edit to the space empties it, since an edit far from a path
 * can still open a shortcut.
 */
export class PathCache {
  /** The space whose paths it keeps. A `PathQueue` can use it only for this very space. */
  readonly space: NavSpace;
  readonly #capacity: number;
  /** Least recently used first. */
  readonly #pathByKey = new Map<string, Path>();
  #revision = -1;

  constructor(space: NavSpace, options: PathCacheOptions = NO_OPTIONS) {
    checkSpace(space);
    checkObject('options', options);
    const { capacity = 256 } = options;
    checkCount('capacity', capacity);
    this.space = space;
    this.#capacity = capacity;
  }

  /** How many paths it holds. */
  get size(): number {
    return this.#current().size;
  }

  /** What the space's `findPath` gives, except that `expanded` is 0 for a remembered path. */
  findPath(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Path {
    checkPoint('from', from);
    checkPoint('to', to);
    checkPathOptions(options);
    const key = keyOf(from, to, options);
    let path = this.recall(key);
    if (!path) this.remember(key, (path = this.space.findPath(from, to, options)));
    return path;
  }

  /** @internal */
  recall(key: string): Path | undefined {
    const paths = this.#current();
    const path = paths.get(key);
    if (!path) return undefined;
    paths.delete(key);
    paths.set(key, path);
    return copyPath(path);
  }

  /**
   * The whole search must have run on the space as it is now.
   * @internal
   */
  remember(key: string, path: Path): void {
    const paths = this.#current();
    paths.set(key, copyPath(path));
    if (paths.size <= this.#capacity) return;
    const [oldest] = paths.keys();
    paths.delete(oldest);
  }

  #current(): Map<string, Path> {
    if (this.#revision !== this.space.revision) this.#pathByKey.clear();
    this.#revision = this.space.revision;
    return this.#pathByKey;
  }
}

/** Equal only for queries with the same answer. */
export function keyOf(from: Point, to: Point, options: PathOptions): string {
  const { radius, areaCosts, snap, partial, stopWithin, smooth, algorithm, heuristicWeight, maxCost } =
    options;
  const areas: string[] = [];
  for (const area in areaCosts) areas.push(JSON.stringify(area) + String(areaCosts[area]));
  const settings = [radius, snap, partial, stopWithin, smooth, algorithm, heuristicWeight, maxCost];
  return `${from.x},${from.y},${to.x},${to.y},${settings.join()},${areas.sort().join()}`;
}

function copyPath(path: Path): Path {
  return {
    ...path,
    points: path.points.map(copyPoint),
    links: path.links.map((link) => ({ ...link })),
    expanded: 0,
  };
}
