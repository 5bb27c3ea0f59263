import { signal, type Signal } from '@preact/signals';
import type { LevelObject, Point } from 'polku';
import type { DrawingLayer } from 'polku/debug';
import type { Project } from '../project/project.js';
import type { Pointer, Tool } from '../viewport/frame.js';
import { CLICK_PIXELS } from '../viewport/gestures.js';
import { distance, tidied } from './geometry.js';
import { latticeOf } from './lattice.js';

export type Selection =
  | { kind: 'object'; id: LevelObject['id'] }
  | { kind: 'waypoint'; id: string }
  | { kind: 'edge'; from: string; to: string };

/** What a tool shows over the map, and perhaps why it would do nothing there. */
export interface Preview {
  drawing: DrawingLayer[];
  refusal?: string;
}

export interface EditTool extends Tool {
  /** What it shows under the pointer between drags. */
  preview?(pointer?: Pointer): Preview | undefined;
  /** For one that takes several clicks, and is in the middle of them. */
  pending?(): { finish: () => void; cancel: () => void; takeBack?: () => void } | undefined;
}

const REACH_PIXELS = { mouse: 8, touch: 18, keyboard: 8 };

export const selection = signal<Selection>();
export const hovering = signal<Pointer>();
/** Where the pointer last was, which outlasts a finger. */
export const lastPlace = signal<Point>();
/** Takes the place of the tool's own preview during a drag. */
export const dragPreview = signal<Preview>();
/** That of the preview on screen. */
export const refusal = signal<string>();
export const isSnapping = signal(true);
export const isIn3d = signal(false);

/** A terrain's picture shows its water and trees already, and the overlay would only hide them. */
const overlays = { level: signal(true), terrain: signal(false) };

/** Whether the baked space is shown over the level. */
export function overlayOf({ terrain }: Project): Signal<boolean> {
  return terrain ? overlays.terrain : overlays.level;
}

/** How near a pointer must be to take hold of something, in world units. */
export function reachOf({ level }: Project, { device, pixel }: Pointer): number {
  const reach = REACH_PIXELS[device] * pixel;
  // The crosshair moves a cell at a time, so it may never come nearer than this.
  return device === 'keyboard' ? Math.max(reach, latticeOf(level).cellSize * Math.SQRT1_2) : reach;
}

export function isClick(press: Pointer, release: Pointer): boolean {
  return distance(press.world, release.world) < CLICK_PIXELS[press.device] * press.pixel;
}

export function snaps({ altKey }: Pointer): boolean {
  return isSnapping.value !== altKey;
}

/** Where a pointer puts something. */
export function placeOf({ level }: Project, pointer: Pointer, snapTo: 'corner' | 'half' | 'centre'): Point {
  const lattice = latticeOf(level);
  if (!snaps(pointer)) return tidied(pointer.world, lattice.cellSize);
  if (snapTo === 'centre') return lattice.centreAt(pointer.world);
  return snapTo === 'corner' ? lattice.nearestCorner(pointer.world) : lattice.nearestHalf(pointer.world);
}

export function isOnMap({ level }: Project, point: Point): boolean {
  const lattice = latticeOf(level);
  const { x, y } = lattice.cellAt(point);
  return lattice.has(x, y);
}
