import type { CellPath, CellPathOptions } from '../../../core/cells/options.js';
import type { Path } from '../../../core/space.js';
import type { Board } from '../board.js';
import type { CellRuler } from '../contracts.js';
import { Traveller } from './traveller.js';

/** A unit that steps from cell to cell. Its nodes are the centres of the cells. */
export abstract class CellTraveller<Ruler extends CellRuler> extends Traveller<
  CellPath,
  CellPathOptions,
  Ruler
> {
  readonly scale = 1;
  readonly radius = 0;
  readonly stray = 0;

  // The constructor that the compiler would write spreads its arguments, which is garbage in every query.
  // eslint-disable-next-line @typescript-eslint/no-useless-constructor
  constructor(board: Board<Ruler>, options: CellPathOptions) {
    super(board, options);
  }

  fail(reason: Path['reason']): CellPath {
    return { status: 'unreachable', reason, cells: [], links: [], cost: Infinity, expanded: 0 };
  }
}
