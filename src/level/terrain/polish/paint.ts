import { boxOf } from '../../../core/box.js';
import { checkFlag, checkText } from '../../../core/checks.js';
import { describe, PolkuError } from '../../../core/errors.js';
import type { Field } from '../../../core/field.js';
import { suggestion } from '../../../core/names.js';
import type { Point } from '../../../core/point.js';
import { checkBetween } from '../../../core/settings.js';
import type { Terrain } from '../terrain.js';
import { checkBrush, Dab, setSample, type TerrainBrush } from './brush.js';
import { unchanged, type TerrainEdit } from './sculpt.js';

/** The brush of `paintTerrain`. It has a `surface` or a `detail`, and not both. */
export type PaintBrush = TerrainBrush & {
  /** The share of the way that one touch goes, from 0 to 1. Default 1. */
  strength?: number;
} & (
    | {
        /** The name of one of the recipe's `surfaces`. The others give way, so the weights still sum to 1. */
        surface: string;
      }
    | {
        /** The name of one of the recipe's `details`, whose density goes towards 1. */
        detail: string;
        /** Takes the density towards 0 instead. Default false. */
        erase?: boolean;
      }
  );

/** Paints a surface over the others, or paints or erases a detail. It changes only how the ground looks. */
export function paintTerrain(terrain: Terrain, point: Point, brush: PaintBrush): TerrainEdit {
  checkBrush(terrain, point, brush, ['surface', 'detail', 'erase', 'strength']);
  const { surface, detail, erase } = brush as { surface?: string; detail?: string; erase?: boolean };
  const { strength = 1 } = brush;
  checkBetween('strength', strength, 0, 1);
  checkFlag('erase', erase);
  if ((surface === undefined) === (detail === undefined))
    throw new PolkuError('invalid-argument', 'The brush must have a surface or a detail, and not both.');
  if (surface !== undefined && erase)
    throw new PolkuError('invalid-argument', 'A surface cannot be erased. Paint another over it.');

  const field =
    detail === undefined
      ? entryNamed('surface', terrain.splat, surface as string)
      : entryNamed('detail', terrain.details, detail);
  const others: Field[] = detail === undefined ? Object.values(terrain.splat) : [];
  const rivals = others.filter((other) => other !== field).map(({ values }) => values);
  const { values } = field;
  const wanted = erase ? 0 : 1;
  const bounds = new Dab(terrain, field, point, brush).apply((index, weight) => {
    const share = weight * strength;
    if (share === 0) return false;
    if (detail !== undefined)
      return setSample(values, index, values[index] + share * (wanted - values[index]));
    let rest = 0;
    let isChanged = false;
    for (const rival of rivals) {
      if (setSample(rival, index, rival[index] * (1 - share))) isChanged = true;
      rest += rival[index];
    }
    // It takes what the others leave, so rounding cannot build up over many touches.
    if (isChanged) values[index] = Math.max(1 - rest, 0);
    return isChanged;
  });
  return { ...unchanged(), bounds: bounds && boxOf(bounds) };
}

export function entryNamed<Entry>(kind: string, entries: Record<string, Entry>, name: string): Entry {
  checkText(kind, name);
  if (Object.hasOwn(entries, name)) return entries[name];
  const names = Object.keys(entries);
  const advice = names.length > 0 ? suggestion(name, names) : 'Its recipe has none.';
  throw new PolkuError('invalid-argument', `The terrain has no ${kind} named ${describe(name)}. ${advice}`);
}
