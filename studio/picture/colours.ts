import type { LevelValue, Surface } from 'polku';

/** Red, green, blue and alpha from the lowest byte up, as a pixel of an `ImageData`. 0 is nothing. */
export type Colour = number;

export const FLOOR = colourOf('#ebe7dc');
const WALL = colourOf('#39414f');
const GLASS = colourOf('#8fbcd9');
const COVER = colourOf('#5f8f62');
const DEAR = colourOf('#9a6433');
const CHEAP = colourOf('#f7d24a');

const AREAS = ['#2aa79b', '#c05fd0', '#7fb53a', '#3d96d9', '#e0607e', '#8a6fe0', '#ec8a3c', '#cfa922'];
const LOCKS = ['#f5b72e', '#3f9cf5', '#ef5b5b', '#b473f0', '#22c1b0', '#f57fc0', '#f2843a', '#9ccc3c'];

/** Ground that has one of these words in its name looks the part. */
const COLOUR_BY_WORD = new Map(
  Object.entries({
    'water sea lake river': '#6aa9d8',
    ice: '#c5e2f0',
    lava: '#e2603a',
    'grass park garden': '#a9cf8e',
    'tree forest bush': '#3f6b4a',
    'swamp marsh': '#93a374',
    'mud dirt': '#b08d63',
    sand: '#e8d7a2',
    'road street': '#cfccc8',
    'lane path': '#efebe2',
    yard: '#d3dbb4',
    'square plaza': '#efdcb4',
    'building house': '#70524f',
  }).flatMap(([words, colour]) => words.split(' ').map((word) => [word, colourOf(colour)])),
);

/** From `#rrggbb`, or Tiled's `#aarrggbb`. */
export function colourOf(text: string, opacity = 1): Colour {
  const number = parseInt(text.replace('#', '').padStart(8, 'f'), 16);
  return pack([(number >>> 16) & 255, (number >>> 8) & 255, number & 255, (number >>> 24) * opacity]);
}

export function cssOf(colour: Colour): string {
  return `#${channelsOf(colour)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;
}

export function channelsOf(colour: Colour): number[] {
  return [0, 8, 16, 24].map((shift) => (colour >>> shift) & 255);
}

export function pack(channels: readonly number[]): Colour {
  return channels.reduce((colour, value, index) => colour | (Math.round(value) << (8 * index)), 0) >>> 0;
}

/** One colour laid over another, with its alpha multiplied by `opacity`. */
export function over(below: Colour, above: Colour, opacity = 1): Colour {
  const [under, top] = [channelsOf(below), channelsOf(above)];
  const share = (top[3] / 255) * opacity;
  const rest = (under[3] / 255) * (1 - share);
  if (share + rest === 0) return 0;
  const mixed = [0, 1, 2].map((channel) => (top[channel] * share + under[channel] * rest) / (share + rest));
  return pack([...mixed, 255 * (share + rest)]);
}

/** The same name always gets the same colour. */
export function colourOfName(name: string): Colour {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (3 * hash + name.charCodeAt(index)) % AREAS.length;
  return knownColourOf(name) ?? colourOf(AREAS[hash]);
}

/** The CSS colour of a key, and of the doors that it opens. */
export function colourOfLock(lock: unknown): string {
  if (typeof lock === 'string') return cssOf(colourOfName(lock));
  return Number.isInteger(lock) ? (LOCKS.at(((lock as number) - 1) % LOCKS.length) as string) : LOCKS[0];
}

/** What shows that walkable ground has a cost or an area, or hides those on it. Plain floor has none. */
export function tintOf({ costFactor = 1, area, opaque }: Surface): Colour {
  const dearness = Math.min(0.75, 0.22 + 0.16 * Math.abs(Math.log2(costFactor)));
  const named = area === undefined ? 0 : over(0, colourOfName(area), 0.4);
  const priced = costFactor === 1 ? named : over(named, costFactor > 1 ? DEAR : CHEAP, dearness);
  return opaque ? over(priced, COVER, 0.6) : priced;
}

/** What a value of a layer is drawn in. */
export function colourOfValue({ value, name, color, surface }: LevelValue): Colour {
  if (color) return colourOf(color);
  const known = knownColourOf(name);
  if (known !== undefined) return known;
  if (surface?.walkable === false) return surface.opaque === false ? GLASS : WALL;
  if (surface) return over(FLOOR, tintOf(surface));
  if (/wall|solid/i.test(name)) return WALL;
  return value === 0 || /floor/i.test(name) ? FLOOR : over(FLOOR, colourOfName(name || String(value)), 0.7);
}

/** For a tile whose art is missing. Its tileset gives the hue, and tiles differ enough to show the level's shape. */
export function placeholderColour(tilesetIndex: number, id: number): Colour {
  const [hue, shade] = [
    (tilesetIndex * 3 + (id >> 4)) % AREAS.length,
    (Math.imul(id + 1, 0x9e3779b1) >>> 24) / 255,
  ];
  return over(over(FLOOR, WALL, 0.1 + 0.6 * shade), colourOf(AREAS[hue]), 0.16);
}

function knownColourOf(name: string): Colour | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/);
  return words.map((word) => COLOUR_BY_WORD.get(word)).find((colour) => colour !== undefined);
}
