import { colourOf, type Colour } from '../../formats/terrain/colour.js';
import type { Level, LevelObject } from '../../index.js';
import { colourOfValue, FLOOR_COLOUR, isWall, objectsOfType, valueLayerOf } from './legend.js';

const CORRIDOR = '#cfc3a5';
const ROOFS = ['#c0674a', '#b25a43', '#cf7f57', '#a5543f', '#c4734f', '#7d8491'];
/** Below this many pixels a cell, a cell is one flat colour. */
const LEAST_SHADED_SCALE = 4;
const LEAST_RULED_SCALE = 8;
const SHADE = { shadow: 0.8, rule: 0.955, wallEdge: 1.55, roof: 0.84 };
/** How far a wall's shadow falls, in cells. */
const SHADOW_REACH = 0.3;

/** Paints the cells of a level with one unit a cell, lit from the top left. */
export class GroundPainter {
  readonly #width: number;
  readonly #height: number;
  readonly #scale: number;
  readonly #colours: Uint8ClampedArray;
  /** 1 for a cell that stands above the floor, as walls do and water does not. */
  readonly #raised: Uint8Array;

  /** `tints` gives some rooms a colour of their own, by name. */
  constructor(level: Level, scale: number, tints: ReadonlyMap<string, string>) {
    const { width, height } = level;
    [this.#width, this.#height, this.#scale] = [width, height, scale];
    this.#colours = new Uint8ClampedArray(3 * width * height);
    this.#raised = new Uint8Array(width * height);
    const rooms = objectsOfType(level, 'room');
    this.#colourValues(level, rooms.length > 0);
    for (const room of rooms) {
      const colour = colourOf(tints.get(room.name) ?? FLOOR_COLOUR);
      this.#cover(room, (cell) => {
        if (!this.#raised[cell]) this.#tint(cell, colour);
      });
    }
    const buildings = objectsOfType(level, 'building');
    if (scale === 1) return;
    for (const building of buildings) this.#roof(building);
    if (buildings.length === 0) this.#lightWallEdges();
  }

  /** Fills RGB rows that are `stride` pixels long with the picture's rows from `top` down. */
  paint(pixels: Uint8ClampedArray, stride: number, top: number): void {
    const [width, scale, colours, raised] = [this.#width, this.#scale, this.#colours, this.#raised];
    const reach = scale >= LEAST_SHADED_SCALE ? Math.round(SHADOW_REACH * scale) : 0;
    const rule = scale >= LEAST_RULED_SCALE ? scale - 1 : -1;
    const bottom = Math.min(this.#height * scale, top + pixels.length / (3 * stride));
    for (let y = top; y < bottom; y++) {
      const row = Math.floor(y / scale) * width;
      const castingRow = Math.floor(Math.max(0, y - reach) / scale) * width;
      for (let x = 0, at = 3 * (y - top) * stride; x < width * scale; x++) {
        const cell = row + Math.floor(x / scale);
        let shade = 1;
        if (!raised[cell]) {
          if (raised[castingRow + Math.floor(Math.max(0, x - reach) / scale)]) shade = SHADE.shadow;
          else if (x % scale === rule || y % scale === rule) shade = SHADE.rule;
        }
        for (let channel = 0; channel < 3; channel++) pixels[at++] = shade * colours[3 * cell + channel];
      }
    }
  }

  #colourValues(level: Level, hasRooms: boolean): void {
    const { values, legend } = valueLayerOf(level);
    const looks = new Map(
      legend.map((entry, index) => {
        const colour = colourOf(hasRooms && !isWall(entry) ? CORRIDOR : colourOfValue(entry, index));
        return [entry.value, { colour, isRaised: isWall(entry) && entry.surface?.opaque !== false }];
      }),
    );
    for (let cell = 0; cell < values.length; cell++) {
      const look = looks.get(values[cell]);
      if (look) this.#tint(cell, look.colour);
      if (look?.isRaised) this.#raised[cell] = 1;
    }
  }

  /** The ridge runs the long way, and the far slope is in shade. */
  #roof(building: LevelObject): void {
    const colour = colourOf(ROOFS[(Math.imul(Number(building.id), 0x9e3779b1) >>> 8) % ROOFS.length]);
    const isWide = (building.width ?? 0) >= (building.height ?? 0);
    this.#cover(building, (cell, across, down) =>
      this.#tint(cell, colour, (isWide ? down : across) >= 0.5 ? SHADE.roof : 1),
    );
  }

  /** So that a wall stands out from the rock behind it. */
  #lightWallEdges(): void {
    const [width, height, raised] = [this.#width, this.#height, this.#raised];
    const isOpen = (x: number, y: number): boolean =>
      x >= 0 && x < width && y >= 0 && y < height && !raised[y * width + x];
    const hasOpenColumn = (x: number, y: number): boolean =>
      isOpen(x, y - 1) || isOpen(x, y) || isOpen(x, y + 1);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        if (!raised[cell] || !(hasOpenColumn(x - 1, y) || hasOpenColumn(x, y) || hasOpenColumn(x + 1, y)))
          continue;
        for (let at = 3 * cell; at < 3 * cell + 3; at++) this.#colours[at] *= SHADE.wallEdge;
      }
    }
  }

  /** Visits the cells of an object's box, each with the shares of the box that lie before its middle. */
  #cover(
    { x, y, width = 0, height = 0 }: LevelObject,
    visit: (cell: number, across: number, down: number) => void,
  ): void {
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        visit((y + row) * this.#width + x + column, (column + 0.5) / width, (row + 0.5) / height);
  }

  #tint(cell: number, colour: Colour, shade = 1): void {
    for (let channel = 0; channel < 3; channel++) this.#colours[3 * cell + channel] = shade * colour[channel];
  }
}
