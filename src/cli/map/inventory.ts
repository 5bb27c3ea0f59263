import { isName } from '../../bake/rules/choosing.js';
import { listOfNames } from '../../core/names.js';
import { ownersOf, Things, type Thing } from '../../bake/rules/things.js';
import { fileUnder } from '../../core/arrays.js';
import { describe } from '../../core/errors.js';
import type { Level, LevelLayer, LevelObject } from '../../index.js';
import { layerFinder } from '../../level/objects.js';
import { counted, countText } from '../wording.js';

/** All in a level that a rule can choose by. */
export interface Inventory {
  layers: {
    name: string;
    kind: LevelLayer['kind'];
    groups: string[];
    /** Of its objects, or of the cells that hold something. */
    count: number;
    values?: { value: number; name: string; group?: string; cells: number }[];
    /** The ids in use, by tileset. */
    tiles?: { tileset: string; ids: number[] }[];
  }[];
  classes: string[];
  properties: string[];
  objectNames: string[];
}

/** Of one layer, in the text. */
const MOST_VALUES = 16;

export function inventoryOf(level: Level): Inventory {
  const things = new Things(level);
  const all = [...things.declared(), ...level.objects.map((object) => things.ofObject(object))];
  const namesOf = (of: (thing: Thing) => readonly string[]): string[] =>
    [...new Set(all.flatMap(of))].filter(isName);
  const objectsByLayer = new Map<LevelLayer | undefined, LevelObject[]>();
  const findLayer = layerFinder(level);
  for (const object of level.objects) fileUnder(objectsByLayer, findLayer(object), object);
  // The tiles that LDtk stacks in a cell are on several layers, which its user knows as one.
  const stacks = new Map<string | LevelLayer, LevelLayer[]>();
  for (const layer of level.layers)
    fileUnder(stacks, level.placement && layer.kind === 'tiles' ? layer.name : layer, layer);
  return {
    layers: [...stacks.values()].map(([layer, ...over]) => ({
      name: layer.name,
      kind: layer.kind,
      groups: layer.groups.map(({ name }) => name),
      count: objectsByLayer.get(layer)?.length ?? 0,
      ...cellsOf(layer, over, things),
    })),
    classes: namesOf((thing) => [...ownersOf(thing).map(({ type }) => type), ...thing.tags]),
    properties: namesOf((thing) => ownersOf(thing).flatMap(({ properties }) => Object.keys(properties))),
    objectNames: [...new Set(level.objects.map(({ name }) => name))].filter(isName),
  };
}

export function inventoryLines({ layers, classes, properties, objectNames }: Inventory): string[] {
  const lines = ['', 'Layers, the bottom one first'];
  for (const { name, kind, groups, count, values = [], tiles = [] } of layers) {
    const place = groups.length > 0 ? ` in ${groups.map(describe).join(' / ')}` : '';
    const content =
      kind === 'image' ? 'an image' : counted(count, kind === 'values' ? 'cell' : kind.slice(0, -1));
    lines.push(`  ${JSON.stringify(name)}${place}: ${content}`);
    for (const { value, name, group, cells } of values.slice(0, MOST_VALUES)) {
      const label = [value, name && JSON.stringify(name), group && `in ${JSON.stringify(group)}`]
        .filter(isName)
        .join(' ');
      lines.push(`      value ${label}: ${counted(cells, 'cell')}`);
    }
    if (values.length > MOST_VALUES)
      lines.push(`      and ${countText(values.length - MOST_VALUES)} more values`);
    for (const { tileset, ids } of tiles)
      lines.push(`      from ${JSON.stringify(tileset)}: ${listOfNames(ids)}`);
  }
  const lists = Object.entries({ Classes: classes, Properties: properties, Names: objectNames })
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => `${title.padEnd(12)}${names.map((name) => JSON.stringify(name)).join(', ')}`);
  return lists.length > 0 ? [...lines, '', ...lists] : lines;
}

function cellsOf(
  layer: LevelLayer,
  over: readonly LevelLayer[],
  things: Things,
): Partial<Inventory['layers'][number]> {
  if (layer.kind !== 'tiles' && layer.kind !== 'values') return {};
  const cells = layer.kind === 'tiles' ? layer.tiles : layer.values;
  const countByNumber = new Map<number, number>();
  for (const number of cells)
    if (number !== 0) countByNumber.set(number, (countByNumber.get(number) ?? 0) + 1);
  const count = [...countByNumber.values()].reduce((sum, each) => sum + each, 0);
  const numbers = [...countByNumber.keys()].sort((one, other) => one - other);
  if (layer.kind === 'tiles') {
    const idsByTileset = new Map<string, number[]>();
    for (const { tile } of numbers.map((number) => things.ofTile(layer, number)))
      if (tile) fileUnder(idsByTileset, tile.tileset.name, tile.id);
    return { count, tiles: [...idsByTileset].map(([tileset, ids]) => ({ tileset, ids })) };
  }
  const entryByValue = new Map(layer.legend.map((entry) => [entry.value, entry]));
  const values = [...new Set([...entryByValue.keys(), ...numbers])].map((value) => {
    const { name = '', group } = entryByValue.get(value) ?? {};
    return {
      value,
      name,
      group,
      cells: value === 0 ? cells.length - count : (countByNumber.get(value) ?? 0),
    };
  });
  return { count, values };
}
