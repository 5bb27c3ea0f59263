import type { Mirror } from '../../core/mirror.js';
import { mirrorOf, type GridUpdate } from '../../search/cells/mirror.js';
import type { Grid } from '../grid.js';
import { SQUARES } from '../kind.js';
import { indexOf, setIndex, type IndexTables } from '../prepared/grid-index.js';
import type { GridOptions } from '../settings.js';

interface Update {
  readonly cells: GridUpdate<GridOptions> | undefined;
  /** Present if the copy lacks the grid's index, or has one that the grid no longer does. */
  readonly index: { readonly tables: IndexTables | undefined } | undefined;
}

const cellMirror = mirrorOf(SQUARES);

/** The index goes with the cells, since it has a say in which of two equal routes is found. */
export const GRID_MIRROR: Mirror<Grid, Update> = {
  ...cellMirror,
  feed(grid) {
    const nextCells = cellMirror.feed(grid);
    let sentTables: IndexTables | undefined;
    return () => {
      const cells = nextCells();
      const tables = indexOf(grid.board)?.tables;
      const index = tables === sentTables ? undefined : { tables };
      sentTables = tables;
      return (cells ?? index) && { cells, index };
    };
  },
  apply(previous, { cells, index }) {
    const copy = cells ? cellMirror.apply(previous, cells) : (previous as Grid);
    if (index) setIndex(copy.board, index.tables);
    else if (previous && copy !== previous) setIndex(copy.board, indexOf(previous.board)?.tables);
    return copy;
  },
};
