import { checkFields, readSaved } from '../core/binary/checks.js';
import type { Codec } from '../core/codec.js';
import { codecOf } from '../search/cells/codec.js';
import type { Grid } from './grid.js';
import { SQUARES } from './kind.js';
import { indexOf } from './prepared/grid-index.js';
import { readIndex, writeIndex, type SavedIndex } from './prepared/saved.js';

const cellCodec = codecOf(SQUARES);

/** A prepared grid is saved as `{ grid, index }`, and any other as the grid alone. */
export const gridCodec: Codec<Grid> = {
  ...cellCodec,
  write(grid) {
    const index = indexOf(grid.board);
    return index ? { grid: cellCodec.write(grid), index: writeIndex(index) } : cellCodec.write(grid);
  },
  read(data) {
    const saved = data as { grid: unknown; index: SavedIndex } | undefined;
    if (saved?.index === undefined) return cellCodec.read(data);
    return readSaved('index', () => {
      checkFields('prepared grid', saved, ['grid', 'index']);
      const grid = cellCodec.read(saved.grid);
      grid.board.index = readIndex(grid.board, saved.index);
      return grid;
    });
  },
};
