import { bearing } from '../../ai/vision.js';
import { between, distance } from '../../core/point.js';
import { PolkuError, Random, WaypointGraph, type GuardPresetName, type Point } from '../../index.js';
import { cellCentre, type Geometry } from '../../level/cells.js';
import { cellLength } from '../map/cells.js';
import type { OpenedMap } from '../map/open.js';
import { markedEnd, placeText } from '../map/places.js';
import type { Terminal } from '../terminal.js';
import type { GuardPart, Script, Stop, TargetPart } from './script.js';

/** A script with nothing left to choose. */
export interface Cast extends Omit<Script, 'targets' | 'guards'> {
  seed: number | string;
  /** The length that speeds and ranges count in, in world units. */
  unit: number;
  /** Of every body, in world units. */
  radius: number;
  targets: (TargetPart & { route: Stop[] })[];
  guards: (GuardPart & { preset: GuardPresetName; heading: number })[];
}

/** As a share of the narrowest way between two cells. */
const RADIUS = 0.4;
/** The longest way between two ends that were chosen, which keeps a run on a big map short. */
const LONGEST_WAY = 120;
/** A post is looked for this far round a target's way. The way counts as overlooked within sight of it. */
const POST = { reach: 5, sight: 7 };
/** As much as a post is the better for: its gaps to the way, to other posts and to the start, and the way in sight. */
const ENOUGH = { fromWay: 3, fromPosts: 3, fromStart: 9, overlooked: 9 };
const TRIES = 40;
const TROOP: readonly GuardPresetName[] = ['zombie', 'sentry', 'archer'];

/** Chooses, from the seed, every end and post that a script leaves out. */
export function castOf(script: Script & { guards: GuardPart[] }, map: OpenedMap, terminal: Terminal): Cast {
  const { seed = 0, unit = cellLength(map.cells) } = script;
  const radius = RADIUS * unit * narrownessOf(map.cells);
  const scout = new Scout(map, { unit, radius }, new Random(`${seed}/cast`), terminal);
  const targets = script.targets.map((target, index) => ({ ...target, route: scout.routeOf(target, index) }));
  const ways = targets.map(({ route }) => scout.wayAlong(route));
  const guards = script.guards.map((guard, index) => {
    // Guards share out the middle of the way, so that there is calm before them and room to get away after.
    const share = 0.15 + (0.65 * (index + 0.5)) / script.guards.length;
    const way = ways.at(index % ways.length);
    const route = guard.route.map((stop) => scout.standable(stop, `Guard ${index + 1}`));
    const post = route.at(0) ?? scout.postBy(way, share);
    const watched = route.at(1) ?? (way && scout.watchedFrom(post, way));
    return {
      ...guard,
      preset: guard.preset ?? TROOP[index % TROOP.length],
      route: [post, ...route.slice(1)],
      heading: guard.heading ?? (watched ? bearing(post, watched) : 0),
    };
  });
  return { ...script, seed, unit, radius, targets, guards };
}

/** The share of a cell's length that the narrowest way out of it has. A hexagon's sides are shorter than it is wide. */
function narrownessOf(cells: Geometry): number {
  const { layout, cellWidth, cellHeight } = cells;
  if (layout.kind !== 'hexagonal') return 1;
  const [across, length] = layout.axis === 'y' ? [cellWidth, cellHeight] : [cellHeight, cellWidth];
  const slant = distance({ x: 0, y: layout.side / 2 }, { x: across / 2, y: length / 2 });
  // Hexagons with no upright side are diamonds, which are left by their slants.
  return Math.min(layout.side || slant, slant, cellLength(cells)) / cellLength(cells);
}

/** Finds places on a map. A way is a list of points about a unit apart. */
class Scout {
  readonly #map: OpenedMap;
  readonly #unit: number;
  readonly #random: Random;
  readonly #terminal: Terminal;
  readonly #body: { radius: number };
  readonly #posts: Point[] = [];

  constructor(
    map: OpenedMap,
    { unit, radius }: Pick<Cast, 'unit' | 'radius'>,
    random: Random,
    terminal: Terminal,
  ) {
    this.#map = map;
    this.#unit = unit;
    this.#random = random;
    this.#terminal = terminal;
    this.#body = { radius };
  }

