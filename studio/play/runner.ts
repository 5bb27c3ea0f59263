import { batch, signal } from '@preact/signals';
import { wrap } from 'comlink';
import { worldToScreen, type Box } from 'polku';
import { paintLevel } from '../picture/level-picture.js';
import type { Markers } from '../picture/markers.js';
import type { Project } from '../project/project.js';
import { messageOf } from '../shell/notices.js';
import type { Bake } from '../space/baked.js';
import { paintSpace } from '../space/space-picture.js';
import type { Frame } from '../viewport/frame.js';
import { Surface } from '../viewport/surface.js';
import { paintScene } from './art/scene.js';
import { markColliders } from './colliders.js';
import { FollowCamera } from './follow-camera.js';
import { Hands } from './hands.js';
import { listen } from './listen.js';
import { bearing } from './rules/geometry.js';
import type { Command, Status } from './rules/match.js';
import { planOf } from './rules/plan.js';
import type { Scene } from './rules/scene.js';
import { gameSpeed, overlays, settings, showsSpace } from './settings.js';
import type { Simulation } from './worker.js';

/** A longer gap between two frames is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;
const STALL_MILLISECONDS = 600;
const REPORT_MILLISECONDS = 250;
const RATE_MILLISECONDS = 1000;

/** Plays a game on a canvas: each frame it sends the worker the player's input, and paints what comes back. */
export class Runner {
  readonly hands = new Hands();
  /** A game waits, paused, for the player's first move. */
  readonly isPaused = signal(true);
  readonly hasBegun = signal(false);
  /** As of the latest frame; and the same a few times a second, for figures that are to be read. */
  readonly status = signal<Status>();
  readonly report = signal<Status>();
  /** Frames a second, and the share of the chosen speed at which the game is running. */
  readonly rates = signal<{ frames: number; speed: number }>();
  /** Whether the worker has been on one frame for long. */
  readonly isStalled = signal(false);
  readonly error = signal<string>();
  readonly #project: Project;
  readonly #bake: Bake;
  readonly #scene = signal<Scene>();
  readonly #camera = new FollowCamera();
  #surface?: Surface;
  #colliders?: Markers;
  #view: Box = { x: 0, y: 0, width: 0, height: 0 };
  #commands: Command[] = [];
  #reportTime = -Infinity;
  #tally = { frames: 0, seconds: 0, wanted: 0, played: 0 };

  constructor(project: Project, bake: Bake) {
    this.#project = project;
    this.#bake = bake;
  }

  /** Returns a function that ends the game. */
  start(canvas: HTMLCanvasElement): () => void {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'game' });
    const stopping = new AbortController();
    const paint = (frame: Frame): void => this.#paint(frame);
    const surface = new Surface(canvas, { subject: this.#project.level, camera: this.#camera, paint });
    this.#surface = surface;
    listen(this, canvas, stopping.signal);
    worker.addEventListener(
      'error',
      () => (this.error.value = 'The game could not be loaded. Reload the page.'),
    );
    this.#run(worker, surface, stopping.signal).catch(
      (error: unknown) => (this.error.value = messageOf(error)),
    );
    return () => {
      stopping.abort();
      worker.terminate();
      surface.close();
    };
  }

  order(command: Command): void {
    this.begin();
    if (!this.isPaused.value) this.#commands.push(command);
  }

  restart(): void {
    this.setPaused(false);
    this.order('restart');
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.hands.releaseAll();
    else this.hasBegun.value = true;
    this.isPaused.value = isPaused;
  }

  begin(): void {
    if (!this.hasBegun.value) this.setPaused(false);
  }

  zoomBy(factor: number): void {
    if (this.#surface) this.#camera.zoomBy(this.#surface.framing, factor);
  }

  async #run(worker: Worker, surface: Surface, stopped: AbortSignal): Promise<void> {
    const { level, terrain } = this.#project;
    const simulation = wrap<Simulation>(worker);
    await simulation.open(this.#bake.bytes, { ...planOf(level), wantsGates: !!terrain }, settings.value);
    this.#colliders = await markColliders(this.#project, (places) => simulation.areSolid(places));
    let [then, asked] = [performance.now(), ''];
    while (!stopped.aborted) {
      const now = await new Promise(requestAnimationFrame);
      const elapsed = Math.max(0, now - then) / 1000;
      then = now;
      const speed = this.isPaused.value ? 0 : gameSpeed.value;
      const player = this.#scene.value?.player.position;
      const input = this.hands.read(level, (at) => (player ? bearing(player, surface.locate(at).world) : 0));
      const framing = { settings: settings.value, overlays: overlays.value, view: this.#view };
      // A paused game has nothing new to show until a setting or the view changes, or zombies arrive.
      const asking = speed === 0 ? JSON.stringify([framing, this.status.value?.alive]) : '';
      if (asking && asking === asked) continue;
      asked = asking;
      const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS) * speed;
      const stall = setTimeout(() => (this.isStalled.value = true), STALL_MILLISECONDS);
      const commands = this.#commands.splice(0);
      const { scene, status } = await simulation.advance({ ...framing, seconds, input, commands });
      clearTimeout(stall);
      if (speed > 0) this.#count(elapsed, speed, scene.time - (this.#scene.value?.time ?? 0));
      this.#show(scene, status, now);
    }
  }

  #show(scene: Scene, status: Status, now: number): void {
    this.#camera.subject = worldToScreen(this.#project.level, scene.player.position);
    batch(() => {
      this.isStalled.value = false;
      this.#scene.value = scene;
      this.status.value = status;
      if (now - this.#reportTime < REPORT_MILLISECONDS && !this.isPaused.value) return;
      this.#reportTime = now;
      this.report.value = status;
    });
  }

  #count(elapsed: number, speed: number, played: number): void {
    // A restart sets the game's clock back.
    if (played < 0) return;
    const tally = this.#tally;
    tally.frames++;
    tally.seconds += elapsed;
    tally.wanted += elapsed * speed;
    tally.played += played;
    if (tally.seconds * 1000 < RATE_MILLISECONDS) return;
    this.rates.value = { frames: tally.frames / tally.seconds, speed: tally.played / tally.wanted };
    this.#tally = { frames: 0, seconds: 0, wanted: 0, played: 0 };
  }

  #paint(frame: Frame): void {
    const scene = this.#scene.value;
    // Until the player's place is known, the view is of the whole map, which is costly and would only flash by.
    if (!scene && !this.error.value) return;
    this.#view = frame.visibleWorld;
    paintLevel(frame, this.#project, { hasMarkers: false });
    this.#colliders?.paint(frame);
    if (showsSpace.value) paintSpace(frame);
    if (scene) paintScene(frame, scene, overlays.value.states);
  }
}
