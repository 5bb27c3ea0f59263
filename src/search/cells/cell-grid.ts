import type { Hop } from '../../core/cells/cells.js';
import { fileLink } from '../../core/cells/links.js';
import type { Obstacle } from '../../core/cells/obstacles.js';
import type { CellPath, CellPathOptions } from '../../core/cells/options.js';
import { bandsOf, type Span } from '../../core/cells/spans.js';
import type { Bounds } from '../../core/change-log.js';
import { checkCell } from '../../core/checks.js';
import { PolkuError, unknownId } from '../../core/errors.js';
import { checkLinkOptions, type LinkOptions } from '../../core/link.js';
import type { Cell, Point } from '../../core/point.js';
import { checkShape, type Shape } from '../../core/shape.js';
import type { RayHit } from '../../core/sight.js';
import { NO_OPTIONS, type NavSpace, type Path, type PathOptions, type Search } from '../../core/space.js';
import { checkSurface, surfaceOfObstacle, type Surface } from '../../core/surface.js';
import type { Walls } from '../../core/walls.js';
import type { Board } from './board.js';
import { GridWalls } from './grid-walls.js';
import { ANY_NODE, nearestSpots } from './queries/nearest.js';
import { cellTraveller, pointTraveller, query } from './queries/requests.js';

/**
 * What a `Grid` and a `HexGrid` have in common. Methods with `Cell` in their name work in whole cells, and all
 * others in world units. Call it, but do not extend it.
 */
export abstract class CellGrid implements NavSpace {
  /** In cells, so x runs from 0 to one less. It cannot change. */
  readonly width: number;
  /** In cells, so y runs from 0 to one less. It cannot change. */
  readonly height: number;
  /** In world units: the side of a square, or the longest step between the centres of neighbouring hexagons. */
  readonly cellSize: number;
  /** The top left corner of the box round the whole grid, in world units. */
  readonly origin: Readonly<Point>;
  /** @internal */
  abstract readonly board: Board;

  /** @internal */
  constructor({ cells, frame }: Board) {
    this.width = cells.width;
    this.height = cells.height;
    this.cellSize = frame.cellSize;
    this.origin = frame.origin;
  }

  get revision(): number {
    return this.board.changes.revision;
  }

  /** The cell that holds a point. It may be off the map. */
  abstract cellAt(point: Point): Cell;

  /** The middle of a cell, in world units. */
  abstract cellCenter(cell: Cell): Point;

  /** The surface that searches see, obstacles included. All that is off the map is wall. */
  getCell(cell: Cell): Surface {
    checkCell('cell', cell);
    const { cells } = this.board;
    const isInside = cells.contains(cell.x, cell.y);
    return cells.decode(
      isInside ? cells.read(cell.y * this.width + cell.x) : cells.encode({ walkable: false }),
    );
  }

  /** Replaces the ground itself, under any obstacles. Whatever the surface leaves out takes its default. */
  setCell(cell: Cell, surface: Surface): void {
    checkInside(this, 'cell', cell);
    checkSurface('surface', surface);
    const { obstacles, changes } = this.board;
    obstacles.setGround(cell.x | 0, cell.y | 0, obstacles.encode(surface));
    changes.record([boundsAt(cell.x, cell.y)]);
  }

  /**
   * Lays a surface over every cell that a shape overlaps, and returns the obstacle's id. It is a wall unless
   * the surface says `walkable` or gives it something else to do, such as a cost. It never opens a wall.
   */
  addObstacle(shape: Shape, surface: Surface = NO_OPTIONS): number {
    checkShape('shape', shape);
    checkSurface('surface', surface);
    const { obstacles } = this.board;
    const ground = obstacles.encode(surfaceOfObstacle(surface));
    const obstacle = { id: ++this.board.lastId, ground, spans: [] };
    obstacles.byId.set(obstacle.id, obstacle);
    place(this.board, obstacle, this.board.rasterize(shape));
    return obstacle.id;
  }

  /** Gives an obstacle a new shape or place. */
  moveObstacle(id: number, shape: Shape): void {
    checkShape('shape', shape);
    place(this.board, lookUp(this.board.obstacles.byId, 'obstacle', id), this.board.rasterize(shape));
  }

