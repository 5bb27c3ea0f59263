import { lineageOf, moveOf, type Move, type States } from './state.js';

/** A move that a state makes, on an event or by itself. */
export interface Arrow<Name extends string> {
  readonly from: Name;
  readonly move: Move<Name>;
  readonly event?: string;
}

/** A state diagram with the moves that the states list, and those that they were seen to make. */
export function toMermaid<Context, Name extends string>(
  states: States<Context, Name>,
  initial: Name,
  seen: Iterable<Arrow<Name>>,
): string {
  const names = [...states.keys()];
  // A name may be any text, or one of Mermaid's own words, so it is only ever a label.
  const idOf = (name: Name): string => `s${names.indexOf(name)}`;
  const isInside = (inner: Name, outer: Name): boolean =>
    inner !== outer && lineageOf(states, inner).includes(outer);

  // Mermaid cannot draw an arrow between a box and its own inside, so those get an end that is inside too.
  const hubs = new Set<Name>();
  const arrows = [...listedArrows(states), ...seen];
  const lines = arrows.flatMap(({ from, move, event }) => {
    const kind = move.kind === 'change' ? undefined : move.kind;
    const label = event === undefined ? kind : kind ? `${escaped(event)} (${kind})` : escaped(event);
    return (move.kind === 'pop' ? coveredBy(states, arrows, from) : [move.to]).map((to) => {
      if (isInside(to, from)) hubs.add(from);
      const tail = isInside(to, from) ? `${idOf(from)}_any` : idOf(from);
      const head = idOf(isInside(from, to) ? (states.get(to)?.initial ?? to) : to);
      return `${tail} --> ${head}${label ? `: ${label}` : ''}`;
    });
  });

  const boxesIn = (parent: Name | undefined): string[] =>
    names.flatMap((name) => {
      const state = states.get(name);
      if (state?.parent !== parent) return [];
      const inside = boxesIn(name);
      const box = `state "${escaped(name) || ' '}" as ${idOf(name)}`;
      if (hubs.has(name)) inside.push(`state "(any)" as ${idOf(name)}_any`);
      if (state?.initial !== undefined) inside.push(`[*] --> ${idOf(state.initial)}`);
      return inside.length > 0 ? [`${box} {`, ...inside.map(indented), '}'] : [box];
    });
  const body = [...boxesIn(undefined), `[*] --> ${idOf(initial)}`, ...new Set(lines)];
  return ['stateDiagram-v2', ...body.map(indented), ''].join('\n');
}

function listedArrows<Context, Name extends string>(states: States<Context, Name>): Arrow<Name>[] {
  return [...states].flatMap(([from, { on = {} }]) =>
    Object.entries(on).flatMap(([event, reaction]) =>
      typeof reaction === 'function' ? [] : { from, event, move: moveOf(reaction) },
    ),
  );
}

/** Where a pop from a state can lead: to whatever pushes it, or pushes a state that changes to it. */
function coveredBy<Context, Name extends string>(
  states: States<Context, Name>,
  arrows: readonly Arrow<Name>[],
  name: Name,
): Name[] {
  const outermost = (inner: Name): Name => lineageOf(states, inner)[0];
  const covered: Name[] = [];
  // The set grows as it is read.
  const onSameLevel = new Set([outermost(name)]);
  for (const state of onSameLevel) {
    for (const { from, move } of arrows) {
      if (move.kind === 'pop' || outermost(move.to) !== state) continue;
      if (move.kind === 'push') covered.push(from);
      else if (move.kind === 'change') onSameLevel.add(outermost(from));
    }
  }
  return covered;
}

function escaped(text: string): string {
  return text.replace(
    /[^\p{L}\p{N} ]|(?<=direction) /giu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );
}

function indented(line: string): string {
  return `  ${line}`;
}
