import * as v from 'valibot';
import { copyData } from '../../core/data.js';
import { describe } from '../../core/errors.js';
import type { Described, PropertyType } from '../../level/properties.js';
import { FLAG, listOf, WHOLE } from '../files/fields.js';
import { conform, defined, ifAny, isRecord, parseJson } from '../files/json.js';
import { within } from '../files/problems.js';
import { NOTE_NAME, noteOf } from './note.js';
import { PROPERTY, type RawDescribed, type RawProperty } from './schema.js';

/** Turns a reference in a file into a path from the level's folder. */
export interface Paths {
  pathOf(reference: string): string;
}

interface Typed {
  value: unknown;
  type?: PropertyType;
}

/** `type` is its class, for the things that Tiled saves that under another name. */
export function describedBy(raw: RawDescribed, paths: Paths, type = ''): Described {
  const { json = [], types = {}, name = raw.name } = noteOf(raw);
  const entries = raw.properties
    .filter((property) => property.name !== NOTE_NAME)
    .map((property): [string, Typed] => [
      property.name,
      within(`Property ${describe(property.name)}`, () => {
        const own = json.includes(property.name)
          ? { value: parseJson(String(property.value)) }
          : readProperty(property, paths);
        return Object.hasOwn(types, property.name) ? withType(own.value, types[property.name]) : own;
      }),
    ]);
  return defined({
    name,
    type: type || raw.class,
    properties: valuesOf(entries),
    propertyTypes: typesOf(entries),
  });
}

export function readProperty({ type, propertytype, value, members }: RawProperty, paths: Paths): Typed {
  const typed = (read: unknown, kind?: PropertyType['kind'], inner?: PropertyType['members']): Typed => ({
    value: read,
    type: ifAny(defined({ kind, name: propertytype, members: inner })),
  });
  switch (type) {
    case 'bool':
      return typed(
        conform(FLAG, typeof value === 'string' ? value.toLowerCase() || false : (value ?? false)),
      );
    case 'int':
    case 'float': {
      // Tiled writes "inf" and "nan", which are best left as they are.
      const number = Number.isFinite(Number(value)) ? Number(value) : value;
      return typed(number, type === 'float' && Number.isInteger(number) ? 'float' : undefined);
    }
    case 'object':
      return typed(conform(WHOLE, value || 0) || null, 'object');
    case 'color':
      return typed(value, 'color');
    case 'file':
      return typed(typeof value === 'string' && value !== '' ? paths.pathOf(value) : value, 'file');
    case 'class': {
      const entries = (members ?? membersOf(value)).map((member): [string, Typed] => [
        member.name,
        readProperty(member, paths),
      ]);
      return typed(valuesOf(entries), 'class', typesOf(entries));
    }
    case 'list': {
      const items = conform(v.object({ value: listOf(PROPERTY) }), { value }).value.map((item) =>
        readProperty(item, paths),
      );
      return typed(
        items.map((item) => item.value),
        'list',
        typesOf(Object.entries(items)),
      );
    }
    default:
      return typed(value ?? '');
  }
}

/** JSON gives the members of a class as bare values. */
function membersOf(value: unknown): RawProperty[] {
  return Object.entries(isRecord(value) ? value : {}).map(([name, member]) => ({
    name,
    type: Array.isArray(member) ? 'list' : isRecord(member) ? 'class' : undefined,
    value: member,
  }));
}

/** Puts a noted type on a value. JSON gives a reference inside a class as a bare number, with 0 for none. */
export function withType(value: unknown, type: PropertyType): Typed {
  if (type.kind === 'object' && value === 0) return { value: null, type };
  for (const [key, member] of Object.entries(type.members ?? {})) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) continue;
    const holder = value as Record<string, unknown>;
    holder[key] = withType(holder[key], member).value;
  }
  return { value, type: ifAny(type) };
}

/** What is set on something, over what it takes from its template or its tile. */
export function inheriting(own: Described, base: Described): Described {
  const baseTypes = Object.entries(base.propertyTypes ?? {}).filter(
    ([name]) => !Object.hasOwn(own.properties, name),
  );
  const inherited = copyData({ properties: base.properties, types: Object.fromEntries(baseTypes) });
  return defined({
    name: own.name,
    type: own.type || base.type,
    properties: { ...inherited.properties, ...own.properties },
    propertyTypes: ifAny({ ...inherited.types, ...own.propertyTypes }),
  });
}

function valuesOf(entries: [string, Typed][]): Record<string, unknown> {
  return Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
}

function typesOf(entries: [string, Typed][]): Record<string, PropertyType> | undefined {
  return ifAny(Object.fromEntries(entries.flatMap(([name, { type }]) => (type ? [[name, type]] : []))));
}
