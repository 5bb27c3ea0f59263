import { clamp } from '../../core/maths.js';
import type { Drawing, DrawingLayer } from '../../debug/index.js';
import { COLORS } from '../../debug/palette.js';
import type { Level, LevelObject, Point } from '../../index.js';
import { shifting } from '../../level/affine.js';
import { blankBitmap, type Bitmap } from './bitmap.js';
import { contentsOf, objectsOfType } from './legend.js';
import { GroundPainter } from './level-ground.js';
import { Raster } from './raster.js';
import { renderRaster } from './render.js';
import { KEY, layOutKey, type KeyEntry } from './scene.js';

/** Things that look alike. `draw` takes their places, and the radius of a cell's badge, in pixels. */
interface Sign {
  label?: string;
  objects: LevelObject[];
  /** On the map, for what must not grow to be easy to find. */
  radius?: number;
  draw(places: Point[], radius: number): Drawing;
}

const LOCK_COLOURS = ['#d98e04', '#2f7de1', '#a23fd0', '#0f9d9a', '#e0568f', '#7a8c1a'];
const ROOM_TINTS = ['#f2aea0', '#f7d774', '#a9d8ef', '#bfe0a0', '#d9bdf0', '#a6e0d2'];
const COLOUR_BY_CONTENT = new Map(
  Object.entries({
    ...{ monster: '#c2352f', trap: '#8a3fb8', chest: '#9a5b1e', gold: '#e3ae0c', barrel: '#a8906c' },
    ...{ torch: '#f47b20', altar: '#2a9d78', fountain: '#3b8fdc', statue: '#737b8c' },
  }),
);
/** In pixels. */
const LEAST_RADIUS = 5;
const LEAST_LETTERED_RADIUS = 6;
const AMPLE_RADIUS = 13;
const KEY_RADIUS = 10;
const LEAST_FURNISHED_SCALE = 4;
/** The picture is drawn so many rows at a time, to keep the memory small. */
const BAND = 512;
/** More kinds of thing than this would make a key that is larger than its map. */
const LONGEST_KEY = 24;

/** A generated level, with what is on it. If it `isBare`, it is only the ground. */
export function drawLevel(level: Level, scale: number, { hasKey = true, isBare = false } = {}): Bitmap {
  const [mapWidth, mapHeight] = [level.width * scale, level.height * scale];
  const tints = tintsOf(level);
  const signs = isBare ? [] : signsOf(level, scale).filter(({ objects }) => objects.length > 0);
  const radius = badgeRadius(scale, Math.max(mapWidth, mapHeight));
  // A badge at the edge of the map is moved in, so that all of it shows.
  const inside = (at: number, side: number): number => {
    const inset = Math.min(1.2 * radius, side / 2);
    return clamp(at * scale, inset, side - inset);
  };
  const drawing = signs.flatMap((sign) => {
    const places = sign.objects.map(({ x, y }) => ({ x: inside(x, mapWidth), y: inside(y, mapHeight) }));
    return sign.draw(places, sign.radius ?? radius);
  });
  const key = hasKey && !isBare ? keyOf(signs, tints) : [];
  const width = Math.max(mapWidth, key.length > 0 ? KEY.leastWidth : 0);
  const { layers, height } = layOutKey(key, width, mapHeight);

  const ground = new GroundPainter(level, scale, tints);
  const bitmap = blankBitmap(width, height, 3);
  for (let top = 0; top < height; top += BAND) {
    const band = new Raster(width, Math.min(BAND, height - top));
    ground.paint(band.pixels, width, top);
    renderRaster(band, top + BAND > mapHeight ? [...drawing, ...layers] : drawing, shifting(0, -top));
    bitmap.data.set(band.pixels, 3 * top * width);
  }
  return bitmap;
}

/** A badge fits a large cell. On small cells it is larger than one, the more so in a large picture. */
function badgeRadius(scale: number, longestSide: number): number {
  return Math.max(scale / 2, clamp(Math.max(0.75 * scale, longestSide / 120), LEAST_RADIUS, AMPLE_RADIUS));
}

