import { checkCell, checkEach } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import type { Cell } from '../../core/point.js';
import { checkKeys } from '../../core/settings.js';
import type { Board } from './board.js';
import { tileNamer } from './model.js';
import type { Wave } from './wave.js';

/** The name of a tile, or of several to choose among. */
export type TileChoice = string | readonly string[];

/** A cell whose tile is settled beforehand. It outranks `border`, and must be on the map. */
export interface FixedTile extends Cell {
  /** The name of a tile, or of several to choose among. Even one whose weight is 0 will do. */
  tile: TileChoice;
}

/** Narrows a new wave to what the cells may be, and tells whether each still has a pattern. */
export type Pins = (wave: Wave) => boolean;

/** A fixed cell comes before the border. Any other cell may be any tile that has a weight. */
export function readPins(board: Board, fixed: readonly FixedTile[], border: TileChoice | false): Pins {
  const { width, height, model } = board;
  const indexOf = tileNamer(model.tiles);
  const setsByChoice = new Map<string, Int32Array[]>();
  const setsOf = (label: string, choice: TileChoice): Int32Array[] => {
    const names: unknown = typeof choice === 'string' ? [choice] : choice;
    if (!Array.isArray(names) || names.length === 0)
      throw invalidArgument(label, choice, 'the name of a tile, or a list of names');
    const tiles = Array.from(names, (name: string) => indexOf(label, name));
    const sets = setsByChoice.get(tiles.join()) ?? board.setsWhere((tile) => tiles.includes(tile));
    setsByChoice.set(tiles.join(), sets);
    return sets;
  };
  const pins: { x: number; y: number; sets: Int32Array[] }[] = [];
  const isFixed = new Uint8Array(width * height);
  checkEach('fixed', fixed, (label, cell) => {
    checkKeys(label, cell, ['x', 'y', 'tile']);
    checkCell(label, cell);
    const { x, y, tile } = cell;
    if (x < 0 || y < 0 || x >= width || y >= height)
      throw new PolkuError('out-of-bounds', `${label} is at ${x},${y}, off the map of ${width} × ${height}.`);
    pins.push({ sets: setsOf(`${label}.tile`, tile), x, y });
    isFixed[y * width + x] = 1;
  });
  const inner = board.setsWhere((tile) => model.tiles[tile].weight !== 0);
  const outer = border === false ? inner : setsOf('border', border);
  return (wave) => {
    const keep = (x: number, y: number, sets: Int32Array[]): boolean =>
      wave.keep(board.slotAt(x, y), sets[board.placeAt(x, y)]);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isOuter = x === 0 || y === 0 || x === width - 1 || y === height - 1;
        if (!isFixed[y * width + x] && !keep(x, y, isOuter ? outer : inner)) return false;
      }
    }
    return pins.every(({ x, y, sets }) => keep(x, y, sets));
  };
}
