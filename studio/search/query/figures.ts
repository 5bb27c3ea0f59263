import type { Path } from 'polku';

const decimal = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
  const format = new Intl.NumberFormat('en', options);
  return (value) => format.format(value);
};

export const count = decimal({ maximumFractionDigits: 0 });
/** A cost or a distance. */
export const amount = decimal({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const roughly = decimal({ maximumSignificantDigits: 2 });

/** Short enough to be written in a cell. */
export function brief(value: number, wholeFrom = 1000): string {
  return String(Number(value.toFixed(value < wholeFrom ? 1 : 0)));
}

export function duration(milliseconds: number): string {
  if (milliseconds < 0.995) return `${roughly(milliseconds * 1000)} µs`;
  return milliseconds < 995 ? `${roughly(milliseconds)} ms` : `${roughly(milliseconds / 1000)} s`;
}

/** How much dearer a cost is than the best. */
export function excess(cost: number, best: number): string {
  if (cost <= best * (1 + 1e-9)) return 'best';
  if (best === 0) return `+${amount(cost)}`;
  const percent = 100 * (cost / best - 1);
  return percent < 0.05 ? '+<0.1%' : `+${percent.toFixed(percent < 100 ? 1 : 0)}%`;
}

export function lengthOf({ points }: Path): number {
  return points
    .slice(1)
    .reduce((sum, { x, y }, index) => sum + Math.hypot(x - points[index].x, y - points[index].y), 0);
}
