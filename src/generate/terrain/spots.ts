import type { Point } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { SpaceAllocator } from '../partition/allocator.js';
import { seedFrom } from './stage.js';

/** In metres. One tile's pattern serves them all, each shifted its own way, which keeps the partition small. */
const TILE_SIZE = 128;
/** In metres: the side of the square that a spot takes from the allocator. */
const SPOT_SIZE = 0.5;

/** Spots that are evenly spread over a map, however few of them are taken. They end when it is full. */
export function* evenSpots(size: number, random: Random): Generator<Point, undefined> {
  const count = Math.ceil(size / TILE_SIZE);
  const side = size / count;
  const allocator = new SpaceAllocator({ seed: seedFrom(random), width: side, height: side });
  const tiles = random.shuffle(
    Array.from({ length: count * count }, (_, index) => ({
      left: side * (index % count),
      top: side * Math.floor(index / count),
      shiftX: side * random.next(),
      shiftY: side * random.next(),
    })),
  );
  for (let area = allocator.allocate(SPOT_SIZE); area; area = allocator.allocate(SPOT_SIZE)) {
    for (const { left, top, shiftX, shiftY } of tiles) {
      const [x, y] = [
        area.x + SPOT_SIZE * random.next() + shiftX,
        area.y + SPOT_SIZE * random.next() + shiftY,
      ];
      yield { x: left + (x < side ? x : x - side), y: top + (y < side ? y : y - side) };
    }
  }
  return undefined;
}
