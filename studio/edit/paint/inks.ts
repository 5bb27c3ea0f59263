import { surfacesOf, type Level, type LevelValue, type Surface, type ValueLayer } from 'polku';
import type { Project } from '../../project/project.js';
import { addLayer, blankLayer } from '../layers.js';
import { withTileNumbersSpelt } from '../solids/rules.js';
import type { Transaction } from '../transaction.js';

export type Ink = { kind: 'wall' | 'floor' | 'eraser' } | { kind: 'cost'; factor: number; area: string };

const PAINT_LAYER = 'Paint';
const PAINT_OPACITY = 0.6;
const COLORS = { wall: '#343a4a', floor: '#f0ead8', cheap: '#e6cf6a' };
const DEAR_COLORS = ['#c9a06a', '#a9713c', '#7d4a24'];
const MOST_BYTE = 255;

/** The level's own ground, if it has no art that would go on showing a wall that is gone. */
export function groundOf({ level, terrain }: Project): ValueLayer | undefined {
  const layers = level.layers.filter(({ kind }) => kind === 'tiles' || kind === 'values');
  const [layer] = layers;
  // Sculpting works a terrain's ground out afresh.
  if (terrain || layers.length !== 1 || layer.kind !== 'values' || !fits(layer, level)) return undefined;
  const saysWhatAllAre = layer.legend.length > 0 && layer.legend.every(({ surface }) => surface);
  return saysWhatAllAre && layer.name !== PAINT_LAYER ? layer : undefined;
}

/** The layer that strokes go on, if there is one yet. */
export function paintedLayerOf(project: Project): ValueLayer | undefined {
  const { level } = project;
  const isPaint = (layer: ValueLayer): boolean => layer.name === PAINT_LAYER && fits(layer, level);
  return groundOf(project) ?? level.layers.filter((layer) => layer.kind === 'values').findLast(isPaint);
}

export function addPaintLayer(edit: Transaction): ValueLayer {
  const { level, rules } = edit.project;
  const { width, height, cellWidth, cellHeight } = level;
  if (!level.layers.some(({ kind }) => kind === 'values')) edit.setRules(withTileNumbersSpelt(rules));
  return addLayer(edit, {
    kind: 'values',
    ...blankLayer(level, PAINT_LAYER),
    ...{ width, height, cellWidth, cellHeight },
    opacity: PAINT_OPACITY,
    values: new Uint8Array(width * height),
    legend: [],
  });
}

/** What an ink turns each value of a layer into. The legend gains what it lacks. */
export function inkOn(edit: Transaction, layer: ValueLayer, ink: Ink): (value: number) => number {
  // An ink adds at most two values.
  if (nextValueOf(layer) >= MOST_BYTE && layer.values instanceof Uint8Array)
    edit.set(layer, 'values', Int32Array.from(layer.values), layer.values.byteLength);
  const isGround = layer === groundOf(edit.project);
  const valueOf = (entry: Omit<LevelValue, 'value'>): number => valueFor(edit, layer, entry);
  if (ink.kind === 'eraser' && !isGround) return () => 0;
  if (ink.kind !== 'cost') {
    const value =
      ink.kind === 'wall'
        ? valueOf({ name: 'wall', color: COLORS.wall, surface: { walkable: false } })
        : valueOf({ name: 'floor', color: COLORS.floor, surface: {}, ...(!isGround && { clears: true }) });
    return () => value;
  }
  const cost = costEntry(ink.factor, ink.area.trim());
  const entryByValue = new Map(layer.legend.map((entry) => [entry.value, entry]));
  let [plain, clearing]: (number | undefined)[] = [];
  // A cost neither opens a wall nor brings back one that was cleared.
  return (value) => {
    const entry = entryByValue.get(value);
    if (entry?.surface?.walkable === false || value === plain || value === clearing) return value;
    if (!entry?.clears) return (plain ??= valueOf(cost));
    return (clearing ??= valueOf({ ...cost, name: `${cost.name} on floor`, clears: true }));
  };
}

function costEntry(costFactor: number, area: string): Omit<LevelValue, 'value'> {
  const shade = Math.min(DEAR_COLORS.length - 1, Math.floor(Math.log(costFactor) / Math.log(3)));
  return {
    name: area || `cost ${costFactor}`,
    color: costFactor < 1 ? COLORS.cheap : DEAR_COLORS[shade],
    surface: { costFactor, ...(area && { area }) },
  };
}

/** One of the legend's own if it will do, and otherwise a new one. */
function valueFor(edit: Transaction, layer: ValueLayer, wanted: Omit<LevelValue, 'value'>): number {
  const { surface = {} } = wanted;
  const alike = layer.legend.filter(
    (entry) => entry.surface && areAlike(entry.surface, surface) && entry.clears === wanted.clears,
  );
  // The rules may have made something else of those, perhaps by their name.
  const name = alike.length > 0 ? `painted ${wanted.name}` : wanted.name;
  const serves = (entry: LevelValue): boolean =>
    entry.name === name || areAlike(bakedAs(edit.project, layer, entry), surface);
  const known = [...alike.filter((entry) => entry.name === wanted.name), ...alike].find(serves);
  if (known) return known.value;
  const value = nextValueOf(layer);
  edit.set(layer, 'legend', [...layer.legend, { value, ...wanted, name }]);
  return value;
}

function bakedAs({ level, rules }: Project, layer: ValueLayer, entry: LevelValue): Surface {
  const cell = { ...layer, width: 1, height: 1, values: Int32Array.of(entry.value), legend: [entry] };
  const sample = { ...level, layers: [cell], tilesets: [], objects: [] };
  return surfacesOf(sample, [{ value: entry.value }], { ...rules, conventions: true })[0][0];
}

function nextValueOf({ legend }: ValueLayer): number {
  return legend.reduce((next, { value }) => Math.max(next, value + 1), 1);
}

export function areAlike(one: Surface, other: Surface): boolean {
  const isOpen = one.walkable ?? true;
  return (
    isOpen === (other.walkable ?? true) &&
    (one.opaque ?? !isOpen) === (other.opaque ?? !isOpen) &&
    (one.costFactor ?? 1) === (other.costFactor ?? 1) &&
    one.area === other.area &&
    one.oneWay === other.oneWay
  );
}

function fits(layer: ValueLayer, level: Level): boolean {
  const keys = ['width', 'height', 'cellWidth', 'cellHeight'] as const;
  return keys.every((key) => layer[key] === level[key]) && layer.offset.x === 0 && layer.offset.y === 0;
}