/** A room from a template has a name too, but only one that the rules name is special. */
function tintsOf(level: Level): Map<string, string> {
  const rooms = level.properties.method === 'rules' ? objectsOfType(level, 'room') : [];
  const names = [...new Set(rooms.map(({ name }) => name))].filter(Boolean).sort();
  return new Map(names.map((name, index) => [name, ROOM_TINTS[index % ROOM_TINTS.length]]));
}

/** Each covers those before it. */
function signsOf(level: Level, scale: number): Sign[] {
  const contents = scale < LEAST_FURNISHED_SCALE ? [] : contentsOf(level);
  const end = (label: string, color: string, text: string): Sign => ({
    label,
    objects: objectsOfType(level, label),
    draw: (items, radius) => [
      { name: label, kind: 'circles', color: COLORS.paper, size: 1.18 * radius, items },
      { name: label, kind: 'circles', color, size: radius, items },
      ...lettered(items, radius, () => text),
    ],
  });
  return [
    ...contents.map(([label, objects], index): Sign => {
      const color = COLOUR_BY_CONTENT.get(label) ?? LOCK_COLOURS[index % LOCK_COLOURS.length];
      const draw = (items: Point[], radius: number): Drawing => [
        { name: label, kind: 'circles', color, size: radius / 2, items },
      ];
      return { label, objects, radius: 0.72 * scale, draw };
    }),
    ...lockSigns(level, 'door', 0.85, 0.85),
    ...lockSigns(level, 'key', 1.25, 0),
    end('exit', COLORS.goal, 'G'),
    end('start', COLORS.start, 'S'),
  ];
}

/** A key and its door share a colour and a number. Each is a square, with a corner at (x, y) radii from its middle. */
function lockSigns(level: Level, type: string, x: number, y: number): Sign[] {
  const lockOf = ({ properties }: LevelObject): number => Number(properties.lock);
  const all = objectsOfType(level, type).sort((one, other) => lockOf(one) - lockOf(other));
  const corners = [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ];
  const squares = (places: Point[], color: string, size: number): DrawingLayer => {
    const items = places.map((at) => corners.map(({ x, y }) => ({ x: at.x + x * size, y: at.y + y * size })));
    return { name: type, kind: 'polygons', color, items };
  };
  return LOCK_COLOURS.map((color, turn) => {
    const objects = all.filter((_, index) => index % LOCK_COLOURS.length === turn);
    return {
      label: turn === 0 ? type : undefined,
      objects,
      draw: (places, radius) => [
        squares(places, COLORS.paper, 1.2 * radius),
        squares(places, color, radius),
        ...lettered(places, 0.85 * radius, (index) => String(lockOf(objects[index]))),
      ],
    };
  });
}

function lettered(places: Point[], radius: number, textOf: (index: number) => string): Drawing {
  if (radius < LEAST_LETTERED_RADIUS) return [];
  const items = places.map((place, index) => ({ text: textOf(index), ...place }));
  return [{ name: 'letter', kind: 'labels', color: COLORS.paper, size: 1.45 * radius, items }];
}

/** A start and an exit alone need none. */
function keyOf(signs: readonly Sign[], tints: ReadonlyMap<string, string>): KeyEntry[] {
  const entries: KeyEntry[] = [];
  for (const sign of [...signs].reverse())
    if (sign.label)
      entries.push({ label: sign.label, draw: ([, middle]) => sign.draw([middle], KEY_RADIUS) });
  for (const [label, color] of tints) {
    const draw: KeyEntry['draw'] = ([{ x, y }]) => [
      {
        name: label,
        kind: 'boxes',
        color,
        items: [{ x, y: y - KEY_RADIUS, width: KEY.sample, height: 2 * KEY_RADIUS }],
      },
    ];
    entries.push({ label, draw });
  }
  if (entries.every(({ label }) => label === 'start' || label === 'exit')) return [];
  // There are only small Latin letters to write with.
  const plain = (label: string): string => label.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return entries.slice(0, LONGEST_KEY).map((entry) => ({ ...entry, label: plain(entry.label) }));
}
