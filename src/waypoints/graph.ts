import type { Bounds } from '../core/change-log.js';
import { checkObject, checkPoint } from '../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../core/errors.js';
import { copyPoint, type Point } from '../core/point.js';
import {
  checkPathOptions,
  copyPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
  type Search,
} from '../core/space.js';
import type { TracedSearch } from '../core/trace.js';
import { checkEdgeOptions, checkName, checkPosition, checkRouteOptions, checkTags } from './checks.js';
import { Atlas } from './map/atlas.js';
import { endsAtNodes, endsAtPoints } from './search/ends.js';
import { Ground } from './search/ground.js';
import { joinAt, withinWorld } from './search/places.js';
import { Query } from './search/query.js';
import { traced } from './search/trace.js';
import type {
  Route,
  RouteOptions,
  Waypoint,
  WaypointEdge,
  WaypointEdgeOptions,
  WaypointOptions,
} from './types.js';

/** Named points joined by straight edges, which can be edited at any time. Units keep to the edges. */
export class WaypointGraph implements NavSpace {
  /** @internal */
  readonly atlas = new Atlas();

  get revision(): number {
    return this.atlas.changes.revision;
  }

  /** Adds one with no edges. Its id must not be empty, or that of another waypoint. */
  addWaypoint(id: string, point: Point, options: WaypointOptions = NO_OPTIONS): void {
    checkName('id', id);
    checkPosition(point);
    checkObject('options', options);
    if (Array.isArray(options)) throw invalidArgument('options', options, 'an object, such as { tags }');
    const { tags = [] } = options;
    checkTags(tags);
    if (this.atlas.network.nodeById.has(id))
      throw invalidArgument('id', id, 'one that no other waypoint has');
    this.atlas.apply({ kind: 'add', id, point: copyPoint(point), tags: [...tags] });
  }

  /** Its edges follow it, and so do their costs unless they were given one. */
  moveWaypoint(id: string, point: Point): void {
    this.#nodeOf('id', id);
    checkPosition(point);
    this.atlas.apply({ kind: 'move', id, point: copyPoint(point) });
  }

  /** Replaces all of a waypoint's tags. */
  setTags(id: string, tags: readonly string[]): void {
    this.#nodeOf('id', id);
    checkTags(tags);
    this.atlas.apply({ kind: 'tag', id, tags: [...tags] });
  }

  /** Removes its edges too. */
  removeWaypoint(id: string): void {
    this.#nodeOf('id', id);
    this.atlas.apply({ kind: 'remove', id });
  }

