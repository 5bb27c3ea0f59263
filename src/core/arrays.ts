/** A copy with twice the room. */
export function doubled<Typed extends Uint8Array | Int32Array | Float64Array>(array: Typed): Typed {
  const larger = new (array.constructor as new (length: number) => Typed)(array.length * 2);
  larger.set(array);
  return larger;
}

export function fileUnder<Key, Item>(itemsByKey: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = itemsByKey.get(key);
  if (items) items.push(item);
  else itemsByKey.set(key, [item]);
}
