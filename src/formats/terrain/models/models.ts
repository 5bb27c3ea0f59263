import { Random } from '../../../core/random.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import { house, leanTo, playhouse, shed } from './buildings.js';
import { bench, boat, campfire, dock, woodpile } from './camp.js';
import { cross, Sculptor, unit, type Corner, type View } from './sculptor.js';
import { birch, pine, spruce } from './trees.js';
import { bush, flower, reeds, rock, stump, trunk } from './undergrowth.js';

export interface Design {
  sculpt: (sculptor: Sculptor) => void;
  variants: number;
  /** Of the footprint that it was made for. */
  length: number;
  width: number;
  /** Upright at its middle, leaning with the slope, level on its highest corner, or level with the shore. */
  stance: 'upright' | 'leaning' | 'level' | 'moored';
}

/** Triangles that are seen from both sides. */
export interface Model {
  name: string;
  design: Design;
  /** Nine for each triangle. */
  positions: Float32Array;
  colours: Float32Array;
  /** Three for each triangle. */
  normals: Float32Array;
  height: number;
  /** No part is further from its upright axis. */
  reach: number;
}

const PLACEHOLDER_COLOUR = '#c85fb4';

/** Makes each model once, when it is first asked for. */
export class Workshop {
  readonly #season: TerrainRecipe['season'];
  readonly #view: View;
  readonly #designs = designs();
  readonly #placeholders = {
    round: design(roundPlaceholder, 1, 1, 1, 'upright'),
    square: design(squarePlaceholder, 1, 1, 1, 'upright'),
  };
  readonly #made = new Map<Design, Map<string, (Model | undefined)[]>>();

  constructor(season: TerrainRecipe['season'], view: View) {
    this.#season = season;
    this.#view = view;
  }

  has(name: string): boolean {
    return this.#designs.has(name);
  }

  /** Any whole number from 0 chooses a variant. An unknown name gets a placeholder that is a metre across. */
  modelOf(name: string, choice: number, isRound: boolean): Model {
    const design = this.#designs.get(name) ?? this.#placeholders[isRound ? 'round' : 'square'];
    const byName = this.#made.get(design) ?? new Map<string, (Model | undefined)[]>();
    const variants = byName.get(name) ?? [];
    const variant = choice % design.variants;
    if (variants[variant]) return variants[variant];
    this.#made.set(design, byName.set(name, variants));
    const sculptor = new Sculptor(new Random(name).fork(variant), this.#season, this.#view, variant);
    design.sculpt(sculptor);
    const label = design.variants > 1 ? `${name}-${variant + 1}` : name;
    return (variants[variant] = modelFrom(label, design, sculptor.positions, sculptor.colours));
  }
}

export function modelFrom(name: string, design: Design, positions: number[], colours: number[]): Model {
  const normals = new Float32Array(positions.length / 3);
  let [height, reach] = [0, 0];
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y, z] = [positions[at], positions[at + 1], positions[at + 2]];
    height = Math.max(height, y);
    reach = Math.max(reach, Math.sqrt(x * x + z * z));
    if (at % 9 > 0) continue;
    const edge = (to: number): Corner => [positions[to] - x, positions[to + 1] - y, positions[to + 2] - z];
    normals.set(unit(cross(edge(at + 3), edge(at + 6))), at / 3);
  }
  const numbers = { positions: Float32Array.from(positions), colours: Float32Array.from(colours), normals };
  return { name, design, ...numbers, height, reach };
}

function designs(): Map<string, Design> {
  return new Map([
    ['spruce', design(spruce, 5, 0.9, 0.9, 'upright')],
    ['pine', design(pine, 4, 0.7, 0.7, 'upright')],
    ['birch', design(birch, 5, 0.6, 0.6, 'upright')],
    ['bush', design(bush, 4, 1.6, 1.6, 'leaning')],
    ['rock', design(rock, 4, 1.6, 1.6, 'leaning')],
    ['stump', design(stump, 2, 0.7, 0.7, 'leaning')],
    ['trunk', design(trunk, 2, 5, 0.5, 'leaning')],
    ['flower', design(flower, 4, 0.6, 0.6, 'leaning')],
    ['reeds', design(reeds, 3, 1.2, 1.2, 'upright')],
    ['campfire', design(campfire, 1, 1.2, 1.2, 'leaning')],
    ['bench', design(bench, 1, 0.45, 1.6, 'leaning')],
    ['woodpile', design(woodpile, 1, 2, 0.8, 'leaning')],
    ['house', design(house, 4, 6, 8, 'level')],
    ['shed', design(shed, 2, 3, 4, 'level')],
    ['playhouse', design(playhouse, 2, 2, 2, 'level')],
    ['lean-to', design(leanTo, 1, 3, 4, 'level')],
    ['dock', design(dock, 1, 12, 2, 'moored')],
    ['boat', design(boat, 3, 4.2, 1.5, 'upright')],
  ]);
}

function design(
  sculpt: Design['sculpt'],
  variants: number,
  length: number,
  width: number,
  stance: Design['stance'],
): Design {
  return { sculpt, variants, length, width, stance };
}

function roundPlaceholder(sculptor: Sculptor): void {
  sculptor.log([0, -0.5, 0], [0, 1, 0], [0.5, 0.5], 12, PLACEHOLDER_COLOUR, PLACEHOLDER_COLOUR);
}

function squarePlaceholder(sculptor: Sculptor): void {
  sculptor.box([-0.5, -0.5, -0.5], [0.5, 1, 0.5], PLACEHOLDER_COLOUR);
}
