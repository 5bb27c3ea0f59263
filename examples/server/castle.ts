import { Grid, type Point, type Random } from 'polku';
import { generatePartition, leavesOf, type Partition } from 'polku/generate';

const SIZE = { width: 128, height: 96 };
const DOOR_WIDTH = 4;
/** From each end of a wall to the doorway there. */
const DOOR_INSET = 2;

type Box = { kind: 'box'; x: number; y: number; width: number; height: number };

/** Halls between walls. A wall has two doorways and only one of them is shut, so every hall can be reached. */
export class Castle {
  readonly grid = new Grid(SIZE);
  readonly #random: Random;
  readonly #halls: Partition[];
  /** Each has the id of its obstacle, and its doorways with the shut one first. */
  readonly #doors: { id: number; doorways: Box[] }[] = [];

  constructor(random: Random) {
    const plan = generatePartition({ ...SIZE, seed: random.next(), leafSize: { min: 16, max: 36 }, gap: 1 });
    this.#random = random;
    this.#halls = leavesOf(plan);
    this.#build(plan);
  }

  randomSpot(): Point {
    const { x, y, width, height } = this.#random.pick(this.#halls);
    return { x: x + this.#random.between(1, width - 1), y: y + this.#random.between(1, height - 1) };
  }

  /** Opens one door and shuts its twin. The workers and the units learn of it by themselves. */
  swapDoors(): void {
    const { id, doorways } = this.#random.pick(this.#doors);
    this.grid.moveObstacle(id, doorways.reverse()[0]);
  }

  #build({ divider, children }: Partition): void {
    if (!divider) return;
    const [axis, side] = divider.width > 1 ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const stretch = (from: number, length: number): Box => ({
      ...divider,
      kind: 'box',
      [axis]: divider[axis] + from,
      [side]: length,
    });
    const margin = DOOR_INSET + DOOR_WIDTH;
    this.grid.addObstacle(stretch(0, DOOR_INSET));
    this.grid.addObstacle(stretch(margin, divider[side] - 2 * margin));
    this.grid.addObstacle(stretch(divider[side] - DOOR_INSET, DOOR_INSET));
    const doorways = [stretch(DOOR_INSET, DOOR_WIDTH), stretch(divider[side] - margin, DOOR_WIDTH)];
    this.#doors.push({ id: this.grid.addObstacle(doorways[0]), doorways });
    for (const child of children) this.#build(child);
  }
}
