import type { Hop } from '../../core/cells/cells.js';
import type { ChangeLog } from '../../core/change-log.js';
import type { Cell, Point } from '../../core/point.js';
import type { PathAlgorithm } from '../../core/space.js';
import type { SearchMemory } from '../memory.js';
import type { CellWalls } from './cell-walls.js';
import type { Polyline } from './polyline.js';
import type { Goal, Traveller } from './queries/traveller.js';
import type { Regions } from './regions.js';
import type { Route } from './route.js';
import type { Tolls } from './tolls.js';

// What the shared queries need from one shape of cell.

/** The arrival at a node that no step led to: the start, or the far end of a link. */
export const NO_STEP = 8;
/** An arrival by a single step, in no direction that a route keeps. Those below `NO_STEP` are straight runs. */
export const ONE_STEP = 9;

/** What `advance` gives in place of a record. */
export const PAUSED = -1;
export const EXHAUSTED = -2;

/** Two sums of the same costs are within this ratio of each other. */
export const ROUNDING = 1 + 1e-12;
/** Of equally promising nodes, this favours the one nearest the goal. It is far too small to change a cost. */
export const TIE_BREAK = 1 + 1e-11;

/** Where a grid lies in the world. Inside the grid, all geometry is in cells. */
export interface CellFrame {
  readonly cellSize: number;
  readonly origin: Readonly<Point>;
  column(point: Point): number;
  row(point: Point): number;
  toWorld(x: number, y: number): Point;
  /** As `toWorld`. No fraction crosses the call, which could leave garbage for each point of a path. */
  pointOf(line: Polyline, index: number): Point;
}

/** Where one kind of unit can stand. Its nodes have whole coordinates of their own, from 0. */
export interface CellLattice {
  readonly walls: CellWalls;
  readonly width: number;
  readonly height: number;
  /** The box round the map, in cells. */
  readonly extent: { width: number; height: number; contains(x: number, y: number): boolean };
  /** How far, in cells, a point can be from the node that serves it. */
  readonly stray: number;
  readonly flags: Uint16Array;
  readonly regions: Regions;
  /** 0 if all ground that is joined costs the same, with no one-way cells and no links. */
  readonly seamCount: number;
  node(x: number, y: number): number;
  xOf(node: number): number;
  yOf(node: number): number;
  /** The node at a cell's centre. */
  centreOf(x: number, y: number): number;
  /** The other way round, for cell queries. Absent if their nodes have the coordinates of the cells. */
  cellOf?(node: number): Cell;
  placeAt(node: number): Point;
  contains(x: number, y: number): boolean;
  isFree(node: number): boolean;
  hopsFrom(node: number): readonly Hop[];
  /** Whether some step from a node brings a unit well nearer to a place. */
  leadsTo(x: number, y: number, centre: Point): boolean;
  markGoal(node: number, isOn: boolean): void;
  visitRing(ring: Ring): void;
  /** Sets the lengths of a point query's steps, for cells of this size. */
  setTolls(tolls: Tolls, scale: number): void;
  /** Catches up with the grid's edits. */
  sync(changes: ChangeLog): void;
}

/** The nodes that lie between two distances from a centre, in cells, and what to do at each. */
export interface Ring {
  readonly centre: Point;
  readonly inner: number;
  /** A visit may shrink this. */
  readonly outer: number;
  visit(x: number, y: number): void;
  /** Whether the regions' tile at this node can be left out. */
  skipsTile?(x: number, y: number): boolean;
}

/** Tells whether a unit can travel a straight run, and what the run costs. All is in cells. */
export interface CellRuler {
  lattice: CellLattice;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
  radius: number;
  /** The price of the latest run that was walked with tolls. */
  readonly cost: number;
  /** Whether the run is open to the unit. With tolls, an open run is priced as well. */
  isOpen(tolls?: Tolls): boolean;
  /** Follows the centre line, to price it or to check that it may be walked. */
  walk(tolls: Tolls | undefined, checks: boolean): boolean;
  /** Moves the end of the run to a node. */
  endAt(node: number): void;
  /** The node that serves the ruler's end, or -1 if the unit cannot stand there. */
  anchor(): number;
  /** Moves the ruler's end to a node; or, if the unit may stray, as near its old place as a step from there goes. */
  approach(x: number, y: number, mayStray: boolean): void;
  /** Adds the nodes that lead to a turn of a route. */
  addRun(route: Route, turn: number, stretch: Polyline): void;
}

/** A best-first search over a lattice. */
export interface CellFrontier {
  readonly memory: SearchMemory;
  readonly estimate: CellEstimate;
  readonly tolls: Tolls;
  lattice: CellLattice;
  readonly expanded: number;
  readonly costWeight: number;
  readonly estimateWeight: number;
  /** Routes that must cost more than this are dropped, which `wasCut` then tells. */
  limit: number;
  readonly wasCut: boolean;
  /** Starts afresh from a node. Set the tolls before this, and add the goals to the estimate after it. */
  start(lattice: CellLattice, node: number, algorithm: PathAlgorithm, weight: number): void;
  /** Expands nodes until one is a goal, and returns its record; or else PAUSED or EXHAUSTED. */
  advance(budget: number): number;
  /** Follows the parents back from a record, into a route. */
  trace(route: Route, record: number): void;
  /** Walks a route again on a map that has since changed. Returns the first turn that is cut off, or -1. */
  reprice(route: Route): number;
  /**
   * Offers the moves that edits since a revision have opened from nodes that are already closed. A search that
   * takes single steps has then missed no opening, so if it runs out of nodes there is truly no way.
   */
  revisit(traveller: Traveller, revision: number): void;
}

/** What `prepareGrid` gives a grid. */
export interface CellIndex {
  /** Lends an exact search a better estimate, if it can. Tells whether to try `findRoute`. */
  assist(frontier: CellFrontier, traveller: Traveller, goals: readonly Goal[]): boolean;
  /** Fills in the board's route with no search, and tells whether it could. */
  findRoute(frontier: CellFrontier, start: number, goal: number): boolean;
}

/** A lower bound on the cost still to go. Until a goal is added, it is 0. */
export interface CellEstimate {
  /** The result of `measure`. */
  readonly value: number;
  /** Every node within `reach` cells of the centre will do, and so will the goal's own node. */
  addGoal(lattice: CellLattice, goal: Goal): void;
  /** Allows for links. Call it after the goals. */
  addShortcuts(lattice: CellLattice): void;
  measure(x: number, y: number): void;
}
