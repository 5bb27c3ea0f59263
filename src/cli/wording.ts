import type { Cell } from '../index.js';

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

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${countText(count)} ${count === 1 ? singular : plural}`;
}
