import type { IconNode } from 'lucide';
import type { Json, Settings } from '../recipe/settings.js';

export interface Span {
  min: number;
  max: number;
  /** A whole step allows only whole numbers. */
  step: number;
  /** For a range too wide for even steps: where the slider stops. Any number in the range can be typed. */
  stops?: readonly number[];
}

export type Input =
  | ({ kind: 'slider' } & Span)
  | { kind: 'select'; options: readonly { value: Json | undefined; label: string }[] }
  | { kind: 'check' }
  | { kind: 'color' }
  /** With `isNumeric`, what reads as a number becomes one. */
  | { kind: 'text'; placeholder?: string; isNumeric?: boolean }
  | { kind: 'lines' }
  | { kind: 'json'; placeholder: string }
  /** A whole number or `{ min, max }`, as two boxes that may be left empty. */
  | { kind: 'amount'; usual?: [min: number, max: number] };

/** Its functions' `all` is the settings with the defaults filled in. */
export type Control = Input & {
  path: string;
  label: string;
  hint?: string;
  /** Without it, the control always applies. */
  when?: (all: Settings) => boolean;
  /** For a control that shows or changes more than the setting at its path. */
  read?: (all: Settings) => Json | undefined;
  write?: (settings: Settings, value: Json | undefined) => Settings;
};

type Extras = Pick<Control, 'hint' | 'when' | 'read' | 'write'>;

export interface Generator {
  label: string;
  icon: IconNode;
  about: string;
  /** What it opens with, and what Reset brings back. */
  starter: Settings;
  /** Fills in the library's defaults. It must bear settings of any kind, since links bring them. */
  complete: (settings: Settings) => Settings;
  /** A setting whose default follows from the others, and that must not move when one of them does. */
  mode?: string;
  main: readonly Control[];
  sections: Readonly<Record<string, readonly Control[]>>;
  /** The settings that only the JSON box reaches. */
  others?: string;
}

/** The side of the largest square map that the studio makes. */
export const LONGEST_SIDE = 2048;

const ROUND_NUMBERS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9];
const DOUBLINGS = [1, 1.25, 1.5, 1.75];

export function controlsOf({ main, sections }: Generator): Control[] {
  return [...main, ...Object.values(sections).flat()];
}

export function slider(
  path: string,
  label: string,
  [min, max, step = 1]: number[],
  extras?: Extras,
): Control {
  return { kind: 'slider', path, label, min, max, step, ...extras };
}

export function share(path: string, label: string, extras?: Extras): Control {
  return slider(path, label, [0, 1, 0.01], extras);
}

/** A slider whose steps grow with its value. */
export function wide(path: string, label: string, [min, max, step = 1]: number[], extras?: Extras): Control {
  return {
    kind: 'slider',
    path,
    label,
    min,
    max,
    step,
    stops: stopsOf(min, max, step, 10, ROUND_NUMBERS),
    ...extras,
  };
}

/** Likewise, but it stops at the powers of two. */
export function binary(
  path: string,
  label: string,
  [min, max, step = 1]: number[],
  extras?: Extras,
): Control {
  return {
    kind: 'slider',
    path,
    label,
    min,
    max,
    step,
    stops: stopsOf(min, max, step, 2, DOUBLINGS),
    ...extras,
  };
}

export function sides(shortest: number, longest = LONGEST_SIDE): Control[] {
  return [
    binary('width', 'Width', [shortest, longest], { hint: 'In cells' }),
    binary('height', 'Height', [shortest, longest], { hint: 'In cells' }),
  ];
}

/** The options are labels, each with its value. */
export function select(
  path: string,
  label: string,
  options: Record<string, Json | undefined>,
  extras?: Extras,
): Control {
  const listed = Object.entries(options).map(([name, value]) => ({ label: name, value }));
  return { kind: 'select', path, label, options: listed, ...extras };
}

export function check(path: string, label: string, extras?: Extras): Control {
  return { kind: 'check', path, label, ...extras };
}

export function numberOr(value: Json | undefined, usual: number): number {
  return typeof value === 'number' ? value : usual;
}

function stopsOf(min: number, max: number, step: number, base: number, marks: number[]): number[] {
  const stops = [min];
  for (let power = Math.floor(Math.log(step) / Math.log(base)); base ** power < max; power++) {
    const numbers = marks.map((mark) => Number((mark * base ** power).toPrecision(10)));
    stops.push(...numbers.filter((stop) => stop > min && stop < max && (step < 1 || Number.isInteger(stop))));
  }
  return [...stops, max];
}
