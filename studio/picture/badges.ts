import {
  Circle,
  Coins,
  Crown,
  DoorClosed,
  Droplet,
  Flag,
  Flame,
  Gem,
  Heart,
  KeyRound,
  LogOut,
  Package,
  Skull,
  Sparkles,
  Target,
  User,
  Zap,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { LevelObject } from 'polku';
import { colourOfLock, colourOfName, cssOf } from './colours.js';
import { blankContext } from './patch.js';

/** How a kind of object is marked. */
export interface Badge {
  icon: IconNode;
  colour: string;
  /** In CSS pixels. Those that matter most stay readable however small the cells are. */
  leastSize: number;
  /** Of a cell's side. */
  share: number;
}

/** In CSS pixels. A smaller badge is a plain dot. */
const LEAST_WITH_ICON = 12;
const ICON_UNITS = 24;
const MOST_IMAGES = 400;

/** The first whose words are in an object's type, or else in its name, gives its badge. */
const KINDS: [words: string, icon: IconNode, colour: string, leastSize?: number][] = [
  ['boss', Crown, '#c2364f', 14],
  ['enemy monster zombie guard mob', Skull, '#d9534f'],
  ['start player spawn hero', Flag, '#1fa865', 18],
  ['exit end stairs', LogOut, '#e5484d', 18],
  ['goal target', Target, '#e5484d', 18],
  ['key', KeyRound, '', 14],
  ['door gate', DoorClosed, '', 14],
  ['chest crate barrel', Package, '#b9772e'],
  ['gold coin coins', Coins, '#d9a514'],
  ['treasure gem item loot', Gem, '#2aa7c9'],
  ['potion health heart', Heart, '#e0609a'],
  ['trap spikes', Zap, '#8a6fe0'],
  ['torch fire campfire light', Flame, '#ec8a3c'],
  ['altar statue shrine', Sparkles, '#7a86a8'],
  ['fountain well', Droplet, '#3d96d9'],
  ['npc', User, '#3d96d9'],
];

const images = new Map<string, ImageBitmap>();

/** Undefined for a kind that has no badge of its own. */
export function badgeOf({ type, name, shape, properties }: LevelObject): Badge | undefined {
  const kind = kindOf(type) ?? (type && shape ? undefined : kindOf(name));
  if (!kind) return undefined;
  const [, icon, colour, leastSize = 5] = kind;
  if (colour) return { icon, colour, leastSize, share: 1 };
  if (properties.lock === undefined)
    return { icon, colour: icon === KeyRound ? '#d9a514' : '#9a7b5a', leastSize: 5, share: 1 };
  return { icon, colour: colourOfLock(properties.lock), leastSize, share: 1 };
}

export function plainBadge({ type, layer }: LevelObject): Badge {
  return { icon: Circle, colour: cssOf(colourOfName(type || layer)), leastSize: 5, share: 0.45 };
}

/** With a rim, which keeps it apart from any ground. `size` is in CSS pixels. */
export function imageOfBadge({ icon, colour }: Badge, size: number, pixelRatio: number): ImageBitmap {
  const key = [KINDS.findIndex((kind) => kind[1] === icon), colour, size, pixelRatio].join(' ');
  const known = images.get(key);
  if (known) return known;
  const side = Math.ceil((size + 4) * pixelRatio);
  const context = blankContext({ width: side, height: side });
  const hasIcon = size >= LEAST_WITH_ICON && icon !== Circle;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, side / 2, side / 2);
  const rim = size >= LEAST_WITH_ICON ? 1.5 : 0.5;
  for (const [style, radius] of [
    ['#10141c73', size / 2 + 1],
    ['#ffffff', size / 2],
    [colour, size / 2 - rim],
  ] as const) {
    context.fillStyle = style;
    context.beginPath();
    context.roundRect(-radius, -radius, 2 * radius, 2 * radius, icon === DoorClosed ? radius / 3 : radius);
    context.fill();
  }
  if (hasIcon) {
    context.scale((0.58 * size) / ICON_UNITS, (0.58 * size) / ICON_UNITS);
    context.translate(-ICON_UNITS / 2, -ICON_UNITS / 2);
    context.strokeStyle = '#ffffff';
    context.lineWidth = size < 20 ? 3.2 : 2.6;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(pathOf(icon));
  }
  if (images.size >= MOST_IMAGES) images.clear();
  const image = context.canvas.transferToImageBitmap();
  images.set(key, image);
  return image;
}

const kindByWord = new Map(KINDS.flatMap((kind) => kind[0].split(' ').map((word) => [word, kind] as const)));

function kindOf(text: string): (typeof KINDS)[number] | undefined {
  const kinds = text
    .split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/)
    .map((word) => kindByWord.get(word.toLowerCase()));
  return kinds.length === 1 ? kinds[0] : KINDS.find((kind) => kinds.includes(kind));
}

/** The icons above are made of paths and circles. */
function pathOf(icon: IconNode): Path2D {
  const path = new Path2D();
  for (const [tag, { d, cx, cy, r }] of icon) {
    const part = new Path2D(d as string | undefined);
    if (tag === 'circle') part.arc(Number(cx), Number(cy), Number(r), 0, 2 * Math.PI);
    path.addPath(part);
  }
  return path;
}
