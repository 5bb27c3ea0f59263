/**
 * When a unit may step diagonally: never; only if both cells beside the step are open; if at least one is;
 * or always, even between two walls.
 */
export type Diagonals = 'never' | 'no-corner-cutting' | 'corner-cutting' | 'always';

export const DIAGONALS: readonly Diagonals[] = ['never', 'no-corner-cutting', 'corner-cutting', 'always'];

/** Directions run clockwise from east, so the odd ones are diagonal. A set of them is a byte. */
export const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1];
export const STRAIGHT_DIRECTIONS = 0b01010101;

const DIRECTION_BY_STEP = [5, 6, 7, 4, -1, 0, 3, 2, 1];

/** The direction of a step whose parts are -1, 0 or 1. */
export function directionOf(dx: number, dy: number): number {
  return DIRECTION_BY_STEP[dy * 3 + dx + 4];
}

/** A neighbourhood is nine bits, one for each open node of a 3×3 square, in reading order. */
export const NEIGHBOURHOODS = 512;

/** A diagonal rule, worked out for every neighbourhood. */
export class MoveRules {
  readonly diagonals: Diagonals;
  readonly cutsCorners: boolean;
  /** The directions that can be stepped in, by neighbourhood. */
  readonly moves = new Uint8Array(NEIGHBOURHOODS);
  /**
   * Those that jump point search must still try, by direction of arrival and then neighbourhood. For any
   * other, the previous node has a way that is as short and takes its diagonal (or vertical) step sooner.
   */
  readonly onward = new Uint8Array(8 * NEIGHBOURHOODS);

  constructor(diagonals: Diagonals) {
    this.diagonals = diagonals;
    this.cutsCorners = diagonals === 'corner-cutting' || diagonals === 'always';
    const openSidesNeeded = 3 - DIAGONALS.indexOf(diagonals);
    for (let neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
      const open = (direction: number): number =>
        (neighbourhood >> (STEP_Y[direction & 7] * 3 + STEP_X[direction & 7] + 4)) & 1;
      for (let direction = 0; direction < 8; direction++) {
        const fits = direction % 2 === 0 || open(direction - 1) + open(direction + 1) >= openSidesNeeded;
        if (fits) this.moves[neighbourhood] |= open(direction) << direction;
      }
      for (let arrival = 0; arrival < 8; arrival++) {
        const turns = this.#turnsTo(arrival, 1, open) | this.#turnsTo(arrival, -1, open);
        this.onward[arrival * NEIGHBOURHOODS + neighbourhood] =
          this.moves[neighbourhood] & (turns | (1 << arrival));
      }
    }
  }

  /** The turns worth making to one side (1 is clockwise) after arriving in a direction. */
  #turnsTo(arrival: number, side: number, open: (direction: number) => number): number {
    const turn = (eighths: number): number => 1 << ((arrival + eighths * side) & 7);
    const isWall = (eighths: number): boolean => !open(arrival + eighths * side);
    if (arrival % 2 === 1) return turn(1) | (this.cutsCorners && isWall(3) ? turn(2) : 0);
    if (this.cutsCorners) return isWall(2) ? turn(1) : 0;
    const sweeps = this.diagonals === 'never' && STEP_Y[arrival] !== 0;
    return sweeps || isWall(3) ? turn(1) | turn(2) : 0;
  }
}

const rulesByName: Partial<Record<Diagonals, MoveRules>> = {};

export function moveRules(diagonals: Diagonals): MoveRules {
  return (rulesByName[diagonals] ??= new MoveRules(diagonals));
}
