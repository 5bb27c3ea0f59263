import { describe, PolkuError } from '../../../core/errors.js';
import type { Described, PropertyType } from '../../../level/properties.js';
import { defined, ifAny, isRecord } from '../../files/json.js';
import { resolvePath } from '../../files/paths.js';
import { NOTE_NAME, type Note } from '../note.js';
import { readProperty, withType } from '../properties.js';
import type { RawProperty } from '../schema.js';
import { isSame } from './same.js';

/** Well inside the readers' limit, which counts two or three levels for each of these. */
const MAX_DEPTH = 32;

/** Writes the properties and references of one map. */
export class Scribe {
  hasNotes = false;
  readonly #isXml: boolean;
  readonly #artFolder: string;

  constructor(isXml: boolean, artFolder: string) {
    this.#isXml = isXml;
    this.#artFolder = artFolder;
  }

  pathOf(path: string): string {
    return this.#artFolder === '' || path === '' ? path : resolvePath(`${this.#artFolder}/`, path);
  }

  /** As Tiled's own types where those read back the same, and otherwise as JSON. The note comes last. */
  properties(
    { properties, propertyTypes = {} }: Pick<Described, 'properties' | 'propertyTypes'>,
    note: Note = {},
  ): RawProperty[] | undefined {
    const json: string[] = [];
    const types: [string, PropertyType][] = [];
    const typeByName = new Map(Object.entries(propertyTypes));
    const written = Object.entries(defined(properties)).map(([name, value]) => {
      checkProperty(name, value);
      const type = typeByName.get(name) ?? {};
      const native = this.#native(name, value, type, (path) => path);
      const back = native && readProperty(native, { pathOf: (path) => path });
      const isKept = back && isSame(withType(back.value, type).value, value);
      if (!isSame((isKept && back.type) || {}, type)) types.push([name, type]);
      if (isKept) return this.#native(name, value, type, (path) => this.pathOf(path)) as RawProperty;
      json.push(name);
      return { name, type: 'string', value: JSON.stringify(value) };
    });
    const whole = ifAny(defined({ ...note, json: ifAny(json), types: ifAny(Object.fromEntries(types)) }));
    if (!whole) return ifAny(written);
    this.hasNotes = true;
    return [...written, { name: NOTE_NAME, type: 'string', value: JSON.stringify(whole) }];
  }

  #native(
    name: string,
    value: unknown,
    type: PropertyType,
    pathOf: (path: string) => string,
  ): RawProperty | undefined {
    const { kind } = type;
    const typed = (tiledType: string, own: unknown): RawProperty =>
      defined({ name, type: tiledType, propertytype: type.name, value: own });
    if (kind === 'object')
      return value === null || (typeof value === 'number' && value > 0 && (value | 0) === value)
        ? typed(kind, value ?? 0)
        : undefined;
    if (typeof value === 'boolean') return typed('bool', value);
    if (typeof value === 'number')
      return typed(kind !== 'float' && (value | 0) === value ? 'int' : 'float', value);
    if (typeof value === 'string')
      return kind === 'file' ? typed(kind, pathOf(value)) : typed(kind === 'color' ? kind : 'string', value);
    if (!(kind === 'class' && isRecord(value)) && !(kind === 'list' && Array.isArray(value)))
      return undefined;
    const inner = Object.entries(value).map(([key, item]) =>
      this.#native(key, item, type.members?.[key] ?? {}, pathOf),
    );
    if (!inner.every((member) => member !== undefined)) return undefined;
    if (kind === 'list')
      return typed(
        kind,
        inner.map(({ type, propertytype, value, members }) =>
          defined({ type, propertytype, value, members }),
        ),
      );
    if (this.#isXml) return { ...typed(kind, undefined), members: inner };
    return typed(kind, Object.fromEntries(inner.map((member) => [member.name, member.value])));
  }
}

function checkProperty(name: string, value: unknown): void {
  const problem =
    name === NOTE_NAME
      ? 'has a name that Polku keeps for itself'
      : isPlain(value, MAX_DEPTH)
        ? undefined
        : `is not JSON data of at most ${MAX_DEPTH} levels`;
  if (problem)
    throw new PolkuError(
      'invalid-argument',
      `The property ${describe(name)} ${problem}, so it cannot be written.`,
    );
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null)
    return value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  const isContainer = Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  return (
    isContainer &&
    depth > 0 &&
    Object.values(value).every((item) => item === undefined || isPlain(item, depth - 1))
  );
}
