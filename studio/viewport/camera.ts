import { signal } from '@preact/signals';
import type { Point, Box } from 'polku';

export interface View {
  /** The place on the sheet that is in the middle of the viewport. */
  centre: Point;
  /** CSS pixels for each unit of the sheet. */
  zoom: number;
}

/** What a camera looks at, and through. */
export interface Framing {
  sheet: Box;
  /** The side of a cell on the sheet, which bounds the zoom. */
  cellSize: number;
  /** The viewport's size in CSS pixels. */
  width: number;
  height: number;
}

const MARGIN_PIXELS = 20;
const LEAST_SHARE_OF_FIT = 0.25;
const MOST_CELL_PIXELS = 256;

/** Where viewports look. Those that share a camera pan and zoom together. */
export class Camera {
  /** Until the user moves it, the whole sheet is fitted to the viewport, whatever their sizes. */
  readonly #chosen = signal<{ view: View; sheet: Box }>();

  viewIn(framing: Framing): View {
    const chosen = this.#chosen.value;
    return chosen && isSameBox(chosen.sheet, framing.sheet) ? chosen.view : fitted(framing);
  }

  fit(): void {
    this.#chosen.value = undefined;
  }

  /** It holds for as long as the sheet keeps its size. */
  look(view: View, sheet: Box): void {
    const x = clamp(view.centre.x, sheet.x, sheet.x + sheet.width);
    const y = clamp(view.centre.y, sheet.y, sheet.y + sheet.height);
    this.#chosen.value = { view: { centre: { x, y }, zoom: view.zoom }, sheet };
  }

  /** Moves the picture by this many pixels. */
  pan(framing: Framing, by: Point): void {
    const { centre, zoom } = this.viewIn(framing);
    this.look({ centre: { x: centre.x - by.x / zoom, y: centre.y - by.y / zoom }, zoom }, framing.sheet);
  }

  /** Keeps still what is at `about`, in pixels from the viewport's top left corner. Default: the middle. */
  zoomBy(framing: Framing, factor: number, about?: Point): void {
    const { centre, zoom: before } = this.viewIn(framing);
    const fitZoom = fitted(framing).zoom;
    const zoom = clamp(
      before * factor,
      fitZoom * LEAST_SHARE_OF_FIT,
      Math.max(fitZoom, MOST_CELL_PIXELS / framing.cellSize),
    );
    const shift = 1 / before - 1 / zoom;
    const x = centre.x + (about ? about.x - framing.width / 2 : 0) * shift;
    const y = centre.y + (about ? about.y - framing.height / 2 : 0) * shift;
    this.look({ centre: { x, y }, zoom }, framing.sheet);
  }
}

/** The Edit and Search tabs share it, so that the level stays where it was. */
export const levelCamera = new Camera();

function fitted({ sheet, width, height }: Framing): View {
  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
  return {
    centre: { x: sheet.x + sheet.width / 2, y: sheet.y + sheet.height / 2 },
    zoom: Math.min(room(width) / sheet.width, room(height) / sheet.height),
  };
}

function isSameBox(one: Box, other: Box): boolean {
  return one.x === other.x && one.y === other.y && one.width === other.width && one.height === other.height;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