  /** Only the first target takes the ends that the map marks. */
  routeOf({ from, via, to }: TargetPart, index: number): Stop[] {
    const marked = (end: 'start' | 'goal'): Stop | undefined => {
      const point = index === 0 ? markedEnd(end, this.#map) : undefined;
      return point && { ...point, wait: 0 };
    };
    const [start, last] = [marked('start'), to ?? marked('goal')];
    const first = from ?? (start && (last || via.length > 0 || !this.#isShutIn(start)) ? start : undefined);
    const given = [first ?? [], via, last ?? []].flat();
    const route = given.map((stop) =>
      this.standable(stop, index === 0 ? 'The player' : `Target ${index + 1}`),
    );
    if (!first) route.unshift(this.#farFrom(route.at(0) ?? this.#roomiest()));
    if (!last && (via.length === 0 || route.length === 1)) route.push(this.#farFrom(route[0]));
    return route;
  }

  /** The stop itself, or the nearest spot where a body fits. */
  standable(stop: Stop, who: string): Stop {
    const spot = this.#nearest(stop);
    const [asked, found] = [stop, spot].map((point) => placeText(point, this.#map));
    if (asked !== found)
      this.#terminal.warn(`${who} cannot stand at ${asked}, and goes to ${found} instead.`);
    return { ...stop, ...spot };
  }

  wayAlong(route: readonly Point[]): Point[] {
    const way = [route[0]];
    for (const stop of route.slice(1)) {
      const { points, links } = this.#map.space.findPath(way[way.length - 1], stop, {
        ...this.#body,
        partial: true,
      });
      for (let index = 1; index < points.length; index++) {
        const [from, to] = [points[index - 1], points[index]];
        const isLink = links.some((link) => link.index === index - 1);
        const count = isLink ? 1 : Math.min(Math.ceil(distance(from, to) / this.#unit), 10 * LONGEST_WAY);
        for (let step = 1; step <= count; step++) way.push(between(from, to, step / count));
      }
    }
    return way;
  }

  /** A spot that overlooks a way some share along it, well clear of the way itself and of other guards. */
  postBy(way: readonly Point[] | undefined, share: number): Stop {
    if (!way) return { ...this.#anywhere(), wait: 0 };
    const unit = this.#unit;
    const gapTo = (points: readonly Point[], spot: Point): number =>
      points.reduce((least, point) => Math.min(least, distance(point, spot)), Infinity) / unit;
    let [best, bestWorth] = [way[Math.floor(share * way.length)], -Infinity];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const watched = way[Math.floor((share + this.#random.between(-0.08, 0.08)) * way.length)];
      const [across, down] = [0, 1].map(() => this.#random.between(-1, 1) * POST.reach * unit);
      const spot = this.#nearest({ x: watched.x + across, y: watched.y + down });
      if (!this.#map.walls().hasLineOfSight(spot, watched)) continue;
      if (!this.#map.space.isReachable(spot, watched, this.#body)) continue;
      const worth =
        Math.min(gapTo(way, spot), ENOUGH.fromWay) +
        Math.min(gapTo(this.#posts, spot), ENOUGH.fromPosts) +
        Math.min(gapTo([way[0]], spot), ENOUGH.fromStart) / 2 +
        Math.min(this.#overlooked(way, spot).length, ENOUGH.overlooked);
      if (worth > bestWorth) [best, bestWorth] = [spot, worth];
    }
    this.#posts.push(best);
    return { x: best.x, y: best.y, wait: 0 };
  }

  /** Where on a way a guard should look: early in the part that it overlooks, but not at the very edge of that. */
  watchedFrom(post: Point, way: readonly Point[]): Point | undefined {
    const seen = this.#overlooked(way, post);
    return seen.at(Math.floor(seen.length / 3));
  }

  #overlooked(way: readonly Point[], post: Point): Point[] {
    const isNear = (point: Point): boolean => distance(point, post) <= POST.sight * this.#unit;
    return way.filter((point) => isNear(point) && this.#map.walls().hasLineOfSight(post, point));
  }

  /** A spot in the region that most of a sample of spots are in. */
  #roomiest(): Point {
    const regions: Point[][] = [];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const spot = this.#anywhere();
      const region = regions.find(([first]) => this.#map.space.isReachable(first, spot, this.#body));
      if (region) region.push(spot);
      else regions.push([spot]);
    }
    return regions.reduce((largest, region) => (region.length > largest.length ? region : largest))[0];
  }

  /** As a start that is a waypoint with no edges is. */
  #isShutIn(point: Point): boolean {
    const start = this.#nearest(point);
    return distance(this.#farFrom(start), start) < this.#unit;
  }

  #farFrom(start: Point): Stop {
    const spots = Array.from({ length: TRIES }, () => this.#anywhere());
    spots.sort((one, other) => distance(other, start) - distance(one, start));
    // With none in reach, the way ends as near to the furthest as it can.
    const far = spots.find((spot) => this.#map.space.isReachable(start, spot, this.#body)) ?? spots[0];
    const way = this.wayAlong([start, far]);
    return { ...this.#nearest(way[Math.min(way.length - 1, LONGEST_WAY)]), wait: 0 };
  }

  #anywhere(): Point {
    const { cells, space } = this.#map;
    const waypoints = space instanceof WaypointGraph ? space.waypoints() : [];
    if (waypoints.length > 0) return this.#nearest(this.#random.pick(waypoints));
    const [x, y] = [cells.width, cells.height].map((count) => this.#random.integer(0, count - 1));
    return this.#nearest(cellCentre(cells, x, y));
  }

  #nearest(point: Point): Point {
    const spot = this.#map.space.nearest(point, this.#body);
    if (spot) return spot;
    throw new PolkuError(
      'invalid-map',
      `${this.#map.file}: There is no ground with room for a guard to stand.`,
    );
  }
}
