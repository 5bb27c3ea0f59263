import { computed, signal } from '@preact/signals';
import { loadSpace, type Point, type WaypointGraph } from 'polku';
import { drawSpace, type Drawing } from 'polku/debug';
import { distance, nearest } from '../edit/geometry.js';
import { overlayOf } from '../edit/state.js';
import { paintLevel } from '../picture/level-picture.js';
import { paintSpace } from '../space/space-picture.js';
import { paintDrawing, type Drag, type Frame, type Pointer, type Tool } from '../viewport/frame.js';
import { choices, isComparing, moveEnd, setTrip, showsCosts, showsParents, showsSearch } from './choices.js';
import type { Inquiry } from './inquiry.js';
import { COLORS } from './picture/colors.js';
import { SearchPicture } from './picture/search-picture.js';
import { paintEnds, paintPath } from './picture/trip-picture.js';
import { Playback } from './playback.js';
import { lengthOf } from './query/figures.js';
import type { EndName } from './query/options.js';
import { rounded, type Survey } from './query/survey.js';
import { nodeNear, NONE, type Recording } from './work/recording.js';

/** In pixels: how near a press must be to take an end, and the pointer to pick a node or a waypoint. */
const GRIP = { mouse: 15, keyboard: 20, touch: 26 };
const NODE_REACH = 10;
const SPACE_OPACITY = 0.7;

/** A node of one of the searches on show. */
export interface PickedNode {
  run: number;
  index: number;
}

/** Paints an inquiry's searches, and takes the pointer's part in them. */
export class Director {
  readonly inquiry: Inquiry;
  readonly playback: Playback;
  readonly #pointer = signal<Pointer & { run: number }>();
  readonly #dragged = signal<EndName>();
  readonly #pictures = new WeakMap<Recording, SearchPicture>();
  readonly #graph?: { waypoints: Point[]; drawing: Drawing };

  /** The end that is being dragged, or that a press would take. */
  readonly held = computed(() => {
    const pointer = this.#pointer.value;
    return this.#dragged.value ?? (pointer && this.#endAt(pointer));
  });

  /** The node under the pointer. */
  readonly picked = computed((): PickedNode | undefined => {
    const pointer = this.#pointer.value;
    const recording = pointer && this.inquiry.recordings?.at(pointer.run);
    if (!recording || this.#dragged.value || !this.#showsSearch) return undefined;
    const { spacing = 0 } = this.#pictureOf(recording).footprint;
    const reach = Math.max(NODE_REACH * pointer.pixel, Math.SQRT1_2 * spacing);
    const index = nodeNear(recording, pointer.world, reach, this.playback.step);
    return index === NONE ? undefined : { run: pointer.run, index };
  });

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
    this.playback = new Playback(inquiry);
    if (inquiry.source.kind !== 'graph') return;
    const graph = loadSpace(inquiry.source.bytes) as WaypointGraph;
    this.#graph = { waypoints: graph.waypoints(), drawing: drawSpace(graph) };
  }

  /** Whether a search has ended by the step on show. */
  hasEnded(run: number): boolean {
    const recording = this.inquiry.recordings?.at(run);
    return !recording || this.playback.isAtEnd || (this.playback.step >= recording.steps && !recording.isCut);
  }

  /** The node that the step on show examined, unless the search has ended. */
  examinedIn(run: number): PickedNode | undefined {
    const index = this.hasEnded(run) ? NONE : this.inquiry.recordings?.[run].examined[this.playback.step];
    return index === undefined || index === NONE ? undefined : { run, index };
  }

