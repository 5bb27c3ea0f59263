import type { Level, LevelObject, Shape, Box } from 'polku';
import type { Frame } from '../viewport/frame.js';
import { projectionOf, scaleOf, sheetOf, transformPoint } from '../viewport/projection.js';
import { badgeOf, imageOfBadge, plainBadge, type Badge } from './badges.js';
import { grown, overlaps, union } from './boxes.js';
import { colourOf, cssOf } from './colours.js';
import type { PictureChange } from './grounds.js';
import { isRegion, ObjectSurvey, pointsOf, type Shown } from './objects.js';
import { areaOf, blankContext, type Context, type Patch } from './patch.js';
import { Pyramid } from './pyramid.js';

interface Look {
  badge?: Badge;
  /** A room or the like, which lies under everything and hardly shows. */
  isRegion: boolean;
  colour: string;
}

type Marker = Shown & Look;

interface Survey {
  objects: ObjectSurvey;
  /** From the bottom one up. */
  markers: Marker[];
  bounds: Box;
  projection: DOMMatrix;
  /** On the sheet. */
  cellSize: number;
}

/** A canvas with no transform, and how the sheet lies on it. */
interface Target {
  context: Context | CanvasRenderingContext2D;
  sheetToCanvas: DOMMatrixReadOnly;
  pixelRatio: number;
}

const REGION_LOOK: Look = { isRegion: true, colour: '#5b7fb8' };
/** With more than this in view, they are drawn in tiles. */
const MOST_DRAWN_AFRESH = 400;
const MOST_LABELS = 150;
/** These are in CSS pixels. */
const LARGEST_BADGE = 28;
const LEAST_REGION = 12;
const LEAST_NAMED_CELL = 22;
const LEAST_NAMED_SHAPE = 70;
const LABEL_HEIGHT = 14;
const LONGEST_LABEL = 32;

/** Marks the objects that have no picture of their own. */
export class Markers {
  readonly #level: Level;
  readonly #isWanted: (object: LevelObject) => boolean;
  readonly #pyramid: Pyramid;
  #survey?: Survey;

