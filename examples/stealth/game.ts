import { bakeGrid, Random, slide, World, type Grid, type Level, type Point, type Target } from 'polku';
import { generateTown } from 'polku/generate';

export const TOWN = { width: 56, height: 34 };
export const THIEF_RADIUS = 0.35;
const SPEEDS = { sneak: 3, run: 5 };
const NOISE_RANGES = { footstep: 6, pebble: 8 };
const SECONDS_A_FOOTSTEP = 0.3;
const THROW = { range: 10, speed: 18 };
const WATCHMAN = {
  speed: 4.2,
  walkPace: 0.35,
  turnRate: 5,
  sightRange: 7,
  viewAngle: 1.3,
  nearRange: 0.9,
  reactionTime: 0.5,
  senseInterval: 0.1,
  sweepAngle: 1.6,
  reach: 0.15,
  callRange: 12,
};

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One night in a town: take every gem, and get to the exit. */
export class Game {
  readonly town: Level;
  readonly grid: Grid;
  readonly world: World;
  readonly thief: Target;
  readonly exit: Point;
  readonly bushes: Point[] = [];
  gems: Point[];
  pebble?: { from: Point; to: Point; thrown: number; lands: number };
  noises: { at: Point; range: number; time: number }[] = [];
  outcome?: 'caught' | 'escaped';
  #nextFootstep = 0;

  constructor(readonly seed: string) {
    const random = new Random(seed);
    const plan = { laneWidth: 2, roadWidth: 3, blockSize: { min: 6, max: 12 }, density: 0.8, parks: 0.15 };
    this.town = generateTown({ ...TOWN, ...plan, seed });
    this.grid = bakeGrid(this.town);
    this.world = new World({ space: this.grid, seed });
    // The first two objects lie on the very edge of the map, so they are brought in a little.
    const [start, exit] = this.town.objects
      .slice(0, 2)
      .map((end) => this.grid.nearest(end, { radius: 1.2 }) ?? end);
    this.thief = this.world.addTarget({ position: start, radius: THIEF_RADIUS });
    this.exit = exit;
    this.world.on('attack', () => (this.outcome = 'caught'));

    // A beat is the four corners of the streets round a block. None comes within sight of the start.
    const beats = random
      .shuffle(this.town.objects.filter(({ type }) => type === 'block'))
      .map(({ x, y, width = 0, height = 0 }) => [
        { x: x - 1, y: y - 1, wait: 1.5 },
        { x: x + width + 1, y: y - 1 },
        { x: x + width + 1, y: y + height + 1, wait: 1.5 },
        { x: x - 1, y: y + height + 1 },
      ])
      .filter((beat) => beat.every((corner) => distance(corner, start) > WATCHMAN.sightRange + 3))
      .slice(0, 7);
    for (const route of beats) this.world.addGuard({ ...WATCHMAN, position: route[0], route });
    this.gems = beats.slice(0, 3).map(([, a, b]) => ({ x: a.x, y: (a.y + b.y) / 2 }));
    this.#plantBushes(random);
  }

  get isHiding(): boolean {
    return this.grid.getCell(this.grid.cellAt(this.thief.position)).opaque === true;
  }

  /** `stick` is the way to go, of any length. */
  step(dt: number, stick: Point, isRunning: boolean): void {
    if (this.outcome) return;
    const { world, thief, pebble } = this;
    const from = thief.position;
    if (stick.x !== 0 || stick.y !== 0) {
      const stride = ((isRunning ? SPEEDS.run : SPEEDS.sneak) * dt) / Math.hypot(stick.x, stick.y);
      const to = { x: from.x + stick.x * stride, y: from.y + stick.y * stride };
      thief.setPosition(slide(this.grid, from, to, THIEF_RADIUS));
      if (isRunning && world.time >= this.#nextFootstep) {
        this.#nextFootstep = world.time + SECONDS_A_FOOTSTEP;
        this.#makeNoise(thief.position, NOISE_RANGES.footstep);
      }
    }
    if (pebble && world.time >= pebble.lands) {
      this.#makeNoise(pebble.to, NOISE_RANGES.pebble);
      this.pebble = undefined;
    }
    world.step(dt);
    this.gems = this.gems.filter((gem) => distance(gem, thief.position) > 0.8);
    if (this.gems.length === 0 && distance(this.exit, thief.position) < 1) this.outcome = 'escaped';
  }

  /** A pebble is lobbed over the roofs, and falls in the street nearest to where it is aimed. */
  throwAt(aim: Point): void {
    if (this.pebble || this.outcome) return;
    const from = { ...this.thief.position };
    const share = Math.min(THROW.range / distance(from, aim), 1);
    const spot = { x: from.x + (aim.x - from.x) * share, y: from.y + (aim.y - from.y) * share };
    const to = this.grid.nearest(spot, { radius: THIEF_RADIUS }) ?? from;
    const { time } = this.world;
    this.pebble = { from, to, thrown: time, lands: time + 0.2 + distance(from, to) / THROW.speed };
  }

  #makeNoise(at: Point, range: number): void {
    this.world.makeNoise(at, range);
    this.noises = [...this.noises.slice(-4), { at: { ...at }, range, time: this.world.time }];
  }

  /** A bush stops eyes but not feet, and guards would sooner go round it. */
  #plantBushes(random: Random): void {
    for (let y = 0; y < TOWN.height; y++) {
      for (let x = 0; x < TOWN.width; x++) {
        const { area } = this.grid.getCell({ x, y });
        if ((area !== 'park' && area !== 'yard') || !random.chance(0.22)) continue;
        this.grid.setCell({ x, y }, { area, opaque: true, costFactor: 4 });
        this.bushes.push(this.grid.cellCenter({ x, y }));
      }
    }
  }
}
