import type { TileKind } from './tiles.js';

/** A built-in sample with its tiles and its border, which is learnt in all eight orientations by default. */
export type TilePreset = 'rooms' | 'islands' | 'caves' | 'pipes';

/** A sample that is learnt in all eight orientations. */
export interface Preset {
  border: string;
  tiles: readonly TileKind[];
  sample: string;
}

export const TILE_PRESETS: Readonly<Record<TilePreset, Preset>> = {
  rooms: {
    border: 'wall',
    tiles: [
      { name: 'floor', symbol: '.', color: '#f0ead8' },
      { name: 'wall', symbol: '#', walkable: false, color: '#343a4a' },
      { name: 'corridor', symbol: ':', color: '#b5ab92' },
      { name: 'doorway', symbol: '+', color: '#c9803c' },
      // A pattern is too small to see across a room, so it takes a second tile to keep rooms from being slits.
      { name: 'rug', symbol: ',', color: '#e2cfae' },
    ],
    sample: `
      ########################
      ########################
      ##......########.....###
      ##.,,,,.########.,,,.###
      ##.,,,,.+::::::+.,,,.###
      ##.,,,,.####:###.,,,.###
      ##.,,,,.####:###.....###
      ##......####:#####+#####
      ####+#######:#####:#####
      ####:#######+#####:#####
      ####:####.......##:#####
      ####:####.,,,,,.##:#####
      ####::::+.,,,,,.##:#####
      #########.,,,,,.##:#####
      #########.,,,,,.+::#####
      #########.,,,,,.########
      #########.......########
      ########################
      ########################`,
  },
  islands: {
    border: 'sea',
    tiles: [
      { name: 'sea', symbol: '~', walkable: false, opaque: false, color: '#3c78b4' },
      { name: 'shallows', symbol: '-', costFactor: 3, color: '#74b9dc' },
      { name: 'sand', symbol: ':', color: '#ecdca4' },
      { name: 'grass', symbol: '.', color: '#8fbf6a' },
      { name: 'forest', symbol: 'T', costFactor: 2, color: '#3f7a4c' },
    ],
    sample: `
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~------~~~~~~~~~~~~~~~
      ~~~~~~~------~--::::--~~~~~~~~~~~~~~
      ~~~~~~--::::---::..::--~~~~~~~~~~~~~
      ~~~~---::..:::::....::-~~~~~~~~~~~~~
      ~~~--:::.............:--~~~~~~~~~~~~
      ~~--::...............::--~~~~~~~~~~~
      ~~-::....TT....TT.....::-~~~~~~~~~~~
      ~~-:....TTTT..TTTT.....:-~~~~~~~~~~~
      ~~-:...TTTTTTTTTTT.....:--~~~~~~~~~~
      ~~-::..TTTTTTTTTT.....::---~~~~~~~~~
      ~~--:...TT..TTT......::-----~----~~~
      ~~~-::..............::--~~----::--~~
      ~~~--::.......:::..::--~~~~--::::-~~
      ~~~~--:::..::::-::::--~~~~~~-::::-~~
      ~~~~~---::::---------~~~~~~~--::--~~
      ~~~~~~~------~~~~~~~~~~~~~~~~----~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~`,
  },
  caves: {
    border: 'wall',
    tiles: [
      { name: 'floor', symbol: '.', color: '#d8c9a8' },
      { name: 'wall', symbol: '#', walkable: false, color: '#4a3f3a' },
      { name: 'water', symbol: '~', walkable: false, opaque: false, color: '#5b9bd9' },
    ],
    sample: `
      ########################
      ########################
      #####....###############
      ####......######...#####
      ###........####.....####
      ##...................###
      ##....~~~.............##
      ##...~~~~~.....##.....##
      ##...~~~~~....####...###
      ###..~~~~....######..###
      ###...~~.....######..###
      ####.........#####...###
      #####.......#####....###
      ######....######....####
      #######...#####....#####
      #######...........######
      ########.........#######
      ##########.....#########
      ########################
      ########################`,
  },
  pipes: {
    border: 'ground',
    tiles: [
      { name: 'ground', symbol: '#', walkable: false, color: '#22303c' },
      { name: 'pipe', symbol: '.', color: '#58c4b0' },
      { name: 'joint', symbol: '+', color: '#f2c14e' },
      { name: 'tank', symbol: 'o', color: '#e0694f' },
    ],
    sample: `
      ######################
      ######################
      ##+......+.......+####
      ##.######.#######.####
      ##.######.#######.####
      ##.######.######ooo###
      ##+......+...+##ooo###
      ##.######.###.##ooo###
      ##.######.###.########
      ##.######.###.########
      ##+......+...+########
      ######################
      ######################`,
  },
};
