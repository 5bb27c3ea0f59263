import type { Point } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import { transformPoint } from '../../viewport/projection.js';
import { COLORS } from './colors.js';

/** In a view narrower than this many pixels, marks are smaller. */
const LEAST_ROOMY = 340;

/** Draws at places in the world, with sizes in CSS pixels that no projection skews. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly #toPixels: DOMMatrixReadOnly;

  constructor({ context, worldToCanvas, pixelRatio }: Frame) {
    const { a, b, c, d, e, f } = new DOMMatrix().scale(1 / pixelRatio).multiply(worldToCanvas);
    this.context = context;
    // A plain object is much quicker to read than a matrix.
    this.#toPixels = { a, b, c, d, e, f } as DOMMatrixReadOnly;
  }

  at(point: Point): Point {
    return transformPoint(this.#toPixels, point);
  }

  /** Adds a line through places in the world to the current path. */
  through(points: readonly Point[]): void {
    for (const [index, point] of points.entries()) {
      const { x, y } = this.at(point);
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    }
  }

  disc(point: Point, radius: number): void {
    const { x, y } = this.at(point);
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  fill(color: string): void {
    this.context.fillStyle = color;
    this.context.fill();
  }

  stroke(color: string, width: number): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width });
    this.context.stroke();
  }

  /** With a dark edge, which shows on any ground. */
  line(points: readonly Point[], color: string, width: number, dashes: number[] = []): void {
    this.context.beginPath();
    this.context.setLineDash(dashes);
    this.through(points);
    this.stroke(COLORS.ink, width + 2.5);
    this.stroke(color, width);
    this.context.setLineDash([]);
  }
}

export function withPen(frame: Frame, draw: (pen: Pen) => void): void {
  const { context, pixelRatio } = frame;
  context.save();
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  Object.assign(context, {
    lineCap: 'round',
    lineJoin: 'round',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  draw(new Pen(frame));
  context.restore();
}

export function sizeIn({ context, pixelRatio }: Frame): number {
  return context.canvas.width / pixelRatio < LEAST_ROOMY ? 0.68 : 1;
}

export function fontOf(size: number, weight = 600): string {
  return `${weight} ${size}px Inter, system-ui, sans-serif`;
}
