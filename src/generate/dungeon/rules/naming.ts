import type { Random } from '../../../core/random.js';
import type { Layout } from './layout.js';
import type { Wish } from './rules.js';

/** Gives each wish its rooms, by backtracking for at most so many steps. */
export function nameRooms(
  layout: Layout,
  random: Random,
  wishes: readonly Wish[],
  steps: number,
): Map<number, Wish> | undefined {
  const slots = random.shuffle(layout.slots());
  const options = new Map(wishes.map((wish) => [wish, slots.filter((slot) => layout.suits(slot, wish))]));
  const optionsOf = (wish: Wish): number[] => options.get(wish) ?? [];

  // The choosiest go first, but after those that they must be next to.
  const order: Wish[] = [];
  const met = new Set<Wish>();
  const enlist = (wish: Wish | undefined): void => {
    if (!wish || met.has(wish)) return;
    met.add(wish);
    enlist(wishes.find(({ name }) => name === wish.nextTo));
    order.push(wish);
  };
  for (const wish of wishes.slice().sort((a, b) => optionsOf(a).length - optionsOf(b).length)) enlist(wish);

  const named = new Map<number, Wish>();
  const isContent = (slot: number, { nextTo }: Wish): boolean =>
    nextTo === undefined || layout.neighboursOf(slot).some((next) => named.get(next)?.name === nextTo);
  let stepsLeft = steps;
  const place = (turn: number, placed: number, firstOption: number): boolean => {
    if (turn === order.length) {
      stepsLeft -= named.size;
      return [...named].every(([slot, wish]) => isContent(slot, wish));
    }
    const wish = order[turn];
    if (placed === wish.count) return place(turn + 1, 0, 0);
    const canTell = order.findIndex(({ name }) => name === wish.nextTo) < turn;
    const choices = optionsOf(wish);
    for (let option = firstOption; option < choices.length && stepsLeft-- > 0; option++) {
      const slot = choices[option];
      if (named.has(slot) || (canTell && !isContent(slot, wish))) continue;
      named.set(slot, wish);
      if (place(turn, placed + 1, option + 1)) return true;
      named.delete(slot);
    }
    return false;
  };
  return place(0, 0, 0) ? named : undefined;
}
