import type { Bounds } from '../../core/change-log.js';
import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Box } from '../../core/box.js';
import type { PhaserLayerData } from '../engine.js';

/** By Phaser's numbers for them. */
const KINDS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const;

export interface Placement extends Readonly<Point> {
  readonly scaleX: number;
  readonly scaleY: number;
}

/**
 * Where Phaser draws the tiles of a layer. Places are in the layer's own pixels until `toWorld`, where they are
 * exact, so that neighbours agree on their shared corners to the last bit.
 */
export class Lattice {
  readonly kind: (typeof KINDS)[number];
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** A staggered map's diamonds are hexagons with sides of no length. */
  readonly side: number;
  /** Whether columns are staggered instead of rows. */
  readonly isFlat: boolean;
  /** Phaser moves the odd lines back in such a map, instead of the even ones on. */
  readonly isEven: boolean;
  readonly placement: Placement;
  /** The corners of a tile, clockwise, from the top left of its box. */
  readonly outline: readonly Point[];

  constructor(layer: PhaserLayerData, { x, y, scaleX, scaleY }: Placement) {
    this.kind = KINDS[layer.orientation];
    this.width = layer.width;
    this.height = layer.height;
    this.tileWidth = layer.baseTileWidth;
    this.tileHeight = layer.baseTileHeight;
    const isHexagonal = this.kind === 'hexagonal';
    this.side = isHexagonal ? layer.hexSideLength : 0;
    this.isFlat = isHexagonal && layer.staggerAxis === 'x';
    this.isEven = isHexagonal && layer.staggerIndex !== 'odd';
    this.placement = { x, y, scaleX, scaleY };
    this.outline = this.#outlineOfTile();
  }

  /** The top left of a tile's box. */
  cornerOf(x: number, y: number): Point {
    const { kind, tileWidth, tileHeight, side } = this;
    if (kind === 'orthogonal') return { x: x * tileWidth, y: y * tileHeight };
    if (kind === 'isometric') return { x: ((x - y) * tileWidth) / 2, y: ((x + y) * tileHeight) / 2 };
    const shift = this.isEven ? -0.5 : 0.5;
    return this.isFlat
      ? { x: (x * (tileWidth + side)) / 2, y: (y + (x & 1) * shift) * tileHeight }
      : { x: (x + (y & 1) * shift) * tileWidth, y: (y * (tileHeight + side)) / 2 };
  }

  /** Points that are measured from the top left of a tile's box, in the layer's pixels. */
  onTile(points: readonly Point[], x: number, y: number): Point[] {
    const corner = this.cornerOf(x, y);
    return points.map((point) => ({ x: corner.x + point.x, y: corner.y + point.y }));
  }

  toWorld(points: readonly Point[]): Point[] {
    const { x, y, scaleX, scaleY } = this.placement;
    return points.map((point) => ({ x: x + point.x * scaleX, y: y + point.y * scaleY }));
  }

  /** Clockwise polygons that together cover all its tiles. */
  floor(): Point[][] {
    const { kind, width, height, tileWidth, tileHeight } = this;
    if (kind === 'orthogonal') return [cornersOfBox(width * tileWidth, height * tileHeight)];
    if (kind === 'isometric') {
      const tips = cornersOfBox(width, height).map(({ x, y }) => this.cornerOf(x, y));
      return [tips.map(({ x, y }) => ({ x: x + tileWidth / 2, y }))];
    }
    return Array.from({ length: width * height }, (_, tile) =>
      this.onTile(this.outline, tile % width, Math.floor(tile / width)),
    );
  }

  /** Columns and rows that hold every tile in a box of the world. */
  tilesUnder(box: Box): Bounds {
    const { kind, tileWidth, tileHeight, side, isFlat, placement } = this;
    const places = cornersOfBox(box.width, box.height).map((corner) => {
      const x = (box.x + corner.x - placement.x) / placement.scaleX / tileWidth;
      const y = (box.y + corner.y - placement.y) / placement.scaleY / tileHeight;
      if (kind === 'orthogonal') return { x, y };
      if (kind === 'isometric') return { x: y + x - 0.5, y: y - x + 0.5 };
      return isFlat
        ? { x: (2 * x) / (1 + side / tileWidth), y }
        : { x, y: (2 * y) / (1 + side / tileHeight) };
    });
    const [xs, ys] = [places.map(({ x }) => Math.floor(x)), places.map(({ y }) => Math.floor(y))];
    return {
      left: clamp(Math.min(...xs) - 1, 0, this.width),
      top: clamp(Math.min(...ys) - 1, 0, this.height),
      right: clamp(Math.max(...xs) + 1, -1, this.width - 1),
      bottom: clamp(Math.max(...ys) + 1, -1, this.height - 1),
    };
  }

  #outlineOfTile(): Point[] {
    const { kind, tileWidth, tileHeight, side, isFlat } = this;
    if (kind === 'orthogonal') return cornersOfBox(tileWidth, tileHeight);
    const [across, along] = isFlat ? [tileHeight, tileWidth] : [tileWidth, tileHeight];
    const shoulders = [...new Set([(along - side) / 2, (along + side) / 2])];
    const pointy = [
      { x: across / 2, y: 0 },
      ...shoulders.map((y) => ({ x: across, y })),
      { x: across / 2, y: along },
      ...shoulders.reverse().map((y) => ({ x: 0, y })),
    ];
    return isFlat ? pointy.map(({ x, y }) => ({ x: y, y: x })).reverse() : pointy;
  }
}

/** Clockwise from the origin. */
export function cornersOfBox(width: number, height: number): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}
