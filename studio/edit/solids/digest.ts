import type { Conditions, Level, LevelObject } from 'polku';

/** All other values of a property mean only that it is set. */
const FLAG = /^\s*(true|false|null|0|1|)\s*$/i;

/** The level with one of each kind of object that selectors tell apart, so that a forest is judged in a moment. */
export function digestOf(level: Level, selectors: readonly Conditions[]): Level {
  const isByName = selectors.some(({ name }) => name !== undefined);
  const isByValue = selectors.some(({ equals }) => equals !== undefined);
  const objectByKind = new Map<string, LevelObject>();
  for (const object of level.objects) {
    const { name, type, layer, layerId, tile, tags, shape, properties } = object;
    let kind = [isByName && name, type, layer, layerId, tile, tags, shape !== undefined].join('\n');
    for (const key in properties) {
      const text = String(properties[key]);
      kind += `\n${key}=${isByValue || FLAG.test(text) ? text : '*'}`;
    }
    if (!objectByKind.has(kind)) objectByKind.set(kind, object);
  }
  return { ...level, objects: [...objectByKind.values()] };
}
