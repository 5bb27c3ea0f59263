import * as v from 'valibot';
import type { Display } from '../../level/properties.js';
import { FLAG, NUMBER, TEXT } from '../files/fields.js';
import { conform, ifAny } from '../files/json.js';

/** The settings that are kept only to be written back, with their defaults. */
export const DISPLAY = {
  map: { renderorder: 'right-down', backgroundcolor: '', parallaxoriginx: 0, parallaxoriginy: 0 },
  layer: {
    ...{ tintcolor: '', parallaxx: 1, parallaxy: 1, mode: 'normal', locked: false },
    ...{ draworder: 'topdown', color: '', repeatx: false, repeaty: false },
  },
  object: { visible: true, opacity: 1 },
  tile: { probability: 1 },
  text: {
    ...{ text: '', fontfamily: 'sans-serif', pixelsize: 16, color: '#000000', halign: 'left', valign: 'top' },
    ...{ wrap: false, bold: false, italic: false, underline: false, strikeout: false, kerning: true },
  },
} satisfies Record<string, Display>;

/** The settings that differ from their defaults. */
export function displayOf(raw: Record<string, unknown>, defaults: Display): Display | undefined {
  const display: Display = {};
  for (const key in defaults) {
    if (raw[key] === undefined) continue;
    const usual = defaults[key];
    const schema = typeof usual === 'string' ? TEXT : typeof usual === 'number' ? NUMBER : FLAG;
    const value = conform(v.object({ [key]: schema }), raw)[key];
    if (value !== usual) display[key] = value;
  }
  return ifAny(display);
}

/** A layer's settings under those of its group, whose tint and parallax multiply its own. */
export function displayInGroup(own: Display | undefined, group: Display = {}): Display | undefined {
  const display = { ...own };
  for (const key of ['parallaxx', 'parallaxy']) {
    if (key in group) display[key] = Number(group[key]) * Number(own?.[key] ?? 1);
  }
  if ('tintcolor' in group)
    display.tintcolor = tinted(String(group.tintcolor), String(own?.tintcolor ?? '#ffffff'));
  return ifAny(display);
}

function tinted(one: string, other: string): string {
  const channel = (color: string, at: number): number =>
    parseInt(
      color
        .replace('#', '')
        .padStart(8, 'f')
        .slice(at, at + 2),
      16,
    );
  const mixed = [0, 2, 4, 6].map((at) => Math.round((channel(one, at) * channel(other, at)) / 255));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`.replace('#ff', '#');
}
