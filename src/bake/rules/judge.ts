import { describe } from '../../core/errors.js';
import { checkFactor, type Surface } from '../../core/surface.js';
import { isList } from './check.js';
import { Choice, choicesOf, isChosen, isName } from './choosing.js';
import { fold, listOfNames } from '../../core/names.js';
import type { BakeRules, CostRule } from './rules.js';
import { asNumber, isTrue, propertyNamesOf, propertyOf, type Thing } from './things.js';

const SOLID_NAME = /^(collision|wall|obstacle)s?$/;
const SOLID_PROPERTIES = ['collides', 'solid', 'ge_collide'];

/** Decides what each thing bakes to, by the rules and the conventions. */
export class Judge {
  readonly #solid: Choice[];
  readonly #open: Choice[];
  readonly #opaque: Choice[];
  readonly #transparent: Choice[];
  readonly #costs: Choice<CostRule>[];
  readonly #areas: [string, Choice[]][];
  readonly #usesConventions: boolean;

  /** The rules must have been checked. */
  constructor({ solid, open, opaque, transparent, costs = [], areas = {}, conventions = true }: BakeRules) {
    this.#solid = choicesOf('rules.solid', solid);
    this.#open = choicesOf('rules.open', open);
    this.#opaque = choicesOf('rules.opaque', opaque);
    this.#transparent = choicesOf('rules.transparent', transparent);
    this.#costs = isList(costs)
      ? costs.map((rule, index) => new Choice(`rules.costs[${index}]`, rule))
      : Object.entries(costs).map(
          ([name, factor]) => new Choice(`rules.costs[${describe(name)}]`, { name, factor }),
        );
    this.#areas = Object.entries(areas).map(([area, selectors]) => [
      area,
      choicesOf(`rules.areas[${describe(area)}]`, selectors),
    ]);
    this.#usesConventions = conventions;
  }

  /** Throws if a rule matches none of them. */
  checkAgainst(things: readonly Thing[]): void {
    for (const choice of [this.#solid, this.#open, this.#opaque, this.#transparent, this.#pricing()].flat())
      choice.checkAgainst(things, 'the level has');
  }

  isSolid(thing: Thing): boolean {
    if (isChosen(this.#open, thing)) return false;
    if (isChosen(this.#solid, thing)) return true;
    return this.#usesConventions && isSolidByConvention(thing) && !this.#isPricedValue(thing);
  }

  surfaceOf(thing: Thing): Surface {
    const own = (this.#usesConventions && thing.value?.surface) || {};
    const walkable = !this.isSolid(thing);
    const byLegend = walkable === (own.walkable ?? true) ? own.opaque : undefined;
    const isOpaque = byLegend ?? (this.#usesConventions ? opacityByProperty(thing) : undefined) ?? !walkable;
    const factors = this.#costs.filter((cost) => cost.matches(thing)).map((cost) => factorOf(cost, thing));
    return {
      walkable,
      opaque: (isOpaque || isChosen(this.#opaque, thing)) && !isChosen(this.#transparent, thing),
      costFactor: factors.length > 0 ? Math.max(...factors) : own.costFactor,
      area: this.#areas.filter(([, choices]) => isChosen(choices, thing)).at(-1)?.[0] ?? own.area,
      oneWay: walkable ? own.oneWay : undefined,
    };
  }

  #pricing(): Choice[] {
    return [...this.#costs, ...this.#areas.flatMap(([, choices]) => choices)];
  }

  /** To price a value, rather than its whole layer, says that it can be walked on, whatever a reader guessed. */
  #isPricedValue(thing: Thing): boolean {
    if (!thing.value) return false;
    const alone = { ...thing, layers: [] };
    return this.#pricing().some(
      (choice) => choice.matches(thing) && (choice.conditions.value !== undefined || choice.matches(alone)),
    );
  }
}

function isSolidByConvention(thing: Thing): boolean {
  const { value, layers, isEmpty, isCollider } = thing;
  if (isEmpty) return false;
  if (value?.surface) return value.surface.walkable === false;
  if (isCollider || SOLID_PROPERTIES.some((name) => isTrue(propertyOf(thing, name)))) return true;
  return (value?.name ? [value] : layers).some(({ name }) => SOLID_NAME.test(fold(name)));
}

/** Undefined unless it has an `opaque` property that is true or false. */
function opacityByProperty(thing: Thing): boolean | undefined {
  const opaque = thing.isEmpty ? undefined : propertyOf(thing, 'opaque');
  if (isTrue(opaque)) return true;
  const isFalse =
    typeof opaque === 'string' ? ['false', '0'].includes(fold(opaque)) : opaque === false || opaque === 0;
  return isFalse ? false : undefined;
}

function factorOf({ label, conditions: { factor, property = '' } }: Choice<CostRule>, thing: Thing): number {
  if (factor !== undefined) return factor;
  const own = asNumber(propertyOf(thing, fold(property))) as number;
  checkFactor(
    `For ${label}, the property ${describe(property)} on layer ${describe(thing.layers[0].name)}`,
    own,
  );
  return own;
}

/** The warning for a level without walls. */
export function nothingIsSolid(things: readonly Thing[]): string {
  const used = things.filter(({ isEmpty }) => !isEmpty);
  const namesOf = (of: (thing: Thing) => unknown[]): (string | number)[] => used.flatMap(of).filter(isName);
  const groups = Object.entries({
    layers: namesOf(({ layers }) => layers.map(({ name }) => name)),
    values: namesOf(({ value }) => [value?.name || value?.value, value?.group]),
    properties: namesOf(propertyNamesOf),
    classes: namesOf(({ selves, tags }) => [...selves.map(({ type }) => type), ...tags]),
  }).flatMap(([kind, names]) => (names.length > 0 ? [`${kind} ${listOfNames(names)}`] : []));
  const advice = groups.length > 0 ? ` A solid rule could name: ${groups.join('; ')}.` : '';
  return `Nothing in the level is solid, so all of it can be walked on.${advice}`;
}
