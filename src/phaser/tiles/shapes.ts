import type { Point } from '../../core/point.js';
import type { PhaserTile, PhaserTileset } from '../engine.js';
import { cornersOfBox } from './lattice.js';

/** A polygon or a thin wall, measured from the top left of a tile's box. */
export interface Figure {
  readonly kind: 'polygon' | 'line';
  readonly points: readonly Point[];
}

/** A Tiled object, as Phaser keeps it. It turns about its position, in degrees. */
interface Collider extends Point {
  readonly width?: number;
  readonly height?: number;
  readonly rotation?: number;
  readonly ellipse?: boolean;
  readonly polygon?: Point[];
  readonly polyline?: Point[];
}

const ELLIPSE_SIDES = 24;

/** A tile's collision shapes, flipped and turned as its picture is. */
export function figuresOf(tile: PhaserTile, tileset: PhaserTileset): Figure[] {
  const group: { objects?: Collider[] } | null = tileset.getTileCollisionGroup(tile.index);
  const middle = { x: tileset.tileWidth / 2, y: tileset.tileHeight / 2 };
  return (group?.objects ?? []).flatMap((collider) => {
    const kind = collider.polyline ? 'line' : 'polygon';
    const points = pointsOf(collider).map((point) => {
      const { x, y } = turned(point, ((collider.rotation ?? 0) * Math.PI) / 180, collider);
      const flipped = {
        x: (x - middle.x) * (tile.flipX ? -1 : 1),
        y: (y - middle.y) * (tile.flipY ? -1 : 1),
      };
      return turned(flipped, tile.rotation, middle);
    });
    return points.length < (kind === 'line' ? 2 : 3) ? [] : { kind, points };
  });
}

function pointsOf({ polygon, polyline, ellipse, width = 0, height = 0 }: Collider): Point[] {
  const given = polygon ?? polyline;
  if (given) return given;
  if (width === 0 && height === 0) return [];
  if (!ellipse) return cornersOfBox(width, height);
  // The sides touch the ellipse from outside, and four of them lie along its box.
  const half = Math.PI / ELLIPSE_SIDES;
  return Array.from({ length: ELLIPSE_SIDES }, (_, corner) => ({
    x: (width / 2) * (1 + Math.cos((2 * corner + 1) * half) / Math.cos(half)),
    y: (height / 2) * (1 + Math.sin((2 * corner + 1) * half) / Math.cos(half)),
  }));
}

/** Turns about the origin, and then moves that to a place. Rounding makes quarter turns exact. */
function turned({ x, y }: Point, angle: number, place: Point): Point {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const rounded = (value: number): number => Math.round(value * 2 ** 20) / 2 ** 20;
  return { x: rounded(place.x + x * cosine - y * sine), y: rounded(place.y + x * sine + y * cosine) };
}
