import { checkCallback, checkChoice, checkFlag } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys } from '../../core/settings.js';
import { createLevel } from '../../level/create.js';
import type { LevelValue } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import { cellOf, FLOOR, solidPlan, type Mark } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import { checkMapSize, unsatisfiable, type MapSettings, type LevelStage } from '../settings.js';
import { Board } from './board.js';
import { collapse } from './collapse.js';
import { modelOfPairs, modelOfSockets, tileNamer, type Model, type TilePairs } from './model.js';
import { readPins, type FixedTile, type TileChoice } from './pins.js';
import { TILE_PRESETS, type Preset, type TilePreset } from './presets.js';
import { UNDECIDED } from './recorder.js';
import { modelOfSample, SAMPLE_KEYS, type SampleSettings } from './sample.js';
import { isFloor, readTiles, type TileKind } from './tiles.js';

const MOST_CELLS = 1024 * 1024;
const MOST_CELLS_TIMES_PATTERNS = 128 * 1024 * 1024;
/** A narrower map has too little space inside a preset's border. */
const LEAST_BORDERED_SIDE = 10;
const RULE_KEYS = ['preset', 'tiles', 'pairs', ...SAMPLE_KEYS];
const KEYS = [
  'seed',
  'width',
  'height',
  ...RULE_KEYS,
  'fixed',
  'border',
  'wrap',
  'connected',
  'effort',
  'onStage',
];

/** The map is 48 × 48 by default. Its rules come from one of `preset`, `sample`, `pairs` and the tiles' sockets. */
export interface TileSettings extends MapSettings, SampleSettings {
  /** A built-in sample with its tiles. Default 'rooms', if no rules are given. */
  preset?: TilePreset;
  /** The kinds of tile. They describe some or all of a sample's symbols, or amend a preset's tiles by name. */
  tiles?: readonly TileKind[];
  /** Which of `tiles` may be neighbours, by name. A tile is beside itself only if that is listed. */
  pairs?: TilePairs;
  /** Cells that must have certain tiles. */
  fixed?: readonly FixedTile[];
  /** What the outermost cells must be. Default false, for anything; a preset has its own. */
  border?: TileChoice | false;
  /** Whether opposite edges must fit each other, on both axes or on one. Default false. */
  wrap?: boolean | 'x' | 'y';
  /** Whether all floor is joined 4-way, with a 'start' and an 'exit'. Default true, if any tile is floor. */
  connected?: boolean;
  /** Multiplies the work that is done before giving up, from 0.01 to 1000. Default 1. */
  effort?: number;
  /** Gets up to four partly laid maps, whose last legend entry is for undecided cells. It does not change the result. */
  onStage?: (stage: LevelStage<'partial'>) => void;
}

/** Wave function collapse: a level in which every tile fits its neighbours. Its legend names the tiles. */
export function generateTiles(settings: TileSettings): Level {
  checkKeys('settings', settings, KEYS);
  const { seed, width = 48, height = 48, fixed = [], wrap = false, effort = 1, onStage } = settings;
  const random = new Random(seed);
  checkMapSize(width, height, 1, MOST_CELLS);
  if (![true, false, 'x', 'y'].includes(wrap)) throw invalidArgument('wrap', wrap, "true, false, 'x' or 'y'");
  checkFlag('connected', settings.connected);
  checkBetween('effort', effort, 0.01, 1000);
  if (onStage !== undefined) checkCallback('onStage', onStage);
  const preset = presetOf(settings);
  const model = modelOf(preset, settings);
  checkLoad(width * height, model.patterns.length);
  const isBordered = preset && !wrap && Math.min(width, height) >= LEAST_BORDERED_SIDE;
  const canConnect = width * height > 1 && model.tiles.some(isFloor);
  const { border = isBordered ? preset.border : false, connected = canConnect } = settings;
  if (connected && !canConnect)
    throw unsatisfiable(
      'A start and an exit are impossible without two cells of floor. Set connected to false.',
    );

  const board = new Board(model, width, height, wrap === true || wrap === 'x', wrap === true || wrap === 'y');
  const pins = readPins(board, fixed, border);
  const { tiles, stages } = collapse(random, board, pins, { connected, effort, keepsStages: !!onStage });
  const legend = model.tiles.map(legendEntryOf);
  for (const stage of stages) onStage?.({ name: 'partial', level: partialLevel(board, stage, legend) });
  const ends = connected ? endsOf(board, tiles) : [];
  const objects = ends.map(({ type, x, y }) => ({ type, x: x + 0.5, y: y + 0.5 }));
  return createLevel({ width, height, values: tiles.map((tile) => legend[tile].value), legend, objects });
}

