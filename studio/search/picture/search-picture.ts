import type { Grid, HexGrid, Point, Box } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import {
  chainOf,
  nodeAt,
  nodesIn,
  NONE,
  seenBy,
  stateAt,
  versionAt,
  type NodeView,
  type Recording,
} from '../work/recording.js';
import { Bitmap } from './bitmap.js';
import { bandOf, BANDS, COLORS, cssOf } from './colors.js';
import { footprintOf, type Footprint } from './footprint.js';
import { LEAST_FOR_ONE, writeInCells, writeOnTags } from './labels.js';
import { sizeIn, withPen, type Pen } from './pen.js';

/** With more nodes than this in view, the bitmap stands in for them. */
const MOST_SHAPES = 4000;
const MOST_LINES_TRIED = 100_000;
const NODES_SAMPLED = 2000;
/** Neighbours are within this many times the nodes' spacing. */
const NEIGHBOURLY = 1.9;
const OPACITY = 0.82;
/** With more than this, dots are small, and lines are faint and have no arrowheads. */
const MOST_UNCROWDED = 300;
/** In pixels: the least cells that are drawn one by one with lines to their parents, and that have arrowheads too. */
const LEAST_CELL = 7;
const LEAST_FOR_ARROWS = 18;

export interface Details {
  hasParents: boolean;
  hasCosts: boolean;
}

/** Paints any moment of one recorded search. */
export class SearchPicture {
  readonly footprint: Footprint;
  readonly #recording: Recording;
  readonly #bounds: Box;
  /** Whether its nodes fill the ground, unlike those of jump point search, a navmesh or a graph. */
  readonly #isFlood: boolean;
  #bitmap: Bitmap | undefined;

  constructor(recording: Recording, bounds: Box, cells?: Grid | HexGrid) {
    this.#recording = recording;
    this.#bounds = bounds;
    this.footprint = footprintOf(recording, bounds, cells);
    const { spacing = 0 } = this.footprint;
    const { x, y, latestVersion } = recording.nodes;
    this.#isFlood =
      spacing > 0 &&
      latestVersion.subarray(1, NODES_SAMPLED).every((version, at) => {
        const parent = Math.max(0, recording.versions.parent[version]);
        return Math.hypot(x[at + 1] - x[parent], y[at + 1] - y[parent]) < NEIGHBOURLY * spacing;
      });
  }

