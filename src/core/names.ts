import { describe } from './errors.js';

const MOST_LISTED = 30;
/** Longer names are compared by their beginnings, which bounds the work. */
const LONGEST_COMPARED = 64;

/** The form in which names are compared. Some systems store an accent apart from its letter. */
export function fold(name: string): string {
  return name.normalize().trim().toLowerCase();
}

export function listOfNames(names: Iterable<string | number>): string {
  const all = [...new Set(names)];
  const listed = all.slice(0, MOST_LISTED).map(describe).join(', ');
  return all.length > MOST_LISTED ? `${listed} and ${all.length - MOST_LISTED} more` : listed;
}

/** A sentence or two on what may have been meant. There must be a name to choose from. */
export function suggestion(wanted: string | number, names: readonly (string | number)[]): string {
  const gapTo = (name: string | number): number =>
    typeof name === 'number' && typeof wanted === 'number'
      ? Math.abs(name - wanted)
      : editsBetween(fold(String(wanted)), fold(String(name)));
  const ranked = [...new Set(names)]
    .map((name) => ({ name, gap: gapTo(name) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ name }) => name);
  const others = ranked.length > 1 ? ` The others are ${listOfNames(ranked.slice(1))}.` : '';
  return `Did you mean ${describe(ranked[0])}?${others}`;
}

/** Letters to add or drop, as a share of both lengths, so that a short name is not near to everything. */
function editsBetween(first: string, second: string): number {
  const [one, other] = [first.slice(0, LONGEST_COMPARED), second.slice(0, LONGEST_COMPARED)];
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 0; row < one.length; row++) {
    const edits = [row + 1];
    for (let column = 0; column < other.length; column++)
      edits.push(one[row] === other[column] ? above[column] : 1 + Math.min(above[column + 1], edits[column]));
    above = edits;
  }
  return above[other.length] / Math.max(one.length + other.length, 1);
}
