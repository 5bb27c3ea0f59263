import { bakeGrid, Random, visibleCells, type Cell, type Grid } from 'polku';
import { generateDungeon } from 'polku/generate';

export const LAST_DEPTH = 5;
export const FULL_HEALTH = 20;
const SIGHT = { range: 8 };
const METHODS = ['bsp', 'look-ahead', 'leader'] as const;
const BESTIARY = [
  { name: 'rat', health: 3, strength: 1 },
  { name: 'goblin', health: 5, strength: 2 },
  { name: 'orc', health: 8, strength: 3 },
  { name: 'troll', health: 12, strength: 4 },
];

/** A monster's `lead` is where it last saw the hero. */
export type Monster = Cell & (typeof BESTIARY)[number] & { lead?: Cell };
/** A door, a key, a potion or the exit. A door is also an obstacle on the grid. */
export type Thing = Cell & { type: string; lock?: number; obstacle?: number };

export const isAt = (a: Cell) => (b: Cell) => a.x === b.x && a.y === b.y;

/** One level of the dungeon, with the hero in it. */
export class Game {
  readonly grid: Grid;
  readonly hero: Cell & { health: number };
  readonly keys = new Set<number | undefined>();
  /** These two hold cells by `indexOf`. */
  readonly remembered = new Set<number>();
  visible = new Set<number>();
  things: Thing[];
  monsters: Monster[];
  news = ['Find the keys, and take the stairs.'];
  outcome?: 'died' | 'descended' | 'won';
  readonly #random: Random;

  constructor(
    readonly seed: string,
    readonly depth = 1,
    health = FULL_HEALTH,
  ) {
    const random = (this.#random = new Random(seed).fork(`depth ${depth}`));
    const settings = { width: 79, height: 20, method: random.pick(METHODS), locks: Math.min(depth, 3) };
    const level = generateDungeon({ ...settings, seed: random.next() });
    const grid = (this.grid = bakeGrid(level));
    const [start, ...objects] = level.objects.filter(({ type }) => type !== 'room');
    this.hero = { ...grid.cellAt(start), health };
    this.things = objects.map(({ type, shape, properties, ...point }) => ({
      ...grid.cellAt(point),
      type,
      lock: properties.lock as number | undefined,
      obstacle: type === 'door' && shape ? grid.addObstacle(shape) : undefined,
    }));
    this.#look();

    const spots = random.shuffle(this.#hiddenFloor());
    const kinds = BESTIARY.slice(0, depth + 1);
    this.monsters = spots.splice(0, 6 + 2 * depth).map((cell) => ({ ...cell, ...random.pick(kinds) }));
    this.things.push(...spots.splice(0, 3 + depth).map((cell) => ({ ...cell, type: 'potion' })));
  }

  indexOf({ x, y }: Cell): number {
    return y * this.grid.width + x;
  }

  /** The hero steps, strikes or unlocks, or waits if the step is (0, 0). Then the monsters have their turn. */
  play(step: Cell): void {
    this.news = [];
    const to = { x: this.hero.x + step.x, y: this.hero.y + step.y };
    const monster = this.monsters.find(isAt(to));
    const thing = this.things.find(isAt(to));
    // A path of one step obeys the grid's rule against cutting corners, as the monsters do.
    const isOpen = this.grid.findCellPath(this.hero, to, { maxCost: 1.5 }).status === 'found';
    if (thing?.obstacle !== undefined) this.#unlock(thing, thing.obstacle);
    else if (!isOpen) return;
    else if (monster) this.#strike(monster);
    else this.#enter(to, thing);
    this.#look();
    for (const each of this.monsters) if (!this.outcome) this.#hunt(each);
  }

  #unlock(door: Thing, obstacle: number): void {
    if (!this.keys.delete(door.lock)) return void this.news.push(`This door needs key ${door.lock}.`);
    this.grid.removeObstacle(obstacle);
    this.things = this.things.filter((thing) => thing !== door);
    this.news.push(`You unlock door ${door.lock}.`);
  }

  #strike(monster: Monster): void {
    monster.health -= this.#random.integer(2, 4 + this.depth);
    this.monsters = this.monsters.filter(({ health }) => health > 0);
    this.news.push(`You ${monster.health > 0 ? 'hit' : 'kill'} the ${monster.name}.`);
  }

  #enter(cell: Cell, thing?: Thing): void {
    Object.assign(this.hero, cell);
    this.things = this.things.filter((other) => other !== thing);
    if (thing?.type === 'exit') this.outcome = this.depth === LAST_DEPTH ? 'won' : 'descended';
    if (thing?.type === 'key') {
      this.keys.add(thing.lock);
      this.news.push(`You find key ${thing.lock}.`);
    }
    if (thing?.type === 'potion') {
      this.hero.health = Math.min(this.hero.health + 10, FULL_HEALTH);
      this.news.push('You drink a potion.');
    }
  }

  #hunt(monster: Monster): void {
    const { hero, grid } = this;
    // Sight is the same both ways, so one field of view serves everyone.
    if (this.visible.has(this.indexOf(monster))) monster.lead = { x: hero.x, y: hero.y };
    if (!monster.lead) return;
    // The others count as walls, so a pack spreads round the hero, or comes in by another way.
    const options = { blockedCells: this.monsters, partial: true, maxCost: 30 };
    const next = grid.findCellPath(monster, monster.lead, options).cells.at(1);
    if (!next || this.monsters.some(isAt(next))) return;
    if (!isAt(next)(hero)) return void Object.assign(monster, next);
    const damage = this.#random.integer(0, monster.strength);
    hero.health = Math.max(hero.health - damage, 0);
    this.news.push(`The ${monster.name} ${damage > 0 ? 'hits' : 'misses'}.`);
    if (hero.health === 0) this.outcome = 'died';
  }

  #look(): void {
    this.visible = new Set(visibleCells(this.grid, this.hero, SIGHT).map((cell) => this.indexOf(cell)));
    for (const index of this.visible) this.remembered.add(index);
  }

  #hiddenFloor(): Cell[] {
    const { width, height } = this.grid;
    return Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }))
      .filter((cell) => this.grid.getCell(cell).walkable && !this.visible.has(this.indexOf(cell)))
      .filter((cell) => !this.things.some(isAt(cell)));
  }
}
