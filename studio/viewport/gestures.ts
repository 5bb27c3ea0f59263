import { signal } from '@preact/signals';
import type { Point } from 'polku';
import { isTyping } from '../shell/shortcuts.js';
import type { Drag, Pointer } from './frame.js';
import type { Surface } from './surface.js';

export const ZOOM_STEP = 1.5;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** A pinch on a touchpad arrives as a wheel with ctrl held, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const MOST_ZOOM_PER_WHEEL_EVENT = 0.4;
const LEAST_ARROW_PIXELS = 4;
const SHIFTED_ARROW_PIXELS = 120;
/** A press that moves less than this is a click. */
export const CLICK_PIXELS = { mouse: 4, touch: 10, keyboard: 1 };

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** Whether a tool is in the middle of a drag, in any viewport. */
export const isDragging = signal(false);

/** Turns the mouse, fingers and keys into panning, zooming and the calls of the scene's tool. */
export class Gestures {
  readonly #surface: Surface;
  readonly #listening = new AbortController();
  /** Where each button or finger that is down was last seen. */
  readonly #pressed = new Map<number, Point>();
  #drag?: Drag;
  /** Where a press began that pans, as long as it may still be a click. */
  #clickAt?: Point;
  #isPanning = false;
  #isSpaceHeld = false;

