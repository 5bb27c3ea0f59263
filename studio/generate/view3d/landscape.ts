import { NeutralToneMapping, PerspectiveCamera, PMREMGenerator, Scene, Vector3, WebGLRenderer } from 'three';
import type { Box3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { dispose, loadModel, type Model } from './model.js';
import { aimSun, createSky, createSlab, createSun } from './scenery.js';

const FIELD_OF_VIEW = 34;
const HOME_DIRECTION = new Vector3(0.22, 0.66, 1).normalize();
const TURN_STEP = Math.PI / 24;
const PAN_PIXELS = 40;
const ZOOM_STEP = 1.3;
const MOST_PIXEL_RATIO = 2;

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A terrain under a sky, which can be turned. It draws only when something has changed. */
export class Landscape {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly #controls: OrbitControls;
  readonly #sky = createSky();
  readonly #sun = createSun();
  readonly #observer = new ResizeObserver(() => this.#resize());
  readonly #listening = new AbortController();
  #model?: Model;
  #request = 0;
  #isHome = true;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.toneMapping = NeutralToneMapping;
    // Nothing moves but the camera, so the shadows are drawn once for each model.
    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#scene.add(this.#sky, this.#sun);
    this.#light();
    this.#controls = new OrbitControls(this.#camera, canvas);
    Object.assign(this.#controls, {
      maxPolarAngle: 0.48 * Math.PI,
      screenSpacePanning: false,
      zoomToCursor: true,
    });
    this.#controls.addEventListener('change', () => {
      this.#isHome = false;
      this.#redraw();
    });
    const options = { signal: this.#listening.signal };
    canvas.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    canvas.addEventListener('webglcontextrestored', () => this.#light(), options);
    this.#observer.observe(canvas);
  }

  /** The camera stays where it is, unless the map's size has changed. */
  async show(glb: ArrayBuffer, isWanted: () => boolean): Promise<void> {
    const model = await loadModel(glb);
    if (!isWanted()) {
      dispose(model.root);
      return;
    }
    const previous = this.#model;
    this.#model = model;
    this.#scene.add(model.root.add(createSlab(model)));
    aimSun(this.#sun, model);
    this.#renderer.shadowMap.needsUpdate = true;
    if (previous?.bounds.max.x !== model.bounds.max.x) this.goHome();
    previous?.root.removeFromParent();
    this.#draw();
    // By now the new model uses the old one's shaders, which so need not be compiled again.
    if (previous) dispose(previous.root);
  }

  goHome(): void {
    if (!this.#model) return;
    const { bounds } = this.#model;
    const reach = reachOf(bounds);
    const halfView = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    const distance = (reach / halfView) * Math.max(0.74, 1.06 / this.#camera.aspect);
    const middle = bounds.getCenter(new Vector3()).setY(0);
    Object.assign(this.#controls, { minDistance: 8, maxDistance: 2.5 * distance, maxTargetRadius: reach });
    this.#controls.cursor.copy(middle);
    this.#controls.target.copy(middle).addScaledVector(HOME_DIRECTION.clone().setY(0), 0.16 * reach);
    this.#camera.position.copy(this.#controls.target).addScaledVector(HOME_DIRECTION, distance);
    this.#controls.update();
    this.#isHome = true;
  }

  zoom(steps: number): void {
    this.#controls.dollyIn(ZOOM_STEP ** -steps);
  }

  close(): void {
    cancelAnimationFrame(this.#request);
    this.#listening.abort();
    this.#observer.disconnect();
    this.#controls.dispose();
    dispose(this.#scene);
    this.#renderer.dispose();
    // It takes the shadows and the sky's light with it, at once and not when the canvas is collected.
    this.#renderer.forceContextLoss();
  }

  /** Lights the scene with its sky. A context that has been lost has to do so again. */
  #light(): void {
    const [generator, sky] = [new PMREMGenerator(this.#renderer), createSky()];
    this.#scene.environment = generator.fromScene(new Scene().add(sky), 0, 0.1, 10, { size: 32 }).texture;
    this.#scene.environmentIntensity = 1;
    generator.dispose();
    dispose(sky);
    this.#renderer.shadowMap.needsUpdate = true;
    this.#redraw();
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#renderer.setDrawingBufferSize(
      clientWidth,
      clientHeight,
      Math.min(devicePixelRatio, MOST_PIXEL_RATIO),
    );
    this.#camera.aspect = clientWidth / clientHeight;
    if (this.#isHome) this.goHome();
    this.#draw();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const [across, up] = ARROWS[key] ?? [0, 0];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === '+' || key === '=') this.zoom(1);
    else if (key === '-') this.zoom(-1);
    else if (key === '0') this.goHome();
    else if (!ARROWS[key]) return;
    else if (shiftKey) this.#controls.pan(across * PAN_PIXELS, up * PAN_PIXELS);
    else if (across) this.#controls.rotateLeft(across * TURN_STEP);
    else this.#controls.rotateUp(up * TURN_STEP);
    event.preventDefault();
  }

  #redraw(): void {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (!this.#model) return;
    const camera = this.#camera;
    const distance = this.#controls.getDistance();
    camera.near = distance / 50;
    camera.far = distance + 3 * reachOf(this.#model.bounds);
    camera.updateProjectionMatrix();
    this.#sky.position.copy(camera.position);
    this.#sky.scale.setScalar(distance);
    this.#renderer.render(this.#scene, camera);
  }
}

function reachOf(bounds: Box3): number {
  return bounds.getSize(new Vector3()).length() / 2;
}
