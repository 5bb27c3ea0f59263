/** A deep copy of plain data. Anything else in it, such as a sprite or a function, is shared with the copy. */
export function copyData<Value>(value: Value): Value {
  return typeof value === 'object' ? (copyOf(value, new Map()) as Value) : value;
}

function copyOf(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const keep = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === Array.prototype) {
    const copy = keep(Array.isArray(value) ? value.slice() : { ...value }) as Record<string, unknown>;
    for (const key of Object.keys(copy)) copy[key] = copyOf(copy[key], copies);
  } else if (prototype === Map.prototype) {
    const copy = keep(new Map());
    for (const [key, item] of value as Map<unknown, unknown>)
      copy.set(copyOf(key, copies), copyOf(item, copies));
  } else if (prototype === Set.prototype) {
    const copy = keep(new Set());
    for (const item of value as Set<unknown>) copy.add(copyOf(item, copies));
  } else {
    keep(ArrayBuffer.isView(value) ? structuredClone(value) : value);
  }
  return copies.get(value);
}
