import { describe } from '../core/errors.js';
import { distance, type Point } from '../core/point.js';
import type { Level } from '../level/level.js';
import { WaypointGraph } from '../waypoints/graph.js';
import type { WaypointEdgeOptions } from '../waypoints/types.js';
import { Junctions } from './level/junctions.js';
import { landmarksOf, passageOf, tagsOf, type Landmark, type Passage } from './level/landmarks.js';
import { checkBaking } from './level/survey.js';
import { listOfNames } from '../core/names.js';
import type { BakeRules } from './rules/rules.js';

/** Unless the rules say otherwise, vertices are joined within this share of a cell. */
const JOIN_SHARE = 1 / 16;

interface Stop extends Point {
  readonly id: string;
  readonly tags: Set<string>;
}

/**
 * A graph of a level's objects, in its world units. Points become waypoints. Polylines, lists of points and
 * references become edges.
 */
export function bakeWaypoints(level: Level, rules: BakeRules = {}): WaypointGraph {
  checkBaking(level, rules);
  const landmarks = landmarksOf(level, rules);
  const cellSize = Math.min(level.cellWidth, level.cellHeight);
  const draft = new Draft(landmarks, new Junctions(rules.joinWithin ?? JOIN_SHARE * cellSize, cellSize));
  // Points come first, so that a line which ends on one takes its id.
  for (const landmark of landmarks) if (landmark.points.length === 1) draft.addPoint(landmark);
  for (const landmark of landmarks) if (landmark.points.length > 1) draft.addLine(landmark);
  for (const landmark of landmarks) draft.addLinks(landmark);

  const ids = new Set<unknown>(level.objects.map(({ id }) => id));
  const strays = landmarks.filter(({ references }) => references.some((id) => !ids.has(id)));
  if (strays.length > 0) {
    const names = listOfNames(strays.map(({ object }) => object.name || object.id));
    rules.onWarning?.(`References to objects outside the level make no edges. They are in ${names}.`);
  }
  if (landmarks.length === 0) rules.onWarning?.(noWaypoints(level));
  return draft.toGraph();
}

function noWaypoints({ name, objects }: Level): string {
  const names = objects.flatMap(({ layer, type }) => [layer, type]).filter(Boolean);
  const advice = names.length > 0 ? ` A waypoints rule could name: ${listOfNames(names)}.` : '';
  return `The level${name && ` ${describe(name)}`} has no points, polylines or linked objects, so the graph is empty.${advice}`;
}

class Draft {
  readonly #stopById = new Map<string, Stop>();
  readonly #stopsByObject = new Map<unknown, Stop[]>();
  readonly #edges: [Stop, Stop, WaypointEdgeOptions][] = [];
  readonly #junctions: Junctions<Stop>;
  readonly #countByName = new Map<string, number>();

  constructor(landmarks: readonly Landmark[], junctions: Junctions<Stop>) {
    this.#junctions = junctions;
    for (const { object } of landmarks)
      this.#countByName.set(object.name, (this.#countByName.get(object.name) ?? 0) + 1);
  }

  /** Two points in one place keep their own ids, with an edge between them. */
  addPoint(landmark: Landmark): void {
    const [point] = landmark.points;
    const twin = this.#junctions.near(point);
    const stop = this.#addStop(this.#idOf(landmark), point);
    for (const tag of tagsOf(landmark)) stop.tags.add(tag);
    if (twin) this.#edges.push([twin, stop, {}]);
    this.#stopsByObject.set(landmark.object.id, [stop]);
  }

  addLine(landmark: Landmark): void {
    const { object, points, isClosed } = landmark;
    const stops = this.#stopsAt(this.#idOf(landmark), points);
    for (const tag of [object.name, ...tagsOf(landmark)].filter(Boolean))
      for (const stop of stops) stop.tags.add(tag);
    const passage = passageOf(landmark);
    this.#join(isClosed || passage.isLoop ? [...stops, stops[0]] : stops, passage);
    this.#stopsByObject.set(object.id, stops);
  }

  /** They leave a line at its last point, and come to one at its first. */
  addLinks(landmark: Landmark): void {
    const { object, references, trails } = landmark;
    const from = this.#stopsByObject.get(object.id)?.at(-1);
    if (!from || references.length + trails.length === 0) return;
    const passage = passageOf(landmark);
    for (const id of references)
      this.#join([from, ...(this.#stopsByObject.get(id)?.slice(0, 1) ?? [])], passage);
    const stops = this.#stopsAt(this.#idOf(landmark), trails.flat());
    for (const { length } of trails)
      this.#join([from, ...stops.splice(0, length), ...(passage.isLoop ? [from] : [])], passage);
  }

  toGraph(): WaypointGraph {
    const graph = new WaypointGraph();
    for (const stop of this.#stopById.values()) graph.addWaypoint(stop.id, stop, { tags: [...stop.tags] });
    // A later edge replaces one between the same two, and no way that was drawn may be lost.
    for (const oneWay of [true, false]) {
      for (const [from, to, options] of this.#edges)
        if ((options.oneWay ?? false) === oneWay) graph.connect(from.id, to.id, options);
    }
    return graph;
  }

  #idOf({ object: { name, id } }: Landmark): string {
    if (name === '') return String(id);
    return this.#countByName.get(name) === 1 ? name : `${name}#${id}`;
  }

  #stopsAt(stem: string, points: readonly Point[]): Stop[] {
    return points.map(
      (point, index) => this.#junctions.near(point) ?? this.#addStop(`${stem}.${index}`, point),
    );
  }

  #addStop(wanted: string, { x, y }: Point): Stop {
    let id = wanted;
    while (this.#stopById.has(id)) id += '+';
    const stop = { id, x, y, tags: new Set<string>() };
    this.#stopById.set(id, stop);
    this.#junctions.add(stop);
    return stop;
  }

  /** A `cost` is for the whole way, and is shared out by length. */
  #join(stops: readonly Stop[], { oneWay, cost, costFactor, area }: Passage): void {
    const legs = stops.slice(1).flatMap((to, index) => (to === stops[index] ? [] : [[stops[index], to]]));
    const total = legs.reduce((sum, [from, to]) => sum + distance(from, to), 0);
    for (const [from, to] of legs) {
      const length = distance(from, to);
      const share = total > 0 ? length / total : 1 / legs.length;
      const byLength = costFactor === undefined ? undefined : costFactor * length;
      this.#edges.push([from, to, { oneWay, area, cost: cost === undefined ? byLength : cost * share }]);
    }
  }
}
