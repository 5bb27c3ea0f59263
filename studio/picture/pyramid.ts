import type { Box } from 'polku';
import { reportError } from '../shell/notices.js';
import type { Frame } from '../viewport/frame.js';
import { Bell } from './bell.js';
import { grown, intersection, roundedOut, scaled } from './boxes.js';
import { areaOf, type Patch } from './patch.js';
import { mend, TILE_PIXELS, TileStore, type Tile } from './tile-store.js';

/** What a pyramid shows. It is drawn either on the spot or by a worker. */
export type Source = {
  /** On the sheet. Nothing is drawn outside it. */
  readonly bounds: Box;
  /** The scale to draw at, for a view of so many of the canvas's pixels a unit. */
  scaleFor(zoom: number, pixelRatio: number): number;
} & (
  | { draw(patch: Patch): ImageBitmap }
  | {
      order(patch: Patch): Promise<ImageBitmap>;
      /** Stands for all within the bounds until the worker has answered. */
      sketch?(): CanvasImageSource;
    }
);

/** How long a painting may spend on drawing tiles. */
const BUDGET_MS = 9;
/** A canvas that is not on the page, as for an export, has no motion to keep smooth. */
const UNSEEN_BUDGET_MS = 60;
/** Each answer brings a painting, which orders more. So a picture that is no longer shown soon stops. */
const MOST_ORDERS = 2;
/** How far round the view a worker draws ahead, once the view is done. */
const RING_PIXELS = 1.5 * TILE_PIXELS;
/** A finer scale than this takes too many tiles to fill in for a missing one. */
const FINEST_STAND_IN = 4;
/** Lines and smoothing reach this far from what has changed. */
const BLEED_PIXELS = 3;

const unfinishedFrames = new WeakSet<Frame>();

/** The next power of two, so that art has whole pixels. A dense screen can do with a little less. */
export function powerOfTwoFor(zoom: number, pixelRatio: number): number {
  return 2 ** Math.ceil(Math.log2(zoom / Math.min(Math.max(pixelRatio, 1), 1.5)) - 1e-9);
}

/** A picture that is cached in tiles at several scales. Those of other scales fill in for what is not ready. */
export class Pyramid {
  readonly #source: Source;
  readonly #store = new TileStore();
  readonly #changes = new Bell();
  #orders: Tile[] = [];
  #isOrdering = false;
  #hasFailed = false;

  constructor(source: Source) {
    this.#source = source;
  }

  /** `area` is on the sheet. Without it, anything may have changed. */
  invalidate(area?: Box, marginPixels = BLEED_PIXELS): void {
    this.#store.invalidate(area, marginPixels);
    this.#hasFailed = false;
    this.#changes.ring();
  }

