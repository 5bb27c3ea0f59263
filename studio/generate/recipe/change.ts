import { controlsOf, type Control, type Generator } from '../generators/controls.js';
import { valueAt, withValue, type Json, type Settings } from './settings.js';

/** The values of controls that have stopped applying, which come back when they apply again. */
export type Shelf = Map<Control, Json>;

export function applies(control: Control, all: Settings): boolean {
  return control.when?.(all) ?? true;
}

/** The settings after a control has been given a value. */
export function withChange(
  generator: Generator,
  settings: Settings,
  change: { control: Control; value: Json | undefined },
  shelf: Shelf = new Map(),
): Settings {
  const { control, value } = change;
  const { complete, mode } = generator;
  const before = complete(settings);
  const pinned = mode ? withValue(settings, mode, before[mode]) : settings;
  let next = control.write?.(pinned, value) ?? withValue(pinned, control.path, value);
  const after = complete(next);
  for (const other of controlsOf(generator)) {
    const applied = applies(other, before);
    if (other.path === control.path || applied === applies(other, after)) continue;
    const [held, shelved] = [valueAt(settings, other.path), shelf.get(other)];
    shelf.delete(other);
    if (applied && held !== undefined) {
      shelf.set(other, held);
      next = withValue(next, other.path, undefined);
    } else if (shelved !== undefined) next = withValue(next, other.path, shelved);
  }
  return next;
}

/** Leaves out each setting that makes no difference. */
export function withoutDefaults(generator: Generator, settings: Settings): Settings {
  const { complete, starter } = generator;
  const whole = JSON.stringify(complete(settings));
  // Some make no difference only once those after them have gone, as with a terrain's `merge`.
  const names = Object.keys(complete(starter)).reverse();
  const paths = new Set([...names, ...controlsOf(generator).map(({ path }) => path)]);
  paths.delete('seed');
  return [...paths].reduce((kept, path) => {
    if (valueAt(kept, path) === undefined) return kept;
    const fewer = withValue(kept, path, undefined);
    return JSON.stringify(complete(fewer)) === whole ? fewer : kept;
  }, settings);
}
