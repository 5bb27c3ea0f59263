import { atan2, withinHalfTurn } from '../../../core/maths.js';
import { distance, type Point } from '../../../core/point.js';
import type { Random } from '../../../core/random.js';
import type { LevelObject } from '../../../level/objects.js';
import { kindsFor, type Kind } from '../../../level/terrain/catalogue.js';
import { Footprint } from '../../../level/terrain/footprint.js';
import { entryOf, objectOf } from '../../../level/terrain/objects.js';
import { spacingOf, type Terrain } from '../../../level/terrain/terrain.js';
import type { Land } from '../land.js';
import { footprintOf, Placer } from '../placer.js';
import { legsOf } from '../plot.js';
import { evenSpots } from '../spots.js';
import type { StageTools } from '../stage.js';
import { Trails } from '../trails.js';
import { radiusOf, startOf } from './start.js';

/** Spots that are tried for each landmark. It gets less choosy about its neighbours and its forest as they go. */
const SPOTS_EACH = 1500;
/** Searches for each landmark, which cost far more. */
const SEARCHES_EACH = 6;
/** The share of a dock's length that is on land, where the samples are close enough for that. */
const ON_LAND = 0.15;
/** In metres. Boats leave room on a baked grid for a unit this big to stand in the middle of their dock. */
const WALKER_RADIUS = 0.45;
/** How far from the way that its trail comes a shelter may face, in radians: enough to keep the fire off it. */
const SHELTER_TURNS = [0.9, -0.9, 1.3, -1.3];

/** A landmark with its companions, and the trail to it. */
interface Site {
  group: LevelObject[];
  trail: Point[];
}

/** Places docks and shelters, each only once a trail from the start to it has been found. */
export function landmarksStage(
  terrain: Terrain,
  { random, warn, progress }: StageTools,
  survey: () => Land,
): void {
  const start = startOf(terrain);
  if (!start) return;
  const builder = new Builder(terrain, survey(), start, random);
  const kinds = kindsFor(terrain.recipe, 'shore', 'forest');
  const counts = Object.entries(terrain.recipe.landmarks);
  for (const object of terrain.level.objects) {
    if (kinds.some(({ type }) => type === object.type) && !builder.join(object))
      warn(`No trail was found to the pinned ${object.type} with id ${object.id}.`);
  }
  counts.forEach(([type, wanted], index) => {
    const placed = builder.build(
      kinds.filter((kind) => kind.type === type),
      wanted,
    );
    if (placed < wanted) {
      const cause = 'the rest have no place that suits them and can be reached from the start';
      warn(`Only ${placed} of ${wanted} landmarks of type ${type} were placed: ${cause}.`);
    }
    progress((index + 1) / counts.length);
  });
}

class Builder {
  readonly #terrain: Terrain;
  readonly #start: LevelObject;
  readonly #random: Random;
  readonly #placer: Placer;
  readonly #trails: Trails;
  #searchesLeft = 0;

  constructor(terrain: Terrain, land: Land, start: LevelObject, random: Random) {
    this.#terrain = terrain;
    this.#start = start;
    this.#random = random;
    this.#placer = new Placer(terrain, land, random.fork('companions'));
    this.#trails = new Trails(terrain, start, random.fork('trails'));
  }

  /** Lays a trail to a landmark that is there already. */
  join(object: LevelObject): boolean {
    const isDock = entryOf(this.#terrain, object)?.place === 'shore';
    const trail = isDock ? this.#trailAlong(Footprint.of(object)) : this.#trails.find(object);
    if (trail) this.#settle({ group: [], trail });
    return trail !== undefined;
  }

  /** Returns how many there are of their type in the end. */
  build(kinds: Kind[], wanted: number): number {
    if (kinds.length === 0) return 0;
    const { recipe, level } = this.#terrain;
    const placed: Point[] = level.objects.filter(({ type }) => type === kinds[0].type);
    const weights = kinds.map(({ entry }) => entry.weight ?? 1);
    const spots = evenSpots(recipe.size, this.#random.fork(kinds[0].type));
    this.#searchesLeft = SEARCHES_EACH * (wanted + 2);
    for (let misses = 0; placed.length < wanted && misses < SPOTS_EACH && this.#searchesLeft > 0; misses++) {
      const kind = this.#random.pickWeighted(kinds, weights);
      const spot = spots.next().value;
      if (!spot) break;
      const strictness = Math.max(0, 1 - (1.5 * misses) / SPOTS_EACH);
      const apart = (0.55 * strictness * strictness * recipe.size) / Math.sqrt(wanted + 1);
      const isAlone = (point: Point): boolean => placed.every((other) => distance(other, point) >= apart);
      const site =
        kind.entry.place === 'shore'
          ? this.#dockSite(
              kind,
              placed.length === 0 ? this.#nearStart(spot, misses) : spot,
              strictness,
              isAlone,
            )
          : this.#forestSite(kind, spot, strictness, isAlone);
      if (!site) continue;
      this.#settle(site);
      placed.push(site.group[0]);
      misses = 0;
    }
    return placed.length;
  }

  /** The first dock is the camp's own, so its spots are drawn in towards the start. */
  #nearStart(spot: Point, misses: number): Point {
    const share = Math.min(1, misses / 200);
    return {
      x: this.#start.x + share * (spot.x - this.#start.x),
      y: this.#start.y + share * (spot.y - this.#start.y),
    };
  }

