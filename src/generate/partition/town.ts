import { checkCallback } from '../../core/checks.js';
import { clamp } from '../../core/maths.js';
import type { Cell } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import { levelWith, type NewObject } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import { boxObject, middleOf, paint } from '../plan/plan.js';
import type { Box } from '../../core/box.js';
import { checkMapSize, type MapSettings, type LevelStage } from '../settings.js';
import { rangeOf, type Amount, type Range } from './range.js';
import { leavesOf, partition, type Partition } from './tree.js';

/** The settings of `generateTown`. Lengths are in cells, and the map is 96 × 64 by default. */
export interface TownSettings extends MapSettings {
  /** The sides of a district, between main roads. Default 20 to 44, and less on a small map. */
  districtSize?: Amount;
  /** The sides of a block, between lanes. Default 8 to 18. */
  blockSize?: Amount;
  /** The sides of a lot, which holds one building. Default 3 to 7. */
  lotSize?: Amount;
  /** More than `laneWidth`; by default 2 more. */
  roadWidth?: number;
  /** Default 1. */
  laneWidth?: number;
  /** The share of blocks that are parks. Default 0.1. */
  parks?: number;
  /** The share of blocks that are squares. Unless it is 0, the middle block of four or more is one. Default 0.04. */
  squares?: number;
  /** The chance that a lot on a street is built on. Default 0.9. */
  density?: number;
  /** Gets the town with its roads, then its lanes, then its squares and parks. It does not change the result. */
  onStage?: (stage: LevelStage<TownStageName>) => void;
}

type TownStageName = 'roads' | 'lanes' | 'blocks';

const KEYS = [
  ...['seed', 'width', 'height', 'districtSize', 'blockSize', 'lotSize'],
  ...['roadWidth', 'laneWidth', 'parks', 'squares', 'density', 'onStage'],
];
const GROUND = { lane: 0, building: 1, road: 2, yard: 3, square: 4, park: 5 };
const VARIATION = 0.5;
const MOST_CELLS = 4096 * 4096;

interface Town {
  width: number;
  height: number;
  cells: Uint8Array;
  objects: NewObject[];
}

interface Block {
  area: Box;
  district: number;
  block: number;
  kind: 'built' | 'square' | 'park';
}

/** Districts between main roads, blocks between lanes, and buildings on lots. It is 96 × 64 by default. */
export function generateTown(settings: TownSettings): Level {
  const wanted = checked(settings);
  const { seed, width, height } = wanted;
  const random = new Random(seed);
  const town: Town = { width, height, cells: new Uint8Array(width * height), objects: [] };
  const show = (name: TownStageName): void =>
    settings.onStage?.({ name, level: levelOfTown(structuredClone(town), seed) });
  const streets = random.fork('streets');
  const districts = layRoads(town, streets, wanted);
  show('roads');
  const blocks = layLanes(town, streets, districts, wanted);
  show('lanes');
  openSpaces(town, random.fork('kinds'), blocks, wanted);
  show('blocks');
  const lots = random.fork('lots');
  for (const block of blocks) fillBlock(town, lots, block, wanted);
  return levelOfTown(town, seed);
}

function levelOfTown({ width, height, cells, objects }: Town, seed: number | string): Level {
  const legend = Object.entries(GROUND).map(([name, value]) => ({
    value,
    name,
    surface: name === 'building' ? { walkable: false } : { area: name },
  }));
  return levelWith(objects, { width, height, values: cells, legend, properties: { seed } });
}

type Sizes = Record<'districtSize' | 'blockSize' | 'lotSize', Range>;
type Wanted = Required<Omit<TownSettings, keyof Sizes | 'onStage'>> & Sizes;

function checked(settings: TownSettings): Wanted {
  checkKeys('settings', settings, KEYS);
  const { seed, width = 96, height = 64, laneWidth = 1, parks = 0.1, density = 0.9 } = settings;
  checkWholeBetween('laneWidth', laneWidth, 1, 100);
  const { roadWidth = laneWidth + 2 } = settings;
  checkWholeBetween('roadWidth', roadWidth, laneWidth + 1, 200);
  checkMapSize(width, height, 2 * laneWidth + 3, MOST_CELLS);
  checkBetween('parks', parks, 0, 1);
  const { squares = Math.min(0.04, 1 - parks) } = settings;
  checkBetween('squares', squares, 0, 1);
  checkBetween('parks + squares', parks + squares, 0, 1);
  checkBetween('density', density, 0, 1);
  if (settings.onStage !== undefined) checkCallback('onStage', settings.onStage);
  const district = clamp(Math.floor((Math.max(width, height) - 2 * laneWidth - roadWidth) / 3), 3, 20);
  return {
    ...{ seed, width, height, roadWidth, laneWidth, parks, squares, density },
    districtSize: rangeOf('districtSize', settings.districtSize, 3, { min: district, max: 2 * district + 4 }),
    blockSize: rangeOf('blockSize', settings.blockSize, 3, { min: 8, max: 18 }),
    lotSize: rangeOf('lotSize', settings.lotSize, 2, { min: 3, max: 7 }),
  };
}