  constructor(level: Level, isWanted: (object: LevelObject) => boolean) {
    this.#level = level;
    this.#isWanted = isWanted;
    const boundsOf = (): Box => this.#surveyed().bounds;
    this.#pyramid = new Pyramid({
      get bounds() {
        return boundsOf();
      },
      scaleFor: (zoom) => zoom,
      draw: (patch) => this.#drawPatch(patch),
    });
  }

  change({ area, isFinal }: PictureChange): void {
    if (area && !isFinal && this.#survey?.objects.holdsAfter(area)) return;
    this.#survey = undefined;
    this.#pyramid.invalidate(area, LARGEST_BADGE * devicePixelRatio);
  }

  paint(frame: Frame): void {
    const { context, visibleSheet, sheetToCanvas, pixelRatio } = frame;
    const markers = this.#markersIn(visibleSheet, sheetToCanvas.a / pixelRatio);
    if (markers.length > MOST_DRAWN_AFRESH) {
      this.#pyramid.paint(frame);
      return;
    }
    context.save();
    context.resetTransform();
    this.#draw(frame, markers);
    this.#label(frame, markers);
    context.restore();
  }

  #drawPatch(patch: Patch): ImageBitmap {
    const context = blankContext(patch);
    const sheetToCanvas = new DOMMatrix([patch.scale, 0, 0, patch.scale, -patch.x, -patch.y]);
    const markers = this.#markersIn(areaOf(patch), patch.scale / devicePixelRatio);
    this.#draw({ context, sheetToCanvas, pixelRatio: devicePixelRatio }, markers);
    return context.canvas.transferToImageBitmap();
  }

  #markersIn(area: Box, zoom: number): Marker[] {
    const reach = grown(area, LARGEST_BADGE / zoom);
    const leastRegion = LEAST_REGION / zoom;
    return this.#surveyed().markers.filter(
      ({ box, isRegion }) =>
        (!isRegion || Math.max(box.width, box.height) >= leastRegion) && overlaps(box, reach),
    );
  }

  #draw({ context, sheetToCanvas, pixelRatio }: Target, markers: Marker[]): void {
    const { a: zoom, e: left, f: top } = sheetToCanvas;
    const worldToCanvas = sheetToCanvas.multiply(this.#surveyed().projection);
    const pixel = pixelRatio / scaleOf(worldToCanvas);
    const opacity = context.globalAlpha;
    context.lineCap = context.lineJoin = 'round';
    for (const { object, box, colour, isRegion } of markers) {
      if (!object.shape) continue;
      const pixels = (Math.max(box.width, box.height) * zoom) / pixelRatio;
      context.fillStyle = context.strokeStyle = colour;
      if (pixels < 4) {
        context.resetTransform();
        context.globalAlpha = 0.7 * opacity;
        context.fillRect(box.x * zoom + left, box.y * zoom + top, box.width * zoom, box.height * zoom);
        continue;
      }
      context.setTransform(worldToCanvas);
      traceShape(context, object.shape);
      context.globalAlpha = 0.2 * opacity;
      if (!isRegion) fillShape(context, object.shape);
      context.globalAlpha = opacity * (isRegion ? 0.3 : 1);
      context.lineWidth = pixel * (isRegion ? 1 : 1.5);
      context.stroke();
    }
    context.resetTransform();
    context.globalAlpha = opacity;
    const imageByBadge = new Map<Badge, ImageBitmap>();
    for (const { badge, box } of markers) {
      if (!badge) continue;
      const image =
        imageByBadge.get(badge) ?? imageOfBadge(badge, this.#sizeOf(badge, zoom / pixelRatio), pixelRatio);
      imageByBadge.set(badge, image);
      const [x, y] = [(box.x + box.width / 2) * zoom + left, (box.y + box.height / 2) * zoom + top];
      context.drawImage(image, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
    }
  }

  #label({ context, sheetToCanvas, pixelRatio }: Target, markers: Marker[]): void {
    const zoom = sheetToCanvas.a / pixelRatio;
    const { cellSize, projection } = this.#surveyed();
    const isClose = cellSize * zoom >= LEAST_NAMED_CELL;
    const [left, top] = [sheetToCanvas.e / pixelRatio, sheetToCanvas.f / pixelRatio];
    const taken = markers.flatMap(({ badge, box }) => {
      const [x, y] = [(box.x + box.width / 2) * zoom + left, (box.y + box.height / 2) * zoom + top];
      return badge ? grown({ x, y, width: 0, height: 0 }, this.#sizeOf(badge, zoom) / 2) : [];
    });
    const mostTaken = taken.length + MOST_LABELS;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.font = '500 11px Inter, system-ui, sans-serif';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const { object, box, badge, isRegion } of markers.toReversed()) {
      const name = isRegion ? object.name : object.name || object.type;
      const isNamed = isClose || (!isRegion && object.name !== '' && box.width * zoom >= LEAST_NAMED_SHAPE);
      if (!name || !isNamed || taken.length >= mostTaken) continue;
      const text = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
      const width = context.measureText(text).width + 8;
      const anchor =
        object.shape?.kind === 'line'
          ? transformPoint(projection, object.shape.points[0])
          : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const drop = badge ? this.#sizeOf(badge, zoom) / 2 + 3 : -LABEL_HEIGHT / 2;
      const x = anchor.x * zoom + left;
      const y = Math.round(anchor.y * zoom + top + drop);
      const room = { x: x - width / 2, y, width, height: LABEL_HEIGHT };
      if (taken.some((other) => overlaps(other, room))) continue;
      taken.push(room);
      context.fillStyle = '#10141cb8';
      context.beginPath();
      context.roundRect(room.x, y, width, LABEL_HEIGHT, 4);
      context.fill();
      context.fillStyle = '#f2f4f8';
      context.fillText(text, x, y + LABEL_HEIGHT / 2 + 0.5);
    }
  }

  #sizeOf({ leastSize, share }: Badge, zoom: number): number {
    const size = Math.min(this.#surveyed().cellSize * zoom, LARGEST_BADGE) * share;
    return Math.round(Math.max(leastSize, size));
  }

  #surveyed(): Survey {
    if (this.#survey) return this.#survey;
    const level = this.#level;
    const projection = projectionOf(level);
    const cellSize = Math.min(level.cellWidth, level.cellHeight) * scaleOf(projection);
    const objects = new ObjectSurvey(level, this.#isWanted);
    const looks = new Map<string, Look>();
    const lookFor = (shown: Shown): Look => {
      if (isRegion(shown.object)) return REGION_LOOK;
      const { type, name, shape, properties } = shown.object;
      const key = `${type} ${type && shape ? '' : name} ${shown.layer?.id} ${shape?.kind} ${String(properties.lock)}`;
      const look = looks.get(key) ?? lookOf(shown);
      looks.set(key, look);
      return look;
    };
    const markers = objects.shown.map((shown): Marker => {
      const { badge, isRegion, colour } = lookFor(shown);
      return { object: shown.object, layer: shown.layer, box: shown.box, badge, isRegion, colour };
    });
    const rankOf = ({ isRegion, badge }: Marker): number => (isRegion ? -1 : (badge?.leastSize ?? 0));
    markers.sort((one, other) => rankOf(one) - rankOf(other));
    const bounds = markers.reduce((all, { box }) => union(all, box), sheetOf(level));
    const margin = Math.max(bounds.width, bounds.height) / 20;
    return (this.#survey = { objects, markers, bounds: grown(bounds, margin), projection, cellSize });
  }
}

function lookOf({ object, layer }: Shown): Look {
  const own = badgeOf(object);
  const chosen = layer?.display?.color;
  const plain = { ...plainBadge(object), ...(chosen && { colour: cssOf(colourOf(String(chosen))) }) };
  // The middle of a line's box need not be anywhere near the line.
  const badge = object.shape ? (object.shape.kind === 'line' ? undefined : own) : (own ?? plain);
  return { isRegion: false, badge, colour: (own ?? plain).colour };
}

function traceShape(context: Target['context'], shape: Shape): void {
  context.beginPath();
  if (shape.kind === 'circle') context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  else for (const { x, y } of pointsOf(shape)) context.lineTo(x, y);
  if (shape.kind !== 'line') context.closePath();
}

/** It must have been traced. */
function fillShape(context: Target['context'], shape: Shape): void {
  if (shape.kind !== 'line') {
    context.fill();
  } else if (shape.radius) {
    context.lineWidth = 2 * shape.radius;
    context.stroke();
  }
}
