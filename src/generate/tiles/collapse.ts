import type { Random } from '../../core/random.js';
import { unsatisfiable } from '../settings.js';
import type { Board } from './board.js';
import { Joiner } from './joiner.js';
import type { Pins } from './pins.js';
import { Recorder, tilesOf } from './recorder.js';
import { Search, type Failure } from './search.js';
import { Supports } from './supports.js';
import { isFloor } from './tiles.js';
import { Wave } from './wave.js';

const WORK_PER_SLOT = 150;
/** On top of that, so that a small map can be searched in full. */
const SPARE_WORK = 2_000_000;
/** On a map as small as this, floor can get walled in before it has spread, so a poor map is made again. */
const SMALL_MAP = 1024;
const POOR_SHARE = 0.2;
const MOST_TRIES = 8;

/** Each array has the index of the tile in each cell, row by row. */
interface Laid {
  tiles: Int32Array;
  stages: Int32Array[];
}

export function collapse(
  random: Random,
  board: Board,
  pins: Pins,
  { connected, effort, keepsStages }: { connected: boolean; effort: number; keepsStages: boolean },
): Laid {
  const { width, height, columns, rows, words, model } = board;
  const isJoined = connected && !model.tiles.every(isFloor);
  const supports = new Supports(board);
  let workLeft = effort * (WORK_PER_SLOT * columns * rows + SPARE_WORK / words);
  const attempt = (isGreedy: boolean): Laid | Failure => {
    const wave = new Wave(board, supports, random.integer(0, columns * rows - 1));
    if (!pins(wave) || !wave.propagate()) {
      const place = `${wave.conflict % columns},${Math.floor(wave.conflict / columns)}`;
      throw unsatisfiable(
        `The tiles are impossible to lay: nothing fits at cell ${place}. Try to ${remedyFor(board)}.`,
      );
    }
    const joiner = isJoined ? new Joiner(board, wave, isGreedy) : undefined;
    if (joiner && !(joiner.survey() && joiner.propagate())) return 'impossible';
    const recorder = keepsStages ? new Recorder(board, wave) : undefined;
    const failure = new Search(board, wave, joiner).run(random, workLeft, recorder);
    workLeft -= wave.work;
    return failure ?? { tiles: tilesOf(board, wave), stages: recorder?.stages ?? [] };
  };
  const floorOf = ({ tiles }: Laid): number => tiles.filter((tile) => isFloor(model.tiles[tile])).length;

  let best = attempt(true);
  if (isJoined && best === 'impossible') best = attempt(false);
  if (typeof best === 'string') throw unsatisfiable(messageOf(best, board, isJoined));
  const tries = isJoined && width * height <= SMALL_MAP ? MOST_TRIES : 1;
  for (let tried = 1; tried < tries && floorOf(best) < POOR_SHARE * width * height; tried++) {
    const other = attempt(true);
    if (typeof other === 'string') break;
    if (floorOf(other) > floorOf(best)) best = other;
  }
  return best;
}

function remedyFor({ model }: Board): string {
  const freer =
    model.size > 1 ? 'enlarge the sample, lower patternSize, set wrapSample' : 'allow more neighbours';
  return `${freer}, or loosen fixed, border or wrap`;
}

function messageOf(failure: Failure, board: Board, isJoined: boolean): string {
  const map = `a map of ${board.width} × ${board.height}${isJoined ? ' with its floor in one piece' : ''}`;
  const loosen = `${isJoined ? 'set connected to false, ' : ''}${remedyFor(board)}`;
  return failure === 'impossible'
    ? `The tiles are impossible to lay on ${map}, whatever the seed. Change the size, ${loosen}.`
    : `The search gave up on ${map}, though there may be one. Try another seed, raise effort, ${loosen}.`;
}
