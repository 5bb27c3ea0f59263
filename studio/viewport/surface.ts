import { effect } from '@preact/signals';
import type { Level, Point, Box } from 'polku';
import type { Camera, Framing } from './camera.js';
import type { Frame, Tool } from './frame.js';
import { projectionOf, scaleOf, sheetOf, transformBox, transformPoint } from './projection.js';

export interface Scene {
  /** The level whose world is shown; or, for a picture with no level, the box round it. */
  subject: Level | Box;
  camera: Camera;
  paint: (frame: Frame) => void;
  tool?: Tool;
}

/** Without cells to go by, the camera treats a picture as this many across. */
const CELLS_OF_A_PICTURE = 256;

/** A canvas that shows a scene, and repaints when anything that the last painting read has changed. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  scene: Scene;
  #layout: ReturnType<typeof layoutOf>;
  #size = { width: 0, height: 0 };
  #request = 0;
  #stopTracking?: () => void;
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#size = { width: contentRect.width, height: contentRect.height };
    // Waiting for the next frame would show the old picture stretched.
    this.#paint();
  });

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.canvas = canvas;
    this.scene = scene;
    this.#layout = layoutOf(scene.subject);
    this.#observer.observe(canvas);
  }

  get framing(): Framing {
    return { sheet: this.#layout.sheet, cellSize: this.#layout.cellSize, ...this.#size };
  }

  show(scene: Scene): void {
    if (scene.subject !== this.scene.subject) this.#layout = layoutOf(scene.subject);
    this.scene = scene;
    this.repaint();
  }

  readonly repaint = (): void => {
    this.#request ||= requestAnimationFrame(() => this.#paint());
  };

  /** What is under a point that is in CSS pixels from the canvas's corner. */
  locate(point: Point): { world: Point; pixel: number } {
    const toWorld = this.#sheetToCanvas(1).multiply(this.#layout.projection).inverse();
    return { world: transformPoint(toWorld, point), pixel: scaleOf(toWorld) };
  }

  close(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#request);
    this.#stopTracking?.();
  }

  #sheetToCanvas(pixelRatio: number): DOMMatrix {
    const { centre, zoom } = this.scene.camera.viewIn(this.framing);
    const { width, height } = this.#size;
    const scale = zoom * pixelRatio;
    // Whole pixels keep cached pictures sharp.
    const left = Math.round((width / 2) * pixelRatio - centre.x * scale);
    const top = Math.round((height / 2) * pixelRatio - centre.y * scale);
    return new DOMMatrix([scale, 0, 0, scale, left, top]);
  }

  #paint(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (this.#size.width < 1 || this.#size.height < 1) return;
    const stopEarlier = this.#stopTracking;
    let isPainted = false;
    // The effect's first run paints, and so learns which signals matter. Its second only asks for a frame.
    this.#stopTracking = effect(() => {
      if (isPainted) {
        this.repaint();
        return;
      }
      isPainted = true;
      this.scene.paint(this.#beginFrame());
    });
    stopEarlier?.();
  }

  #beginFrame(): Frame {
    const { canvas, repaint } = this;
    const pixelRatio = devicePixelRatio;
    const width = Math.round(this.#size.width * pixelRatio);
    const height = Math.round(this.#size.height * pixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const sheetToCanvas = this.#sheetToCanvas(pixelRatio);
    const worldToCanvas = sheetToCanvas.multiply(this.#layout.projection);
    const whole = { x: 0, y: 0, width, height };
    context.reset();
    context.setTransform(worldToCanvas);
    return {
      context,
      worldToCanvas,
      sheetToCanvas,
      visibleWorld: transformBox(worldToCanvas.inverse(), whole),
      visibleSheet: transformBox(sheetToCanvas.inverse(), whole),
      pixelRatio,
      pixel: pixelRatio / scaleOf(worldToCanvas),
      repaint,
    };
  }
}

function layoutOf(subject: Level | Box): { projection: DOMMatrix; sheet: Box; cellSize: number } {
  if (!('layout' in subject)) {
    const cellSize = Math.max(subject.width, subject.height) / CELLS_OF_A_PICTURE;
    return { projection: new DOMMatrix(), sheet: subject, cellSize };
  }
  const projection = projectionOf(subject);
  const cellSize = Math.min(subject.cellWidth, subject.cellHeight) * scaleOf(projection);
  return { projection, sheet: sheetOf(subject), cellSize };
}
