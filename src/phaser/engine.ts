// What Polku uses of Phaser's objects. Phaser's own types need the DOM's, which a server or a worker lacks.
import type { Point } from '../core/point.js';

export interface Emitter {
  on(event: string, listener: (...values: never[]) => void): unknown;
  off(event: string, listener: (...values: never[]) => void): unknown;
}

export interface PhaserCamera {
  readonly width: number;
  readonly height: number;
  readonly scrollX: number;
  readonly scrollY: number;
  readonly zoomX: number;
  readonly zoomY: number;
  readonly originX: number;
  readonly originY: number;
}

export interface PhaserScene {
  readonly sys: { readonly events: Emitter };
  readonly time: { readonly timeScale: number; readonly paused: boolean };
  readonly cameras: { readonly main: PhaserCamera; readonly cameras: readonly PhaserCamera[] };
  /** Only a scene with Arcade physics has it. */
  readonly physics?: object;
}

export interface PhaserTile {
  readonly index: number;
  readonly width: number;
  readonly height: number;
  readonly collides: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly rotation: number;
  readonly properties: unknown;
}

export interface PhaserTileset {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tileProperties: object;
  readonly tileData: object;
  containsTileIndex(index: number): boolean;
  getTileProperties(index: number): object | null | undefined;
  getTileCollisionGroup(index: number): object | null;
}

export interface PhaserLayerData<Tile extends PhaserTile = PhaserTile> extends Readonly<Point> {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly baseTileWidth: number;
  readonly baseTileHeight: number;
  readonly orientation: number;
  readonly hexSideLength: number;
  readonly staggerAxis: string;
  readonly staggerIndex: string;
  readonly data: readonly (readonly (Tile | null)[])[];
  readonly tilemapLayer?: PhaserLayer<Tile> | null;
}

export interface PhaserLayer<Tile extends PhaserTile = PhaserTile> extends Readonly<Point> {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  /** Both are gone once it has been destroyed. */
  readonly layer?: PhaserLayerData<Tile>;
  readonly tilemap?: PhaserTilemap<Tile>;
}

export interface PhaserTilemap<Tile extends PhaserTile = PhaserTile> {
  readonly scene: PhaserScene;
  readonly layers: readonly PhaserLayerData<Tile>[];
  readonly tilesets: readonly PhaserTileset[];
}

export interface PhaserSprite extends Point, Emitter {
  /** It is gone once the sprite has been destroyed. */
  readonly scene?: PhaserScene;
  readonly active: boolean;
  /** A Graphics object has no size. */
  readonly displayWidth?: number;
  readonly displayHeight?: number;
  rotation: number;
  readonly body?: unknown;
  readonly parentContainer?: {
    getWorldTransformMatrix(): {
      readonly a: number;
      readonly b: number;
      transformPoint(x: number, y: number): Partial<Point>;
      applyInverse(x: number, y: number): Point;
    };
  } | null;
}

export interface ArcadeWorld extends Emitter {
  readonly fixedStep: boolean;
  readonly isPaused: boolean;
}

export interface ArcadeBody {
  readonly world?: ArcadeWorld;
  readonly enable: boolean;
  readonly moves: boolean;
  allowDrag: boolean;
  readonly width: number;
  readonly height: number;
  /** Of its top left corner: now, before the last step, and before this frame's steps. */
  readonly position: Point;
  readonly prev: Point;
  readonly prevFrame: Point;
  readonly velocity: Point;
  updateFromGameObject(): void;
}

/** Adds listeners, and returns a function that removes them. */
export function listen(
  emitter: Emitter,
  listeners: Record<string, (...values: never[]) => void>,
): () => void {
  const entries = Object.entries(listeners);
  for (const [event, listener] of entries) emitter.on(event, listener);
  return () => {
    for (const [event, listener] of entries) emitter.off(event, listener);
  };
}

/** A scene keeps its listeners through a restart, and one that is removed is destroyed with no shutdown. */
export function listenUntilEnd(
  scene: PhaserScene,
  listeners: Record<string, (...values: never[]) => void>,
  onEnd: () => void,
): () => void {
  const end = (): void => {
    stop();
    onEnd();
  };
  const stop = listen(scene.sys.events, { ...listeners, shutdown: end, destroy: end });
  return stop;
}
