import { checkObject, checkText } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { checkBetween, checkKeys } from '../../core/settings.js';
import { MOST_WEIGHT } from '../settings.js';

/** What each slot character may become: a weight for each type, as `{ chest: 1, floor: 3 }`, or a list. */
export type Slots = Readonly<Record<string, Readonly<Record<string, number>> | readonly SlotContent[]>>;

/** One thing that a slot of a template may become. */
export interface SlotContent {
  /** 'floor' is nothing, 'wall' is a wall unless that would cut the floor apart, and any other is an object. */
  type: string;
  /** Default 1. */
  weight?: number;
  /** For the object. */
  properties?: Record<string, unknown>;
}

export interface SlotTable {
  contents: readonly SlotContent[];
  weights: number[];
}

export function readSlots(name: string, slots: Slots): Map<string, SlotTable> {
  checkObject(name, slots);
  return new Map(
    Object.entries(slots).map(([character, table]) => {
      if (!/^[^\s#.+]$/u.test(character))
        throw invalidArgument(`A key of ${name}`, character, 'one character, other than #, . and +');
      return [character, readTable(`${name}[${describe(character)}]`, table)];
    }),
  );
}

export function checkTypes(tables: ReadonlyMap<string, SlotTable>, reserved: readonly string[]): void {
  for (const [character, { contents }] of tables) {
    const clash = contents.find(({ type }) => reserved.includes(type));
    if (!clash) continue;
    const problem = `Slot ${describe(character)} gives the type '${clash.type}', which the dungeon places itself.`;
    throw new PolkuError('invalid-argument', `${problem} Give it another type.`);
  }
}

function readTable(name: string, table: Slots[string]): SlotTable {
  if (typeof table !== 'object')
    throw invalidArgument(name, table, 'a table of weights, as { chest: 1, floor: 3 }');
  checkObject(name, table);
  const contents: SlotContent[] = Array.isArray(table)
    ? (table as SlotContent[])
    : Object.entries(table as Record<string, number>).map(([type, weight]) => ({ type, weight }));
  const weights = Array.from(contents, (content, index) => {
    checkKeys(`${name}[${index}]`, content, ['type', 'weight', 'properties']);
    const { type, weight = 1, properties = {} } = content;
    checkText(`${name}[${index}].type`, type);
    checkBetween(`The weight of ${describe(type)} in ${name}`, weight, 0, MOST_WEIGHT);
    checkObject(`${name}[${index}].properties`, properties);
    return weight;
  });
  if (!weights.some((weight) => weight > 0))
    throw invalidArgument(name, table, 'a table with a weight above 0');
  return { contents: structuredClone(contents), weights };
}
