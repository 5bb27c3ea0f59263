const QUARTER_TURN = Math.PI / 2;
/** 1/23, 1/21 and so on to 1. */
const ATAN_FACTORS = /* @__PURE__ */ Array.from({ length: 12 }, (_, term) => 1 / (23 - 2 * term));

/** `Math.sin` may differ between engines in its last bits; this gives the same bits everywhere. */
export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

/** The portable counterpart of `Math.cos`. */
export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** Folds the angle to within an eighth of a turn, where nine Taylor terms reach full precision. */
function shiftedSine(angle: number, quarterTurns: number): number {
  const turned = angle % (4 * QUARTER_TURN);
  const nearestQuarter = Math.round(turned / QUARTER_TURN);
  const rest = turned - nearestQuarter * QUARTER_TURN;
  const quadrant = (nearestQuarter + quarterTurns) & 3;
  const useCosine = quadrant & 1;
  let sum = 1;
  for (let power = 17 - useCosine; power > 1; power -= 2) {
    sum = 1 - (sum * rest * rest) / (power * (power - 1));
  }
  const value = useCosine ? sum : sum * rest;
  return quadrant < 2 ? value : 0 - value;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The index of the lowest set bit. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The index of the highest set bit. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** The portable counterpart of `Math.atan2`, from -π to π. */
export function atan2(y: number, x: number): number {
  const isSteep = Math.abs(y) > Math.abs(x);
  let tangent = isSteep ? Math.abs(x / y) : Math.abs(y / x) || 0;
  // Halving the angle twice brings it under 0.2, where twelve Taylor terms reach full precision.
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let sum = 0;
  for (let term = 0; term < 12; term++) sum = ATAN_FACTORS[term] - sum * tangent * tangent;
  const acute = isSteep ? QUARTER_TURN - 4 * sum * tangent : 4 * sum * tangent;
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The same direction, from -π to π. */
export function withinHalfTurn(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** A heading turned the shorter way towards another, by at most an angle. */
export function turnedTowards(heading: number, wanted: number, most: number): number {
  const turn = withinHalfTurn(wanted - heading);
  return Math.abs(turn) > most ? withinHalfTurn(heading + Math.sign(turn) * most) : wanted;
}