/** Gives the districts between them. */
function layRoads(town: Town, random: Random, wanted: Wanted): Box[] {
  const { width, height, roadWidth, laneWidth, districtSize } = wanted;
  // A lane runs round the town, so every block has a street on every side.
  const inside = { x: laneWidth, y: laneWidth, width: width - 2 * laneWidth, height: height - 2 * laneWidth };
  const tree = partition(random, inside, { leafSize: districtSize, gap: roadWidth, variation: VARIATION });
  paint(town, inside, GROUND.road);
  markHighStreet(town, tree.divider);
  const districts = leavesOf(tree);
  for (const district of districts) paint(town, district, GROUND.yard);
  return districts;
}

function layLanes(town: Town, random: Random, districts: Box[], wanted: Wanted): Block[] {
  const { laneWidth, blockSize } = wanted;
  const blocks: Block[] = [];
  districts.forEach((ground, district) => {
    paint(town, ground, GROUND.lane);
    town.objects.push(boxObject('district', ground, { district }));
    const lanes = partition(random, ground, { leafSize: blockSize, gap: laneWidth, variation: VARIATION });
    for (const area of leavesOf(lanes)) blocks.push({ area, district, block: blocks.length, kind: 'built' });
  });
  for (const { area } of blocks) paint(town, area, GROUND.yard);
  return blocks;
}

/** Turns some blocks into squares, the middle one first, and some into parks. */
function openSpaces(town: Town, random: Random, blocks: Block[], shares: Wanted): void {
  const central = blocks.reduce((best, next) =>
    remotenessOf(town, next.area) < remotenessOf(town, best.area) ? next : best,
  );
  const fewestSquares = blocks.length >= 4 ? Math.sign(shares.squares) : 0;
  const squares = Math.max(Math.round(shares.squares * blocks.length), fewestSquares);
  const others = random.shuffle(blocks.filter((block) => block !== central));
  const ranked = squares > 0 ? [central, ...others] : [...others, central];
  const open = ranked.slice(0, squares + Math.round(shares.parks * blocks.length));
  open.forEach((block, rank) => {
    block.kind = rank < squares ? 'square' : 'park';
    paint(town, block.area, GROUND[block.kind]);
  });
}

function fillBlock(town: Town, random: Random, { area, district, block, kind }: Block, wanted: Wanted): void {
  town.objects.push(boxObject('block', area, { district, block, kind }));
  if (kind !== 'built') return;
  // The strips between lots join every yard to a street.
  for (const lot of leavesOf(partition(random, area, { leafSize: wanted.lotSize, gap: 1, variation: 1 }))) {
    const building = random.chance(wanted.density) && buildingOn(random, lot, area, remotenessOf(town, lot));
    if (!building) continue;
    paint(town, building.walls, GROUND.building);
    const { x: entranceX, y: entranceY } = building.entrance;
    town.objects.push(boxObject('building', building.walls, { district, block, entranceX, entranceY }));
  }
}

/** From 0 in the middle of the town to 1 at a corner. */
function remotenessOf({ width, height }: Town, area: Box): number {
  return (
    (Math.abs(2 * area.x + area.width - width) + Math.abs(2 * area.y + area.height - height)) /
    (width + height)
  );
}

/** The first road runs on to the edges of the map, and the start and the exit are at its ends. */
function markHighStreet(town: Town, road: Box | undefined): void {
  const { width, height } = town;
  let ends = [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ];
  if (road) {
    const isUpright = road.x > road.y;
    paint(town, isUpright ? { ...road, y: 0, height } : { ...road, x: 0, width }, GROUND.road);
    const middle = middleOf(road);
    ends = ends.map(({ x, y }) => (isUpright ? { x: middle.x, y } : { x, y: middle.y }));
  }
  town.objects.push(
    ...ends.map(({ x, y }, end) => ({ type: end ? 'exit' : 'start', x: x + 0.5, y: y + 0.5 })),
  );
}

/** It stands against a street, and leaves more of its lot free the more remote it is. An inner lot gets none. */
function buildingOn(
  random: Random,
  lot: Partition,
  block: Box,
  remoteness: number,
): { walls: Box; entrance: Cell } | undefined {
  const [right, bottom] = [block.x + block.width, block.y + block.height];
  const [atLeft, atTop] = [lot.x === block.x, lot.y === block.y];
  const [atRight, atBottom] = [lot.x + lot.width === right, lot.y + lot.height === bottom];
  const shrunk = (side: number): number => side - Math.round(random.next() * remoteness * 0.8 * (side - 2));
  const [width, height] = [shrunk(lot.width), shrunk(lot.height)];
  const x = atRight && !atLeft ? right - width : lot.x;
  const y = atBottom && !atTop ? bottom - height : lot.y;
  const walls = { x, y, width, height };
  const middle = middleOf(walls);
  const entrances = [
    atLeft && { x: x - 1, y: middle.y },
    atTop && { x: middle.x, y: y - 1 },
    x + width === right && { x: right, y: middle.y },
    y + height === bottom && { x: middle.x, y: bottom },
  ].filter((entrance) => entrance !== false);
  return entrances.length > 0 ? { walls, entrance: random.pick(entrances) } : undefined;
}
