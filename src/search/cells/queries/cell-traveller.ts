import type { CellPath, CellPathOptions } from '../../../core/cells/options.js';
import type { Path } from '../../../core/space.js';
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

  fail(reason: Path['reason']): CellPath {
    return { status: 'unreachable', reason, cells: [], links: [], cost: Infinity, expanded: 0 };
  }
}