  /** Takes an obstacle away, which restores what was under it. */
  removeObstacle(id: number): void {
    place(this.board, lookUp(this.board.obstacles.byId, 'obstacle', id), []);
    this.board.obstacles.byId.delete(id);
  }

  /** Joins any two cells, as a teleporter or stairs would, and returns the link's id. */
  addCellLink(from: Cell, to: Cell, options: LinkOptions = NO_OPTIONS): number {
    checkInside(this, 'from', from);
    checkInside(this, 'to', to);
    checkLinkOptions(options);
    const { cost = 0, oneWay = false } = options;
    const id = ++this.board.lastId;
    const hops = [hopBetween(id, from, to, cost), hopBetween(id, to, from, oneWay ? Infinity : cost)];
    this.board.hopsByLink.set(id, hops);
    relink(this.board, hops, true);
    return id;
  }

  /** Takes away both directions of a link. An id that it does not have throws 'unknown-id'. */
  removeLink(id: number): void {
    relink(this.board, lookUp(this.board.hopsByLink, 'link', id), false);
    this.board.hopsByLink.delete(id);
  }

  /** The best route from cell to cell, pulled into straight runs at any angle. */
  findPath(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Path {
    return query(pointTraveller(this.board, options), from, to).runAndRetire();
  }

  /** The cheapest route from cell to cell. A step costs its length times the factors of the cell it enters. */
  findCellPath(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): CellPath {
    return query(cellTraveller(this.board, options), from, to).runAndRetire();
  }

  startSearch(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Search {
    return query(pointTraveller(this.board, options, true), from, to);
  }

  /** The same search as `findCellPath`, to be run a slice at a time. */
  startCellSearch(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): Search<CellPath> {
    return query(cellTraveller(this.board, options, true), from, to);
  }

  isReachable(from: Point, to: Point, options: PathOptions = NO_OPTIONS): boolean {
    return query(pointTraveller(this.board, options), from, to).canArrive();
  }

  nearest(point: Point, options: PathOptions = NO_OPTIONS): Point | undefined {
    const traveller = pointTraveller(this.board, options);
    const place = traveller.toPlace('point', point);
    traveller.refresh();
    if (traveller.nodeAt(place) >= 0) return place.given;
    const spot = nearestSpots(traveller, place, (options.snap ?? Infinity) / this.cellSize, ANY_NODE).at(0);
    return spot && this.board.frame.toWorld(spot.place.x, spot.place.y);
  }

  /** Whether nothing opaque lies between two points. To touch it on the way, even at a corner, blocks. */
  abstract hasLineOfSight(from: Point, to: Point): boolean;

  /** The first opaque thing on the way from one point to another, if there is any. */
  abstract raycast(from: Point, to: Point): RayHit | undefined;

  /** @internal */
  abstract changesSince(revision: number): Bounds[] | undefined;

  /** @internal */
  wallsFor(options: PathOptions): Walls {
    return new GridWalls(pointTraveller(this.board, options, true));
  }
}

function checkInside({ width, height, board }: CellGrid, name: string, cell: Cell): void {
  checkCell(name, cell);
  if (board.cells.contains(cell.x, cell.y)) return;
  const range = `x must be 0 to ${width - 1}, and y 0 to ${height - 1}`;
  throw new PolkuError('out-of-bounds', `${name} (${cell.x}, ${cell.y}) is off the grid: ${range}.`);
}

function lookUp<Item>(itemsById: ReadonlyMap<number, Item>, kind: string, id: number): Item {
  const item = itemsById.get(id);
  if (item) return item;
  throw unknownId('grid', kind, id);
}

function place({ obstacles, changes }: Board, obstacle: Obstacle, spans: readonly Span[]): void {
  changes.record([obstacle.spans, spans].flatMap(bandsOf));
  obstacles.place(obstacle, spans);
}

function hopBetween(id: number, from: Cell, to: Cell, cost: number): Hop {
  return { id, fromX: from.x | 0, fromY: from.y | 0, toX: to.x | 0, toY: to.y | 0, cost };
}

function relink({ cells, changes }: Board, hops: readonly Hop[], isPresent: boolean): void {
  fileLink(cells, hops, isPresent);
  changes.record(hops.map((hop) => boundsAt(hop.fromX, hop.fromY)));
}

function boundsAt(x: number, y: number): Bounds {
  return { left: x | 0, top: y | 0, right: x | 0, bottom: y | 0 };
}
