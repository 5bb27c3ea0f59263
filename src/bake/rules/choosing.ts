import { describe, PolkuError } from '../../core/errors.js';
import { fold, listOfNames, suggestion } from '../../core/names.js';
import type { Conditions, Selector } from './rules.js';
import { ownersOf, propertyNamesOf, propertyOf, truePropertiesOf, type Thing } from './things.js';

type Name = string | number;
type Key = Exclude<keyof Conditions, 'empty' | 'optional'>;

/** For each condition: what messages call it, and what a thing has that can meet it. */
const ASPECTS: Record<Key, [noun: string, of: (thing: Thing, conditions: Conditions) => unknown[]]> = {
  name: ['layer, class, value, tile or true property', namesOf],
  layer: ['layer', ({ layers }) => layers.map(({ name }) => name)],
  class: ['class', classesOf],
  property: ['property', propertyNamesOf],
  equals: [
    'such property with the value',
    (thing, { property = '' }) => [propertyOf(thing, fold(property))].flat(),
  ],
  tileset: ['tileset', ({ tileset }) => [tileset?.name]],
  tile: ['tile', ({ tile }) => [tile?.id]],
  value: ['value', ({ value }) => [value?.value, value?.name, value?.group]],
};

const UNSET = ['', 'false', '0'];

/** One selector of the rules, ready to try on things. */
export class Choice<Given extends Conditions = Conditions> {
  /** Where it is in the rules. */
  readonly label: string;
  readonly conditions: Given;
  readonly #wanted: [Key, Set<string>][];

  constructor(label: string, conditions: Given) {
    this.label = label;
    this.conditions = conditions;
    this.#wanted = (Object.keys(ASPECTS) as Key[])
      .filter((key) => conditions[key] !== undefined)
      .map((key) => [key, new Set([conditions[key]].flat().map(textOf))]);
  }

  matches(thing: Thing): boolean {
    const { name, value, property, equals, empty = false } = this.conditions;
    // Empty cells answer only to `empty`, and to the value 0.
    const isZero = thing.value && (value !== undefined || textOf(name) === '0');
    if (empty ? !thing.isEmpty : thing.isEmpty && !isZero) return false;
    if (!this.#wanted.every(([key, wanted]) => this.#meets(thing, key, wanted))) return false;
    if (property === undefined || equals !== undefined) return true;
    return [propertyOf(thing, fold(property))].flat().some((item) => isSet(item));
  }

  /** Throws unless it matches something, or need not. */
  checkAgainst(things: readonly Thing[], subject: string): void {
    const { value, optional } = this.conditions;
    if (typeof value === 'object') {
      // One that is misspelt must not hide behind the others.
      for (const one of value)
        new Choice(this.label, { ...this.conditions, value: one }).checkAgainst(things, subject);
    }
    if (optional || things.some((thing) => this.matches(thing))) return;
    throw new PolkuError(
      'invalid-argument',
      `${this.label} matches nothing: ${this.#fault(things, subject)}`,
    );
  }

  #meets(thing: Thing, key: Key, wanted: ReadonlySet<string>): boolean {
    return ASPECTS[key][1](thing, this.conditions).some((item) => wanted.has(textOf(item)));
  }

  #fault(things: readonly Thing[], subject: string): string {
    for (const [key, wanted] of this.#wanted) {
      if (things.some((thing) => this.#meets(thing, key, wanted))) continue;
      const [noun, of] = ASPECTS[key];
      const given = [this.conditions[key]].flat()[0];
      if (key === 'name' && things.some((thing) => this.#meets(thing, 'property', wanted)))
        return `the property ${describe(given)} is nowhere true. To choose by its value, use { property, equals }.`;
      const found = things.flatMap((thing) => of(thing, this.conditions)).filter(isName);
      const kind = /^-?\d+$/.test(String(given)) ? 'number' : 'string';
      const alike = found.filter((item) => typeof item === kind);
      const choices = alike.length > 0 ? alike : found;
      const meant = kind === 'number' ? Number(given) : String(given);
      const advice = choices.length > 0 ? ` ${suggestion(meant, choices)}` : '';
      return `${subject} no ${noun} ${describe(given)}.${advice}`;
    }
    const { property } = this.conditions;
    if (this.#wanted.length === 1 && property !== undefined)
      return `the property ${describe(property)} is false, 0 or empty wherever it is set.`;
    const keys = listOfNames(this.#wanted.map(([key]) => key));
    return `each of ${keys} matches something, but nothing meets all its conditions at once.`;
  }
}

export function choicesOf(label: string, selectors: readonly Selector[] = []): Choice[] {
  return selectors.map(
    (selector, index) =>
      new Choice(`${label}[${index}]`, typeof selector === 'object' ? selector : { name: selector }),
  );
}

export function isChosen(choices: readonly Choice[], thing: Thing): boolean {
  return choices.some((choice) => choice.matches(thing));
}

/** A tileset's name is not among them, since one called `walls` often holds floors too. */
function namesOf(thing: Thing): unknown[] {
  const { selves, layers, value, number } = thing;
  const names = [...layers, ...selves].map(({ name }) => name);
  return [...names, value?.name, value?.group, ...classesOf(thing), ...truePropertiesOf(thing), number];
}

function classesOf(thing: Thing): string[] {
  return [...ownersOf(thing).map(({ type }) => type), ...thing.tags];
}

export function isName(value: unknown): value is Name {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && !UNSET.includes(textOf(value));
}

/** Values are compared as text, so that a flag's "2" is the value 2, and an old map's "true" is true. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return fold(value);
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '\0';
}