  /** Gives what writes the costs, to be called once the paths are drawn. */
  paint(frame: Frame, step: number, { hasParents, hasCosts }: Details): (() => void) | undefined {
    const isBlur = this.#isFlood && (this.footprint.spacing as number) < LEAST_CELL * frame.pixel;
    const nodes = isBlur ? undefined : this.#inView(frame.visibleWorld, step);
    if (!nodes) {
      frame.context.save();
      frame.context.globalAlpha = OPACITY;
      (this.#bitmap ??= new Bitmap(this.#recording, this.footprint, this.#bounds)).paint(frame, step);
      frame.context.restore();
      return undefined;
    }
    const room = this.#roomIn(frame);
    const hasCells = room >= LEAST_CELL;
    const isWritten = hasCosts && room >= LEAST_FOR_ONE;
    withPen(frame, (pen) => {
      if (hasCells) this.#fill(pen, nodes, room, sizeIn(frame));
      if (hasParents) this.#linkToParents(pen, nodes, frame.pixel, isWritten);
      if (!hasCells) this.#fill(pen, nodes, room, sizeIn(frame));
    });
    return () =>
      withPen(frame, (pen) => {
        const { x, y, width, height } = frame.visibleWorld;
        const isShown = (node: Point): boolean =>
          node.x > x && node.y > y && node.x < x + width && node.y < y + height;
        if (isWritten) writeInCells(pen, nodes, this.#textRoom(pen, room));
        else if (hasCosts && !this.footprint.outline) writeOnTags(pen, nodes.filter(isShown));
      });
  }

  /** Rings a node, and draws the chain of its parents back to the start. */
  paintChain(frame: Frame, index: number, step: number, color: string): void {
    const chain = chainOf(this.#recording, index, step).map((each) => this.#placeOf(each));
    const room = this.#roomIn(frame);
    withPen(frame, (pen) => {
      pen.line(chain, color, 2);
      pen.context.beginPath();
      if (room >= LEAST_CELL) this.#outline(pen, chain[0], 1);
      else pen.disc(chain[0], 6);
      pen.stroke(COLORS.ink, 5);
      pen.stroke(color, 2.5);
    });
  }

  /** A cell's side in pixels, or 0 if nodes are not cells. */
  #roomIn({ pixel }: Frame): number {
    const { outline, spacing = 0 } = this.footprint;
    return outline ? spacing / pixel : 0;
  }

  /** Upright text has less of a cell that is drawn as a diamond, or squashed. */
  #textRoom(pen: Pen, room: number): number {
    const centre = pen.at({ x: 0, y: 0 });
    const corners = (this.footprint.outline as Point[]).map((corner) => pen.at(corner).y - centre.y);
    return Math.min(room, 2 * Math.max(...corners));
  }

  /** Undefined if there are too many. */
  #inView({ x, y, width, height }: Box, step: number): NodeView[] | undefined {
    const margin = this.footprint.spacing ?? 0;
    const view = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
    const found =
      (this.#isFlood ? undefined : this.#crossing(view, step)) ??
      nodesIn(this.#recording, view, step, MOST_SHAPES);
    return found?.map((index) => nodeAt(this.#recording, index, step));
  }

  /** The nodes whose lines to their parents may cross a box, unless there are too many to draw or to look through. */
  #crossing(view: Box, step: number): number[] | undefined {
    const recording = this.#recording;
    const { x, y } = recording.nodes;
    const [right, bottom] = [view.x + view.width, view.y + view.height];
    const seen = seenBy(recording, step);
    if (seen > MOST_LINES_TRIED) return undefined;
    const found: number[] = [];
    for (let index = 0; index < seen; index++) {
      const parent = recording.versions.parent[versionAt(recording, index, step)];
      const other = parent === NONE ? index : parent;
      if (Math.max(x[index], x[other]) < view.x || Math.min(x[index], x[other]) > right) continue;
      if (Math.max(y[index], y[other]) < view.y || Math.min(y[index], y[other]) > bottom) continue;
      if (stateAt(recording, index, step) && found.push(index) > MOST_SHAPES) return undefined;
    }
    return found;
  }

  #fill(pen: Pen, nodes: readonly NodeView[], room: number, size: number): void {
    const { steps, nodes: columns } = this.#recording;
    // Closed dots go on top, since there are far fewer of them.
    const groups = [COLORS.open, ...BANDS.map(cssOf)].map((color) => ({ color, members: [] as NodeView[] }));
    for (const node of nodes)
      groups[node.state === 'open' ? 0 : 1 + bandOf(columns.leftAt[node.index], steps)].members.push(node);
    const hasCells = room >= LEAST_CELL;
    const dot = size * (this.footprint.spacing || nodes.length > MOST_UNCROWDED ? 2.4 : 4.5);
    pen.context.globalAlpha = hasCells ? OPACITY : 1;
    for (const { color, members } of groups) {
      pen.context.beginPath();
      for (const node of members) {
        if (hasCells) this.#outline(pen, node, 1 - 1 / room);
        else pen.disc(node, dot);
      }
      if (!hasCells) pen.stroke(color === COLORS.open ? COLORS.ink : COLORS.parent, dot / 2);
      pen.fill(color);
    }
    pen.context.globalAlpha = 1;
  }

  /** Between cells that hold text, only an arrowhead on the border is left of a line. */
  #linkToParents(pen: Pen, nodes: readonly NodeView[], pixel: number, isWritten: boolean): void {
    const { context } = pen;
    const { spacing = 0 } = this.footprint;
    const room = spacing / pixel;
    const isCrowded = nodes.length > MOST_UNCROWDED;
    const hasHeads = spacing ? room >= LEAST_FOR_ARROWS : !isCrowded;
    const heads = new Path2D();
    for (const state of ['open', 'closed']) {
      context.beginPath();
      for (const node of nodes) {
        if (node.state !== state || node.parent === NONE) continue;
        const parent = this.#placeOf(node.parent);
        const gap = Math.hypot(parent.x - node.x, parent.y - node.y);
        const isNeighbour = gap < NEIGHBOURLY * spacing;
        if (!isNeighbour || !isWritten) pen.through([node, parent]);
        if (!hasHeads || gap / pixel < LEAST_FOR_ARROWS * (spacing ? 0.5 : 2)) continue;
        const share = isNeighbour ? (isWritten ? 0.44 : 0.3) : Math.max(0.6 * spacing, 14 * pixel) / gap;
        addArrowhead(heads, pen.at(node), pen.at(parent), share, spacing ? Math.min(5, 2 + room / 25) : 4);
      }
      context.globalAlpha = isCrowded && !this.#isFlood && state === 'open' ? 0.25 : 0.7;
      // Long lines cross the level's own ground, which may be pale.
      if (!this.#isFlood && !isCrowded) pen.stroke(`${COLORS.ink}a0`, 3);
      pen.stroke(COLORS.parent, 1);
    }
    context.globalAlpha = 0.85;
    context.fillStyle = COLORS.parent;
    context.fill(heads);
    context.globalAlpha = 1;
  }

  #outline(pen: Pen, { x, y }: Point, scale: number): void {
    const corners = this.footprint.outline as Point[];
    // Closing by a line is far quicker than `closePath`, in a path of thousands.
    pen.through([...corners, corners[0]].map((at) => ({ x: x + at.x * scale, y: y + at.y * scale })));
  }

  #placeOf(index: number): Point {
    return { x: this.#recording.nodes.x[index], y: this.#recording.nodes.y[index] };
  }
}

function addArrowhead(path: Path2D, from: Point, to: Point, share: number, size: number): void {
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  const scale = size / Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  path.moveTo(x + dx, y + dy);
  path.lineTo(x - 0.7 * (dx + dy), y - 0.7 * (dy - dx));
  path.lineTo(x - 0.7 * (dx - dy), y - 0.7 * (dy + dx));
}
