import {
  surfacesOf,
  worldToLevelCell,
  type BakeRules,
  type Conditions,
  type Level,
  type LevelLayer,
  type LevelValue,
  type Point,
  type Surface,
} from 'polku';
import { digestOf } from './digest.js';
import { fold, keyOf, selectorsOf } from './rules.js';

/** Something in a level that a rule could name. */
export interface Candidate {
  group: 'Layers' | 'Values' | 'Objects' | 'Tile classes' | 'Properties' | 'Picked tiles' | 'Other rules';
  name: string;
  /** A layer with no name, or of an image, has none. */
  selector?: Conditions;
  color?: string;
  /** For a layer: all that have its name. */
  layers?: LevelLayer[];
  /** What it bakes to. Empty if the level has none of it. */
  surfaces?: Surface[];
}

const isNamed = (name: string): boolean => name.trim() !== '';

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && ['true', '1'].includes(fold(value)));
}

/** All that the level offers, and then whatever else the rules name, each with its `surfaces`. */
export function candidatesOf(whole: Level, rules: BakeRules): Candidate[] {
  const named = selectorsOf(rules);
  const level = digestOf(whole, named);
  const seen = new Set<string>();
  const all = [...layersOf(level), ...valuesOf(level), ...classesOf(level), ...named.map(ofRule)];
  return judged(
    level,
    rules,
    all.filter(({ selector }) => !selector || seen.size < seen.add(keyOf(selector)).size),
  );
}

/** Copies with their `surfaces`. */
export function judged(level: Level, rules: BakeRules, candidates: readonly Candidate[]): Candidate[] {
  const selectors = candidates.flatMap(({ selector }) => selector ?? []);
  const surfaces = surfacesOf(digestOf(level, selectorsOf(rules)), selectors, rules).reverse();
  return candidates.map((candidate) => ({ ...candidate, surfaces: candidate.selector && surfaces.pop() }));
}

/** The topmost tile or value that is in view at a point. */
export function candidateAt(level: Level, point: Point): Candidate | undefined {
  for (const layer of level.layers.toReversed()) {
    if (!layer.visible || (layer.kind !== 'tiles' && layer.kind !== 'values')) continue;
    const { width, height, cellWidth, cellHeight, offset } = layer;
    const unmoved = { x: point.x - offset.x, y: point.y - offset.y };
    const { x, y } = worldToLevelCell({ ...level, cellWidth, cellHeight }, unmoved);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const number = (layer.kind === 'tiles' ? layer.tiles : layer.values)[y * width + x];
    if (layer.kind === 'values') {
      const entry = layer.legend.find(({ value }) => value === number);
      if (entry || number !== 0) return ofValue(layer, entry ?? { value: number, name: '' });
    } else {
      const tileset = level.tilesets.findLast(({ firstId }) => firstId <= number);
      if (!tileset) continue;
      return ofRule({
        ...(isNamed(tileset.name) && { tileset: tileset.name }),
        tile: number - tileset.firstId,
      });
    }
  }
  return undefined;
}

export function describeSurface({
  walkable = true,
  opaque = !walkable,
  costFactor = 1,
  area,
  oneWay,
}: Surface): string {
  if (!walkable) return opaque ? 'solid' : 'solid, see-through';
  const traits = [
    costFactor !== 1 && `cost ×${Number(costFactor.toPrecision(4))}`,
    opaque && 'blocks sight',
    area !== undefined && `area ${area}`,
    oneWay && `one-way ${oneWay}`,
  ];
  return ['open', ...traits.filter(Boolean)].join(', ');
}

function layersOf({ layers }: Level): Candidate[] {
  const byName = new Map<string | number, Candidate>();
  for (const layer of layers.toReversed()) {
    const selector = isNamed(layer.name) && layer.kind !== 'image' ? { layer: layer.name } : undefined;
    const key = selector ? fold(layer.name) : layer.id;
    const name = isNamed(layer.name) ? layer.name : `Layer ${layer.id}`;
    byName.set(key, { group: 'Layers', name, selector, layers: [...(byName.get(key)?.layers ?? []), layer] });
  }
  return [...byName.values()];
}

function valuesOf({ layers }: Level): Candidate[] {
  const all = layers.filter((layer) => layer.kind === 'values');
  return all.flatMap((layer) =>
    layer.legend.map((entry) => {
      const candidate = ofValue(layer, entry);
      return all.length > 1 ? { ...candidate, name: `${candidate.name} (${layer.name})` } : candidate;
    }),
  );
}

function ofValue(layer: LevelLayer, { value, name, color }: LevelValue): Candidate {
  const selector = { ...(isNamed(layer.name) && { layer: layer.name }), value };
  return { group: 'Values', name: name || `Value ${value}`, color, selector };
}

function classesOf({ objects, tilesets, layers }: Level): Candidate[] {
  const tiles = tilesets.flatMap((tileset) => tileset.tiles);
  const sorted = (names: string[]): string[] =>
    [...new Set(names.filter(isNamed))].sort((a, b) => a.localeCompare(b));
  const classes = (group: Candidate['group'], owners: { type: string; tags?: string[] }[]): Candidate[] =>
    sorted(owners.flatMap(({ type, tags = [] }) => [type, ...tags])).map((name) => ({
      group,
      name,
      selector: { class: name },
    }));
  // Points and text block nothing, whatever the rules say.
  const bodies = objects.filter(({ shape, text }) => shape && !text);
  // A number that happens to be 1, such as a lock's or a scale, is no flag.
  const flags = [...bodies, ...tiles, ...tilesets, ...layers].flatMap(({ properties }) =>
    Object.keys(properties).filter((key) => typeof properties[key] !== 'number' && isTrue(properties[key])),
  );
  return [
    ...classes('Objects', bodies),
    ...classes('Tile classes', tiles),
    ...sorted(flags).map((name): Candidate => ({ group: 'Properties', name, selector: { property: name } })),
  ];
}

function ofRule(selector: Conditions): Candidate {
  const { tile, tileset } = selector;
  const conditions = Object.entries(selector).filter(([key]) => key !== 'optional');
  if (typeof tile === 'number' && conditions.every(([key]) => key === 'tile' || key === 'tileset'))
    return { group: 'Picked tiles', name: `Tile ${tile}${tileset ? ` of ${tileset}` : ''}`, selector };
  const words = conditions.map(([key, value]) =>
    key === 'name' ? String(value) : `${key} ${String(value)}`,
  );
  return { group: 'Other rules', name: words.join(', '), selector };
}