  constructor(surface: Surface) {
    this.#surface = surface;
    const { canvas } = surface;
    const options = { signal: this.#listening.signal };
    canvas.addEventListener('pointerdown', (event) => this.#onDown(event), options);
    canvas.addEventListener('pointermove', (event) => this.#onMove(event), options);
    canvas.addEventListener('pointerup', (event) => this.#onUp(event), options);
    canvas.addEventListener('pointercancel', () => this.#letGo(), options);
    canvas.addEventListener('pointerleave', () => surface.scene.tool?.hover?.(), options);
    canvas.addEventListener(
      'dblclick',
      (event) => surface.scene.tool?.doubleClick?.(this.#pointerOf(event)),
      options,
    );
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => this.#onWheel(event), { ...options, passive: false });
    canvas.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    canvas.addEventListener('keyup', (event) => this.#onKeyUp(event), options);
    canvas.addEventListener('blur', () => this.#letGo(), options);
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, (event) => this.#noteSpace(event), options);
    // A key that is let go in another window is never heard of.
    addEventListener('blur', () => this.#holdSpace(false), options);
  }

  close(): void {
    this.#listening.abort();
    this.#letGo();
  }

  #onDown(event: PointerEvent): void {
    const { canvas } = this.#surface;
    canvas.setPointerCapture(event.pointerId);
    canvas.removeAttribute('data-keyboard');
    this.#cancelDrag();
    this.#pressed.set(event.pointerId, this.#placeOf(event));
    const isForTool = event.button === 0 && this.#pressed.size === 1 && !this.#isSpaceHeld;
    if (isForTool) this.#startDrag(this.#pointerOf(event));
    this.#isPanning = !this.#drag;
    this.#clickAt = isForTool && this.#isPanning ? this.#placeOf(event) : undefined;
    canvas.toggleAttribute('data-panning', this.#isPanning);
  }

  #onMove(event: PointerEvent): void {
    const { scene, framing } = this.#surface;
    const [from, to] = [this.#pressed.get(event.pointerId), this.#placeOf(event)];
    if (!from || !this.#isPanning) {
      this.#follow(this.#pointerOf(event));
      return;
    }
    const start = this.#clickAt;
    if (start && Math.hypot(to.x - start.x, to.y - start.y) < CLICK_PIXELS[this.#pointerOf(event).device])
      return;
    this.#clickAt = undefined;
    const other = [...this.#pressed].find(([id]) => id !== event.pointerId)?.[1];
    const share = 1 / this.#pressed.size;
    this.#pressed.set(event.pointerId, to);
    scene.camera.pan(framing, { x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    if (!other) return;
    const spanTo = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    scene.camera.zoomBy(framing, spanTo(to) / spanTo(from), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
  }

  #onUp(event: PointerEvent): void {
    this.#pressed.delete(event.pointerId);
    this.#takeDrag()?.end?.(this.#pointerOf(event));
    if (this.#clickAt) this.#surface.scene.tool?.click?.(this.#pointerOf(event));
    if (this.#pressed.size === 0) this.#letGo();
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { scene, framing } = this.#surface;
    const amount = -event.deltaY * (event.ctrlKey ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL);
    const factor = Math.exp(Math.sign(amount) * Math.min(Math.abs(amount), MOST_ZOOM_PER_WHEEL_EVENT));
    scene.camera.zoomBy(framing, factor, this.#placeOf(event));
    this.#follow(this.#pointerOf(event));
  }

  /** The keyboard's pointer is a crosshair in the middle: the arrows move the map under it, and Enter is its button. */
  #onKeyDown(event: KeyboardEvent): void {
    const { scene, framing, canvas } = this.#surface;
    const { camera } = scene;
    const { key } = event;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey) return;
    if (key === 'Escape' && this.#drag) this.#cancelDrag();
    else if (!this.#drag && scene.tool?.key?.(event, canvas.hasAttribute('data-keyboard')))
      this.#surface.repaint();
    else if (key === '+' || key === '=') camera.zoomBy(framing, ZOOM_STEP);
    else if (key === '-') camera.zoomBy(framing, 1 / ZOOM_STEP);
    else if (key === '0') camera.fit();
    else if (arrow || key === 'Enter') {
      canvas.toggleAttribute('data-keyboard', true);
      const cellPixels = Math.max(LEAST_ARROW_PIXELS, framing.cellSize * camera.viewIn(framing).zoom);
      const step = event.shiftKey ? Math.max(SHIFTED_ARROW_PIXELS, cellPixels) : cellPixels;
      if (arrow) camera.pan(framing, { x: arrow.x * step, y: arrow.y * step });
      this.#follow(this.#pointerOf(event));
      if (!arrow && !event.repeat && !this.#drag) this.#startDrag(this.#pointerOf(event));
    } else return;
    event.preventDefault();
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Enter' && this.#pressed.size === 0) this.#takeDrag()?.end?.(this.#pointerOf(event));
  }

  #noteSpace(event: KeyboardEvent): void {
    if (event.key === ' ') this.#holdSpace(event.type === 'keydown' && !isTyping(event));
  }

  #holdSpace(isHeld: boolean): void {
    this.#isSpaceHeld = isHeld;
    this.#surface.canvas.toggleAttribute('data-grabbable', isHeld);
  }

  #follow(pointer: Pointer): void {
    this.#surface.scene.tool?.hover?.(pointer);
    this.#drag?.move?.(pointer);
  }

  #startDrag(pointer: Pointer): void {
    this.#drag = this.#surface.scene.tool?.press?.(pointer);
    isDragging.value = this.#drag !== undefined;
  }

  #takeDrag(): Drag | undefined {
    const drag = this.#drag;
    this.#drag = undefined;
    if (drag) isDragging.value = false;
    return drag;
  }

  #cancelDrag(): void {
    this.#takeDrag()?.cancel?.();
  }

  #letGo(): void {
    this.#cancelDrag();
    this.#pressed.clear();
    this.#clickAt = undefined;
    this.#isPanning = false;
    this.#surface.canvas.removeAttribute('data-panning');
  }

  #placeOf(event: MouseEvent | KeyboardEvent): Point {
    const { left, top, width, height } = this.#surface.canvas.getBoundingClientRect();
    if (event instanceof KeyboardEvent) return { x: width / 2, y: height / 2 };
    return { x: event.clientX - left, y: event.clientY - top };
  }

  #pointerOf(event: MouseEvent | KeyboardEvent): Pointer {
    const { shiftKey, altKey } = event;
    const isTouch = event instanceof PointerEvent && event.pointerType === 'touch';
    const device = event instanceof KeyboardEvent ? 'keyboard' : isTouch ? 'touch' : 'mouse';
    return { ...this.#surface.locate(this.#placeOf(event)), shiftKey, altKey, device };
  }
}
