import { checkChoice, checkList } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { isRecord } from '../../core/json.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';

/** What a value may be, as a JSON Schema for editors and as a check whose message names the path. */
export interface Rule {
  readonly schema: Record<string, unknown>;
  readonly check: (path: string, value: unknown) => void;
}

/** A rule for every key, so that the compiler notices a setting that has none. */
export type Rules<Data> = Record<keyof Data, Rule>;

export function rule(schema: Rule['schema'], expected: string, test: (value: unknown) => boolean): Rule {
  return {
    schema,
    check(path, value): void {
      if (!test(value)) throw invalidArgument(path, value, expected);
    },
  };
}

export function described(description: string, { schema, check }: Rule): Rule {
  return { schema: { description, ...schema }, check };
}

export function number(minimum: number, maximum: number): Rule {
  return {
    schema: { type: 'number', minimum, maximum },
    check: (path, value) => checkBetween(path, value as number, minimum, maximum),
  };
}

export function whole(minimum: number, maximum: number): Rule {
  return {
    schema: { type: 'integer', minimum, maximum },
    check: (path, value) => checkWholeBetween(path, value as number, minimum, maximum),
  };
}

export function flag(): Rule {
  return rule({ type: 'boolean' }, 'true or false', (value) => typeof value === 'boolean');
}

export function choice(choices: readonly string[]): Rule {
  return { schema: { enum: choices }, check: (path, value) => checkChoice(path, value as string, choices) };
}

export function text(): Rule {
  return rule({ type: 'string' }, 'a string', (value) => typeof value === 'string');
}

export function matching(pattern: string, expected: string): Rule {
  const expression = new RegExp(pattern, 'u');
  const test = (value: unknown): boolean => typeof value === 'string' && expression.test(value);
  return rule({ type: 'string', pattern }, expected, test);
}

export function orNull({ schema, check }: Rule): Rule {
  return {
    schema: { anyOf: [schema, { type: 'null' }] },
    check(path, value): void {
      if (value !== null) check(path, value);
    },
  };
}

export function list(item: Rule, most: number): Rule {
  return {
    schema: { type: 'array', items: item.schema, maxItems: most },
    check(path, value): void {
      checkList(path, value);
      const items = value as unknown[];
      if (items.length > most) throw invalidArgument(path, items, `a list of at most ${most}`);
      for (let index = 0; index < items.length; index++) item.check(`${path}[${index}]`, items[index]);
    },
  };
}

/** It has no other keys, and one that is undefined counts as left out. The outermost has the path ''. */
export function object(fields: Record<string, Rule>, required: readonly string[] = []): Rule {
  const keys = Object.keys(fields);
  const properties = Object.fromEntries(keys.map((key) => [key, fields[key].schema]));
  return {
    schema: {
      type: 'object',
      properties,
      ...(required.length > 0 && { required }),
      additionalProperties: false,
    },
    check(path, value): void {
      checkKeys(path || 'The recipe', value, keys);
      for (const key of keys) {
        const field = (value as Record<string, unknown>)[key];
        if (field !== undefined || required.includes(key))
          fields[key].check(path ? `${path}.${key}` : key, field);
      }
    },
  };
}

/** An object that needs every one of its keys. */
export function complete(fields: Record<string, Rule>): Rule {
  return object(fields, Object.keys(fields));
}

/** Entries under names of the user's own. Where they are `optional`, one that is undefined counts as left out. */
export function named(name: Rule, entry: Rule, most: number, optional = false): Rule {
  return {
    schema: {
      type: 'object',
      propertyNames: name.schema,
      additionalProperties: entry.schema,
      maxProperties: most,
    },
    check(path, value): void {
      if (!isRecord(value)) throw invalidArgument(path, value, 'an object');
      const keys = Object.keys(value);
      if (keys.length > most) throw invalidArgument(`The number of ${path}`, keys.length, `at most ${most}`);
      for (const key of keys) {
        name.check(`A name in ${path}`, key);
        if (value[key] !== undefined || !optional) entry.check(`${path}.${key}`, value[key]);
      }
    },
  };
}
