export const COLORS = {
  start: '#4ade80',
  goal: '#ff6b6b',
  path: '#ffd84d',
  open: '#0cb488',
  current: '#ff8a2b',
  chain: '#ffffff',
  parent: '#dbe6ff',
  ink: '#0e1116',
  /** Over the level, so that the search stands out from any art. */
  veil: '#0a122b38',
};

const FIRST_CLOSED = [104, 58, 226];
const LAST_CLOSED = [36, 140, 250];
const BAND_COUNT = 20;
/** Every other band is a little darker, which draws the fronts of the search as contours. */
const STRIPE = 0.92;

/** Closed nodes take a colour by when they were examined. Each is red, green and blue. */
export const BANDS = Array.from({ length: BAND_COUNT }, (_, band) =>
  FIRST_CLOSED.map((first, channel) => {
    const blend = first + ((LAST_CLOSED[channel] - first) * band) / (BAND_COUNT - 1);
    return Math.round(blend * (band % 2 === 0 ? STRIPE : 1));
  }),
);

export function bandOf(step: number, steps: number): number {
  return Math.floor((step * BAND_COUNT) / (steps + 1));
}

export function cssOf(channels: readonly number[]): string {
  return `rgb(${channels.join(' ')})`;
}