  /** Adds an edge, in place of any between the two that shares a direction with it. */
  connect(from: string, to: string, options: WaypointEdgeOptions = NO_OPTIONS): void {
    if (this.#nodeOf('from', from) === this.#nodeOf('to', to))
      throw invalidArgument('to', to, 'another waypoint than from');
    checkEdgeOptions(options);
    const { oneWay, cost, area, isOpen } = options;
    this.atlas.apply({ kind: 'connect', from, to, options: { oneWay, cost, area, isOpen } });
  }

  /** Removes the edges between two waypoints, whichever way they run. */
  disconnect(from: string, to: string): void {
    this.#edgesBetween(from, to);
    this.atlas.apply({ kind: 'disconnect', from, to });
  }

  /** Opens or closes the edges between two waypoints, whichever way they run. It is no edit if they already are. */
  setEdgeOpen(from: string, to: string, isOpen: boolean): void {
    const edges = this.#edgesBetween(from, to);
    if (typeof isOpen !== 'boolean') throw invalidArgument('isOpen', isOpen, 'true or false');
    if (edges.some((edge) => this.atlas.network.isOpen(edge) !== isOpen))
      this.atlas.apply({ kind: 'open', from, to, isOpen });
  }

  /** Undefined if there is none with this id. */
  getWaypoint(id: string): Waypoint | undefined {
    checkName('id', id);
    const node = this.atlas.network.nodeById.get(id);
    return node === undefined ? undefined : this.#waypointAt(node);
  }

  /** All the waypoints, or those with a tag, oldest first. */
  waypoints(tag?: string): Waypoint[] {
    const { network, tags, births } = this.atlas;
    if (tag !== undefined) checkName('tag', tag);
    const nodes =
      tag === undefined
        ? network.nodeById.values()
        : tags.nodesWith(tag).sort((a, b) => births[a] - births[b]);
    return Array.from(nodes, (node) => this.#waypointAt(node));
  }

  /** All the edges, or those at one waypoint, oldest first. */
  edges(id?: string): WaypointEdge[] {
    const { network } = this.atlas;
    const arcs = id === undefined ? undefined : network.fans.arcsFrom(this.#nodeOf('id', id));
    return Array.from(arcs?.map((arc) => arc >> 1) ?? network.edges, (edge) => {
      const { oneWay, cost = network.lengthOf(edge), area, isOpen } = network.optionsOf(edge);
      return { ...network.idsOf(edge), oneWay, cost, area, isOpen };
    });
  }

  /** The cheapest route from one waypoint to another. */
  findRoute(from: string, to: string, options: RouteOptions = NO_OPTIONS): Route {
    const start = this.#nodeOf('from', from);
    const goal = this.#nodeOf('to', to);
    checkRouteOptions(options);
    const query = new Query(this.atlas, (ground) => endsAtNodes(ground, start, goal, options), options);
    const path = query.run();
    return Object.assign(path, { waypoints: query.nodes.map((node) => this.atlas.network.ids[node]) });
  }

  /** The cheapest route between the places on the graph that are nearest to two points, mid-edge or not. */
  findPath(from: Point, to: Point, options: RouteOptions = NO_OPTIONS): Path {
    return this.#query(from, to, copyOptions(options)).run();
  }

  startSearch(from: Point, to: Point, options: RouteOptions = NO_OPTIONS): Search {
    return this.#query(from, to, copyOptions(options));
  }

  isReachable(from: Point, to: Point, options: PathOptions = NO_OPTIONS): boolean {
    const { areaCosts, snap, stopWithin, maxCost = Infinity } = copyOptions(options);
    const algorithm = maxCost === Infinity ? 'greedy' : 'auto';
    return (
      this.#query(from, to, { areaCosts, snap, stopWithin, maxCost, algorithm }).run().status === 'found'
    );
  }

  nearest(point: Point, options: PathOptions = NO_OPTIONS): Point | undefined {
    checkPathOptions(options);
    checkPoint('point', point);
    const ground = new Ground(this.atlas, options.areaCosts);
    return joinAt(ground, withinWorld(point), options.snap ?? Infinity).at(0)?.point;
  }

  /** @internal */
  changesSince(revision: number): Bounds[] | undefined {
    return this.atlas.changes.since(revision);
  }

  /** @internal */
  wallsFor(): undefined {
    return undefined;
  }

  /** @internal */
  startTracedSearch(from: Point, to: Point, options: RouteOptions): TracedSearch {
    return traced(this.#query(from, to, copyOptions(options)));
  }

  #query(from: Point, to: Point, options: RouteOptions): Query {
    checkPoint('from', from);
    checkPoint('to', to);
    const start = withinWorld(from);
    const goal = withinWorld(to);
    return new Query(this.atlas, (ground) => endsAtPoints(ground, start, goal, options), options);
  }

  #waypointAt(node: number): Waypoint {
    const { network, tags } = this.atlas;
    const { x, y } = network.pointOf(node);
    return { id: network.ids[node], x, y, tags: tags.of(node) };
  }

  #nodeOf(name: string, id: string): number {
    const node = this.atlas.network.nodeById.get(id);
    if (node !== undefined) return node;
    if (typeof id !== 'string') throw invalidArgument(name, id, "a waypoint's id, which is a string");
    throw new PolkuError(
      'unknown-id',
      `${name} is ${describe(id)}, but this graph has no waypoint with that id. Add it first with addWaypoint.`,
    );
  }

  #edgesBetween(from: string, to: string): number[] {
    const arcs = this.atlas.network.fans.arcsBetween(this.#nodeOf('from', from), this.#nodeOf('to', to));
    if (arcs.length > 0) return arcs.map((arc) => arc >> 1);
    throw new PolkuError(
      'unknown-id',
      `This graph has no edge between ${describe(from)} and ${describe(to)}. Add it first with connect.`,
    );
  }
}

/** Checks them too. A search may outlive its call, and the caller's objects may move on. */
function copyOptions(options: RouteOptions): RouteOptions {
  checkRouteOptions(options);
  return { ...copyPathOptions(options), heuristic: options.heuristic };
}
