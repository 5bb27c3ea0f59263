import { checkCount, checkEach, checkFlag, checkObject } from '../core/checks.js';
import { copyData } from '../core/data.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import { between, copyPoint, type Point } from '../core/point.js';
import { checkShape, outlineOf, type Shape } from '../core/shape.js';
import type { NavSpace } from '../core/space.js';
import type { Surface } from '../core/surface.js';
import type { Setting } from './setting.js';

/** The settings of a door. */
export interface DoorOptions {
  /** What it blocks while it is shut. */
  shape: Shape;
  /** Default false. */
  isOpen?: boolean;
  /** Whether it stops sight and sound while it is shut. Default true; false makes a grille. */
  opaque?: boolean;
  /** The game's own. The door gets a copy. Default `{}`. */
  data?: Record<string, unknown>;
}

/** A door in a snapshot. While it is shut, it is one obstacle in each space, which the space itself saves. */
export interface SavedDoor {
  readonly shape: Shape;
  readonly opaque: boolean;
  readonly data: Record<string, unknown>;
  readonly obstacleIds: readonly number[];
}

interface Walled extends NavSpace {
  addObstacle(shape: Shape, surface: Surface): number;
  removeObstacle(id: number): void;
}

/** A wall that the game opens and shuts, and that snapshots keep. Make one with `world.addDoor`. */
export class Door {
  /** Its key in `world.doors`. It is the same after a restore. */
  readonly id: number;
  /** What it blocks while it is shut. */
  readonly shape: Readonly<Shape>;
  /** The middle of its shape. */
  readonly position: Readonly<Point>;
  /** The game's own. It is saved too, so keep it plain. */
  data: Record<string, unknown>;
  /** Whether it stops sight and sound while it is shut. */
  readonly opaque: boolean;
  #spaces: readonly Walled[];
  #obstacleIds: readonly number[] = [];

  /** @internal */
  constructor(id: number, setting: Setting, options: Partial<DoorOptions>) {
    checkObject('options', options);
    const { isOpen = false, opaque = true, data = {} } = options;
    const shape = options.shape as Shape;
    checkShape('shape', shape);
    checkFlag('opaque', opaque);
    if (!('addObstacle' in setting.space))
      throw invalidArgument(
        "A door's space",
        setting.space,
        'a grid or a navmesh; on a graph, use setEdgeOpen',
      );
    this.id = id;
    this.shape = copyShape(shape);
    this.position = middleOf(shape);
    this.data = copyData(data);
    this.opaque = opaque;
    this.#spaces = [...new Set([setting.space, setting.scenery])] as Walled[];
    this.isOpen = isOpen;
  }

  /** @internal */
  static restore(id: number, setting: Setting, saved: SavedDoor): Door {
    const { shape, opaque, data, obstacleIds } = saved;
    const door = new Door(id, setting, { shape, opaque, isOpen: true });
    checkEach('obstacleIds', obstacleIds, checkCount);
    if (![0, door.#spaces.length].includes(obstacleIds.length))
      throw invalidArgument('obstacleIds', obstacleIds, 'none, or one for each space');
    door.data = data;
    door.#obstacleIds = obstacleIds;
    return door;
  }

  /** Set it to open or shut the door. A guard in the way steps aside, and so does a target at its next `walk`. */
  get isOpen(): boolean {
    return this.#obstacleIds.length === 0;
  }

  set isOpen(isOpen: boolean) {
    if (typeof isOpen !== 'boolean') throw invalidArgument('isOpen', isOpen, 'true or false');
    if (isOpen === this.isOpen) return;
    if (this.#spaces.length === 0)
      throw new PolkuError('invalid-state', `Door ${this.id} has been removed. Add a new one.`);
    if (isOpen) this.#open();
    else this.#shut();
  }

  /** @internal */
  remove(): void {
    this.isOpen = true;
    this.#spaces = [];
  }

  /** @internal */
  save(): SavedDoor {
    return { shape: this.shape, opaque: this.opaque, data: this.data, obstacleIds: this.#obstacleIds };
  }

  #open(): void {
    this.#obstacleIds.forEach((id, index) => clear(this.#spaces[index], id));
    this.#obstacleIds = [];
  }

  #shut(): void {
    const surface = { walkable: false, opaque: this.opaque };
    try {
      for (const space of this.#spaces)
        this.#obstacleIds = [...this.#obstacleIds, space.addObstacle(this.shape, surface)];
    } catch (error) {
      // The second space may refuse a shape that the first took.
      this.#open();
      throw error;
    }
  }
}

/** The game may have removed the obstacle itself, as by clearing all of a space's. */
function clear(space: Walled, id: number): void {
  try {
    space.removeObstacle(id);
  } catch (error) {
    if (!(error instanceof PolkuError && error.code === 'unknown-id')) throw error;
  }
}

function copyShape(shape: Shape): Shape {
  if (shape.kind === 'polygon') return { kind: 'polygon', points: shape.points.map(copyPoint) };
  if (shape.kind === 'line')
    return { kind: 'line', points: shape.points.map(copyPoint), radius: shape.radius ?? 0 };
  const { x, y } = shape;
  if (shape.kind === 'circle') return { kind: 'circle', x, y, radius: shape.radius };
  return { kind: 'box', x, y, width: shape.width, height: shape.height, rotation: shape.rotation ?? 0 };
}

function middleOf(shape: Shape): Point {
  const { points } = outlineOf(shape);
  const corner = (pick: typeof Math.min): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return between(corner(Math.min), corner(Math.max), 0.5);
}
