import { cos, sin } from '../../../core/maths.js';
import type { Random } from '../../../core/random.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import { colourOf } from '../colour.js';

/** In metres: x is ahead, y up and z to the right. A shade below 1 darkens the faces that meet there. */
export type Corner = readonly [x: number, y: number, z: number, shade?: number];

/** A `#rrggbb` colour, or one for each face by its place round a ring and the ring below it. */
export type Paint = string | ((side: number, band: number) => string);

/** From above, trees are only a few pixels across, so they need fewer faces and bolder colours. */
export type View = 'around' | 'above';

export const SNOW = '#f3f7fc';
export const TURN = 2 * Math.PI;

/** Gathers the flat, coloured triangles of one model. */
export class Sculptor {
  /** Nine numbers for each triangle, in both. */
  readonly positions: number[] = [];
  readonly colours: number[] = [];
  readonly random: Random;
  readonly season: TerrainRecipe['season'];
  readonly view: View;
  readonly #variant: number;

  constructor(random: Random, season: TerrainRecipe['season'], view: View, variant: number) {
    this.random = random;
    this.season = season;
    this.view = view;
    this.#variant = variant;
  }

  get isWinter(): boolean {
    return this.season === 'winter';
  }

  /** The choice that belongs to this variant. */
  own<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.#variant % choices.length];
  }

  /** A convex face, anticlockwise from outside. No two are quite the same tone. */
  face(corners: readonly Corner[], colour: string): void {
    const tone = colour === SNOW ? 1 : this.random.between(0.95, 1.05);
    const channels = colourOf(colour);
    for (let last = 2; last < corners.length; last++) {
      for (const [x, y, z, shade = 1] of [corners[0], corners[last - 1], corners[last]]) {
        this.positions.push(x, y, z);
        // Snow scatters so much light that it has no dark nooks.
        this.colours.push(...channels.map((channel) => channel * tone * (colour === SNOW ? 1 : shade)));
      }
    }
  }

  /** A skin over rings of as many corners each, from the bottom up. A ring of one corner is a tip. */
  loft(rings: readonly (readonly Corner[])[], paint: Paint): void {
    for (let band = 0; band + 1 < rings.length; band++) {
      const [lower, upper] = [rings[band], rings[band + 1]];
      for (let side = 0; side < Math.max(lower.length, upper.length); side++) {
        const corners = new Set([
          lower[side % lower.length],
          upper[side % upper.length],
          upper[(side + 1) % upper.length],
          lower[(side + 1) % lower.length],
        ]);
        this.face([...corners], typeof paint === 'string' ? paint : paint(side, band));
      }
    }
  }

  /** Level corners round a centre, each up to a share of the radius out of true. */
  ring([x, y, z, shade]: Corner, radius: number, sides: number, roughness = 0): Corner[] {
    return Array.from({ length: sides }, (_, side) => {
      const stray = (): number => this.random.between(-roughness, roughness);
      const angle = (TURN * (side + stray())) / sides;
      const reach = radius * (1 + stray());
      return [x + reach * cos(angle), y + 0.5 * radius * stray(), z + reach * sin(angle), shade];
    });
  }

  /** From its least corner to its greatest, with no underside. */
  box([left, low, near]: Corner, [right, high, far]: Corner, colour: string, top = colour): void {
    const level = (y: number, shade: number): Corner[] => [
      [right, y, far, shade],
      [left, y, far, shade],
      [left, y, near, shade],
      [right, y, near, shade],
    ];
    this.loft([level(low, 0.88), level(high, 1)], colour);
    this.face(level(high, 1).reverse(), top);
  }

  /** A box that gathers snow. */
  plank(least: Corner, greatest: Corner, colour: string): void {
    this.box(least, greatest, colour, this.isWinter ? SNOW : colour);
  }

  /** A round timber, whose ends are closed if they have a colour. If it lies flat, side 0 is on top. */
  log(from: Corner, to: Corner, radii: [number, number], sides: number, paint: Paint, ends?: string): void {
    const along = unit([to[0] - from[0], to[1] - from[1], to[2] - from[2]]);
    const across = unit(cross(along, Math.abs(along[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]));
    const up = cross(across, along);
    const [first, last] = [from, to].map((centre, end) =>
      Array.from({ length: sides }, (_, side): Corner => {
        const angle = (TURN * (side - 0.5)) / sides;
        const at = (axis: 0 | 1 | 2): number =>
          centre[axis] + radii[end] * (up[axis] * cos(angle) - across[axis] * sin(angle));
        return [at(0), at(1), at(2), centre[3]];
      }),
    );
    this.loft([first, last], paint);
    if (!ends) return;
    this.face(first, ends);
    this.face(last.reverse(), ends);
  }

  /** A rough ball that is darker below. Its bands are 0 to 3, from the bottom. */
  lump([x, y, z]: Corner, radius: number, halfHeight: number, paint: Paint, sides = 6): void {
    const ring = (rise: number, girth: number, shade: number): Corner[] =>
      this.ring([x, y + rise * halfHeight, z, shade], girth * radius, sides, 0.2);
    const [bottom, top]: Corner[] = [
      [x, y - halfHeight, z, 0.65],
      [x, y + halfHeight, z, 1.1],
    ];
    this.loft([[bottom], ring(-0.55, 0.78, 0.75), ring(0.05, 1, 0.92), ring(0.68, 0.66, 1.05), [top]], paint);
  }

  /** One thin triangle: a twig, a stalk or a leaf. */
  blade([x, y, z]: Corner, tip: Corner, width: number, colour: string): void {
    const [dx, , dz] = around(this.random.between(0, TURN), width / 2, 0);
    this.face([[x - dx, y, z - dz, 0.8], [x + dx, y, z + dz, 0.8], tip], colour);
  }
}

/** At a bearing and a distance from an upright axis. */
export function around(angle: number, distance: number, y: number, [x, , z]: Corner = [0, 0, 0]): Corner {
  return [x + distance * cos(angle), y, z + distance * sin(angle)];
}

export function cross(a: Corner, b: Corner): Corner {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** What has no length points up. */
export function unit([x, y, z]: Corner): [number, number, number] {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length > 0 ? [x / length, y / length, z / length] : [0, 1, 0];
}
