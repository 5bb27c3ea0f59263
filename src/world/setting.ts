import { Kit } from '../ai/guard/kit.js';
import type { GuardStates } from '../ai/guard/types.js';
import type { State } from '../ai/machine/state.js';
import { checkSight } from '../ai/vision.js';
import type { Acoustics } from '../core/acoustics.js';
import { checkChoice, checkObject, checkPositive, checkSeed } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { Sight } from '../core/sight.js';
import { checkSpace, type NavSpace } from '../core/space.js';
import { hasCellLineOfSight } from '../grid/sight/line.js';
import { CellGrid } from '../search/cells/cell-grid.js';
import { acousticsOf, checkMuffling } from './hearing.js';
import type { WorldGuard } from './members.js';

/** The settings of a `World`. */
export interface WorldOptions<
  Data = Record<string, unknown>,
  Name extends string = never,
  Space extends NavSpace = NavSpace,
> {
  /** Where guards walk. It is not copied, so edit it at any time, as for doors. */
  space: Space;
  /** The grid or navmesh whose walls stop sight and sound. Default: the space. A waypoint graph needs one. */
  sight?: NavSpace & Sight;
  /** On a grid, 'bresenham' looks from cell to cell along `cellLine`. Default 'exact'. */
  sightRule?: 'exact' | 'bresenham';
  /** The share of its range that a noise loses to each wall that it goes through. Default 1: walls stop it. */
  muffling?: number;
  /** The `scale` of its guards, such as a tile's size in pixels on a navmesh. Default: as for a guard. */
  scale?: number;
  /** Default 0. */
  seed?: number | string;
  /** The game's own states, for all its guards. */
  states?: GuardStates<WorldGuard<Data, NoInfer<Name>>, Name>;
}

/** A world's options, checked and with their defaults, and the senses that they give. */
export interface Setting {
  readonly space: NavSpace;
  readonly scenery: NavSpace & Sight;
  readonly sightRule: 'exact' | 'bresenham';
  readonly muffling: number;
  readonly scale: number | undefined;
  readonly seed: number | string;
  /** The game's own, whose names a snapshot lists. */
  readonly states: Record<string, State<unknown>>;
  readonly kit: Kit;
  readonly sight: Sight;
  readonly acoustics: Acoustics;
}

export function settingOf<Data, Name extends string>(options: WorldOptions<Data, Name>): Setting {
  checkObject('options', options);
  const { space, sight: scenery = space, sightRule = 'exact', muffling = 1, scale, seed = 0 } = options;
  const states = (options.states ?? {}) as Setting['states'];
  checkSpace(space);
  checkSight('sight', scenery);
  if (!('revision' in scenery)) throw invalidArgument('sight', scenery, 'a grid or a navmesh');
  checkChoice('sightRule', sightRule, ['exact', 'bresenham']);
  checkMuffling(muffling);
  if (scale !== undefined) checkPositive('scale', scale);
  checkSeed(seed);
  const kit = new Kit(states);
  const sight = sightRule === 'exact' ? scenery : cellSight(scenery);
  return {
    space,
    scenery,
    sightRule,
    muffling,
    scale,
    seed,
    states: { ...states },
    kit,
    sight,
    acoustics: acousticsOf(scenery),
  };
}

function cellSight(grid: NavSpace): Sight {
  if (!(grid instanceof CellGrid))
    throw invalidArgument('sightRule', 'bresenham', "'exact', except on a grid");
  return { hasLineOfSight: (from, to) => hasCellLineOfSight(grid, grid.cellAt(from), grid.cellAt(to)) };
}
