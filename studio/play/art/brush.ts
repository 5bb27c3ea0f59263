import type { Point } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import { scaleOf, transformPoint } from '../../viewport/projection.js';

export const INK = '#14171c';
export const TURN = 2 * Math.PI;

const LOCK_COLORS = ['#f7c948', '#4cc3ff', '#ff7eb6', '#8be36a', '#b79cff', '#ff9452'];

/** Paints in CSS pixels, so that figures keep their shape on an isometric level and text stays upright. */
export class Brush {
  readonly frame: Frame;
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** CSS pixels for each world unit. */
  readonly scale: number;
  readonly #toPixels: Pick<DOMMatrixReadOnly, 'a' | 'b' | 'c' | 'd' | 'e' | 'f'>;

  constructor(frame: Frame) {
    const { context, pixelRatio, worldToCanvas } = frame;
    const toPixels = new DOMMatrix().scale(1 / pixelRatio).multiply(worldToCanvas);
    const { a, b, c, d, e, f } = toPixels;
    this.frame = frame;
    this.context = context;
    this.width = context.canvas.width / pixelRatio;
    this.height = context.canvas.height / pixelRatio;
    this.scale = scaleOf(toPixels);
    // A DOMMatrix is slow to read thousands of times.
    this.#toPixels = { a, b, c, d, e, f };
  }

  place(point: Point): Point {
    return transformPoint(this.#toPixels as DOMMatrixReadOnly, point);
  }

  /** How a heading in the world looks on the screen. */
  angle(heading: number): number {
    const { a, b, c, d } = this.#toPixels;
    const [x, y] = [Math.cos(heading), Math.sin(heading)];
    return Math.atan2(b * x + d * y, a * x + c * y);
  }

  usePixels(): void {
    const { pixelRatio } = this.frame;
    this.context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  }

  useWorld(): void {
    this.context.setTransform(this.frame.worldToCanvas);
  }

  /** Puts (0, 0) at a place in pixels, with x along an angle, and one unit `size` pixels long. */
  useFigure({ x, y }: Point, angle: number, size: number): void {
    const { pixelRatio } = this.frame;
    const [cosine, sine] = [Math.cos(angle) * size * pixelRatio, Math.sin(angle) * size * pixelRatio];
    this.context.setTransform(cosine, sine, -sine, cosine, x * pixelRatio, y * pixelRatio);
  }
}

export function addDisc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, TURN);
}

export function colorOfLock(lock: string): string {
  const number = Number.isInteger(Number(lock)) ? Math.abs(Number(lock) - 1) : lock.charCodeAt(0);
  return LOCK_COLORS[number % LOCK_COLORS.length];
}
