import type { CellPathOptions } from '../../core/cells/options.js';
import type { CellGrid } from './cell-grid.js';

/** What saving and mirroring need to know about one shape of cell. */
export interface GridKind<Space extends CellGrid, Layout extends GridSize> {
  /** The name that it is stored under, and the one for messages. */
  readonly kind: string;
  readonly name: string;
  readonly Space: new (layout: Layout) => Space;
  /** The fields of `layoutOf`. */
  readonly fields: readonly (keyof Layout & string)[];
  /** The options that make an empty grid like this one, as plain data. */
  layoutOf(grid: Space): Layout;
  checkCellOptions(options: CellPathOptions): void;
}

export interface GridSize {
  readonly width: number;
  readonly height: number;
}
