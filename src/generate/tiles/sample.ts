import { matrixTiles } from '../../core/cells/tiles.js';
import { checkFlag } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { checkWholeBetween } from '../../core/settings.js';
import { orientationsOf, pictureOfRows, pictureOfText, type Picture } from '../templates/picture.js';
import { matching, modelOfTiles, weightOf, type Model } from './model.js';
import { checkPatternCount, indexOfUnique, type TileKind } from './tiles.js';

const LONGEST_SIDE = 256;

type Token = string | number;
type Sample = string | readonly string[] | readonly ArrayLike<number>[];

/** Gives a picture in each orientation that is learnt. */
type Turn = (picture: Picture<number>) => Picture<number>[];
/** Each pattern and how often it was met, by its text. */
type Tally = Map<string, { pattern: readonly number[]; count: number }>;

export interface SampleSettings {
  /** A small map to learn from: text with a line a row, a list of such lines, or rows of whole numbers. */
  sample?: Sample;
  /** Every square of this side in the map is one in the sample. With 1, only neighbours are learnt. 1 to 5; default 3. */
  patternSize?: number;
  /** Whether to learn from the sample's quarter turns too. Default false, but true with a preset. */
  rotate?: boolean;
  /** Whether to learn from the sample's mirror image too. Default false, but true with a preset. */
  mirror?: boolean;
  /** Whether the sample's opposite edges meet. Default false. */
  wrapSample?: boolean;
}

export const SAMPLE_KEYS = ['sample', 'patternSize', 'rotate', 'mirror', 'wrapSample'] as const;

export function modelOfSample(described: readonly TileKind[], settings: SampleSettings): Model {
  const { sample = '', patternSize = 3, rotate = false, mirror = false, wrapSample = false } = settings;
  checkWholeBetween('patternSize', patternSize, 1, 5);
  for (const [name, flag] of Object.entries({ rotate, mirror, wrapSample })) checkFlag(name, flag);
  const picture = readSample(sample);
  checkUnseparated(picture);
  if (!wrapSample && Math.min(picture.width, picture.height) < patternSize) {
    const sides = `${picture.width} × ${picture.height}`;
    throw invalidArgument('patternSize', patternSize, `no more than the sides of the sample, ${sides}`);
  }
  const tiles = tilesOf([...new Set(picture.cells)], described);
  const indexBySymbol = indexOfUnique(
    'symbol',
    tiles.map(({ symbol }) => symbol),
  );
  const cells = picture.cells.map((symbol) => indexBySymbol.get(symbol) ?? 0);
  const turn: Turn = (view) => orientationsOf(view, rotate, mirror);
  return patternSize === 1
    ? learnNeighbours(tiles, turn({ ...picture, cells }), wrapSample)
    : learnPatterns(tiles, countPatterns({ ...picture, cells }, patternSize, wrapSample, turn), patternSize);
}

function readSample(sample: Sample): Picture<Token> {
  if (typeof sample === 'string') return pictureOfText('sample', sample, LONGEST_SIDE);
  if (!Array.isArray(sample))
    throw invalidArgument('sample', sample, 'text, or a list of lines or of rows of numbers');
  if (sample.every((row) => typeof row === 'string')) return readSample(sample.join('\n'));
  const picture = pictureOfRows(
    'sample',
    () => matrixTiles(sample as ArrayLike<number>[], {}).rows,
    LONGEST_SIDE,
  );
  const bad = picture.cells.findIndex((value) => typeof value !== 'number' || (value | 0) !== value);
  if (bad < 0) return picture;
  const label = `sample[${Math.floor(bad / picture.width)}][${bad % picture.width}]`;
  throw invalidArgument(label, picture.cells[bad], 'a 32-bit integer');
}

/** Text such as '0,1,0' could also be a picture with a stripe of commas, so it is not guessed at. */
function checkUnseparated({ width, cells }: Picture<Token>): void {
  const separator = cells[1];
  if (width < 3 || typeof separator !== 'string' || !/[\s,;]/.test(separator)) return;
  if (cells.some((symbol, cell) => (symbol === separator) !== ((cell % width) % 2 === 1))) return;
  const problem = `sample has ${describe(separator)} between its cells, but each character is a cell`;
  throw new PolkuError('invalid-map', `${problem}. Take them out, or give rows of numbers.`);
}

