import { checkList, checkObject } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Box } from '../../core/box.js';
import { checkMapSize, type MapSettings } from '../settings.js';
import { rangeOf, type Amount, type Range } from './range.js';

const MOST_LEAVES = 1 << 20;

/** A rectangle, and how it is cut up. */
export interface Partition extends Box {
  /** 0 for the whole. */
  depth: number;
  /** Two, the left or upper one first. A leaf has none. */
  children: Partition[];
  /** The strip between its children, which is as thick as `gap`. A leaf has none. */
  divider?: Box;
}

/** The settings of `generatePartition`. Lengths are in cells, and the map is 64 × 48 by default. */
export interface PartitionSettings extends MapSettings {
  /** A side longer than `max` is cut, unless a half would be shorter than `min`. Default 6 to 16. */
  leafSize?: Amount;
  /** Cells left between two halves. Default 0. */
  gap?: number;
  /** From 0, which cuts in the middle, to 1, which cuts anywhere. Default 0.5. */
  variation?: number;
  /** The most cuts on the way to a leaf. Default: no limit. */
  depth?: number;
}

export interface Cutting {
  leafSize: Range;
  gap: number;
  variation: number;
  depth?: number;
}

/** Binary space partitioning: cuts a map in two, and each half again. It is 64 × 48 by default. */
export function generatePartition(settings: PartitionSettings): Partition {
  checkKeys('settings', settings, ['seed', 'width', 'height', 'leafSize', 'gap', 'variation', 'depth']);
  const { seed, width = 64, height = 48, gap = 0, variation = 0.5, depth = 1000 } = settings;
  checkMapSize(width, height);
  const leafSize = rangeOf('leafSize', settings.leafSize, 1, { min: 6, max: 16 });
  checkWholeBetween('gap', gap, 0, 1000);
  checkBetween('variation', variation, 0, 1);
  checkWholeBetween('depth', depth, 0, 1000);
  const pitch = Math.max(leafSize.min, leafSize.max / 2) + gap;
  if (depth > 20 && Math.ceil(width / pitch) * Math.ceil(height / pitch) > MOST_LEAVES) {
    const remedy = 'Raise leafSize, or give a depth of 20 or less.';
    throw new PolkuError('too-large', `The partition could have over ${MOST_LEAVES} leaves. ${remedy}`);
  }
  return partition(new Random(seed), { x: 0, y: 0, width, height }, { leafSize, gap, variation, depth });
}

/** The parts that are not cut further, with those of a first child before those of the second. */
export function leavesOf(tree: Partition): Partition[] {
  checkObject('tree', tree);
  checkList('tree.children', tree.children);
  const leaves: Partition[] = [];
  const waiting = [tree];
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    if (part.children.length === 0) leaves.push(part);
    else waiting.push(part.children[1], part.children[0]);
  }
  return leaves;
}

/** Cuts fall at random places, so the depth of the recursion grows only with the logarithm of the size. */
export function partition(random: Random, area: Box, cutting: Cutting, depth = 0): Partition {
  const { x, y, width, height } = area;
  const { leafSize, gap, variation } = cutting;
  const longestWhole = Math.max(leafSize.max, 2 * leafSize.min + gap - 1);
  if (Math.max(width, height) <= longestWhole || depth === cutting.depth)
    return { x, y, width, height, depth, children: [] };

  const isUpright =
    height <= longestWhole || (width > longestWhole && width * random.between(0.8, 1.25) > height);
  const length = (isUpright ? width : height) - gap;
  const leeway = (length - 2 * leafSize.min) / 2;
  const reach = Math.min(leeway, (variation * length) / 2);
  const cut = Math.round(length / 2 + random.between(-reach, reach));
  const slice = (from: number, size: number): Box =>
    isUpright ? { x: x + from, y, width: size, height } : { x, y: y + from, width, height: size };
  const children = [slice(0, cut), slice(cut + gap, length - cut)].map((half) =>
    partition(random, half, cutting, depth + 1),
  );
  return { x, y, width, height, depth, children, divider: slice(cut, gap) };
}
