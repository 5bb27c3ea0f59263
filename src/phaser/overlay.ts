import { checkCallback, checkFinite, checkFlag } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { checkBetween, checkKeys } from '../core/settings.js';
import { checkSpace, type NavSpace } from '../core/space.js';
import { drawSpace } from '../debug/draw/space.js';
import type { Box } from '../core/box.js';
import type { DrawingLayer } from '../debug/drawing.js';
import { renderCanvas, type CanvasContext } from '../debug/render/canvas.js';
import { viewOf } from './camera.js';
import { listenUntilEnd, type PhaserCamera, type PhaserScene } from './engine.js';

/** The settings of `addOverlay`. */
export interface OverlayOptions {
  /** A space to show. It is drawn again only when it changes. */
  space?: NavSpace;
  /** Gives a drawing from `polku/debug` to show above the space. It is called in every frame that shows it. */
  draw?: () => readonly DrawingLayer[];
  /** The camera whose view it fills. Default: the scene's main one. */
  camera?: PhaserCamera;
  /** Default 1,000,000. */
  depth?: number;
  /** How opaque the space is, from 0 to 1. Default 0.5. */
  spaceAlpha?: number;
  /** Default true. */
  visible?: boolean;
}

/** Debug drawings in a scene. It ends with the scene. */
export interface Overlay {
  /** It costs nothing while this is false. */
  visible: boolean;
  /** The images that it is shown on, for another camera to `ignore`. */
  readonly images: readonly object[];
  /** Removes its images and their textures before the scene ends. A second call does nothing. */
  destroy(): void;
}

interface Texture {
  readonly width: number;
  readonly height: number;
  readonly context: CanvasContext & { clearRect(x: number, y: number, width: number, height: number): void };
  setSize(width: number, height: number): unknown;
  refresh(): unknown;
}

interface Image {
  visible: boolean;
  alpha: number;
  depth: number;
  setOrigin(origin: number): unknown;
  setPosition(x: number, y: number): unknown;
  setScale(scale: number): unknown;
  setSizeToFrame(): unknown;
  destroy(): void;
}

interface OverlayScene<Picture extends Image> extends PhaserScene {
  readonly add: { image(x: number, y: number, texture: string): Picture };
  readonly textures: {
    exists(key: string): boolean;
    createCanvas(key: string, width: number, height: number): Texture | null;
    remove(key: string): unknown;
  };
}

/** In pixels: how far past the view a sheet is painted, so that scrolling seldom needs it painted again. */
const MARGIN = 96;
/** In pixels: the widest texture that every device takes. */
const LARGEST = 4096;
const NOTHING: readonly DrawingLayer[] = [];

/** Shows drawings from `polku/debug` above a scene, in either renderer. */
export function addOverlay<Picture extends Image>(
  scene: OverlayScene<Picture>,
  options: OverlayOptions,
): Overlay & { readonly images: Picture[] } {
  if (!(scene as Partial<PhaserScene> | null | undefined)?.cameras?.main)
    throw invalidArgument('scene', scene, 'a Phaser scene that is running');
  checkKeys('options', options, ['space', 'draw', 'camera', 'depth', 'spaceAlpha', 'visible']);
  const { space, draw, camera, depth = 1e6, spaceAlpha = 0.5, visible = true } = options;
  if (space !== undefined) checkSpace(space);
  if (draw !== undefined) checkCallback('draw', draw);
  if (camera !== undefined && !scene.cameras.cameras.includes(camera))
    throw invalidArgument('camera', camera, "one of the scene's cameras");
  checkFinite('depth', depth);
  checkBetween('spaceAlpha', spaceAlpha, 0, 1);
  checkFlag('visible', visible);

  const sheets = [new Sheet(scene, depth, spaceAlpha), new Sheet(scene, depth, 1)];
  let ground = NOTHING;
  let revision = -1;
  const prerender = (): void => {
    if (overlay.visible && space && revision !== space.revision) {
      ground = drawSpace(space, { overlay: true });
      revision = space.revision;
    }
    const viewer = camera ?? scene.cameras.main;
    sheets[0].show(overlay.visible ? ground : NOTHING, viewer, true);
    sheets[1].show(overlay.visible && draw ? draw() : NOTHING, viewer, false);
  };
  const destroy = (): void => {
    stop();
    for (const sheet of sheets.splice(0)) sheet.destroy();
  };
  const stop = listenUntilEnd(scene, { prerender }, destroy);
  const overlay = { visible, images: sheets.map(({ image }) => image), destroy };
  return overlay;
}

/** A canvas that lies in the world under a camera's view, with one pixel for each of the screen's. */
class Sheet<Picture extends Image> {
  readonly image: Picture;
  readonly #textures: OverlayScene<Picture>['textures'];
  readonly #key: string;
  readonly #texture: Texture;
  #painted: { drawing: readonly DrawingLayer[]; zoom: number; box: Box } | undefined;

  constructor({ add, textures }: OverlayScene<Picture>, depth: number, alpha: number) {
    let number = 0;
    do this.#key = `polku-overlay-${number++}`;
    while (textures.exists(this.#key));
    this.#textures = textures;
    this.#texture = textures.createCanvas(this.#key, 1, 1) as Texture;
    this.image = Object.assign(add.image(0, 0, this.#key), { depth, alpha, visible: false });
    this.image.setOrigin(0);
  }

  /** A drawing that is fixed looks the same for as long as it is the same list. */
  show(drawing: readonly DrawingLayer[], camera: PhaserCamera, isFixed: boolean): void {
    const view = viewOf(camera);
    const zoom = Math.max(Math.abs(camera.zoomX), Math.abs(camera.zoomY));
    const isEmpty = Array.isArray(drawing) && drawing.length === 0;
    this.image.visible = !isEmpty && view.width * view.height > 0 && view.width * view.height < Infinity;
    if (!this.image.visible) return;
    const last = this.#painted;
    // A camera that follows a sprite moves once more before it renders, so some margin must be left.
    if (
      isFixed &&
      last?.drawing === drawing &&
      last.zoom === zoom &&
      holds(last.box, view, MARGIN / 3 / zoom)
    )
      return;
    this.#painted = { drawing, zoom, box: this.#paint(drawing, view, zoom) };
  }

  destroy(): void {
    this.image.destroy();
    if (this.#textures.exists(this.#key)) this.#textures.remove(this.#key);
  }

  #paint(drawing: readonly DrawingLayer[], view: Box, zoom: number): Box {
    const texture = this.#texture;
    const { context } = texture;
    const scale = Math.min(zoom, (LARGEST - 2 * MARGIN) / Math.max(view.width, view.height));
    const [left, top] = [view.x, view.y].map((edge) => Math.round(edge * scale) - MARGIN);
    const [width, height] = [view.width, view.height].map((side) => Math.round(side * scale) + 2 * MARGIN);
    texture.setSize(width, height);
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.clearRect(0, 0, width, height);
    context.setTransform(scale, 0, 0, scale, -left, -top);
    renderCanvas(context, drawing, { pixelRatio: scale / zoom });
    texture.refresh();
    this.image.setSizeToFrame();
    this.image.setPosition(left / scale, top / scale);
    this.image.setScale(1 / scale);
    return { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
  }
}

function holds(outer: Box, inner: Box, margin: number): boolean {
  const [left, top] = [inner.x - outer.x, inner.y - outer.y];
  return Math.min(left, top, outer.width - inner.width - left, outer.height - inner.height - top) >= margin;
}