function partialLevel({ width, height }: Board, tiles: Int32Array, legend: LevelValue[]): Level {
  const taken = new Set(legend.map(({ value }) => value));
  let spare = 0;
  while (taken.has(spare)) spare++;
  const undecided = { value: spare, name: 'undecided', color: '#1d222b', surface: { walkable: false } };
  const values = tiles.map((tile) => (tile === UNDECIDED ? spare : legend[tile].value));
  return createLevel({ width, height, values, legend: [...legend, undecided] });
}

function presetOf({ preset, sample, pairs, tiles }: TileSettings): Preset | undefined {
  const hasSockets = Array.isArray(tiles) && tiles.some((tile?: TileKind) => tile?.sockets);
  const given = Object.keys(definedOf({ preset, sample, pairs, sockets: hasSockets || undefined }));
  if (given.length > 1)
    throw new PolkuError(
      'invalid-argument',
      `Both ${given[0]} and ${given[1]} give the rules. Keep one of them.`,
    );
  if (preset === undefined) return given.length > 0 || tiles !== undefined ? undefined : TILE_PRESETS.rooms;
  checkChoice('preset', preset, Object.keys(TILE_PRESETS));
  return TILE_PRESETS[preset];
}

function modelOf(preset: Preset | undefined, settings: TileSettings): Model {
  const { tiles: given = [], pairs } = settings;
  const tiles = readTiles(given);
  if (preset) {
    const { rotate = true, mirror = true } = settings;
    return modelOfSample(amended(preset.tiles, tiles), {
      ...settings,
      sample: preset.sample,
      rotate,
      mirror,
    });
  }
  if (settings.sample !== undefined) return modelOfSample(tiles, settings);
  const hasSymbols = tiles.some(({ symbol }) => symbol !== undefined);
  const idle = hasSymbols ? "A tile's symbol" : SAMPLE_KEYS.find((key) => settings[key] !== undefined);
  if (idle) throw new PolkuError('invalid-argument', `${idle} is only for a sample, and there is none.`);
  if (tiles.length === 0) throw invalidArgument('tiles', settings.tiles, 'a list of at least one tile');
  return pairs === undefined ? modelOfSockets(tiles) : modelOfPairs(tiles, pairs);
}

/** A preset's tiles, each with what the given tile of its name sets. */
function amended(own: readonly TileKind[], given: readonly TileKind[]): TileKind[] {
  const indexOf = tileNamer(own);
  const tiles = [...own];
  given.forEach((tile, place) => {
    const index = indexOf(`tiles[${place}].name`, tile.name);
    tiles[index] = { ...tiles[index], ...definedOf(tile) };
  });
  return tiles;
}

function definedOf<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}

function checkLoad(cells: number, patterns: number): void {
  if (cells * patterns <= MOST_CELLS_TIMES_PATTERNS) return;
  const limit = Math.floor(MOST_CELLS_TIMES_PATTERNS / patterns);
  throw new PolkuError(
    'too-large',
    `With ${patterns} patterns, a map may have ${limit} cells, but this has ${cells}.`,
  );
}

function legendEntryOf(tile: TileKind, index: number): LevelValue {
  const { name, symbol, color, walkable, opaque, costFactor, area } = tile;
  const value = typeof symbol === 'number' ? symbol : index;
  return { value, name, surface: definedOf({ walkable, opaque, costFactor, area }), ...(color && { color }) };
}

/** A start and an exit far apart. They keep off slow ground, such as shallows, if two cells are not slow. */
function endsOf({ width, height, model }: Board, tiles: Int32Array): Mark[] {
  // A plan needs a border of wall, which the map may lack.
  const plan = solidPlan(width + 2, height + 2);
  const firm = new Uint8Array(plan.cells.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [tile, cell] = [model.tiles[tiles[y * width + x]], (y + 1) * plan.width + x + 1];
      if (!isFloor(tile)) continue;
      plan.cells[cell] = FLOOR;
      firm[cell] = (tile.costFactor ?? 1) <= 1 ? 1 : 0;
    }
  }
  if (firm.indexOf(1) === firm.lastIndexOf(1)) firm.fill(1);
  const farthestFrom = (cell: number): number =>
    walkFrom(plan, cell).order.reduce((farthest, next) => (firm[next] ? next : farthest));
  const start = farthestFrom(plan.cells.indexOf(FLOOR));
  return Object.entries({ start, exit: farthestFrom(start) }).map(([type, cell]) => {
    const { x, y } = cellOf(plan, cell);
    return { type, x: x - 1, y: y - 1 };
  });
}
