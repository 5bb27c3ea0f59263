import { describe, PolkuError } from '../core/errors.js';
import type { Level } from '../level/level.js';

/** A level of a file, before it is read. */
export interface Listing {
  name: string;
  /** '' unless the file has named worlds. */
  world: string;
  id?: string;
  load(): Level | Promise<Level>;
}

const MOST_NAMED = 8;

/** By name, `World/Level`, iid or index. Letter case counts only where it tells two names apart. */
export function chooseLevel(listings: readonly Listing[], wanted: string | number): Listing {
  const text = String(wanted);
  const named = (fold: (name: string) => string): Listing[] =>
    listings.filter((listing) =>
      [listing.name, fullName(listing), listing.id].some((name) => name && fold(name) === fold(text)),
    );
  const exact = typeof wanted === 'number' ? [] : named((name) => name);
  const matches =
    exact.length > 0 || typeof wanted === 'number' ? exact : named((name) => name.toLowerCase());
  if (matches.length > 1) {
    throw new PolkuError(
      'invalid-argument',
      `Several levels are named ${describe(wanted)}. Choose one of ${namesOf(matches)}.`,
    );
  }
  const found = matches.at(0) ?? (/^\d+$/.test(text) ? listings.at(Number(text)) : undefined);
  if (found) return found;
  const choices =
    listings[0].name === ''
      ? 'The file holds one level, with no name.'
      : `It has ${namesOf(listings)}, numbered from 0.`;
  throw new PolkuError('invalid-argument', `There is no level ${describe(wanted)}. ${choices}`);
}

export function namesOf(listings: readonly Listing[]): string {
  const names = listings
    .slice(0, MOST_NAMED)
    .map((listing) => describe(fullName(listing)))
    .join(', ');
  return listings.length > MOST_NAMED ? `${names} and ${listings.length - MOST_NAMED} more` : names;
}

function fullName({ world, name }: Listing): string {
  return world === '' ? name : `${world}/${name}`;
}