  paint(frame: Frame, run: number): void {
    const { inquiry, playback } = this;
    const { context, visibleWorld: view } = frame;
    paintLevel(frame, inquiry.project, { hasMarkers: false });
    Object.assign(context, { fillStyle: COLORS.veil, globalCompositeOperation: 'source-atop' });
    context.fillRect(view.x, view.y, view.width, view.height);
    context.globalCompositeOperation = 'source-over';
    context.globalAlpha = this.#graph ? 1 : SPACE_OPACITY;
    if (this.#graph) paintDrawing(frame, this.#graph.drawing);
    else if (overlayOf(inquiry.project).value) paintSpace(frame);
    context.globalAlpha = 1;
    const request = inquiry.request.value;
    if (!request) return;

    const recording = this.#showsSearch ? inquiry.recordings?.at(run) : undefined;
    const picture = recording && this.#pictureOf(recording);
    const details = { hasParents: showsParents.value, hasCosts: showsCosts.value };
    const writeCosts = picture?.paint(frame, playback.step, details);
    const answered = inquiry.answers.result.value;
    const path = answered?.request.runs.length === request.runs.length && answered.value.at(run)?.path;
    const { radius = 0 } = request.runs[0].options;
    if (path && this.hasEnded(run)) paintPath(frame, path, answered.request, lengthOf(path), radius);
    const [examined, picked] = [this.examinedIn(run), this.picked.value];
    if (examined) picture?.paintChain(frame, examined.index, playback.step, COLORS.current);
    if (picked?.run === run) picture?.paintChain(frame, picked.index, playback.step, COLORS.chain);
    writeCosts?.();
    paintEnds(frame, request, radius, this.held.value);
  }

  toolFor(run: number): Tool {
    return {
      cursor: this.held.value && 'move',
      hover: (pointer) => {
        // A finger cannot hover, so what it tapped stays picked.
        if (pointer || this.#pointer.value?.device !== 'touch')
          this.#pointer.value = pointer && { ...pointer, run };
      },
      press: (pointer) => {
        this.#pointer.value = { ...pointer, run };
        const name = this.#endAt(pointer);
        return name && this.#drag(name, pointer);
      },
      doubleClick: (pointer) => this.#place(pointer.shiftKey ? 'start' : 'goal', pointer),
    };
  }

  placeAtPointer(name: EndName): void {
    if (this.#pointer.value) this.#place(name, this.#pointer.value);
  }

  close(): void {
    this.playback.close();
    this.inquiry.close();
  }

  get #showsSearch(): boolean {
    return showsSearch.value || isComparing.value || !this.playback.isAtEnd;
  }

  #pictureOf(recording: Recording): SearchPicture {
    const { survey, cells } = this.inquiry;
    const picture =
      this.#pictures.get(recording) ??
      new SearchPicture(recording, (survey.value as Survey).bounds, cells.value);
    this.#pictures.set(recording, picture);
    return picture;
  }

  #endAt({ world, pixel, device }: Pointer): EndName | undefined {
    const ends = this.inquiry.request.value;
    if (!ends) return undefined;
    const name = distance(ends.goal, world) <= distance(ends.start, world) ? 'goal' : 'start';
    return distance(ends[name], world) <= GRIP[device] * pixel ? name : undefined;
  }

  #drag(name: EndName, pressed: Pointer): Drag {
    const { graphName } = this.inquiry.source;
    const before = choices.value.trips.get(graphName);
    const letGo = (): void => {
      this.#dragged.value = undefined;
      if (pressed.device === 'touch') this.#pointer.value = undefined;
    };
    this.#dragged.value = name;
    return {
      move: (pointer) => this.#place(name, pointer),
      end: letGo,
      cancel: () => {
        if (before) setTrip(graphName, before);
        letGo();
      },
    };
  }

  /** On the middle of a cell, or on a waypoint that is near, unless Alt is held. */
  #place(name: EndName, { world, pixel, altKey }: Pointer): void {
    const { cells, cellSize, source } = this.inquiry;
    const grid = altKey ? undefined : cells.value;
    const waypoints = altKey ? [] : (this.#graph?.waypoints ?? []);
    const waypoint = nearest(waypoints, (each) => distance(each, world), NODE_REACH * pixel);
    const place = grid ? grid.cellCenter(grid.cellAt(world)) : world;
    moveEnd(source.graphName, name, waypoint ?? rounded(place, cellSize));
  }
}
