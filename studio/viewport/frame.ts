import type { Point, Box } from 'polku';
import { renderCanvas, type DrawingLayer } from 'polku/debug';

/** One painting of a viewport. Its context comes with `worldToCanvas` as its transform, and must be left so. */
export interface Frame {
  context: CanvasRenderingContext2D;
  /** To the canvas's own pixels. */
  worldToCanvas: DOMMatrixReadOnly;
  /** Likewise, from the level as its editor draws it. The two differ only on isometric and skewed levels. */
  sheetToCanvas: DOMMatrixReadOnly;
  /** The boxes round what is in view. */
  visibleWorld: Box;
  visibleSheet: Box;
  /** The canvas's pixels for each CSS pixel. */
  pixelRatio: number;
  /** The world units in a CSS pixel. */
  pixel: number;
  /** Asks for another painting. Changes to the signals that this one reads do so by themselves. */
  repaint: () => void;
}

/** Where the mouse, a finger or the keyboard's crosshair is. */
export interface Pointer {
  world: Point;
  /** The world units in a CSS pixel. */
  pixel: number;
  shiftKey: boolean;
  altKey: boolean;
  device: 'mouse' | 'touch' | 'keyboard';
}

/** What the left button, one finger, or Enter does in a viewport. */
export interface Tool {
  /** A CSS cursor. */
  cursor?: string;
  /** Without a pointer, it has left. */
  hover?(pointer?: Pointer): void;
  /** Giving no drag leaves the press to pan the view. */
  press?(pointer: Pointer): Drag | undefined;
  /** A press that was left to pan has ended where it began. */
  click?(pointer: Pointer): void;
  doubleClick?(pointer: Pointer): void;
  /** Is offered each key between drags, before the view. It gives true for one that it has used. */
  key?(event: KeyboardEvent, hasCrosshair: boolean): boolean;
}

/** Exactly one of `end` and `cancel` is called. Escape and a second finger cancel. */
export interface Drag {
  move?(pointer: Pointer): void;
  end?(pointer: Pointer): void;
  cancel?(): void;
}

export function paintDrawing({ context, pixelRatio }: Frame, drawing: readonly DrawingLayer[]): void {
  renderCanvas(context, drawing, { pixelRatio });
}
