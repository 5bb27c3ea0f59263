import type { Cell } from '../index.js';

export { counted, countText } from '../generate/wording.js';

/** The block that ends a help page. */
export function examples(...commandLines: string[]): string {
  return ['', 'Examples:', ...commandLines.map((line) => `  polku ${line}`)].join('\n');
}

/** A cell as it is typed on the command line. */
export function cellText({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function costText(cost: number): string {
  return String(Number(cost.toFixed(3)));
}