  #settle({ group, trail }: Site): void {
    this.#placer.plot.add(group);
    this.#placer.plot.keepTrailOpen(trail);
    this.#trails.lay(trail, group);
  }

  #forestSite(
    { name, entry }: Kind,
    spot: Point,
    strictness: number,
    isAlone: (point: Point) => boolean,
  ): Site | undefined {
    const placer = this.#placer;
    const { land } = placer;
    const pose = { ...spot, rotation: 0, scale: placer.scaleFor(entry) };
    const round = new Footprint(spot, footprintOf(entry, pose).reach);
    const fromEdge = Math.min(spot.x, spot.y, land.size - spot.x, land.size - spot.y);
    const isRemote =
      distance(spot, this.#start) > radiusOf(this.#start) + round.reach + (strictness * land.size) / 8 &&
      fromEdge > (strictness * land.size) / 25;
    const isWooded = land.valueAt(land.forest, spot.x, spot.y) >= 0.9 * Math.sqrt(strictness);
    if (!isRemote || !isWooded || !isAlone(spot) || !placer.fits(entry, round) || !this.#maySearch(spot))
      return undefined;
    const trail = this.#trails.find(spot);
    if (!trail) return undefined;
    const legs = legsOf(trail);
    const from = trail.reduce((last, point) => (distance(point, spot) > round.reach + 1 ? point : last));
    for (const turn of SHELTER_TURNS) {
      const rotation = withinHalfTurn(atan2(from.y - spot.y, from.x - spot.x) + turn);
      const group = placer.withCompanions(objectOf(0, name, entry, { ...pose, rotation }), entry, legs);
      if (group) return { group, trail };
    }
    return undefined;
  }

  #dockSite(
    kind: Kind,
    spot: Point,
    strictness: number,
    isAlone: (point: Point) => boolean,
  ): Site | undefined {
    const placer = this.#placer;
    const dock = this.#dockFrom(kind, spot);
    if (!dock || !isAlone(dock)) return undefined;
    const deck = Footprint.of(dock);
    const foot = deck.pointAt(-deck.halfLength, 0);
    if (!placer.plot.isFree(deck, kind.entry.clearance) || !placer.land.suits(kind.entry, foot.x, foot.y))
      return undefined;
    // It had best be on a coast, rather than on a rock or in a pond.
    const depth = 3 * deck.halfLength;
    const [behind, ahead] = [-depth, depth].map((along) => {
      const { x, y } = deck.pointAt(along, 0);
      return placer.land.valueAt(placer.land.shore, x, y);
    });
    if (strictness > 0 && Math.min(behind, -ahead) < (strictness * depth) / 2) return undefined;
    const landing = new Footprint(deck, WALKER_RADIUS);
    const planks = [landing, ...legsOf([foot, deck.pointAt(deck.halfLength, 0)])];
    // Boats are tried before the search too, since a lack of room for them is the usual fault.
    if (!placer.withCompanions(dock, kind.entry, planks) || !this.#maySearch(foot)) return undefined;
    const trail = this.#trailAlong(deck);
    const group = trail && placer.withCompanions(dock, kind.entry, [landing, ...legsOf(trail)]);
    return group && { group, trail };
  }

  /** To the foot of a dock, and out along it. */
  #trailAlong(deck: Footprint): Point[] | undefined {
    const reach = deck.halfLength + deck.radius;
    const trail = this.#trails.find(deck.pointAt(-reach, 0));
    return trail && [...trail, deck.pointAt(0.9 * reach, 0)];
  }

  /** A dock at the shore nearest to a spot, square to it, with its foot on land and open water past its tip. */
  #dockFrom({ name, entry }: Kind, spot: Point): LevelObject | undefined {
    const { land } = this.#placer;
    let [point, inland] = [spot, land.inlandAt(spot)];
    for (let round = 0; round < 3 && inland; round++) {
      const gap = land.valueAt(land.shore, point.x, point.y);
      point = { x: point.x - gap * inland.x, y: point.y - gap * inland.y };
      inland = land.inlandAt(point);
    }
    if (!inland) return undefined;
    const pose = { ...point, rotation: atan2(-inland.y, -inland.x), scale: this.#placer.scaleFor(entry) };
    const { halfLength, halfWidth, radius } = footprintOf(entry, pose);
    const [usual, width] = [2 * (halfLength + radius), 2 * (halfWidth + radius)];
    const axis = new Footprint(point, 0, 1, 0, pose.rotation);
    const piece = (from: number, to: number): Footprint =>
      new Footprint(axis.pointAt((from + to) / 2, 0), 0, to - from, width, pose.rotation);
    const step = Math.max(spacingOf(this.#terrain, this.#terrain.heights), 1) / 2;
    const steps = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => count * step);
    const dry = steps.find((back) => land.bears('land', piece(-back - ON_LAND * usual, -back)));
    const wet = steps.find((out) => land.bears('water', piece(out, out + usual)));
    if (dry === undefined || wet === undefined) return undefined;
    // Where samples are far apart the waterline is vague, and the dock grows to span it.
    const foot = -dry - ON_LAND * usual;
    const length = Math.max(usual, wet + usual / 2 - foot);
    if (!land.bears('water', piece(foot + 0.9 * length, foot + length))) return undefined;
    const footprint = { length: length / pose.scale, width: width / pose.scale };
    return objectOf(0, name, { ...entry, footprint }, { ...pose, ...axis.pointAt(foot + length / 2, 0) });
  }

  #maySearch(goal: Point): boolean {
    return this.#trails.canReach(goal) && this.#searchesLeft-- > 0;
  }
}
