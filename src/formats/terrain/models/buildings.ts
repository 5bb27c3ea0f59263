import { SNOW, type Corner, type Sculptor } from './sculptor.js';
import { BARK, CUT_WOOD } from './undergrowth.js';

/** Half its length and width, and the heights of its eaves and its ridge, which runs across it. */
interface Frame {
  ahead: number;
  aside: number;
  eaves: number;
  ridge: number;
}

const TRIM = '#f1ece0';
const STONE = '#7f7d7a';
const GLASS = '#3d5566';
const LAMPLIGHT = '#ffd27a';
const RED_OCHRE = '#9c3a2c';
/** Foundations reach this far down, to meet the ground on the low side. */
const FOOTING = -2;

export function house(sculptor: Sculptor): void {
  const frame = { ahead: 2.6, aside: 3.7, eaves: 2.9, ridge: 4.8 };
  const walls = sculptor.own([RED_OCHRE, '#d8ac52', RED_OCHRE, '#64808f']);
  cabin(sculptor, frame, walls, sculptor.own(['#636a75', '#a04f3a', '#8f4636', '#6d6862']));
  opening(sculptor, [frame.ahead, 1.35, 0], 0.45, 1, '#4a3a2c');
  sculptor.plank([frame.ahead, FOOTING, -0.9], [3, 0.25, 0.9], STONE);
  const glass = sculptor.isWinter ? LAMPLIGHT : GLASS;
  for (const side of [-1, 1]) {
    for (const z of [-2.1, 2.1]) opening(sculptor, [side * frame.ahead, 1.75, z], 0.55, 0.52, glass);
    opening(sculptor, [0, 1.75, side * frame.aside], 0.6, 0.52, glass, 'gable');
    opening(sculptor, [0, 3.55, side * frame.aside], 0.3, 0.3, GLASS, 'gable');
  }
  sculptor.box([-0.9, 3.9, 1], [-0.2, 5.6, 1.7], '#96604a', '#35302e');
}

export function shed(sculptor: Sculptor): void {
  const frame = { ahead: 1.35, aside: 1.85, eaves: 2.1, ridge: 3 };
  cabin(sculptor, frame, sculptor.own(['#7d6a55', RED_OCHRE]), sculptor.own(['#66705a', '#55524f']));
  opening(sculptor, [frame.ahead, 1.1, 0], 0.6, 0.78, '#45382c');
}

export function playhouse(sculptor: Sculptor): void {
  const frame = { ahead: 0.85, aside: 0.85, eaves: 1.4, ridge: 2.1 };
  cabin(sculptor, frame, sculptor.own(['#e6c45a', '#7fb0c4']), '#b04a38');
  opening(sculptor, [frame.ahead, 0.75, 0], 0.25, 0.45, '#3f7a5a');
  for (const z of [-frame.aside, frame.aside]) opening(sculptor, [0, 0.95, z], 0.2, 0.2, GLASS, 'gable');
}

export function leanTo(sculptor: Sculptor): void {
  const timber = '#8d6d48';
  sculptor.box([-1.4, FOOTING, -1.75], [0.9, 0.25, 1.75], BARK, '#a88a5e');
  for (let course = 0; course < 7; course++) {
    const y = 0.3 + 0.27 * course;
    const back = Math.max(-1.5, -1.5 + (y - 0.95) / 0.44);
    if (course < 3) sculptor.log([-1.3, y, -2], [-1.3, y, 2], [0.15, 0.15], 5, timber, CUT_WOOD);
    for (const z of [-1.75, 1.75]) sculptor.log([back, y, z], [1.1, y, z], [0.15, 0.15], 5, timber, CUT_WOOD);
  }
  roofSlope(sculptor, [0.9, 2.25], [-1.75, 1.05], 2.15, '#5f5446');
  roofSlope(sculptor, [0.9, 2.25], [1.7, 1.95], 2.15, '#5f5446');
}

function cabin(sculptor: Sculptor, { ahead, aside, eaves, ridge }: Frame, walls: string, roof: string): void {
  sculptor.box([-ahead - 0.04, FOOTING, -aside - 0.04], [ahead + 0.04, 0.25, aside + 0.04], STONE);
  sculptor.box([-ahead, 0.25, -aside], [ahead, eaves, aside], walls);
  const overhang = 0.12 + 0.12 * ahead;
  const drip = eaves - (overhang * (ridge - eaves)) / ahead;
  for (const side of [-1, 1]) {
    const z = side * aside;
    const gable: Corner[] = [
      [-side * ahead, eaves, z],
      [side * ahead, eaves, z],
      [0, ridge, z],
    ];
    sculptor.face(gable, walls);
    roofSlope(sculptor, [0, ridge], [side * (ahead + overhang), drip], aside + overhang, roof);
    for (const x of [-ahead, ahead])
      sculptor.box([x - 0.08, 0.25, z - 0.08], [x + 0.08, eaves - 0.05, z + 0.08], TRIM);
  }
}

/** One side of a roof, between two places given as x and y. Snow leaves its edges bare. */
function roofSlope(sculptor: Sculptor, ridge: number[], drip: number[], aside: number, colour: string): void {
  const slab = (rise: number, inset: number): Corner[] => {
    const share = inset / Math.abs(drip[0] - ridge[0]);
    const [x, y] = [0, 1].map((axis) => drip[axis] + share * (ridge[axis] - drip[axis]));
    const z = Math.sign(drip[0] - ridge[0]) * (aside - inset);
    return [
      [x, y + rise, z],
      [ridge[0], ridge[1] + rise, z],
      [ridge[0], ridge[1] + rise, -z],
      [x, y + rise, -z],
    ];
  };
  sculptor.loft([slab(0, 0), slab(0.14, 0)], colour);
  sculptor.face(slab(0.14, 0).reverse(), colour);
  if (!sculptor.isWinter) return;
  const bare = 0.12 * Math.min(aside, Math.abs(drip[0] - ridge[0]));
  sculptor.loft([slab(0.14, bare), slab(0.36, bare + 0.1)], SNOW);
  sculptor.face(slab(0.36, bare + 0.1).reverse(), SNOW);
}

/** A framed door or window, by its centre on the wall. */
function opening(
  sculptor: Sculptor,
  [x, y, z]: Corner,
  halfWidth: number,
  halfHeight: number,
  colour: string,
  wall: 'long' | 'gable' = 'long',
): void {
  const panel = (border: number, depth: number, paint: string): void => {
    const [dx, dz] = wall === 'long' ? [depth, halfWidth + border] : [halfWidth + border, depth];
    sculptor.box([x - dx, y - halfHeight - border, z - dz], [x + dx, y + halfHeight + border, z + dz], paint);
  };
  panel(0.1, 0.05, TRIM);
  panel(0, 0.09, colour);
}