/** The described tiles in their order, and then one for each other symbol. */
function tilesOf(symbols: readonly Token[], described: readonly TileKind[]): TileKind[] {
  checkPatternCount(symbols.length, 'symbols in the sample', 'Use fewer');
  const symbolByText = new Map(symbols.map((symbol) => [String(symbol), symbol]));
  const tiles = described.map((tile) => {
    const wanted = tile.symbol ?? tile.name;
    const symbol = symbolByText.get(String(wanted));
    if (symbol !== undefined) return { ...tile, symbol };
    const problem = `The sample has no ${describe(wanted)} for tile ${describe(tile.name)}`;
    throw new PolkuError('invalid-argument', `${problem}. Give the tile a symbol that is in the sample.`);
  });
  const isMask = symbols.every((symbol) => symbol === 0 || symbol === 1);
  const [floor, wall] = isMask ? [0, 1] : ['.', '#'];
  const known = new Set(tiles.map(({ symbol }) => symbol));
  const names = new Set(tiles.map(({ name }) => name));
  const others = [...new Set([floor, wall, ...symbols])]
    .filter((symbol) => symbolByText.get(String(symbol)) === symbol && !known.has(symbol))
    .map((symbol) => {
      const usual = symbol === floor ? 'floor' : symbol === wall ? 'wall' : String(symbol);
      return { name: names.has(usual) ? String(symbol) : usual, symbol, walkable: symbol !== wall };
    });
  return [...tiles, ...others];
}

function learnNeighbours(tiles: TileKind[], views: Picture<number>[], wraps: boolean): Model {
  const counts = tiles.map(() => 0);
  const [east, south] = [0, 1].map(() => tiles.map(() => new Set<number>()));
  for (const view of views) {
    for (const tile of view.cells) counts[tile]++;
    for (const [left, right] of windowsOf(view, 2, 1, wraps)) east[left].add(right);
    for (const [above, below] of windowsOf(view, 1, 2, wraps)) south[above].add(below);
  }
  const model = modelOfTiles(tiles, [east.map((next) => [...next]), south.map((next) => [...next])]);
  return { ...model, weights: model.weights.map((weight, tile) => weight * counts[tile]) };
}

/** Most squares of a sample are alike, so they are counted first and turned afterwards. */
function countPatterns(sample: Picture<number>, size: number, wraps: boolean, turn: Turn): Tally {
  const upright: Tally = new Map();
  for (const pattern of windowsOf(sample, size, size, wraps)) addTo(upright, pattern, 1);
  const all: Tally = new Map();
  for (const { pattern, count } of upright.values())
    for (const { cells } of turn({ width: size, height: size, cells: pattern })) addTo(all, cells, count);
  return all;
}

function addTo(tally: Tally, pattern: readonly number[], count: number): void {
  const key = String.fromCharCode(...pattern);
  tally.set(key, { pattern, count: count + (tally.get(key)?.count ?? 0) });
  checkPatternCount(tally.size, 'patterns in the sample', 'Lower patternSize, or use a plainer sample');
}

function learnPatterns(tiles: TileKind[], seen: Tally, size: number): Model {
  // In order, patterns that are alike share words of a set, which makes propagation quicker.
  const entries = [...seen].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, entry]) => entry);
  const patterns = entries.map(({ pattern }) => pattern);
  // In a product, the cells that are already decided cancel out, and only the open ones sway a choice.
  const weights = entries.map(({ pattern, count }) =>
    pattern.reduce((product, tile) => product * weightOf(tiles[tile]), count),
  );
  const partsOf = (isKept: (place: number) => boolean): string[] =>
    patterns.map((pattern) => String.fromCharCode(...pattern.filter((_, place) => isKept(place))));
  const withoutColumn = (column: number): string[] => partsOf((place) => place % size !== column);
  const withoutRow = (row: number): string[] => partsOf((place) => Math.floor(place / size) !== row);
  const east = matching(withoutColumn(0), withoutColumn(size - 1));
  const south = matching(withoutRow(0), withoutRow(size - 1));
  return { tiles, size, patterns, weights, follows: [east, south] };
}

function* windowsOf(
  { width, height, cells }: Picture<number>,
  across: number,
  down: number,
  wraps: boolean,
): Generator<number[]> {
  for (let top = 0; top < (wraps ? height : height - down + 1); top++) {
    for (let left = 0; left < (wraps ? width : width - across + 1); left++) {
      const window: number[] = [];
      for (let y = top; y < top + down; y++) {
        for (let x = left; x < left + across; x++) window.push(cells[(y % height) * width + (x % width)]);
      }
      yield window;
    }
  }
}
