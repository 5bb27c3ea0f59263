import type { Command } from 'commander';
import { DIAGONALS } from '../../grid/lattice/moves.js';
import type { Diagonals } from '../../index.js';
import { choiceOption, listOption } from '../flags.js';

const SPACES = ['grid', 'navmesh', 'waypoints'] as const;

export type SpaceKind = (typeof SPACES)[number];

/** How to make a space of a file. */
export interface MapFlags {
  level?: string;
  solid?: string[];
  rules?: string;
  space?: SpaceKind;
  diagonals?: Diagonals;
}

/** Gives a command the argument and the flags of every command that opens a map. */
export function takingMap(command: Command): Command {
  return command
    .argument(
      '<map>',
      'a Tiled map, an LDtk project, a PNG mask, a CSV, text or Moving AI map, or a saved space',
    )
    .optionsGroup('Map:')
    .option('--level <name>', 'which level of an LDtk project, by name or from 0 (default: the first)')
    .addOption(
      listOption('--solid <names>', 'layers, classes, properties or values that are walls, with commas'),
    )
    .option('--rules <file>', 'baking rules as JSON: what is solid, opaque, costly or a named area')
    .addOption(
      choiceOption('--space <kind>', 'what to bake (default: grid, of hexagons if the level is)', SPACES),
    )
    .addOption(
      choiceOption(
        '--diagonals <rule>',
        'when a step may be diagonal (default: no-corner-cutting)',
        DIAGONALS,
      ),
    );
}
