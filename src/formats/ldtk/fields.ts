import type { Point } from '../../core/point.js';
import type { Described, PropertyType } from '../../level/properties.js';
import { defined, ifAny, isRecord } from '../files/json.js';
import type { RawField } from './schema.js';

/** The grid that a Point field counts its cells in. */
export interface FieldGrid {
  size: number;
  offset: Point;
}

const KINDS = new Map<string, PropertyType['kind']>([
  ['EntityRef', 'object'],
  ['Point', 'point'],
  ['Color', 'color'],
  ['FilePath', 'file'],
]);

/** A reference becomes the `iid` of its entity, and a point the centre of its cell. */
export function readFields(
  fields: readonly RawField[],
  grid: FieldGrid,
): Pick<Described, 'properties' | 'propertyTypes'> {
  const types = fields.flatMap(({ __identifier, __type, __value }) => {
    const type = typeOf(__type, __value);
    return type ? [[__identifier, type] as const] : [];
  });
  return defined({
    properties: Object.fromEntries(
      fields.map(({ __identifier, __value }) => [__identifier, valueOf(__value, grid)]),
    ),
    propertyTypes: ifAny(Object.fromEntries(types)),
  });
}

function valueOf(value: unknown, grid: FieldGrid): unknown {
  if (Array.isArray(value)) return value.map((item) => valueOf(item, grid));
  if (!isRecord(value)) return value ?? null;
  const { entityIid, cx, cy } = value;
  if (typeof cx !== 'number' || typeof cy !== 'number') return entityIid ?? value;
  return { x: grid.offset.x + (cx + 0.5) * grid.size, y: grid.offset.y + (cy + 0.5) * grid.size };
}

function typeOf(name: string, value: unknown): PropertyType | undefined {
  if (Array.isArray(value)) {
    const itemName = name.replace(/^Array<(.*)>$/, '$1');
    const members = value
      .map((item) => typeOf(itemName, item))
      .flatMap((type, index) => (type ? [[index, type] as const] : []));
    return members.length > 0 ? { members: Object.fromEntries(members) } : undefined;
  }
  const kind = name === 'Float' && Number.isInteger(value) ? 'float' : KINDS.get(name);
  return ifAny(defined({ kind, name: /^(?:Local|Extern)Enum\.(.*)/.exec(name)?.[1] }));
}
