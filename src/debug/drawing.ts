import type { Box } from '../core/box.js';
import type { Point } from '../core/point.js';

/**
 * Marks of one kind and one colour. Places are in world units. `width` and `size` are in pixels, so that lines
 * and text stay readable at any zoom.
 */
export type DrawingLayer = {
  /** What it shows, such as 'wall' or 'path'. Several layers may share a name. */
  name: string;
  /** Any CSS colour. The `draw` functions give '#rrggbb', unless they are passed another. */
  color: string;
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** It is hidden while a world unit takes fewer pixels than this. Default 0. */
  minScale?: number;
} & (
  | { kind: 'boxes'; items: Box[] }
  | { kind: 'polygons'; items: Point[][] }
  | { kind: 'lines'; items: Point[][]; width: number; dashed?: boolean }
  /** Discs, each with a radius of at least `size` pixels. */
  | { kind: 'circles'; items: (Point & { radius?: number })[]; size: number }
  /** Arrowheads that reach `size` pixels from their middles, with headings in radians clockwise from east. */
  | { kind: 'arrows'; items: (Point & { heading: number })[]; size: number }
  /** Text centred `rise` pixels above each place. One that would cover an earlier one is left out. */
  | { kind: 'labels'; items: (Point & { text: string })[]; size: number; rise?: number }
);

/** Layers from the bottom up, as plain data that the caller owns. Join drawings as any lists: `[...a, ...b]`. */
export type Drawing = DrawingLayer[];

export type LayerOf<Kind extends DrawingLayer['kind']> = Extract<DrawingLayer, { kind: Kind }>;

export function withoutEmpty(layers: Drawing): Drawing {
  return layers.filter(({ items }) => items.length > 0);
}
