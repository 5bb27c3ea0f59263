import { boxOf, type Box } from '../../core/box.js';
import { checkText } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import { cos, sin } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { checkBetween } from '../../core/settings.js';

export interface TurtleSettings {
  /** Of one turn, in radians. Default π/8. */
  angle?: number;
  /** At the start, clockwise from the x axis. Default -π/2, which is up. */
  heading?: number;
  /** The length of a step at the start. Default 10. */
  step?: number;
  /** The width of the line at the start. Default 1. */
  thickness?: number;
  /** Multiplies the step in each branch, from 0 to 1. Default 1. */
  shrink?: number;
  /** Multiplies the width in each branch, from 0 to 1. Default 1. */
  taper?: number;
  /** The share by which turns, steps and leaves vary, from 0 to 1. Default 0. */
  jitter?: number;
  /** How far each step bends down, from -1 to 1. Below 0 it bends up. Default 0. */
  droop?: number;
  /** The length of a leaf. Default 6. */
  leafSize?: number;
  /** The symbols that draw a step. Default 'FG'. */
  draws?: string;
}

/** Rules that are copied from a book come with its minus sign or dash. */
const MINUSES = '-−–';

export const TURTLE_DEFAULTS: Readonly<Required<TurtleSettings>> = {
  angle: Math.PI / 8,
  heading: -Math.PI / 2,
  step: 10,
  thickness: 1,
  shrink: 1,
  taper: 1,
  jitter: 0,
  droop: 0,
  leafSize: 6,
  draws: 'FG',
};

/** A straight piece of stem: one step of the turtle. */
export interface PlantSegment {
  /** Where the step began, which is the end towards the root. */
  from: Point;
  /** Where the step ended, and the next of its branch begins. */
  to: Point;
  /** The whole thickness of the line, in the same units as its ends. */
  width: number;
  /** How many branches deep it is. The trunk is 0. */
  depth: number;
}

/** Its stalk is at (x, y), and its tip `size` further along `angle`. */
export interface PlantLeaf extends Point {
  /** From stalk to tip, in radians clockwise from the x axis. It is not kept within one turn. */
  angle: number;
  /** Its length: `leafSize`, varied by `jitter`. */
  size: number;
  /** A random number from 0 up to 1, to pick a colour or a sprite by. */
  shade: number;
}

/** It starts at (0, 0). The bounds hold all of it, with its widths and leaves. */
export interface Figure {
  /** The stems, in the order that the turtle drew them. */
  segments: PlantSegment[];
  /** One for each `*`, in the order that the turtle met them. */
  leaves: PlantLeaf[];
  /** Holds all of it, with its widths and leaves, and always (0, 0). */
  bounds: Box;
}

export function drawSymbols(symbols: string, random: Random, settings: Required<TurtleSettings>): Figure {
  const { angle, heading, step, thickness, leafSize, shrink, taper, jitter, droop, draws } = settings;
  for (const [name, value] of Object.entries({ angle, heading }))
    checkBetween(`${name}, in radians,`, value, -2 * Math.PI, 2 * Math.PI);
  for (const [name, value] of Object.entries({ step, thickness, leafSize }))
    checkBetween(name, value, 0, 1e6);
  for (const [name, value] of Object.entries({ shrink, taper, jitter })) checkBetween(name, value, 0, 1);
  checkBetween('droop', droop, -1, 1);
  checkText('draws', draws);

  const drawing = new Set(draws);
  const varied = (value: number): number => value * (1 + jitter * (2 * random.next() - 1));
  const segments: PlantSegment[] = [];
  const leaves: PlantLeaf[] = [];
  let turtle = { x: 0, y: 0, heading, step, width: thickness };
  const stack: (typeof turtle)[] = [];
  for (const symbol of symbols) {
    if (drawing.has(symbol) || symbol === 'f') {
      const from = { x: turtle.x, y: turtle.y };
      const length = varied(turtle.step);
      turtle.x += length * cos(turtle.heading);
      turtle.y += length * sin(turtle.heading);
      turtle.heading += droop * cos(turtle.heading);
      if (drawing.has(symbol))
        segments.push({ from, to: { x: turtle.x, y: turtle.y }, width: turtle.width, depth: stack.length });
    } else if (symbol === '+') turtle.heading -= varied(angle);
    else if (MINUSES.includes(symbol)) turtle.heading += varied(angle);
    else if (symbol === '|') turtle.heading += Math.PI;
    else if (symbol === '!') turtle.width *= taper;
    else if (symbol === '*')
      leaves.push({
        x: turtle.x,
        y: turtle.y,
        angle: turtle.heading,
        size: varied(leafSize),
        shade: random.next(),
      });
    else if (symbol === '[') {
      stack.push(turtle);
      turtle = { ...turtle, step: turtle.step * shrink, width: turtle.width * taper };
    } else if (symbol === ']') turtle = stack.pop() ?? unbalanced('a ] that closes no [');
  }
  if (stack.length > 0) unbalanced('a [ that is never closed');
  return { segments, leaves, bounds: boundsOf(segments, leaves) };
}

function unbalanced(what: string): never {
  throw new PolkuError(
    'invalid-argument',
    `The L-system makes ${what}. Balance the brackets in the axiom and in each rule.`,
  );
}

function boundsOf(segments: readonly PlantSegment[], leaves: readonly PlantLeaf[]): Box {
  const bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  const cover = (x: number, y: number, radius: number): void => {
    bounds.left = Math.min(bounds.left, x - radius);
    bounds.top = Math.min(bounds.top, y - radius);
    bounds.right = Math.max(bounds.right, x + radius);
    bounds.bottom = Math.max(bounds.bottom, y + radius);
  };
  for (const { from, to, width } of segments) {
    cover(from.x, from.y, width / 2);
    cover(to.x, to.y, width / 2);
  }
  for (const { x, y, angle, size } of leaves)
    cover(x + (size / 2) * cos(angle), y + (size / 2) * sin(angle), size / 2);
  return boxOf(bounds);
}