  paint(frame: Frame): void {
    this.#changes.listen();
    const source = this.#source;
    const view = intersection(frame.visibleSheet, source.bounds);
    const scale = source.scaleFor(frame.sheetToCanvas.a, frame.pixelRatio);
    const shown = view ? byUrgency(this.#store.take(view, scale), view) : [];
    const wanted = [...(shown.every(({ image }) => image) ? [] : this.#overview(scale)), ...shown];
    if ('draw' in source) {
      const deadline = performance.now() + (frame.context.canvas.isConnected ? BUDGET_MS : UNSEEN_BUDGET_MS);
      for (const tile of wanted) {
        if (!tile.stale || performance.now() > deadline) continue;
        const patch = takeStale(tile);
        mend(tile, patch, source.draw(patch));
      }
      if (shown.some(({ stale }) => stale)) frame.repaint();
    } else if (view && !this.#hasFailed) {
      const stale = [...new Set([...wanted, ...this.#ringRound(view, scale)])].filter(({ stale }) => stale);
      if (stale.length > 0) this.#orders = stale.slice(0, MOST_ORDERS);
      if (!this.#isOrdering) void this.#fillOrders(source);
    }
    this.#show(frame, shown);
    noteProgress(frame, !this.#hasFailed && shown.some(({ stale, isAwaited }) => stale ?? isAwaited));
  }

  /** A few tiles that show everything. */
  #overview(finest: number): Tile[] {
    const { bounds } = this.#source;
    const scale = 2 ** Math.floor(Math.log2(TILE_PIXELS / Math.max(bounds.width, bounds.height)));
    return scale < finest ? this.#store.take(bounds, scale) : [];
  }

  /** What a moving camera will show next, with the tiles that it would reach first in front. */
  #ringRound(view: Box, scale: number): Tile[] {
    const around = intersection(grown(view, RING_PIXELS / scale), this.#source.bounds) as Box;
    const { x, y, width, height } = scaled(view, scale);
    const gapOf = (tile: Tile): number =>
      Math.max(tile.x - x - width, x - tile.x - tile.width, tile.y - y - height, y - tile.y - tile.height);
    return this.#store.take(around, scale).sort((one, other) => gapOf(one) - gapOf(other));
  }

  async #fillOrders(source: { order(patch: Patch): Promise<ImageBitmap> }): Promise<void> {
    this.#isOrdering = true;
    for (let tile; (tile = this.#orders.shift());) {
      if (!tile.stale) continue;
      const patch = takeStale(tile);
      tile.isAwaited = true;
      try {
        mend(tile, patch, await source.order(patch));
      } catch (error) {
        tile.stale = tile;
        this.#hasFailed = true;
        this.#orders = [];
        reportError(error);
      }
      tile.isAwaited = false;
      this.#changes.ring();
    }
    this.#isOrdering = false;
  }

  #show(frame: Frame, tiles: Tile[]): void {
    const { context } = frame;
    const source = this.#source;
    context.save();
    context.resetTransform();
    context.imageSmoothingEnabled = true;
    for (const tile of tiles) {
      const area = intersection(areaOf(tile), roomFor(source.bounds, tile.scale));
      if (!area) continue;
      const drawn = tile.image ? [tile] : this.#standInsFor(area, tile.scale);
      for (const other of drawn ?? []) blit(frame, other.image as ImageBitmap, areaOf(other), area);
      if (!drawn && 'order' in source && source.sketch) blit(frame, source.sketch(), source.bounds, area);
    }
    context.restore();
  }

  #standInsFor(area: Box, wanted: number): Tile[] | undefined {
    const inside = intersection(area, this.#source.bounds);
    const gap = (scale: number): number => Math.abs(Math.log2(scale / wanted) - 0.5);
    const scales = this.#store.scales.filter((scale) => scale <= FINEST_STAND_IN * wanted);
    for (const scale of scales.sort((one, other) => gap(one) - gap(other))) {
      const tiles = inside && this.#store.drawn(inside, scale);
      if (tiles) return tiles;
    }
    return undefined;
  }
}

/** Tells screen readers whether any picture of a frame is still to be finished. */
export function noteProgress(frame: Frame, isUnfinished: boolean): void {
  if (isUnfinished) unfinishedFrames.add(frame);
  const isBusy = String(unfinishedFrames.has(frame));
  if (frame.context.canvas.ariaBusy !== isBusy) frame.context.canvas.ariaBusy = isBusy;
}

function takeStale(tile: Tile): Patch {
  const { x, y, width, height } = tile.stale as Box;
  tile.stale = undefined;
  return { x, y, width, height, scale: tile.scale };
}

/** A stroke's small changes come first, and then the middle of the view. */
function byUrgency(tiles: Tile[], view: Box): Tile[] {
  const workOf = ({ stale }: Tile): number => (stale ? stale.width * stale.height : 0);
  const gapOf = ({ x, y, scale }: Tile): number =>
    Math.hypot(
      x + TILE_PIXELS / 2 - (view.x + view.width / 2) * scale,
      y + TILE_PIXELS / 2 - (view.y + view.height / 2) * scale,
    );
  return tiles.sort((one, other) => workOf(one) - workOf(other) || gapOf(one) - gapOf(other));
}

/** Bounds widened to whole pixels of a scale. */
function roomFor(bounds: Box, scale: number): Box {
  return areaOf({ ...roundedOut(scaled(bounds, scale)), scale });
}

/** Shows the part within `area` of an image that stands for `whole`. Sides on whole pixels leave no seams. */
function blit({ context, sheetToCanvas }: Frame, image: CanvasImageSource, whole: Box, area: Box): void {
  const part = intersection(whole, area);
  if (!part) return;
  const { a: zoom, e, f } = sheetToCanvas;
  const { width, height } = image as ImageBitmap;
  const [across, down] = [width / whole.width, height / whole.height];
  const snap = (at: number): number => Math.round(at * zoom + 1e-4);
  const [left, top] = [snap(part.x), snap(part.y)];
  context.drawImage(
    image,
    (part.x - whole.x) * across,
    (part.y - whole.y) * down,
    part.width * across,
    part.height * down,
    left + e,
    top + f,
    snap(part.x + part.width) - left,
    snap(part.y + part.height) - top,
  );
}
